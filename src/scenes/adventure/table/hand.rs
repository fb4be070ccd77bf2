//! Her hand, her belt and her piles.

use super::badges::FLOW;
use super::card::{IN_SHADE, card_area, draw_card_back, draw_card_now};
use super::deck_viewer::DeckViewer;
use super::preview::outcome_mark;
use super::show::moved;
use super::sight::{Sight, Thing};
use crate::duel::Side;
use crate::i18n::say;
use crate::modes::adventure::rules::{Command, Pack};
use crate::modes::adventure::words;
use crate::scenes::adventure::pictures::potion_picture;
use crate::ui::ease::{cubic_out, lerp, span, wave};
use crate::ui::theme::{DIM, INK, MUTED, WELL, WHITE};
use crate::ui::{Control, Point, Rect, Shape, Style, Ui, pt, rect};

pub const CARD_WIDTH: f32 = 152.0;
const BELT_KEYS_FROM: usize = 7;

/// The width of the room on each side of a hand of so many cards.
pub fn corner_width(cards: usize) -> f32 {
    if cards > 4 { 232.0 } else { 290.0 }
}

pub fn slot_area(ui: &Ui<Thing>, slot: usize, cards: usize) -> Rect {
    let pitch = CARD_WIDTH + if cards > 4 { 3.0 } else { 10.0 };
    let x = 640.0 + pitch * (slot as f32 - (cards - 1) as f32 / 2.0);
    card_area(pt(x, ui.floor() - 112.0), CARD_WIDTH)
}

/// The place of the belt, with the piles below it.
pub fn corner(ui: &Ui<Thing>) -> Rect {
    rect(12.0, ui.floor() - 122.0, 232.0, 112.0)
}

/// The draw pile's, or else the discards'.
pub fn pile_place(ui: &Ui<Thing>, pile: usize) -> Point {
    corner(ui).at(0.0, 1.0) + pt(24.0 + 112.0 * pile as f32, -26.0)
}

pub fn view(ui: &mut Ui<Thing>, sight: &Sight) {
    let Sight { show, duel, texts, .. } = *sight;
    for (slot, held) in duel.hand.iter().enumerate() {
        let area = slot_area(ui, slot, duel.hand.len());
        let refusal = sight.journey.check(Command::Play(slot)).err().filter(|_| show.is_idle());
        let control = Control::new(Thing::Card(slot), area).numbered(slot);
        let control = control.refused(refusal.map(|refusal| words::refusal(texts, refusal)));
        let state = sight.offer(ui, Thing::Card(slot), control.clone());
        let Some(age) = show.dealt[slot] else { continue };
        let (arrived, pile) = (cubic_out(span(moved(ui, age), 0.0, 0.26)), pile_place(ui, 0));
        ui.group(area.centre(), |ui| {
            if state.focused && show.is_idle() {
                ui.card_halo(area);
            }
            let shade = if held.playable { WHITE } else { IN_SHADE };
            draw_card_now(ui, duel, (Side::Player, slot, held.card), area).tint(shade);
            if !held.playable {
                ui.picture("props/web", area.at(0.5, 0.42), 170.0);
                ui.picture("statuses/webbed", area.at(0.5, 0.38), 56.0);
            } else if show.is_idle() {
                view_outcomes(ui, sight, slot, area);
                view_flow(ui, held.flow, area);
            }
            if let Some(key) = ui.control_label(&control, state) {
                ui.prompt_cap(&key, area.at(0.0, 0.0) + pt(16.0, -8.0));
            }
        })
        .scale(lerp(0.2, 1.0, arrived))
        .shift((pile - area.centre()) * (1.0 - arrived) + pt(0.0, -8.0 * state.lift))
        .alpha(span(arrived, 0.0, 0.3));
    }
    view_belt(ui, sight);
    view_piles(ui, sight);
}

