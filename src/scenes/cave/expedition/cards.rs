//! The cards of the cycle so far, and the next one on its way.

use super::script::Beat;
use super::world::DOORWAY;
use super::{Canvas, View};
use crate::i18n::say;
use crate::modes::cave::rules::{Card, Effect, Round, Table};
use crate::scenes::cave::scenery::card_icon;
use crate::ui::ease::{cubic_out, lerp, smooth, span};
use crate::ui::theme::{CREAM, DANGER, Fill, GEM, GOLD, SHADOW, WELL, fade};
use crate::ui::{Rect, Shape, Style, pt, rect};

const ROW: Rect = rect(196.0, 474.0, 948.0, 114.0);
pub const DECK: Rect = rect(1163.0, 474.0, 93.0, 114.0);
const CARD_PITCH: f32 = 105.0;
const CHIP_PITCH: f32 = 56.0;
/// The newest cards always keep their full size.
const FEWEST_WHOLE: usize = 2;
const MOST_CHIPS: usize = 26;
/// How much larger a card is while it turns in the doorway.
const SHOWN_OFF: f32 = 1.7;
const SAPPHIRE: Fill = fade(0x16486a, 0x12304e);

/// How many of the oldest cards must shrink to chips, two to a column, for all to fit.
fn chips_among(cards: usize) -> usize {
    let fits = |chips: &usize| {
        chips.div_ceil(2) as f32 * CHIP_PITCH + (cards - chips) as f32 * CARD_PITCH <= ROW.w
    };
    (0..=cards).step_by(2).find(fits).unwrap_or(cards).min(cards.saturating_sub(FEWEST_WHOLE))
}

