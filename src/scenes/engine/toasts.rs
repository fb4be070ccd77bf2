//! Short messages over whatever scene is showing, wherever they hide least of it.

use std::collections::VecDeque;

use crate::ui::clearing::{Crowding, hidden_by};
use crate::ui::draw::Frame;
use crate::ui::ease::span;
use crate::ui::theme::{CREAM, DANGER, Fill, PANEL, SAFE, TRIM};
use crate::ui::{Point, REST, Rect, Style, Ui, pt};

/// The widths and sizes of text to try, from the most readable to the one for a crowded screen.
const SHAPES: [(f32, f32); 8] = [
    (900.0, 19.0),
    (440.0, 19.0),
    (280.0, 19.0),
    (1180.0, 16.0),
    (440.0, 16.0),
    (300.0, 16.0),
    (200.0, 16.0),
    (130.0, 16.0),
];
/// Room for the outline and the shadow, and a little air.
const MARGIN: f32 = 5.0;
const LIKED: Point = pt(640.0, 46.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Refusal,
    Done,
    Files,
}

pub struct Toast {
    pub text: String,
    mood: Mood,
    seconds_left: f32,
    /// Its shape, its place, and how many things it had to hide there.
    spot: Option<(usize, Rect, usize)>,
}

impl Toast {
    /// It stays long enough for a slow reader.
    pub fn new(text: String, mood: Mood) -> Self {
        Self { seconds_left: 2.0 + text.chars().count() as f32 / 16.0, text, mood, spot: None }
    }

    /// The style of a shape's text, and the space above and below it.
    fn look(shape: usize) -> (Style, f32) {
        let size = SHAPES[shape].1;
        (Style::body(size), if size > 16.0 { 12.0 } else { 4.0 })
    }

    fn size(&self, ui: &Ui<()>, shape: usize) -> Point {
        let (style, padding) = Self::look(shape);
        let style = ui.sized(style);
        let longest_word = self.text.split(' ').map(|word| style.width(word)).fold(0.0, f32::max);
        let most = longest_word.clamp(SHAPES[shape].0, 1180.0);
        let width = style.width(&self.text).min(most).ceil() + 1.0;
        let height = style.height(&self.text, width).ceil();
        pt(width + 44.0 + 2.0 * padding, height + 2.0 * padding) + pt(MARGIN, MARGIN) * 2.0
    }

    /// Its place. It keeps the one that it has until something needed comes under it.
    pub fn place(
        &mut self,
        ui: &Ui<()>,
        scene: &Frame,
        controls: &[Rect],
        taken: Option<Rect>,
    ) -> Rect {
        let hides = |area: Rect| {
            let on_other = taken
                .is_some_and(|other| other.overlap(area).h > 0.0 && other.overlap(area).w > 0.0);
            hidden_by(scene, area).count() + usize::from(on_other)
        };
        if let Some((shape, area, hidden)) = self.spot
            && hides(area) <= hidden
            && self.size(ui, shape) == pt(area.w, area.h)
        {
            return area;
        }
        let sizes: Vec<_> = (0..SHAPES.len()).map(|shape| self.size(ui, shape)).collect();
        let (shape, area) = Crowding::of(scene, controls, taken).clearing(&sizes, LIKED);
        self.spot.insert((shape, area, hides(area))).1
    }

    fn view(&self, ui: &mut Ui<()>) {
        let Some((shape, area, _)) = self.spot else { return };
        let (area, (style, padding)) = (area.inset(MARGIN, MARGIN), Self::look(shape));
        let (icon, trim, face): (_, Fill, _) = match self.mood {
            Mood::Refusal => ("question", CREAM.into(), DANGER),
            Mood::Done => ("check", CREAM.into(), SAFE),
            Mood::Files => ("scroll", TRIM, PANEL),
        };
        let [mark, words] = area.inset(padding + 4.0, padding).across([32.0, REST], 4.0);
        ui.group(area.centre(), |ui| {
            ui.panel_with(area, trim, face);
            ui.icon(icon, mark.centre() - pt(3.0, 0.0), 22.0 + padding);
            ui.text(&self.text, words, style);
        })
        .alpha(span(self.seconds_left, 0.0, 0.2));
    }
}

#[derive(Default)]
pub struct Toasts {
    /// An answer to the last input; the next one replaces it.
    pub remark: Option<Toast>,
    /// News of the player's files; each waits its turn, so that none is missed.
    notices: VecDeque<Toast>,
}

impl Toasts {
    /// A remark goes with its screen, unless it tells what that screen did as it closed.
    pub fn drop_remark(&mut self) {
        self.remark.take_if(|toast| toast.mood == Mood::Refusal || toast.spot.is_some());
    }

    pub fn notify(&mut self, text: String) {
        self.notices.push_back(Toast::new(text, Mood::Files));
    }

    fn showing(&mut self) -> impl Iterator<Item = &mut Toast> {
        self.remark.iter_mut().chain(self.notices.front_mut())
    }

    pub fn tick(&mut self, seconds: f32) {
        self.showing().for_each(|toast| toast.seconds_left -= seconds);
        self.remark.take_if(|toast| toast.seconds_left <= 0.0);
        self.notices.retain(|toast| toast.seconds_left > 0.0);
    }

    pub fn view(&mut self, ui: &mut Ui<()>, scene: &Frame, controls: &[Rect]) {
        let mut taken = None;
        for toast in self.showing() {
            taken = Some(toast.place(ui, scene, controls, taken));
            toast.view(ui);
        }
    }
}
