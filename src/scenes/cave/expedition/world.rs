//! The corridor and what lies in it.

use super::script::Beat;
use super::{Canvas, PEDESTAL, View, hazards};
use crate::modes::cave::rules::{Effect, Hazard};
use crate::scenes::cave::Staging;
use crate::ui::ease::{back_out, hump, scatter, smooth, span};
use crate::ui::theme::{CREAM, GOLD, SHADOW};
use crate::ui::{Point, Rect, SCREEN, Shape, pt, rect};

pub const DOORWAY: Point = pt(900.0, 280.0);
/// Where the path's gems lie.
pub const HEAP: Point = pt(900.0, 408.0);
/// All above the carpet.
const STAGE: Rect = rect(0.0, 0.0, 1280.0, 476.0);
/// The card from which on the corridor is the deep one.
const DEEP: u32 = 7;

pub fn backdrop(staging: &Staging, card: u32) -> &'static str {
    staging.backdrop.unwrap_or(if card < DEEP { "corridor" } else { "corridor-deep" })
}

/// Stars that twinkle, one after another, at places in `area`.
fn glints(ui: &mut Canvas, area: Rect) {
    for index in 0..3 {
        let time = ui.clock / 1.4 + (index as f32 + 0.5) / 3.0;
        let place = area.at(scatter(time as usize, index), scatter(time as usize, index + 3));
        ui.shapes([Shape::star(Point::default(), 14.0, 3.0, 4).fill(CREAM)])
            .shift(place)
            .scale(hump(time.fract()));
    }
}

impl View<'_> {
    pub(super) fn world(&self, ui: &mut Canvas) {
        let (moment, card) = (&self.moment, self.moment.round.number());
        let (pixels, progress) = match (moment.beat, moment.striking()) {
            (Beat::Collapse, _) => (14.0, moment.progress),
            (Beat::Strike, Some(_)) if moment.round.collapsed() => (12.0, moment.progress),
            (Beat::Strike, Some(Hazard::Rockslide)) => (6.0, moment.progress),
            _ => (0.0, 1.0),
        };
        ui.group(DOORWAY, |ui| {
            ui.backdrop(backdrop(self.staging, card));
            self.chambers(ui);
            if moment.round.collapsed() {
                hazards::rubble(ui, moment.through(Beat::Collapse));
            }
            self.gloom(ui);
            self.explorers(ui);
            self.onslaught(ui);
        })
        .shake(pixels, progress);
        if card + 2 >= DEEP {
            ui.prepare_backdrop(backdrop(self.staging, card + 2));
        }
    }

    /// As the party walks on, one chamber slides out and the next slides in. That costs a software
    /// renderer only copies, where a zoom would resample the whole stage.
    fn chambers(&self, ui: &mut Canvas) {
        let slides = !ui.viewing.reduced_motion && !self.hurries;
        let Some(progress) = self.moment.during(Beat::Deeper).filter(|_| slides) else {
            return self.furnishings(ui);
        };
        let (card, walked) = (self.moment.round.number(), (STAGE.w * smooth(progress)).round());
        for (card, left) in [(card - 1, -walked), (card, STAGE.w - walked)] {
            ui.group(DOORWAY, |ui| {
                ui.backdrop(backdrop(self.staging, card));
                self.furnishings(ui);
            })
            .shift(pt(left, 0.0))
            .clip(STAGE);
        }
    }

    fn furnishings(&self, ui: &mut Canvas) {
        ui.flame(pt(160.0, 226.0), 0.7);
        ui.flame(pt(1146.0, 226.0), 0.7);
        self.idols(ui);
        self.lurkers(ui);
        self.heap(ui);
    }

    /// The room darkens behind the explorers for the reveal, and after a collapse.
    fn gloom(&self, ui: &mut Canvas) {
        let moment = &self.moment;
        let depth = match moment.beat {
            _ if self.hurries && moment.beat != Beat::Collapse => 0.0,
            Beat::Collapse => 0.7 * span(moment.progress, 0.2, 0.7),
            _ if moment.table().inside().len() == 1 => 0.0,
            Beat::Hush => span(moment.progress, 0.0, 0.4),
            Beat::Flip => 1.0 - span(moment.progress, 0.7, 1.0),
            _ => 0.0,
        };
        if depth > 0.0 {
            ui.wash(SCREEN, SHADOW.alpha(0.6 * depth));
        }
    }

    fn idols(&self, ui: &mut Canvas) {
        let count = self.moment.lost().0;
        let found = matches!(self.moment.round.effect, Effect::Found { .. });
        let rising = self.moment.during(Beat::Strike).filter(|_| found);
        let middle = PEDESTAL - pt(0.0, 66.0);
        if count > 0 {
            ui.glow(Rect::centred(middle, 260.0, 260.0), GOLD.alpha(0.35));
        }
        if let Some(progress) = rising {
            ui.rays(middle, 460.0, GOLD.alpha(hump(progress)));
            ui.sparks(middle, 190.0, GOLD, span(progress, 0.15, 0.9));
        }
        // Earlier ones stand on the steps, to either side of the newest.
        for place in (1..count).rev() {
            let side = if place % 2 == 1 { -1.0 } else { 1.0 };
            let foot = PEDESTAL + pt(side * (36.0 + 40.0 * f32::from(place.div_ceil(2))), 46.0);
            ui.sprite("props/idol", foot, 0.45);
        }
        if count > 0 {
            let grown = rising.map_or(1.0, |progress| back_out(span(progress, 0.0, 0.4)));
            ui.sprite("props/idol", PEDESTAL, 0.82).scale(grown);
            glints(ui, Rect::centred(middle, 150.0, 130.0));
        }
    }

    fn heap(&self, ui: &mut Canvas) {
        for gem in 0..self.moment.path().min(18) as usize {
            let reach = 30.0 + 5.0 * gem as f32;
            let place =
                HEAP + pt(reach * (2.0 * scatter(gem, 5) - 1.0), 16.0 * scatter(gem, 6) - 8.0);
            ui.icon("gem", place, 28.0).turn(70.0 * scatter(gem, 7) - 35.0);
        }
    }

    /// A hazard that has come once stays in sight.
    fn lurkers(&self, ui: &mut Canvas) {
        let moment = &self.moment;
        let arriving = moment.striking().filter(|_| !moment.round.collapsed());
        for hazard in hazards::BACK_TO_FRONT {
            if moment.times_seen(hazard) > 0 {
                let progress =
                    if arriving == Some(hazard) { moment.through(Beat::Strike) } else { 1.0 };
                hazards::warning(ui, hazard, progress);
            }
        }
    }

    fn onslaught(&self, ui: &mut Canvas) {
        let moment = &self.moment;
        if let Some(hazard) = moment.striking().filter(|_| moment.round.collapsed()) {
            let fall = moment.through(Beat::Collapse);
            ui.group(DOORWAY, |ui| {
                hazards::onslaught(ui, hazard, moment.through(Beat::Strike) + fall)
            })
            .alpha(1.0 - span(fall, 0.25, 0.5));
            hazards::cave_in(ui, fall);
        }
    }
}
