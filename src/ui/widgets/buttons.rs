//! Buttons: a verb, perhaps an icon and a line of consequence, and the key to press.

use crate::ui::control::State;
use crate::ui::theme::{CREAM, GOLD, INK, MUTED, WARNING, rgb};
use crate::ui::{Colour, Control, Fill, Rect, Shape, Style, Ui, pt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// The main way on.
    Gold,
    /// Safe, or allowed.
    Teal,
    /// A risk.
    Red,
    Plum,
}

/// Edge, top, bottom and lip.
type Colours = [Colour; 4];
const DISABLED: Colours = [rgb(0x5c5478), rgb(0x383252), rgb(0x2c2745), rgb(0x1c1830)];

impl Tone {
    fn colours(self) -> Colours {
        match self {
            Self::Gold => [0xffe08a, 0xf7b040, 0xe8922a, 0x94461c],
            Self::Teal => [0x7ff0d8, 0x12808a, 0x0c5668, 0x0a3a4c],
            Self::Red => [0xffb08a, 0xcc3c38, 0x981f36, 0x641632],
            Self::Plum => [0xc3a0f0, 0x6a48a8, 0x50348c, 0x30205c],
        }
        .map(rgb)
    }
}

#[derive(Clone, Debug)]
pub struct Button {
    tone: Tone,
    label: String,
    icon: Option<String>,
    detail: Option<String>,
}

impl Button {
    pub fn new(tone: Tone, label: impl Into<String>) -> Self {
        Self { tone, label: label.into(), icon: None, detail: None }
    }

    pub fn icon(self, name: impl Into<String>) -> Self {
        Self { icon: Some(name.into()), ..self }
    }

    /// A line under the verb; the button needs a height of 64 or more.
    pub fn detail(self, text: impl Into<String>) -> Self {
        Self { detail: Some(text.into()), ..self }
    }
}

impl<A: Copy + PartialEq> Ui<'_, A> {
    /// The lip hangs 7 px below the control's area, and the key cap 14 px above its top right
    /// when the button is small. A disabled button shows a lock, and its reason as the detail.
    pub fn button(&mut self, control: Control<A>, button: Button) -> State {
        let state = self.control(control.clone());
        let key = self.control_label(&control, state);
        let disabled = control.refusal.is_some();
        let face = control.area.shifted(0.0, if state.pressed { 5.0 } else { 0.0 });
        let well = if button.icon.is_some() { face.h.min(74.0) - 4.0 } else { 0.0 };
        let colours = if disabled { DISABLED } else { button.tone.colours() };
        if state.focused {
            self.focus_ring(Rect { h: face.h + 7.0, ..control.area });
        }
        self.shapes(body(control.area, face, well, colours));
        if let Some(icon) = &button.icon {
            let centre = face.at(0.0, 0.5) + pt(well / 2.0 + 2.0, 0.0);
            let shade = if disabled { rgb(0x80789c) } else { rgb(0xffffff) };
            self.icon(icon, centre, well * 0.76).tint(shade).turn(-6.0 * state.lift);
            if disabled {
                self.icon("lock", centre + pt(well, well) * 0.2, well * 0.42);
            }
        }
        let cap = key.as_ref().map_or(0.0, |key| self.cap_width(key));
        let cap_inside = control.key.is_some() && face.w >= 280.0;
        let is_by_label = cap_inside || control.key.is_some() && button.detail.is_some();
        let reserved = if is_by_label { cap + if cap_inside { 10.0 } else { 0.0 } } else { 0.0 };
        let words = face.part(well + 12.0, 4.0, face.w - well - 24.0, face.h - 8.0);
        self.button_words(&button, control.refusal.as_deref(), words, reserved);
        if let Some(key) = key {
            let inside = if button.detail.is_some() { 25.0 } else { face.h / 2.0 };
            let offset = if cap_inside { pt(-14.0, inside) } else { pt(-8.0, -3.0) };
            self.prompt_cap(&key, face.at(1.0, 0.0) + offset - pt(cap / 2.0, 0.0));
        }
        state
    }

    fn button_words(&mut self, button: &Button, refusal: Option<&str>, area: Rect, cap: f32) {
        let aligned = |style: Style| if button.icon.is_some() { style.left() } else { style };
        let title = aligned(Style::title((area.h * 0.5).clamp(18.0, 28.0).round()));
        let title = if refusal.is_some() { title.fill(MUTED) } else { title };
        let Some(detail) = &button.detail else {
            let line = Rect::centred(area.centre(), area.w, area.h.min(34.0));
            self.text(&button.label, Rect { w: line.w - cap, ..line }, title);
            return;
        };
        self.text(&button.label, area.part(0.0, 5.0, area.w - cap, 30.0), title);
        let size = if area.h >= 88.0 { 18.0 } else { 16.0 };
        let style = match (refusal, button.tone) {
            (Some(_), _) => Style::body(size).fill(WARNING),
            (None, Tone::Gold) => Style::body(size).dark(),
            (None, _) => Style::body(size).accent(GOLD),
        };
        let below = area.part(0.0, 35.0, area.w, area.h - 36.0);
        self.text(refusal.unwrap_or(detail), below, aligned(style));
    }

    /// The cream ring around whatever has the focus.
    pub fn focus_ring(&mut self, area: Rect) {
        let ring = Shape::stepped(area.inset(-4.0, -4.0));
        self.shapes([ring.clone().stroke(INK, 10.0), ring.stroke(CREAM, 6.0)]);
    }
}

fn body(area: Rect, face: Rect, well: f32, [edge, top, bottom, lip]: Colours) -> Vec<Shape> {
    let inner = face.inset(3.0, 3.0);
    let mut shapes = vec![
        Shape::stepped(Rect { h: area.bottom() + 7.0 - face.y, ..face }).fill(lip).stroke(INK, 7.0),
        Shape::stepped(face).fill(Fill(edge, top)),
        Shape::stepped(inner).fill(Fill(top, bottom)),
    ];
    if well > 0.0 {
        let h = inner.h;
        let mut outline = vec![pt(0.0, 10.0), pt(5.0, 10.0), pt(5.0, 5.0), pt(10.0, 5.0)];
        outline.push(pt(10.0, 0.0));
        for step in 0..4 {
            let (x, y) = (well + 4.0 - 4.0 * step as f32, h * step as f32 / 4.0);
            outline.extend([pt(x, y), pt(x, y + h / 4.0)]);
        }
        let foot: Vec<_> = outline[..5].iter().rev().map(|top| pt(top.x, h - top.y)).collect();
        let corners = outline.into_iter().chain(foot).map(|corner| corner + inner.at(0.0, 0.0));
        shapes.push(Shape::polygon(corners).fill(lip.alpha(0.35)));
    }
    if face.h >= 60.0 {
        let foot = inner.part(well + 10.0, inner.h - 7.0, inner.w - well - 24.0, 6.0);
        shapes.push(Shape::fret(foot, lip.alpha(0.4)));
    }
    shapes
}
