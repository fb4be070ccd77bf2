//! Treasure in the air: to the bags, to the chests, and out of the hands of the caught.

use super::PEDESTAL;
use super::dashboard::PATH;
use super::script::Beat;
use super::world::{DOORWAY, HEAP};
use super::{Canvas, View};
use crate::modes::cave::rules::Effect;
use crate::ui::ease::{hump, lerp, scatter, smooth, span};
use crate::ui::theme::{GEM, GOLD, GOLD_LEAF, WARNING};
use crate::ui::{Fill, Point, pt};

/// More gems than this fly as this many.
const MOST_FLYING: u32 = 6;

fn stream(ui: &mut Canvas, gems: u32, (from, to): (Point, Point), progress: f32) {
    for gem in 0..gems.min(MOST_FLYING) as usize {
        let flight = span(progress, 0.06 * gem as f32, 0.65 + 0.06 * gem as f32);
        if flight > 0.0 && flight < 1.0 {
            let rise = 70.0 * scatter(gem, to.x as u32) - 20.0;
            ui.icon("gem", from.arc_to(to, rise, smooth(flight)), 36.0)
                .scale(0.7 + 0.5 * hump(flight))
                .turn(200.0 * flight);
        }
    }
}

impl View<'_> {
    pub(super) fn loot(&self, ui: &mut Canvas) {
        let (moment, progress) = (&self.moment, self.moment.progress);
        match (moment.beat, moment.round.effect) {
            _ if progress >= 1.0 => {}
            (Beat::Strike, Effect::Shared { each, remainder }) => {
                ui.sparks(DOORWAY, 130.0, GEM, span(progress, 0.0, 0.7));
                for seat in moment.table().inside().iter() {
                    stream(ui, each, (DOORWAY, self.purses(seat)[0]), progress);
                    self.amount(ui, seat, '+', each, GEM.into(), 0.9 * progress);
                }
                stream(ui, remainder, (DOORWAY, HEAP), progress);
                stream(ui, remainder, (DOORWAY, PATH.at(0.27, 0.42)), progress);
            }
            (Beat::Collapse, Effect::Collapsed { lost_each, .. }) => {
                for seat in moment.table().inside().iter() {
                    self.spill(ui, seat, lost_each, span(progress, 0.1, 0.7));
                    self.amount(ui, seat, '-', lost_each, WARNING.into(), 1.1 * progress - 0.2);
                }
            }
            (Beat::Leave, _) => {
                moment.departure().leavers.iter().for_each(|seat| self.bank(ui, seat))
            }
            _ => {}
        }
    }

    fn amount(&self, ui: &mut Canvas, seat: usize, sign: char, amount: u32, fill: Fill, age: f32) {
        if amount > 0 {
            ui.popup(&format!("{sign}{amount}"), pt(self.place(seat).x, 226.0), 44.0, fill, age);
        }
    }

    fn spill(&self, ui: &mut Canvas, seat: usize, gems: u32, progress: f32) {
        let from = self.place(seat) - pt(0.0, 100.0);
        for gem in 0..gems.min(MOST_FLYING) as usize * usize::from(progress > 0.0) {
            let to = from + pt(300.0 * scatter(gem, seat as u32) - 150.0, 110.0);
            let place = from.arc_to(to, 90.0 + 70.0 * scatter(gem, 20), progress);
            ui.icon("gem", place, 36.0)
                .turn(400.0 * progress)
                .alpha(1.0 - span(progress, 0.75, 1.0));
        }
    }

    fn bank(&self, ui: &mut Canvas, seat: usize) {
        let (departure, progress) = (self.moment.departure(), self.moment.progress);
        let (chest, flight) = (self.purses(seat)[1], span(progress, 0.05, 0.8));
        stream(ui, departure.carried, (self.place(seat) - pt(0.0, 100.0), chest), flight);
        stream(ui, departure.from_path, (HEAP, chest), flight);
        if departure.lost_treasures > 0 && flight < 1.0 {
            let place = (PEDESTAL - pt(0.0, 66.0)).arc_to(chest, 40.0, smooth(flight));
            ui.picture("props/idol", place, 131.0).scale(lerp(1.0, 0.25, flight * flight));
        }
        if departure.banked_each() > 0 {
            ui.sparks(chest, 60.0, GOLD, span(progress, 0.6, 1.0));
        }
        if !self.cast.setup.options.hide_banked {
            self.amount(ui, seat, '+', departure.banked_each(), GOLD_LEAF, 1.3 * progress - 0.4);
        }
    }
}
