//! The trail's page. More nights than it has stops go on further pages.

use super::stop::{Action, Page};
use crate::modes::rescue::Course;
use crate::ui::ease::wave;
use crate::ui::theme::{DIM, GOLD, INK, TRIM};
use crate::ui::{Point, Rect, Shape, Ui, pt, rect};

const AREA: Rect = rect(24.0, 112.0, 850.0, 564.0);
/// The trail winds up from the bottom left to the endless nights.
#[rustfmt::skip]
const STOPS: [(f32, f32); 16] = [
    (96.0, 556.0), (236.0, 574.0), (376.0, 556.0), (516.0, 574.0), (656.0, 556.0), (792.0, 530.0),
    (770.0, 386.0), (620.0, 402.0), (470.0, 384.0), (320.0, 402.0), (170.0, 376.0),
    (120.0, 226.0), (280.0, 206.0), (440.0, 226.0), (600.0, 206.0), (772.0, 212.0),
];

pub fn view(ui: &mut Ui<Action>, page: &mut Page) {
    let courses: Vec<_> = Course::trail().collect();
    let stretches: Vec<_> = courses.chunks(STOPS.len()).collect();
    ui.list("trail", AREA.grid(1, 1, 0.0), stretches.len(), |ui, index, area| {
        let stop = |place: usize| pt(STOPS[place].0, STOPS[place].1 + area.y - AREA.y);
        let stretch = stretches[index];
        for (place, &course) in stretch[..stretch.len() - 1].iter().enumerate() {
            view_leg(ui, stop(place), stop(place + 1), page.progress.best(course).is_some());
        }
        for (place, &course) in stretch.iter().enumerate() {
            page.view_stop(ui, course, stop(place));
        }
        if let Some(place) = stretch.iter().position(|&course| course == page.shown()) {
            let marker = stop(place) + pt(40.0, 3.0 * wave(ui.clock, 1.2) - 50.0);
            ui.medallion("camp/portrait-annalyn", Point::default(), 42.0, TRIM).shift(marker);
        }
    });
}

fn view_leg(ui: &mut Ui<Action>, from: Point, to: Point, is_walked: bool) {
    let colour = if is_walked { GOLD } else { DIM };
    // The turns bulge outwards, clear of the stars under each stop.
    let is_turn = (to.y - from.y).abs() > 100.0;
    let bulge = if is_turn { pt(66.0 * (from.x - 440.0).signum(), 0.0) } else { pt(0.0, -8.0) };
    let dots = if is_turn { 14 } else { 9 };
    ui.shapes((1..dots).map(|dot| {
        let share = dot as f32 / dots as f32;
        let place = from.towards(to, share) + bulge * (4.0 * share * (1.0 - share));
        Shape::ellipse(Rect::centred(place, 8.0, 8.0)).fill(colour).stroke(INK, 4.0)
    }));
}
