//! Entering a name, by typing or by picking letters with the mouse or a pad.

use unicode_segmentation::UnicodeSegmentation;

use super::dialog;
use crate::i18n::say;
use crate::name::Name;
use crate::scenes::{Context, Next, Outcome, Scene};
use crate::ui::theme::{GOLD, INK, MUTED, PARCHMENT};
use crate::ui::{Button, Control, Input, Key, PadButton, Rect, SCREEN, Style, Tone, Ui, pt};

const LETTERS: [&str; 4] = ["abcdefghijklm", "nopqrstuvwxyz", "áàâãçéêíóôõúü", "0123456789-'."];

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Letter(char),
    Erase,
    Done,
}

/// Pops with `Outcome::Named`, or with `Closed` on Esc or when the name is left empty.
pub struct NameEntry {
    title: String,
    text: String,
    /// The old name is selected at first, so that typing replaces it.
    selected: bool,
}

impl NameEntry {
    pub fn new(title: String, name: &str) -> Self {
        Self { title, text: Name::while_typing(name), selected: true }
    }

    fn append(&mut self, text: &str, cx: &mut Context) {
        if std::mem::take(&mut self.selected) {
            self.text.clear();
        }
        let longer = Name::while_typing(&format!("{}{text}", self.text));
        cx.play(if longer == self.text { "invalid" } else { "type" });
        self.text = longer;
    }

    /// Picked letters have no Shift, so each word gets its capital by itself.
    fn cased(&self, letter: char) -> String {
        let starts_word = self.selected || self.text.is_empty() || self.text.ends_with(' ');
        if starts_word { letter.to_uppercase().collect() } else { letter.into() }
    }

    fn view_field(&self, ui: &mut Ui<Action>, field: Rect) {
        let style = Style::body(32.0).dark();
        let room = field.inset(16.0, 8.0);
        let width = ui.sized(style).width(&self.text).min(room.w);
        ui.panel_with(field, GOLD, PARCHMENT);
        if self.selected {
            ui.wash(Rect::centred(field.centre(), width + 8.0, 42.0), GOLD);
        } else if ui.clock.fract() < 0.6 {
            ui.wash(Rect::centred(field.centre() + pt(width / 2.0 + 4.0, 0.0), 3.0, 36.0), INK);
        }
        ui.text(&self.text, room, style);
        let count = format!("{}/{}", self.text.graphemes(true).count(), Name::MAX_LETTERS);
        ui.text(
            count,
            field.part(field.w + 14.0, 0.0, 90.0, field.h),
            Style::title(20.0).fill(MUTED),
        );
    }
}

impl Scene for NameEntry {
    type Action = Action;
    const NAME: &'static str = "NameEntry";
    const OVERLAY: bool = true;

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        (ui.takes_characters, ui.wants_text) = (true, true);
        let area = Rect::centred(SCREEN.centre(), 840.0, 500.0);
        dialog(ui, area, &self.title, |ui| {
            self.view_field(ui, area.part(160.0, 52.0, 520.0, 64.0));
            for (row, letters) in LETTERS.into_iter().enumerate() {
                for (column, letter) in letters.chars().enumerate() {
                    let grid = area.part(36.0, 142.0, 768.0, 228.0);
                    let cell = grid.row(row, 4, 9.0).column(column, 13, 9.0);
                    ui.slot(Control::new(Action::Letter(letter), cell).silent());
                    ui.text(self.cased(letter), cell.inset(4.0, 6.0), Style::body(24.0));
                }
            }
            let place = |index| area.part(36.0, 400.0, 768.0, 52.0).column(index, 3, 20.0);
            let button = |tone, id| Button::new(tone, say!(cx.texts, id));
            let space = Control::new(Action::Letter(' '), place(0)).pad(PadButton::Y);
            ui.button(space.silent(), button(Tone::Plum, "key-space"));
            let erase = Control::new(Action::Erase, place(1)).key(Key::Backspace).pad(PadButton::X);
            ui.button(erase.silent(), button(Tone::Plum, "name-erase"));
            let done = Control::new(Action::Done, place(2)).pad(PadButton::Start).default_if(true);
            ui.button(done, button(Tone::Teal, "name-done").icon("check"));
        });
        ui.footer();
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        match input {
            Input::Text(text) => self.append(text, cx),
            // Somebody who types expects Enter to finish, wherever the pointer has left the focus.
            Input::Pointer(_) => {}
            _ => return None,
        }
        Some(Next::Stay)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Letter(letter) => self.append(&self.cased(letter), cx),
            Action::Erase => {
                let last = self.text.grapheme_indices(true).next_back();
                self.text.truncate(last.map_or(0, |(start, _)| start));
                self.selected = false;
                cx.play("type");
            }
            Action::Done => {
                return Next::Pop(Name::typed(&self.text).map_or(Outcome::Closed, Outcome::Named));
            }
        }
        Next::Stay
    }
}