impl View<'_> {
    pub(super) fn cards(&self, ui: &mut Canvas) {
        let earlier = self.moment.earlier;
        let (chips, whole) = earlier.split_at(chips_among(earlier.len() + 1));
        let columns = chips.len().min(MOST_CHIPS).div_ceil(2);
        let slot = |index: usize| Rect {
            x: ROW.x + columns as f32 * CHIP_PITCH + index as f32 * CARD_PITCH + 6.0,
            ..DECK
        };
        self.chips(ui, chips, columns);
        for empty in (whole.len()..).map(slot).take_while(|area| area.right() <= ROW.right()) {
            ui.shapes([Shape::octagon(empty, 9.0).fill(SHADOW.alpha(0.4))]);
        }
        for (index, round) in whole.iter().enumerate() {
            self.face(ui, round, slot(index), 1.0);
        }
        self.deck(ui);
        self.newest(ui, slot(whole.len()));
    }

    fn chips(&self, ui: &mut Canvas, rounds: &[Round], columns: usize) {
        let dropped = rounds.len().saturating_sub(MOST_CHIPS);
        for (index, round) in rounds[dropped..].iter().enumerate() {
            let (row, column) = ((index / columns) as f32, (index % columns) as f32);
            let area = ROW.part(column * CHIP_PITCH, row * 59.0 + 2.0, 49.0, 51.0);
            let face = match round.card {
                Card::Treasure(_) => SAPPHIRE,
                Card::Hazard(_) => DANGER,
                Card::LostTreasure(_) => fade(0x8a4fd0, 0x50308c),
            };
            ui.shapes([
                Shape::octagon(area, 7.0).fill(CREAM).inked(),
                Shape::octagon(area.inset(3.0, 3.0), 6.0).fill(face),
            ]);
            match round.card {
                _ if index == 0 && dropped > 0 => {
                    ui.text(format!("+{}", dropped + 1), area.inset(4.0, 12.0), Style::title(18.0));
                }
                Card::Treasure(gems) => {
                    ui.icon("gem", area.at(0.5, 0.3), 22.0);
                    ui.text(gems.to_string(), area.part(4.0, 25.0, 41.0, 22.0), Style::title(21.0));
                }
                card => drop(ui.icon(card_icon(card), area.centre(), 42.0)),
            }
        }
    }

    fn face(&self, ui: &mut Canvas, round: &Round, area: Rect, size: f32) {
        let texts = &self.cx.texts;
        let (sprite, label) = match round.effect {
            Effect::Shared { each, .. } => {
                let sprite = match card_icon(round.card) {
                    "gem" => "gems-1",
                    "gem-few" => "gems-2",
                    _ => "gems-3",
                };
                (sprite, say!(texts, "cave-card-each", each = each))
            }
            Effect::Warned(hazard) | Effect::Collapsed { hazard, .. } => {
                (hazard.id(), say!(texts, format!("cave-card-{}", hazard.id())))
            }
            Effect::Found { worth } => ("lost-treasure", format!("+{worth}")),
        };
        ui.card(sprite, area, &label);
        if let Card::Treasure(gems) = round.card {
            let badge = Rect::centred(area.at(0.1, 0.11), 34.0 * size, 32.0 * size);
            ui.shapes([
                Shape::octagon(badge, 9.0 * size).fill(GEM).inked(),
                Shape::octagon(badge.inset(2.0, 2.0), 8.0 * size).fill(SAPPHIRE),
            ]);
            ui.text(gems.to_string(), badge.inset(3.0, 4.0), Style::title((22.0 * size).round()));
        }
    }

    fn deck(&self, ui: &mut Canvas) {
        ui.card("back", DECK, "").turn(4.0);
        ui.card("back", DECK, "");
        if let Some(cards) = self.moment.told().and_then(Table::cards_left) {
            let label = Rect::centred(DECK.at(0.5, 0.0) + pt(0.0, 6.0), 96.0, 24.0);
            ui.shapes([Shape::octagon(label, 6.0).fill(WELL).stroke(GOLD, 3.0)]);
            let left = say!(self.cx.texts, "cave-cards", cards = cards);
            ui.text(left, label.inset(4.0, 2.0), Style::body(15.0));
        }
        if self.cast.setup.options.show_odds {
            let plaque = Rect::centred(DECK.centre(), 80.0, 66.0);
            ui.shapes([Shape::octagon(plaque, 9.0).fill(WELL).stroke(GOLD, 4.0)]);
            ui.text(
                say!(self.cx.texts, "cave-risk"),
                plaque.part(4.0, 6.0, 72.0, 20.0),
                Style::body(15.0),
            );
            let percent =
                self.omen.map_or(self.moment.collapse_percent(), |it| it.collapse_percent);
            let percent = format!("{percent}%");
            ui.text(percent, plaque.part(4.0, 28.0, 72.0, 32.0), Style::title(28.0).fill(GOLD));
        }
    }

    /// It flies from the deck to the doorway, turns over there, and drops into its slot.
    fn newest(&self, ui: &mut Canvas, slot: Rect) {
        let moment = &self.moment;
        if moment.beat > Beat::Turn {
            ui.shapes([Shape::octagon(slot.inset(-4.0, -4.0), 11.0).stroke(GOLD, 5.0)]);
            return self.face(ui, moment.round, slot, 1.0);
        }
        let out = match moment.beat {
            Beat::Enter => span(moment.progress, 0.8, 1.0),
            Beat::Deeper => span(moment.progress, 0.6, 1.0),
            _ => 1.0,
        };
        if out <= 0.0 {
            return;
        }
        let (out, turn) = (cubic_out(out), moment.through(Beat::Turn));
        let home = smooth(span(turn, 0.74, 1.0));
        let area =
            Rect::centred(DOORWAY, (DECK.w * SHOWN_OFF).round(), (DECK.h * SHOWN_OFF).round());
        let place = DECK.centre().towards(DOORWAY, out).towards(slot.centre(), home);
        ui.flip(DOORWAY, span(turn, 0.0, 0.38), |ui, up| match up {
            true => self.face(ui, moment.round, area, SHOWN_OFF),
            false => drop(ui.card("back", area, "")),
        })
        .scale(lerp(1.0 / SHOWN_OFF, 1.0, out - home))
        .shift(place - DOORWAY);
    }
}
