//! Entering a short text: by typing, by pasting, or by picking letters with the mouse or a pad.

use crate::i18n::say;
use crate::name::printable;
use crate::scenes::{Context, Cue, Next, Scene, dialog};
use crate::ui::text_field::{Edit, TextField};
use crate::ui::theme::{GOLD, INK, MUTED, PARCHMENT};
use crate::ui::{Button, Control, Input, Key, PadButton, REST, Rect, SCREEN, Style, Tone, Ui, pt};

/// What is being entered.
pub trait Subject: 'static {
    const NAME: &'static str;
    const MOST_LETTERS: usize;
    /// The letters to pick from, in four equal rows.
    const LETTERS: &'static str;
    const HAS_SPACES: bool;

    fn title(&self, cx: &Context) -> String;

    /// A line over the field.
    fn about(&self, cx: &Context) -> String;

    /// What typed text becomes in the field, or why it can't go there.
    fn read(typed: String, _cx: &Context) -> Result<String, String> {
        Ok(typed)
    }

    /// The field's text, or the start of it, as it is shown.
    fn written(text: String) -> String {
        text
    }

    fn finish(&mut self, text: &str, cx: &mut Context) -> Next;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Letter(char),
    Edit(Edit),
    Paste,
    /// Enter, while the field has the focus.
    Field,
    Done,
}

pub struct TextEntry<S> {
    subject: S,
    field: TextField,
}

impl<S: Subject> TextEntry<S> {
    pub fn of(subject: S, text: &str) -> Self {
        Self { subject, field: TextField::new(text, S::MOST_LETTERS) }
    }

    fn insert(&mut self, typed: &str, cx: &mut Context) {
        // Pasted text often brings a line's end along.
        let typed = if typed.len() > 1 { typed.trim_matches(['\r', '\n']) } else { typed };
        match S::read(printable(typed), cx) {
            _ if typed.is_empty() => cx.refuse(say!(cx.texts, "entry-nothing")),
            Ok(text) if self.field.insert(&text) => cx.play("type"),
            Ok(_) => cx.refuse(say!(cx.texts, "entry-full", most = S::MOST_LETTERS)),
            Err(reason) => cx.refuse(reason),
        }
    }

    /// Picked letters have no Shift, so each word gets its capital by itself.
    fn cased(&self, letter: char) -> String {
        if self.field.starts_word() { letter.to_uppercase().collect() } else { letter.into() }
    }

    fn view_field(&self, ui: &mut Ui<Action>, area: Rect) {
        let moves = [Edit::Left, Edit::Right].map(Action::Edit);
        if ui.control(Control::new(Action::Field, area).adjust(moves[0], moves[1])).focused {
            ui.focus_ring(area);
        }
        ui.panel_with(area, GOLD, PARCHMENT);
        let (style, room, letters) =
            (Style::body(30.0).dark(), area.inset(16.0, 8.0), self.field.letters());
        let width = |count: usize| ui.sized(style).width(&S::written(letters[..count].concat()));
        let (whole, shown) = (width(letters.len()).max(1.0), width(letters.len()).min(room.w));
        let gaps: Vec<_> = (0..=letters.len())
            .map(|count| area.centre().x + shown * (width(count) / whole - 0.5))
            .collect();
        for (count, x) in gaps.iter().enumerate() {
            // Each reaches to the field's end, and lies under the next.
            let from = count.checked_sub(1).map_or(area.x, |last| (gaps[last] + x) / 2.0);
            let place = Rect { x: from, w: area.right() - from, ..area };
            ui.control(
                Control::new(Action::Edit(Edit::Place(count)), place).unfocusable().silent(),
            );
        }
        if self.field.untouched {
            ui.wash(Rect::centred(area.centre(), shown + 8.0, 42.0), GOLD);
        } else if ui.clock.fract() < 0.7 {
            let x = gaps[self.field.cursor().min(letters.len())];
            ui.wash(Rect::centred(pt(x, area.centre().y), 2.0, 38.0), INK);
        }
        ui.text(S::written(self.field.text()), room, style);
    }

    fn view_buttons(ui: &mut Ui<Action>, row: Rect, cx: &Context) {
        let edit = |action| Control::new(action, row).silent().repeating();
        let erase = edit(Action::Edit(Edit::EraseBefore)).key(Key::Backspace).pad(PadButton::X);
        let buttons = [
            (edit(Action::Letter(' ')).pad(PadButton::Y), Tone::Plum, "key-space"),
            (erase, Tone::Plum, "name-erase"),
            (Control::new(Action::Paste, row).key(Key::Paste).silent(), Tone::Plum, "entry-paste"),
            (Control::new(Action::Done, row).pad(PadButton::Start), Tone::Teal, "name-done"),
        ];
        let buttons = &buttons[usize::from(!S::HAS_SPACES)..];
        for (index, (control, tone, id)) in buttons.iter().enumerate() {
            let area = row.column(index, buttons.len(), 18.0);
            ui.button(Control { area, ..control.clone() }, Button::new(*tone, say!(cx.texts, id)));
        }
    }
}

impl<S: Subject> Scene for TextEntry<S> {
    type Action = Action;
    const NAME: &'static str = S::NAME;
    const OVERLAY: bool = true;

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        ui.wants_text = true;
        ui.claim_every_key();
        ui.copyable = Some(S::written(self.field.text()));
        let area = Rect::centred(SCREEN.centre(), 840.0, 530.0);
        dialog(ui, area, &self.subject.title(cx), |ui| {
            let [about, line, letters, _, buttons] =
                area.inset(36.0, 38.0).down([24.0, 64.0, REST, 0.0, 52.0], 16.0);
            ui.text(self.subject.about(cx), about, Style::body(18.0).fill(MUTED));
            let [_, field, count] = line.across([REST, 600.0, REST], 10.0);
            self.view_field(ui, field);
            let used = format!("{}/{}", self.field.letters().len(), S::MOST_LETTERS);
            ui.text(used, count, Style::title(20.0).fill(MUTED));
            let grid = letters.grid(S::LETTERS.chars().count() / 4, 4, 9.0);
            for (letter, cell) in S::LETTERS.chars().zip(grid.cells(grid.capacity())) {
                ui.slot(Control::new(Action::Letter(letter), cell).silent().repeating());
                ui.text(self.cased(letter), cell.inset(4.0, 6.0), Style::body(24.0));
            }
            Self::view_buttons(ui, buttons, cx);
        });
        ui.footer();
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        match (input, input.key()) {
            (Input::Text(text), _) => self.insert(text, cx),
            // Somebody who types expects Enter to finish, wherever the pointer is.
            (Input::Pointer(_), _) => {}
            (Input::Pad(_, PadButton::LeftShoulder), _) => self.field.edit(Edit::Left),
            (Input::Pad(_, PadButton::RightShoulder), _) => self.field.edit(Edit::Right),
            (_, Some(Key::Home)) => self.field.edit(Edit::Place(0)),
            (_, Some(Key::End)) => self.field.edit(Edit::Place(usize::MAX)),
            (_, Some(Key::Delete)) => return Some(self.act(Action::Edit(Edit::EraseAfter), cx)),
            _ => return None,
        }
        Some(Next::Stay)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Letter(letter) => self.insert(&self.cased(letter), cx),
            Action::Edit(edit) => {
                if matches!(edit, Edit::EraseBefore | Edit::EraseAfter) {
                    cx.play("type");
                }
                self.field.edit(edit);
            }
            Action::Paste => cx.cues.push(Cue::Paste),
            Action::Field | Action::Done => return self.subject.finish(&self.field.text(), cx),
        }
        Next::Stay
    }
}
