//! The story, in four pictures.

use super::parts::topics;
use super::pictures::{self, Picture};
use super::starting::OpenMap;
use crate::i18n::say;
use crate::modes::rescue::Course;
use crate::scenes::{Context, Next, Scene, Topic};
use crate::ui::ease::{cubic_out, span};
use crate::ui::theme::{CRIMSON, DIM, GOLD, INK, PARCHMENT, SHADOW, TRIM};
use crate::ui::{Button, Control, Key, Rect, SCREEN, Shape, Style, Tone, Ui, pt, rect};

const PAGES: [(Picture, &str); 4] = [
    (Picture::Berries, "bird"),
    (Picture::Ambush, "alarm"),
    (Picture::Tracks, "bark"),
    (Picture::Camp, "snore"),
];

pub struct Opening {
    page: usize,
    /// Seconds since the page was turned.
    shown: f32,
    open_map: OpenMap,
}

impl Opening {
    pub fn new(open_map: OpenMap) -> Self {
        Self { page: 0, shown: 0.0, open_map }
    }
}

impl Scene for Opening {
    type Action = ();
    const NAME: &'static str = "RescueOpening";

    fn view(&self, ui: &mut Ui<()>, cx: &Context) {
        let shown = if ui.viewing.reduced_motion { 1e3 } else { self.shown };
        pictures::view(ui, PAGES[self.page].0, shown);
        if shown < 0.3 && self.page > 0 {
            ui.wash(SCREEN, SHADOW.alpha(0.8 * (1.0 - span(shown, 0.0, 0.3))));
        }
        if let Some((next, _)) = PAGES.get(self.page + 1) {
            ui.prepare_backdrop(next.backdrop());
        }
        ui.control(Control::for_key(Key::Confirm, SCREEN).key(Key::Space).silent());
        let caption = rect(190.0, 28.0, 900.0, 104.0);
        ui.panel_with(caption, TRIM, PARCHMENT);
        let words = say!(cx.texts, format!("rescue-story-{}", self.page + 1));
        let (style, room) = (Style::body(27.0).dark().accent(CRIMSON), caption.inset(30.0, 14.0));
        // Two lines are evened out, so that no word is left alone on the second.
        let width = ui.sized(style).width(&words);
        let width = if width > room.w { room.w.min(width / 2.0 + 110.0) } else { room.w };
        ui.text(words, Rect::centred(room.centre(), width, room.h), style)
            .alpha(cubic_out(span(shown, 0.1, 0.5)));
        for page in 0..PAGES.len() {
            let centre = caption.at(0.5, 1.0) + pt(30.0 * page as f32 - 45.0, 2.0);
            let (size, colour) = if page == self.page { (20.0, GOLD) } else { (12.0, DIM) };
            let pip = Shape::octagon(Rect::centred(centre, size, size), size * 0.3);
            ui.shapes([pip.fill(colour).stroke(INK, 5.0)]);
        }
        let id = if self.page + 1 == PAGES.len() { "start" } else { "rescue-story-next" };
        let button = Button::new(Tone::Gold, say!(cx.texts, id)).icon("arrow");
        ui.button(Control::new((), rect(1030.0, 640.0, 226.0, 54.0)).silent(), button);
        let prompts = [(Key::Back, say!(cx.texts, "skip")), (Key::HELP, say!(cx.texts, "help"))];
        ui.prompts(&prompts, pt(26.0, 692.0), 0.0);
    }

    fn act(&mut self, (): (), cx: &mut Context) -> Next {
        cx.play("page");
        if self.page + 1 == PAGES.len() {
            return self.back(cx);
        }
        (self.page, self.shown) = (self.page + 1, 0.0);
        Next::Stay
    }

    fn back(&mut self, cx: &mut Context) -> Next {
        (self.open_map)(Course::Practice, cx)
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        let before = self.shown;
        self.shown = (before + cx.step()).min(1e3);
        if before < 0.3 && self.shown >= 0.3 {
            cx.play(PAGES[self.page].1);
        }
        Next::Stay
    }

    fn music(&self) -> Option<&'static str> {
        Some(if self.page == 0 { "trail" } else { "night" })
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        topics(cx, &[("key", "free"), ("paw", "dog"), ("star", "stars")])
    }
}
