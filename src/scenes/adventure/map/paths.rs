//! The roads between the map's stops, and where they can still take her.

use super::markers::{GATE, spot};
use crate::modes::adventure::rules::{Journey, Region};
use crate::scenes::adventure::screen::Action;
use crate::ui::ease::{lerp, smooth};
use crate::ui::theme::{CREAM, GOLD, INK, rgb};
use crate::ui::{Point, Rect, Shape, Ui, pt};

/// A step and a lane.
pub type Cell = (usize, usize);

/// These stops, and every stop of the region that they lead to.
pub fn reachable(journey: &Journey, mut cells: Vec<Cell>) -> Vec<Cell> {
    let mut visited = 0;
    while let Some(&(step, lane)) = cells.get(visited) {
        visited += 1;
        for &next in &journey.map().steps[step][lane].next {
            if !(step + 1).is_multiple_of(Region::STEPS) && !cells.contains(&(step + 1, next)) {
                cells.push((step + 1, next));
            }
        }
    }
    cells
}

/// A share of the way along the road between two stops.
pub fn along(from: Point, to: Point, share: f32) -> Point {
    pt(lerp(from.x, to.x, share), lerp(from.y, to.y, smooth(share)))
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Way {
    /// She can no longer take it.
    Lost,
    Open,
    /// It leads to or from the stop that has the focus.
    Lit,
    Walked,
}

fn road(ui: &mut Ui<Action>, from: Point, to: Point, way: Way) {
    let points =
        |count: u8| (0..=count).map(move |i| along(from, to, f32::from(i) / f32::from(count)));
    let dots = |size: f32, colour| {
        points(12).map(move |point| Shape::ellipse(Rect::centred(point, size, size)).fill(colour))
    };
    let band =
        |edge, face| [Shape::line(points(20), edge, 17.0), Shape::line(points(20), face, 11.0)];
    match way {
        Way::Lost => ui.shapes(dots(6.0, INK.alpha(0.35))),
        Way::Open => ui.shapes(band(rgb(0x6a4438), rgb(0xd8b07c))),
        Way::Lit => ui.shapes(band(INK, CREAM).into_iter().chain(dots(6.0, rgb(0xe23d48)))),
        Way::Walked => ui.shapes(band(INK, GOLD)),
    };
}

pub fn view(ui: &mut Ui<Action>, journey: &Journey, ahead: &[Cell], focused: Option<Cell>) {
    let (route, first) = (journey.route(), journey.region() as usize * Region::STEPS);
    let beyond = reachable(journey, focused.into_iter().collect());
    let leads_to_focus =
        |cell| focused.is_some_and(|it| reachable(journey, vec![cell]).contains(&it));
    let walked = |(step, lane): Cell| route.get(step) == Some(&lane);
    let mut roads = Vec::new();
    for step in first..first + Region::STEPS {
        // With no stop behind it, a road starts at the gate.
        let mut pairs: Vec<(Option<Cell>, usize)> = Vec::new();
        if step == first {
            pairs.extend((0..journey.map().steps[step].len()).map(|lane| (None, lane)));
        } else {
            for (lane, stop) in journey.map().steps[step - 1].iter().enumerate() {
                pairs.extend(stop.next.iter().map(|&next| (Some((step - 1, lane)), next)));
            }
        }
        for (from, lane) in pairs {
            let (to, trodden) = ((step, lane), from.is_none_or(walked));
            let usable = trodden || from.is_some_and(|from| ahead.contains(&from));
            let way = if trodden && walked(to) {
                Way::Walked
            } else if !usable || !ahead.contains(&to) {
                Way::Lost
            } else if leads_to_focus(to) || from.is_some_and(|from| beyond.contains(&from)) {
                Way::Lit
            } else {
                Way::Open
            };
            let start = from.map_or(GATE, |(step, lane)| spot(journey, step, lane));
            roads.push((way, start, spot(journey, step, lane)));
        }
    }
    roads.sort_by_key(|(way, ..)| *way);
    for (way, from, to) in roads {
        road(ui, from, to, way);
    }
}
