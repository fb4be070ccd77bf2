//! Controls that hold a value: switches, steppers, tabs and names.

use crate::i18n::say;
use crate::ui::control::State;
use crate::ui::theme::{CREAM, DIM, GEM, GOLD, GOLD_LEAF, INK, MUTED, PANEL, SAFE, WELL};
use crate::ui::{Control, Rect, Shape, Style, Ui, pt};

impl<A: Copy + PartialEq> Ui<'_, A> {
    /// A hollow, 40 px tall or more, that lights up with the focus and shows the control's own
    /// key. Returns the room that is left in it.
    pub fn slot(&mut self, control: Control<A>) -> (Rect, State) {
        let (area, state) = (control.area, self.control(control.clone()));
        let edge = if state.focused { (CREAM, 7.0) } else { (DIM, 3.0) };
        self.shapes([Shape::octagon(area, 7.0).fill(WELL).stroke(edge.0, edge.1)]);
        let mut room = area.inset(12.0, 2.0);
        if let Some(key) = self.control_label(&control, State::default()) {
            let width = self.cap_width(&key);
            self.prompt_cap(&key, room.at(0.0, 0.5) + pt(width / 2.0 - 3.0, 0.0));
            room = room.part(width + 8.0, 0.0, room.w - width - 8.0, room.h);
        }
        (room, state)
    }

    /// A label with a switch that says On or Off.
    pub fn switch(&mut self, control: Control<A>, label: &str, on: bool) -> State {
        let (room, state) = self.slot(control);
        let track = Rect::centred(room.at(1.0, 0.5) - pt(22.0, 0.0), 48.0, 22.0);
        let knob = Rect::centred(track.at(if on { 0.76 } else { 0.24 }, 0.5), 18.0, 18.0);
        self.shapes([
            Shape::octagon(track, 7.0).fill(if on { SAFE } else { PANEL }).stroke(DIM, 3.0),
            Shape::octagon(knob, 5.0).fill(if on { GEM } else { MUTED }),
        ]);
        let word = say!(self.viewing.texts, if on { "on" } else { "off" });
        let style = Style::title(16.0).right().fill(if on { GEM } else { MUTED });
        let mut width = self.sized(style).width(&word).ceil() + 2.0;
        // Beside a wide key cap the word gives way to the label; the knob still tells the state.
        if room.w - 64.0 - width < 64.0 {
            width = 0.0;
        } else {
            self.text(word, room.part(room.w - 56.0 - width, 0.0, width, room.h), style);
        }
        self.text(label, Rect { w: room.w - 64.0 - width, ..room }, Style::body(18.0).left());
        state
    }

    /// A label with a value between two arrows. The control needs `adjust`, and its own action
    /// should step forward and wrap. With no label the value takes the whole width.
    pub fn stepper(&mut self, control: Control<A>, label: &str, value: &str) -> State {
        let steps = control.adjust;
        let (room, state) = self.slot(control);
        let width = if label.is_empty() { room.w } else { (room.w * 0.55).min(250.0).round() };
        let part = room.part(room.w - width, 0.0, width, room.h);
        if !label.is_empty() {
            self.text(label, Rect { w: room.w - width - 4.0, ..room }, Style::body(18.0).left());
        }
        self.text(value, part.inset(22.0, 0.0), Style::title(19.0).fill(GOLD));
        for (side, action) in steps.into_iter().flatten().enumerate() {
            let centre = part.inset(8.0, 0.0).at(side as f32, 0.5);
            self.control(
                Control::new(action, Rect::centred(centre, 40.0, room.h)).unfocusable().repeating(),
            );
            let corner = |third: f32| centre.around(10.0, 270.0 - 180.0 * side as f32 + third);
            let colour = if state.focused { CREAM } else { MUTED };
            self.shapes([Shape::polygon([0.0, 120.0, 240.0].map(corner)).fill(colour)]);
        }
        state
    }

    /// One of a row of choices, of which one is `chosen`.
    pub fn tab(&mut self, control: Control<A>, label: &str, chosen: bool) -> State {
        let (room, state) = self.slot(control);
        let style = Style::title(19.0);
        if chosen {
            self.shapes([Shape::octagon(room.inset(-7.0, 3.0), 5.0)
                .fill(GOLD_LEAF)
                .stroke(INK, 2.0)]);
        }
        self.text(label, room, if chosen { style.dark() } else { style.fill(MUTED) });
        state
    }

    /// A player's name with a quill. Its action should push `NameEntry`.
    pub fn name_field(&mut self, control: Control<A>, name: &str) -> State {
        let (room, state) = self.slot(control);
        self.text(name, Rect { w: room.w - 30.0, ..room }, Style::body(20.0).left());
        self.icon("quill", room.at(1.0, 0.5) - pt(10.0, 0.0), 28.0);
        state
    }
}
