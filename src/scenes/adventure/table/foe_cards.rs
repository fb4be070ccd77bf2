//! The foe's cards of this turn and the next, and their clash with hers.

use super::badges::FLOW;
use super::beats::CLASH_SECONDS;
use super::card::{IN_SHADE, card_area, draw_card_back, draw_card_now, draw_small_card};
use super::hand::{CARD_WIDTH, pile_place, slot_area};
use super::preview::{column, outcome_face};
use super::show::moved;
use super::sight::{Sight, Thing};
use crate::duel::Side;
use crate::i18n::say;
use crate::modes::adventure::cards::{Card, DuelView, Event, Outcome, Played};
use crate::scenes::battle::{facing, on_side};
use crate::ui::ease::{cubic_in, cubic_out, hump, lerp, pop, smooth, span, wave};
use crate::ui::theme::{
    DANGER, GOLD, GOLD_LEAF, MUTED, PANEL, PARCHMENT, TRIM, WARNING, WHITE, rgb,
};
use crate::ui::{Point, Rect, Style, Ui, pt, rect};

pub const NEXT: Rect = rect(556.0, 8.0, 168.0, 100.0);
const ROW: f32 = 244.0;

fn shown_area(place: usize, count: usize) -> Rect {
    card_area(pt(column(place, count), ROW), CARD_WIDTH)
}

fn next_area(place: usize, count: usize) -> Rect {
    card_area(pt(640.0 + 70.0 * (place as f32 - (count - 1) as f32 / 2.0), 67.0), 50.0)
}

pub fn view(ui: &mut Ui<Thing>, sight: &Sight) {
    view_next(ui, sight);
    match sight.show.clash {
        Some((slot, played)) => view_clash(ui, sight, slot, played),
        None if sight.show.is_entering() => {}
        None => view_shown(ui, sight),
    }
    view_discarding(ui, sight);
}

/// Draws the coming turn's cards unseen, so that they are made ready while the blows fall.
pub fn prepare(ui: &mut Ui<Thing>, coming: &DuelView) {
    let hers = coming.hand.iter().enumerate().map(|(slot, held)| (Side::Player, slot, held.card));
    let its = coming.foe.shown.iter().enumerate().map(|(place, &card)| (Side::Rival, place, card));
    for card in its.chain(hers) {
        draw_card_now(ui, coming, card, shown_area(0, 2)).alpha(0.0);
    }
    coming
        .foe
        .next
        .iter()
        .for_each(|&card| _ = draw_small_card(ui, card, next_area(0, 2)).alpha(0.0));
}

fn view_next(ui: &mut Ui<Thing>, sight: &Sight) {
    let next = &sight.duel.foe.next;
    let is_heavy = next.iter().any(|card| card.is_heavy());
    if is_heavy {
        ui.glow(NEXT.inset(-70.0, -50.0), rgb(0xff3020).alpha(0.7 + 0.2 * wave(ui.clock, 1.2)));
    }
    ui.panel_with(NEXT, if is_heavy { DANGER } else { TRIM }, PANEL);
    let (label, colour) =
        if is_heavy { ("table-next-heavy", WARNING) } else { ("table-next", MUTED) };
    let style = Style::title(14.0).fill(colour);
    ui.text(say!(sight.texts, label), NEXT.part(12.0, 5.0, NEXT.w - 24.0, 16.0), style);
    let count = if next.is_empty() { 2 } else { next.len() };
    let shown = span(moved(ui, sight.show.laid), 0.15, 0.35);
    for place in 0..count {
        let area = next_area(place, count);
        sight.mark(ui, Thing::Next(place), area);
        match next.get(place) {
            Some(&card) => draw_small_card(ui, card, area).scale(shown),
            None => draw_card_back(ui, area),
        };
    }
}

fn view_shown(ui: &mut Ui<Thing>, sight: &Sight) {
    let Sight { duel, texts, .. } = *sight;
    let count = duel.foe.shown.len();
    // Once a liar has named a card, its habit's odds no longer hold.
    let odds = if sight.claimed().is_some() { vec![50; count] } else { duel.apparent_odds() };
    let arrived = cubic_out(span(moved(ui, sight.show.laid), 0.0, 0.24));
    for (place, (&card, &chance)) in duel.foe.shown.iter().zip(&odds).enumerate() {
        let area = shown_area(place, count);
        sight.mark(ui, Thing::Shown(place), area);
        ui.group(area.centre(), |ui| {
            if chance > 50 {
                ui.glow(
                    area.inset(-80.0, -80.0),
                    rgb(0xff5030).alpha(if chance == 100 { 0.75 } else { 0.35 }),
                );
            }
            draw_card_now(ui, duel, (Side::Rival, place, card), area).tint(if chance == 0 {
                IN_SHADE
            } else {
                WHITE
            });
            view_chance(ui, sight, chance, area.at(0.5, 0.0) - pt(0.0, 12.0));
            if sight.claimed() == Some(place) {
                let (label, style) = (say!(texts, "table-claimed"), Style::title(15.0).dark());
                ui.tag(&label, area.at(0.5, 1.0) + pt(0.0, 6.0), PARCHMENT, style);
            }
        })
        .scale(lerp(0.33, if chance == 0 { 0.86 } else { 1.0 }, arrived))
        .shift((next_area(place, count).centre() - area.centre()) * (1.0 - arrived));
    }
    if count > 1 {
        let area = Rect::centred(pt(640.0, ROW), 40.0, 28.0);
        ui.text(say!(texts, "table-or"), area, Style::title(20.0).fill(GOLD)).alpha(arrived);
    }
}

