//! What each action does tonight, over its button, and the tools beside the timeline.

use crate::i18n::say;
use crate::modes::rescue::rules::{Action, Change, Effect, Night};
use crate::modes::rescue::words;
use crate::scenes::rescue::camp::choices::{self, Choice, RISE};
use crate::ui::theme::{CRIMSON, INK, PARCHMENT, fade};
use crate::ui::{Control, Key, PadButton, Pointing, Rect, Shape, Style, Ui, pt, rect};

const CARD_HEIGHT: f32 = 30.0;
const TOOLS: [(Choice, char, Option<PadButton>, &str, &str); 4] = [
    (Choice::Undo, 'z', Some(PadButton::X), "back", "rescue-undo"),
    (Choice::Restart, 'r', Some(PadButton::Y), "counter", "rescue-restart"),
    (Choice::Hint, 'h', None, "question", "rescue-hint"),
    (Choice::Answer, 'v', None, "eye", "rescue-answer"),
];

pub fn icon(change: Change) -> &'static str {
    ["eye", "zzz", "arrow", "back", "fast", "swords", "moon"][change as usize]
}

pub fn view_effects(ui: &mut Ui<Choice>, night: &Night, is_asked: bool) {
    let Some(puzzle) = night.puzzle().filter(|_| night.ending().is_none()) else { return };
    for action in Action::ALL.into_iter().filter(|&action| night.has_effect(action)) {
        let button = choices::area(action).shifted(0.0, if is_asked { 0.0 } else { -RISE });
        let effects: Vec<_> = puzzle.effects_of(action, night.dog()).collect();
        for (row, &effect) in effects.iter().rev().enumerate() {
            let above = 26.0 + CARD_HEIGHT + (CARD_HEIGHT + 4.0) * row as f32;
            view_effect(ui, effect, button.part(0.0, -above, button.w, CARD_HEIGHT));
        }
    }
}

fn view_effect(ui: &mut Ui<Choice>, effect: Effect, area: Rect) {
    let sign = Rect::centred(area.at(1.0, 0.5) - pt(20.0, 0.0), 34.0, area.h - 6.0);
    ui.shapes([
        Shape::octagon(area, 7.0).fill(PARCHMENT).stroke(INK, 5.0),
        Shape::octagon(sign, 5.0).fill(fade(0x3444a8, 0x252f80)),
    ]);
    let portrait = format!("camp/portrait-{}-awake", effect.who.id());
    ui.picture(&portrait, area.at(0.0, 0.5) + pt(19.0, 0.0), 30.0);
    ui.icon(icon(effect.change), sign.centre(), 24.0);
    let (room, texts) = (area.part(38.0, 2.0, area.w - 78.0, area.h - 4.0), ui.viewing.texts);
    if effect.on == Action::Wait {
        ui.icon("paw", room.centre(), 26.0);
    } else {
        ui.text(
            words::effect(texts, effect),
            room,
            Style::body(17.0).dark().accent(CRIMSON).left(),
        );
    }
}

fn tool_area(row: usize) -> Rect {
    rect(16.0, 102.0 + row as f32 * 43.0, 218.0, 36.0)
}

/// `urged` is the one that Annalyn's words point to.
pub fn view_tools(ui: &mut Ui<Choice>, night: &Night, urged: Option<Choice>) {
    let texts = ui.viewing.texts;
    for (row, (choice, key, button, icon, id)) in TOOLS.into_iter().enumerate() {
        view_urge(ui, tool_area(row), urged == Some(choice));
        let control = Control::new(choice, tool_area(row)).key(Key::Char(key)).repeating();
        let (room, _) = ui.slot(Control { pad: button, ..control });
        ui.text(
            say!(texts, id),
            room.part(0.0, 3.0, room.w - 30.0, 26.0),
            Style::title(18.0).left(),
        );
        ui.icon(icon, room.at(1.0, 0.5) - pt(10.0, 0.0), 26.0);
    }
    if night.puzzle().is_some_and(|puzzle| puzzle.dog) {
        let control = Control::new(Choice::Dog, tool_area(TOOLS.len())).key(Key::Char('d'));
        view_urge(ui, control.area, urged == Some(Choice::Dog));
        ui.switch(control, &say!(texts, "rescue-dog"), night.dog());
    }
}

/// The book's first page teaches how to read the screen.
pub fn view_first_lesson(ui: &mut Ui<Choice>, night: &Night) {
    let (texts, signal) = (ui.viewing.texts, Action::SignalPrisoner);
    if night.deeds().is_empty() {
        let tip = choices::area(Action::Wait).at(0.5, 0.0) - pt(0.0, 26.0);
        ui.hint(&say!(texts, "rescue-lesson-goal"), tip, Pointing::Down, 400.0);
    } else if night.check(signal).is_ok() {
        let tip = choices::area(signal).at(0.5, 0.0) - pt(0.0, 60.0);
        ui.hint(&say!(texts, "rescue-lesson-preview"), tip, Pointing::Down, 560.0);
    }
}

pub fn view_urge(ui: &mut Ui<Choice>, area: Rect, is_urged: bool) {
    if is_urged {
        let ring = Shape::octagon(area.inset(-5.0, -5.0), 10.0);
        ui.shapes([ring.fill(fade(0x7dffe0, 0x1fb890)).inked()]);
    }
}
