//! The path's treasure, the cycle and the hazards seen.

use super::script::Beat;
use super::{Canvas, View};
use crate::i18n::say;
use crate::modes::cave::rules::{Hazard, Table};
use crate::scenes::cave::scenery::hazard_icon;
use crate::ui::ease::{hump, span};
use crate::ui::theme::{DANGER, DIM, GEM, GOLD, INK, MUTED, PANEL, SAFE, WARNING, WELL, rgb};
use crate::ui::{Point, Rect, SCREEN, Shape, Style, pt, rect};

pub const PATH: Rect = rect(24.0, 474.0, 156.0, 114.0);
const PRIZE: Rect = rect(1024.0, 116.0, 232.0, 50.0);
const CYCLE: Rect = rect(24.0, 608.0, 240.0, 72.0);
const HAZARDS: Rect = rect(950.0, 608.0, 306.0, 72.0);

impl View<'_> {
    pub(super) fn dashboard(&self, ui: &mut Canvas) {
        self.path_panel(ui);
        self.prizes(ui);
        if ui.floor() < SCREEN.h {
            self.cycle_panel(ui, rect(330.0, 597.0, CYCLE.w, 58.0));
            self.hazard_panel(ui, rect(590.0, 597.0, 360.0, 58.0));
        } else {
            self.cycle_panel(ui, CYCLE);
            self.hazard_panel(ui, HAZARDS);
        }
    }

    /// Each is lit once she has stayed for enough cards. What others dig is no use to her.
    fn prizes(&self, ui: &mut Canvas) {
        let tables = self.moment.earlier.iter().map(|round| &round.table).chain(self.moment.told());
        let has_her =
            |table: &&Table| self.staging.annalyn.is_some_and(|it| table.inside().contains(it));
        let dug = tables.filter(has_her).map(Table::depth).max().unwrap_or(0);
        let is_out =
            self.staging.annalyn.is_some_and(|it| dug > 0 && !self.moment.inside().contains(it));
        let is_caught = !is_out && self.moment.beat == Beat::Collapse;
        for (index, (depth, icon, name)) in self.staging.prizes.iter().enumerate() {
            let (id, is_hers) = match self.staging.prizes.get(index + 1) {
                _ if is_caught => ("journey-ruin-prize-buried", false),
                Some((better, ..)) if dug >= *better => ("journey-ruin-prize-bettered", false),
                _ if is_out => ("journey-ruin-prize-out", dug >= *depth),
                _ => ("journey-ruin-prize", dug >= *depth),
            };
            let area = PRIZE.shifted(0.0, 58.0 * index as f32);
            ui.panel_with(
                area,
                if is_hers { GEM } else { DIM },
                if is_hers { SAFE } else { PANEL },
            );
            ui.icon(icon, area.at(0.0, 0.5) + pt(28.0, 0.0), 36.0);
            ui.text(name, area.part(52.0, 4.0, area.w - 60.0, 22.0), Style::title(17.0).left());
            let wait = say!(self.cx.texts, id, cards = depth.saturating_sub(dug));
            ui.text(wait, area.part(52.0, 25.0, area.w - 60.0, 20.0), Style::body(15.0).left());
        }
    }

    fn path_panel(&self, ui: &mut Canvas) {
        let (path, (count, worth)) = (self.moment.path(), self.moment.lost());
        ui.panel(PATH);
        let heading = say!(self.cx.texts, "cave-on-path");
        ui.text(heading, PATH.part(10.0, 7.0, PATH.w - 20.0, 22.0), Style::body(16.0).fill(MUTED));
        let mut rows = vec![("gem", path.to_string(), GEM, path > 0)];
        if self.moment.table().rules().has_lost_treasure() {
            let text = if count > 0 { format!("+{worth}") } else { "–".to_owned() };
            rows.push(("idol", text, GOLD, count > 0));
        }
        let total = rows.len();
        for (index, (icon, text, colour, present)) in rows.into_iter().enumerate() {
            let well = PATH.part(10.0, 31.0, PATH.w - 20.0, 74.0).row(index, total, 4.0);
            ui.well(well);
            ui.icon(icon, well.at(0.24, 0.5), 34.0).alpha(if present { 1.0 } else { 0.4 });
            let style = Style::title(26.0).fill(if present { colour } else { MUTED });
            ui.text(text, well.part(58.0, 3.0, well.w - 66.0, well.h - 6.0), style);
        }
    }

    fn cycle_panel(&self, ui: &mut Canvas, area: Rect) {
        let table = self.moment.table();
        let cycles = table.rules().cycles();
        ui.panel(area);
        if cycles == 1 {
            ui.text(self.title(), area.inset(14.0, 8.0), Style::title(24.0));
            return;
        }
        ui.text(
            self.title(),
            Rect::centred(area.at(0.5, 0.35), area.w - 24.0, 26.0),
            Style::title(24.0),
        );
        let place = |cycle: u8| area.at(0.5, 0.75) + pt(42.0 * (f32::from(cycle) - 3.0), 0.0);
        let pips = (1..=cycles).map(|cycle| {
            let (size, colour) = match cycle.cmp(&table.cycle()) {
                std::cmp::Ordering::Less => (8.0, GOLD),
                std::cmp::Ordering::Equal => (11.0, GEM),
                std::cmp::Ordering::Greater => (6.0, DIM),
            };
            Shape::star(place(cycle), size, size, 2).fill(colour).stroke(INK, 4.0)
        });
        ui.shapes([Shape::line([place(1), place(cycles)], DIM, 3.0)].into_iter().chain(pips));
    }

    fn hazard_panel(&self, ui: &mut Canvas, area: Rect) {
        let kinds = self.moment.table().rules().hazards();
        ui.panel(area);
        let row = area.inset(11.0, 0.0);
        for (index, &hazard) in kinds.iter().enumerate() {
            self.tracker(
                ui,
                hazard,
                row.column(index, Hazard::ALL.len(), 0.0).centre(),
                area.h - 22.0,
            );
        }
        if kinds.len() == 1 {
            let note = row.part(68.0, 8.0, row.w - 72.0, row.h - 16.0);
            ui.text(say!(self.cx.texts, "cave-pair-ends"), note, Style::body(16.0).left());
        }
    }

    /// Grey, then red with one pip, then with two.
    fn tracker(&self, ui: &mut Canvas, hazard: Hazard, centre: Point, size: f32) {
        let (moment, icon) = (&self.moment, hazard_icon(hazard));
        let times = moment.times_seen(hazard);
        let fresh = moment.during(Beat::Strike).filter(|_| moment.striking() == Some(hazard));
        let area = Rect::centred(centre - pt(0.0, 4.0), size, size);
        ui.group(centre, |ui| {
            let chip = Shape::octagon(area, 10.0);
            if times > 0 {
                ui.shapes([chip.fill(DANGER).stroke(WARNING, 4.0)]);
                ui.icon(icon, area.centre(), size - 4.0);
            } else {
                ui.shapes([chip.fill(WELL).stroke(DIM, 3.0)]);
                ui.icon(&format!("{icon}-grey"), area.centre(), size - 8.0).tint(rgb(0xb0a4c4));
            }
            if let Some(copies) = moment.told().and_then(|table| table.copies_left(hazard)) {
                let corner = Rect::centred(area.at(0.5, 0.0) - pt(0.0, 6.0), 34.0, 20.0);
                ui.shapes([Shape::octagon(corner, 5.0).fill(WELL).stroke(DIM, 3.0)]);
                ui.text(format!("×{copies}"), corner.inset(2.0, 1.0), Style::body(15.0));
            }
            ui.shapes((0..2).map(|pip| {
                let place = area.at(0.5, 1.0) + pt(16.0 * pip as f32 - 8.0, 3.0);
                let pip_shape = Shape::star(place, 6.0, 6.0, 2);
                if pip < times {
                    pip_shape.fill(GOLD).stroke(INK, 4.0)
                } else {
                    pip_shape.fill(WELL).stroke(DIM, 3.0)
                }
            }));
        })
        .scale(1.0 + 0.4 * fresh.map_or(0.0, |progress| hump(span(progress, 0.0, 0.5))));
    }
}
