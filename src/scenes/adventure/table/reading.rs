//! What she knows of the foe: its rule, its habit, and what it has played.

use super::badges::throw_badge;
use super::hand::corner_width;
use super::preview::outcome_mark;
use super::sight::{Sight, Thing};
use crate::duel::Side;
use crate::i18n::say;
use crate::modes::adventure::cards::Event;
use crate::modes::adventure::words::cards as words;
use crate::ui::ease::{hump, span};
use crate::ui::theme::{GOLD, MUTED, WARNING};
use crate::ui::{Colour, Rect, Style, Ui, pt, rect};

const HISTORY_HEIGHT: f32 = 72.0;
const TURN_WIDTH: f32 = 34.0;

fn text_style() -> Style {
    Style::body(14.0).left().top().accent(GOLD)
}

/// Gives its top, which depends on how much there is to say.
pub fn view(ui: &mut Ui<Thing>, sight: &Sight) -> f32 {
    let Sight { duel, texts, .. } = *sight;
    let (foe, width) = (&duel.foe, corner_width(duel.hand.len()));
    let mut rules = words::foe_rules(texts, foe.id, foe.phase);
    // The sentences end with one for each trigger.
    let triggers = foe.id.phases[foe.phase].powers.triggers.chunks(1);
    for (rule, trigger) in rules.iter_mut().rev().zip(triggers.rev()) {
        *rule += &sight.countdown(trigger);
    }
    if let Some((Side::Rival, class)) = duel.edge {
        rules.push(words::edge_text(texts, Side::Rival, class));
    }
    let rules = rules.join("\n");
    let phase = Some(words::phase_name(texts, foe.id, foe.phase)).filter(|name| !name.is_empty());
    let habit = match foe.habit {
        Some(habit) => words::habit_text(texts, habit),
        None => say!(texts, "table-habit-unread", n = foe.to_read),
    };
    let has_rule = !rules.is_empty() || phase.is_some();
    let rule = (phase.unwrap_or_else(|| say!(texts, "table-rule")), WARNING, rules);
    let habit = (say!(texts, "table-habit"), GOLD, habit);
    let notes: Vec<_> = has_rule.then_some(rule).into_iter().chain([habit]).collect();
    let style = ui.sized(text_style());
    let height = |(.., text): &(String, Colour, String)| match text.is_empty() {
        true => 22.0,
        false => 22.0 + style.height(text, width - 24.0).ceil(),
    };
    let notes_height = notes.iter().map(height).sum::<f32>() + 8.0;
    let (bottom, whole) = ((ui.floor() - 8.0).min(672.0), notes_height + HISTORY_HEIGHT);
    let area = rect(1268.0 - width, bottom - whole, width, whole);
    let read = sight.show.events().find(|(event, ..)| matches!(event, Event::HabitRead(_)));
    if let Some((.., age)) = read.filter(|(.., age)| *age < 1.6) {
        ui.glow(area.inset(-120.0, -100.0), GOLD.alpha(hump(span(age, 0.0, 1.6))));
    }
    ui.panel(area);
    sight.mark(ui, Thing::Foe, Rect { h: notes_height, ..area }.inset(4.0, 4.0));
    let turn = say!(texts, "table-turn", turn = duel.turn);
    ui.text(turn, area.part(width - 88.0, 8.0, 76.0, 18.0), Style::title(14.0).fill(MUTED).right());
    let mut y = area.y + 8.0;
    for (index, note @ (title, colour, text)) in notes.iter().enumerate() {
        let place = rect(area.x + 12.0, y, width - 24.0, height(note));
        let indent = if index + 1 == notes.len() { 24.0 } else { 0.0 };
        if indent > 0.0 {
            ui.icon("book", place.at(0.0, 0.0) + pt(10.0, 8.0), 22.0);
        }
        ui.text(
            title,
            place.part(indent, 0.0, place.w - 78.0 - indent, 18.0),
            Style::title(15.0).fill(*colour).left(),
        );
        ui.text(text, place.part(0.0, 20.0, place.w, place.h - 20.0), text_style());
        y = place.bottom();
    }
    view_history(ui, sight, rect(area.x + 8.0, y, width - 16.0, HISTORY_HEIGHT - 8.0));
    area.y
}

/// The foe's throws above hers, from old to new.
fn view_history(ui: &mut Ui<Thing>, sight: &Sight, area: Rect) {
    let history = &sight.duel.history;
    ui.well(area);
    if history.is_empty() {
        let style = Style::body(14.0).fill(MUTED);
        ui.text(say!(sight.texts, "table-no-history"), area.inset(8.0, 4.0), style);
        return;
    }
    for (side, y) in [(Side::Rival, 17.0), (Side::Player, 47.0)] {
        ui.picture(&sight.portrait(side), area.at(0.0, 0.0) + pt(18.0, y), 26.0);
    }
    let room = ((area.w - 36.0) / TURN_WIDTH) as usize;
    let recent = history.iter().enumerate().skip(history.len().saturating_sub(room));
    for (column, (turn, played)) in recent.enumerate() {
        let cell = area.part(36.0 + TURN_WIDTH * column as f32, 0.0, TURN_WIDTH, area.h);
        sight.mark(ui, Thing::Turn(turn), cell);
        throw_badge(ui, played.foe.throw(), cell.at(0.5, 0.0) + pt(0.0, 17.0), 28.0);
        throw_badge(ui, played.card.throw(), cell.at(0.5, 0.0) + pt(0.0, 47.0), 24.0);
        let corner = cell.at(0.8, 0.88);
        ui.group(corner, |ui| outcome_mark(ui, played.outcome, corner)).scale(0.6);
    }
}
