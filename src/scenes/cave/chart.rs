//! Each explorer's points, cycle by cycle.

use super::cast::Cast;
use crate::i18n::{Texts, say};
use crate::rules::cave::Game;
use crate::ui::theme::{DIM, INK, MUTED};
use crate::ui::{Rect, Shape, Style, Ui, pt};

const LEVELS: u32 = 4;

/// The lines grow from the left as `drawn` goes from 0 to 1.
pub fn points_by_cycle<A: Copy + PartialEq>(
    ui: &mut Ui<A>,
    texts: &Texts,
    (cast, game): (&Cast, &Game),
    area: Rect,
    drawn: f32,
) {
    let (table, label) = (game.table(), Style::body(15.0).fill(MUTED));
    let cycles = table.rules().cycles();
    let best = (0..table.seats()).map(|seat| table.banked(seat)).max().unwrap_or(0);
    let level = best.div_ceil(LEVELS).max(1).next_multiple_of(if best > 8 { 5 } else { 1 });
    let plot = area.part(58.0, 54.0, area.w - 96.0, area.h - 94.0);
    let place = |cycle: u8, points: u32| {
        plot.at(f32::from(cycle) / f32::from(cycles), 1.0 - points as f32 / (level * LEVELS) as f32)
    };
    ui.panel(area);
    ui.text(
        say!(texts, "cave-chart"),
        area.part(16.0, 10.0, area.w - 32.0, 26.0),
        Style::title(21.0),
    );
    for points in (0..=LEVELS).map(|step| step * level) {
        let left = place(0, points);
        ui.shapes([Shape::line([left, place(cycles, points)], DIM.alpha(0.6), 1.5)]);
        ui.text(points.to_string(), Rect::centred(left - pt(30.0, 0.0), 40.0, 20.0), label.right());
    }
    for cycle in 1..=cycles {
        ui.text(
            cycle.to_string(),
            Rect::centred(place(cycle, 0) + pt(0.0, 24.0), 30.0, 20.0),
            label,
        );
    }
    let reveal = Rect { w: 50.0 + (area.w - 50.0) * drawn, ..area };
    // The winner's line comes last, on top; each is nudged aside so that equal points show apart.
    for (order, &seat) in game.ranking().iter().enumerate().rev() {
        let total = |cycle| (1..=cycle).map(|earlier| game.banked_in(earlier, seat)).sum::<u32>();
        let ties = |cycle| {
            let same = |&&other: &&usize| {
                (1..=cycle).map(|earlier| game.banked_in(earlier, other)).sum::<u32>()
                    == total(cycle)
            };
            game.ranking()[..order].iter().filter(same).count() as f32
        };
        let corner = |cycle| {
            place(cycle, total(cycle)) - pt(if cycle > 0 { 10.0 * ties(cycle) } else { 0.0 }, 0.0)
        };
        let line: Vec<_> = (0..=cycles).map(corner).collect();
        ui.group(area.centre(), |ui| {
            ui.shapes([
                Shape::line(line.clone(), INK, 8.0),
                Shape::line(line.clone(), cast.colour(seat), 4.0),
            ]);
            for (cycle, &point) in line.iter().enumerate().skip(1) {
                cast.badge(ui, seat, point, if cycle + 1 == line.len() { 30.0 } else { 22.0 });
            }
        })
        .clip(reveal);
    }
}
