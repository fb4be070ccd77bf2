//! Each explorer's points, cycle by cycle.

use std::iter::once;

use super::cast::Cast;
use crate::i18n::{Texts, say};
use crate::modes::cave::rules::{History, Round};
use crate::ui::theme::{DIM, INK, MUTED};
use crate::ui::{Rect, Shape, Style, Ui, pt};

const LEVELS: u32 = 4;
const MOST_LABELS: usize = 8;
const LANE: f32 = 5.0;
const EMBLEM: f32 = 30.0;

/// A seat's points from the start. A game of one cycle is told by its cards, and counts what is
/// carried too.
pub fn course(game: &History, seat: usize) -> Vec<u32> {
    let after_card = |round: &Round| match round.banked_by(seat) {
        0 => round.table.banked(seat) + round.table.carried(seat) - round.lost_by(seat),
        banked => banked,
    };
    let after_cycle = |cycle| (1..=cycle).map(|earlier| game.banked_in(earlier, seat)).sum();
    match game.table().rules().cycles() {
        1 => once(0).chain(game.rounds().iter().map(after_card)).collect(),
        _ => (0..=game.table().cycle()).map(after_cycle).collect(),
    }
}

/// The lines grow from the left as `drawn` goes from 0 to 1.
pub fn points_by_cycle<A: Copy + PartialEq>(
    ui: &mut Ui<A>,
    texts: &Texts,
    (cast, game): (&Cast, &History),
    area: Rect,
    drawn: f32,
) {
    let (ranking, label) = (game.ranking(), Style::body(15.0).fill(MUTED));
    let courses: Vec<_> = ranking.iter().map(|&seat| course(game, seat)).collect();
    let steps = courses.iter().map(|course| course.len() - 1).max().unwrap_or(0).max(1);
    let best = courses.iter().flatten().copied().max().unwrap_or(0);
    let level = best.div_ceil(LEVELS).max(1).next_multiple_of(if best > 20 { 5 } else { 1 });
    let plot = area.part(58.0, 58.0, area.w - 122.0, area.h - 102.0);
    let place = |step: usize, points: u32| {
        plot.at(step as f32 / steps as f32, 1.0 - points as f32 / (level * LEVELS) as f32)
    };
    let title = if game.table().rules().cycles() == 1 { "cave-chart-cards" } else { "cave-chart" };
    ui.panel(area);
    ui.text(say!(texts, title), area.part(16.0, 10.0, area.w - 32.0, 26.0), Style::title(21.0));
    for points in (0..=LEVELS).map(|step| step * level) {
        let left = place(0, points);
        ui.shapes([Shape::line([left, place(steps, points)], DIM.alpha(0.6), 1.5)]);
        ui.text(points.to_string(), Rect::centred(left - pt(30.0, 0.0), 40.0, 20.0), label.right());
    }
    for step in (1..=steps).rev().step_by(steps.div_ceil(MOST_LABELS)) {
        ui.text(step.to_string(), Rect::centred(place(step, 0) + pt(0.0, 27.0), 30.0, 20.0), label);
    }
    let reveal = Rect { w: 50.0 + (area.w - 50.0) * drawn, ..area };
    let ends = courses.iter().map(|course| place(steps, course[course.len() - 1]).y);
    let ends = spread(ends.collect(), plot);
    let emblem = |order: usize| pt(plot.right() + 36.0, ends[order]);
    // The winner's line comes last, on top. All make one picture, which is quick to repaint.
    let lines =
        ranking.iter().zip(&courses).enumerate().rev().flat_map(|(order, (&seat, course))| {
            let point = |step| place(step, course[step]) + pt(0.0, lane(&courses, order, step));
            let line: Vec<_> = (0..course.len()).map(point).collect();
            [
                Shape::line([line[line.len() - 1], emblem(order)], cast.colour(seat), 1.5),
                Shape::line(line.clone(), INK, 6.0),
                Shape::line(line, cast.colour(seat), 4.0),
            ]
        });
    ui.shapes(lines).clip(reveal);
    for (order, &seat) in ranking.iter().enumerate() {
        cast.badge(ui, seat, emblem(order), EMBLEM).clip(reveal);
    }
}

/// How far a line steps aside where others have the same points, so that they run side by side.
fn lane(courses: &[Vec<u32>], line: usize, step: usize) -> f32 {
    let tied =
        |others: &[Vec<u32>]| others.iter().filter(|it| it[step] == courses[line][step]).count();
    let (above, below) = (tied(&courses[..line]), tied(&courses[line + 1..]));
    LANE * (above as f32 - below as f32) / 2.0
}

/// Moves heights, given from the top down, apart until no emblem covers another.
fn spread(mut heights: Vec<f32>, plot: Rect) -> Vec<f32> {
    let mut limit = plot.y;
    for height in &mut heights {
        *height = height.max(limit);
        limit = *height + EMBLEM;
    }
    limit = plot.bottom();
    for height in heights.iter_mut().rev() {
        *height = height.min(limit);
        limit = *height - EMBLEM;
    }
    heights
}