/// The likelier card says why, under the book that also marks the habit's note.
fn view_chance(ui: &mut Ui<Thing>, sight: &Sight, chance: u8, place: Point) {
    let (texts, style) = (sight.texts, Style::title(16.0));
    match (chance, sight.duel.foe.habit) {
        (100, _) => drop(ui.tag(&say!(texts, "table-chosen"), place, DANGER, style)),
        (51.., Some(habit)) => {
            let label = format!("{}: {chance}%", say!(texts, format!("table-why-{}", habit.id())));
            let (style, place) = (Style::title(15.0).fill(GOLD), place + pt(12.0, 0.0));
            ui.tag(&label, place, PANEL, style);
            ui.icon("book", place - pt(ui.sized(style).width(&label) / 2.0 + 20.0, 0.0), 30.0);
        }
        (1..=49, _) => drop(ui.tag(&format!("{chance}%"), place, PANEL, style)),
        _ => {}
    }
}

/// The cards fly together, and then draw back to make room for the blows.
fn view_clash(ui: &mut Ui<Thing>, sight: &Sight, slot: usize, played: Played) {
    let Sight { duel, texts, .. } = *sight;
    let (shown, time) = (&duel.foe.shown, moved(ui, sight.show.playing));
    let place = shown.iter().position(|card| *card == played.foe).unwrap_or(0);
    for (other, &card) in shown.iter().enumerate().filter(|(other, _)| *other != place) {
        let (gone, area) = (span(time, 0.0, 0.2), shown_area(other, shown.len()));
        draw_card_now(ui, duel, (Side::Rival, other, card), area)
            .scale(1.0 - 0.3 * gone)
            .alpha(1.0 - gone);
    }
    let hers = (Side::Player, played.card, slot, slot_area(ui, slot, duel.hand.len()));
    let its = (Side::Rival, played.foe, place, shown_area(place, shown.len()));
    let cards = if played.outcome == Outcome::Loss { [hers, its] } else { [its, hers] };
    let withdrawn = smooth(span(time, CLASH_SECONDS, CLASH_SECONDS + 0.2));
    ui.group(pt(640.0, 90.0), |ui| {
        for (side, card, place, from) in cards {
            view_clashing(
                ui,
                duel,
                (side, place, card),
                played.outcome.of(side),
                from.centre(),
                time,
            );
        }
        if let Some(flow @ 1..) = duel.hand.get(slot).map(|held| held.flow) {
            let (words, style) = (say!(texts, "table-flow", percent = flow), Style::title(22.0));
            ui.ribbon(&words, pt(540.0, ROW - 116.0), FLOW, style.floating())
                .scale(pop(span(time, 0.1, 0.3)));
        }
        ui.sparks(pt(640.0, ROW), 190.0, GOLD, (time - 0.3) / 0.4);
        let verdict = say!(texts, format!("table-verdict-{}", played.outcome.id()));
        let style = Style::title(28.0).fill(GOLD_LEAF).floating();
        ui.ribbon(&verdict, pt(640.0, ROW + 128.0), outcome_face(played.outcome), style)
            .scale(pop(span(time, 0.3, 0.45)))
            .shift(pt(0.0, -10.0 * withdrawn));
    })
    .scale(1.0 - 0.42 * withdrawn);
}

fn view_clashing(
    ui: &mut Ui<Thing>,
    duel: &DuelView,
    (side, place, card): (Side, usize, Card),
    outcome: Outcome,
    from: Point,
    time: f32,
) {
    let area = card_area(on_side(side, 556.0, ROW), CARD_WIDTH);
    let (flown, decided) = (cubic_out(span(time, 0.0, 0.2)), cubic_out(span(time, 0.3, 0.42)));
    let apart = 60.0 * (flown - cubic_in(span(time, 0.2, 0.3))) + 14.0 * hump(decided);
    let (lost, won) = match outcome {
        Outcome::Loss => (decided, 0.0),
        Outcome::Tie => (0.0, 0.0),
        Outcome::Win => (0.0, decided),
    };
    ui.group(area.centre(), |ui| {
        if won > 0.0 {
            ui.card_halo(area);
        }
        draw_card_now(ui, duel, (side, place, card), area);
    })
    .turn(-12.0 * lost * facing(side))
    .scale(1.0 - 0.16 * lost + 0.08 * won)
    .shift((from - area.centre()) * (1.0 - flown) - pt(apart * facing(side), 0.0))
    .tint(WHITE.mix(IN_SHADE, lost).alpha(1.0 - 0.25 * lost));
}

/// A card on its way to a pile: hers once its turn is over, or a curse.
fn view_discarding(ui: &mut Ui<Thing>, sight: &Sight) {
    let show = sight.show;
    for (event, _, age) in show.events() {
        let (card, from, pile, progress) = match event {
            Event::Played { card, .. } if show.is_idle() && !card.kind.once => {
                (card, pt(590.0, 180.0), 1, show.resting / 0.3)
            }
            Event::Discarded { slot, card } => {
                (card, slot_area(ui, slot, sight.duel.hand.len()).centre(), 1, age / 0.3)
            }
            Event::Cursed(card) => (card, pt(900.0, 320.0), 0, age / 0.7),
            _ => continue,
        };
        if moved(ui, progress) < 1.0 {
            let place = from.arc_to(pile_place(ui, pile), 60.0, smooth(progress));
            draw_small_card(ui, card, card_area(from, 90.0))
                .scale(1.0 - 0.7 * progress)
                .turn(-40.0 * progress)
                .shift(place - from);
        }
    }
}
