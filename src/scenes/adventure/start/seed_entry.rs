//! Entering a seed, by typing or by picking its characters.

use std::cell::Cell;
use std::rc::Rc;

use crate::i18n::say;
use crate::modes::adventure::rules::Seed;
use crate::scenes::dialogs::dialog;
use crate::scenes::{Context, Next, Outcome, Scene};
use crate::ui::theme::{DIM, GOLD, MUTED, PARCHMENT};
use crate::ui::{Button, Control, Input, Key, PadButton, Rect, SCREEN, Style, Tone, Ui};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Add(char),
    Erase,
    Done,
}

/// Changes `seed` only when a whole one is confirmed.
pub struct SeedEntry {
    seed: Rc<Cell<Seed>>,
    typed: String,
}

impl SeedEntry {
    pub fn new(seed: Rc<Cell<Seed>>) -> Self {
        Self { seed, typed: String::new() }
    }

    fn add(&mut self, character: char, cx: &mut Context) {
        if character == '-' || character.is_whitespace() {
            return;
        }
        // A seed of six such characters shows how the rules read it: O as 0, say.
        let read = Seed::typed(&character.to_string().repeat(Seed::LENGTH));
        match read.and_then(|seed| seed.to_string().pop()) {
            Some(_) if self.typed.len() == Seed::LENGTH => cx.play("invalid"),
            Some(character) => {
                cx.play("type");
                self.typed.push(character);
            }
            None => cx.refuse(say!(cx.texts, "journey-seed-foreign")),
        }
    }
}

impl Scene for SeedEntry {
    type Action = Action;
    const NAME: &'static str = "AdventureSeed";
    const OVERLAY: bool = true;

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        (ui.takes_characters, ui.wants_text) = (true, true);
        let (area, texts) = (Rect::centred(SCREEN.centre(), 720.0, 530.0), &cx.texts);
        dialog(ui, area, &say!(texts, "journey-seed"), |ui| {
            ui.text(
                say!(texts, "journey-seed-about"),
                area.part(30.0, 36.0, 660.0, 30.0),
                Style::body(18.0).fill(MUTED),
            );
            for place in 0..Seed::LENGTH {
                let half = area.part(120.0, 76.0, 480.0, 68.0).column(place / 3, 2, 44.0);
                let cell = half.column(place % 3, 3, 12.0);
                ui.panel_with(cell, if place == self.typed.len() { GOLD } else { DIM }, PARCHMENT);
                let character = self.typed.get(place..=place);
                let caret = if place == self.typed.len() { "_" } else { "" };
                ui.text(character.unwrap_or(caret), cell.inset(8.0, 8.0), Style::body(34.0).dark());
            }
            ui.text("-", area.part(345.0, 86.0, 30.0, 44.0), Style::body(30.0));
            for (index, character) in Seed::ALPHABET.chars().enumerate() {
                let cell = area.part(60.0, 172.0, 600.0, 228.0).row(index / 8, 4, 9.0).column(
                    index % 8,
                    8,
                    9.0,
                );
                ui.slot(Control::new(Action::Add(character), cell).silent());
                ui.text(character.to_string(), cell.inset(4.0, 6.0), Style::body(24.0));
            }
            let place = |index| area.part(60.0, 428.0, 600.0, 52.0).column(index, 2, 20.0);
            let erase = Control::new(Action::Erase, place(0)).key(Key::Backspace).pad(PadButton::X);
            ui.button(erase.silent(), Button::new(Tone::Plum, say!(texts, "name-erase")));
            let short =
                Seed::typed(&self.typed).is_none().then(|| say!(texts, "journey-seed-short"));
            let done = Control::new(Action::Done, place(1)).pad(PadButton::Start).default_if(true);
            ui.button(
                done.refused(short),
                Button::new(Tone::Teal, say!(texts, "name-done")).icon("check"),
            );
        });
        ui.footer();
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        match input {
            Input::Text(text) => text.chars().for_each(|character| self.add(character, cx)),
            // Somebody who types expects Enter to finish, wherever the pointer has left the focus.
            Input::Pointer(_) => {}
            _ => return None,
        }
        Some(Next::Stay)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match (action, Seed::typed(&self.typed)) {
            (Action::Add(character), _) => self.add(character, cx),
            (Action::Erase, _) => {
                cx.play("type");
                self.typed.pop();
            }
            (Action::Done, Some(seed)) => {
                self.seed.set(seed);
                return Next::Pop(Outcome::Finished);
            }
            (Action::Done, None) => {}
        }
        Next::Stay
    }
}