/// How a card fares against each of the foe's, in their order, at a glance.
fn view_outcomes(ui: &mut Ui<Thing>, sight: &Sight, slot: usize, area: Rect) {
    let odds = sight.duel.apparent_odds();
    for (place, chance) in odds.iter().enumerate() {
        let centre = area.at(1.0, 0.0) + pt(8.0 - 28.0 * (odds.len() - place) as f32, -7.0);
        if let Some(outcome) = sight.duel.preview(slot, place).outcome.filter(|_| *chance > 0) {
            outcome_mark(ui, outcome, centre);
        }
    }
}

fn view_flow(ui: &mut Ui<Thing>, percent: u32, area: Rect) {
    if percent > 0 {
        let (place, beat) = (area.at(0.0, 0.0) + pt(62.0, -9.0), wave(ui.clock, 1.0));
        let chip = Rect::centred(place, 58.0, 24.0);
        ui.icon("fire", place - pt(0.0, 20.0), 34.0).shift(pt(0.0, (2.0 * beat).round()));
        ui.shapes([Shape::octagon(chip, 6.0).fill(FLOW).inked()]);
        ui.text(format!("+{percent}%"), chip.inset(2.0, 0.0), Style::title(18.0));
    }
}

fn view_belt(ui: &mut Ui<Thing>, sight: &Sight) {
    let belt = Rect { h: 50.0, ..corner(ui) };
    for (place, area) in belt.tiles(50.0, 50.0, 8.0).cells(Pack::MOST_POTIONS).enumerate() {
        let frame = Shape::octagon(area, 12.0);
        let Some(&Some(potion)) = sight.belt.get(place) else {
            ui.shapes([frame.fill(WELL.alpha(0.6)).stroke(INK.alpha(0.6), 4.0)]);
            continue;
        };
        let control =
            Control::new(Thing::Potion(place), area).numbered(BELT_KEYS_FROM + place).aside();
        let state = sight.offer(ui, Thing::Potion(place), control.clone());
        if state.focused {
            ui.focus_ring(area);
        }
        ui.shapes([frame.clone().stroke(INK, 8.0), frame.fill(WELL).stroke(DIM, 3.0)]);
        ui.picture(&potion_picture(potion), area.centre(), 44.0).turn(-10.0 * state.lift);
        if let Some(key) = ui.control_label(&control, state) {
            ui.prompt_cap(&key, area.at(1.0, 0.0) + pt(-6.0, 0.0)).scale(0.8);
        }
    }
    let gems = belt.part(176.0, 0.0, 56.0, 50.0);
    ui.icon("gem", gems.at(0.5, 0.3), 30.0);
    let count = sight.duel.table.gems.to_string();
    ui.text(count, gems.part(0.0, 30.0, gems.w, 20.0), Style::title(18.0));
}

fn view_piles(ui: &mut Ui<Thing>, sight: &Sight) {
    let (duel, row) = (sight.duel, corner(ui).part(0.0, 60.0, 232.0, 52.0));
    let piles = [("table-draw", duel.draw_pile.len()), ("table-discard", duel.discards.len())];
    ui.panel(row);
    for (pile, (label, count)) in piles.into_iter().enumerate() {
        let area = row.column(pile, 2, 0.0);
        let mut control = Control::new(Thing::Pile(pile), area);
        if pile == 0 {
            control = control.key(DeckViewer::KEY).pad(DeckViewer::BUTTON).aside();
        }
        let state = sight.offer(ui, Thing::Pile(pile), control.clone());
        if state.focused {
            ui.focus_ring(area.inset(3.0, 3.0));
        }
        let back = card_area(pile_place(ui, pile), 26.0);
        draw_card_back(ui, back).turn(12.0 * pile as f32).tint([WHITE, IN_SHADE][pile]);
        let words = rect(back.right() + 7.0, area.y + 6.0, 68.0, 42.0);
        let [name, number] = words.down([16.0, 24.0], 0.0);
        ui.text(say!(sight.texts, label), name, Style::body(14.0).fill(MUTED).left());
        ui.text(count.to_string(), Rect { w: 36.0, ..number }, Style::title(22.0).left());
        if let Some(key) = ui.control_label(&control, state).filter(|_| pile == 0) {
            ui.prompt_cap(&key, number.at(1.0, 0.5) - pt(16.0, 0.0)).scale(0.75);
        }
    }
}
