//! The night's timeline: a column for each watch, and a row for each of the three.

use super::choices::{self, Choice};
use super::moment::{Beat, Moment};
use crate::modes::rescue::rules::{Action, Night, Sleeper, Twist, View};
use crate::ui::ease::{lerp, smooth, span, wave};
use crate::ui::theme::{CREAM, DIM, GEM, GOLD, INK, MUTED, WELL, fade, rgb};
use crate::ui::{Colour, Fill, Point, Rect, Shape, Style, Ui, pt, rect};

const PANEL: Rect = rect(248.0, 12.0, 784.0, 156.0);
const GRID: Rect = rect(300.0, 22.0, 676.0, 136.0);
pub const AWAKE: Fill = fade(0xffc96a, 0xf09a38);
pub const ASLEEP: Fill = fade(0x3444a8, 0x252f80);

fn column(night: &Night, watch: usize) -> Rect {
    GRID.column(watch, night.naps().len(), 5.0)
}

fn header(column: Rect) -> Rect {
    column.row(0, 4, 4.0)
}

fn cell(column: Rect, sleeper: Sleeper) -> Rect {
    column.row(sleeper as usize + 1, 4, 4.0)
}

/// Where a hint about `watch` points.
pub fn foot(night: &Night, watch: usize) -> Point {
    pt(column(night, watch).centre().x, PANEL.bottom() - 4.0)
}

/// Whether Annalyn knows that the cage can be opened in `watch`.
pub fn is_opening(night: &Night, watch: usize) -> bool {
    watch >= night.watch() && Action::FreePrisoner.is_allowed(night.awake_in(watch), night.dog())
}

/// `considered` is the action whose effects to mark, and `plan` the actions known to come.
pub fn view(ui: &mut Ui<Choice>, moment: &Moment, considered: Option<Action>, plan: &[Action]) {
    let night = moment.night();
    ui.panel(PANEL);
    let names = GRID.shifted(-42.0, 0.0);
    ui.icon("moon", header(names).at(0.0, 0.5) + pt(17.0, 0.0), 30.0);
    for sleeper in Sleeper::ALL {
        let state = if night.awake().has(sleeper) { "awake" } else { "asleep" };
        let centre = cell(names, sleeper).at(0.0, 0.5) + pt(17.0, 0.0);
        ui.picture(&format!("camp/portrait-{}-{state}", sleeper.id()), centre, 34.0);
    }
    view_dawn(ui, moment);
    for watch in 0..night.naps().len() {
        view_header(ui, header(column(night, watch)), night, watch, plan.get(watch).copied());
        for sleeper in Sleeper::ALL {
            view_cell(ui, moment, watch, sleeper);
        }
    }
    if let Some(action) = considered {
        view_effects(ui, moment.after, action);
    }
    view_frame(ui, GRID, moment);
}

fn view_dawn(ui: &mut Ui<Choice>, moment: &Moment) {
    let dawn = rect(GRID.right() + 6.0, GRID.y, 40.0, GRID.h);
    ui.shapes([Shape::octagon(dawn, 7.0).fill(fade(0x66308a, 0xffa05c))]);
    ui.icon("sun", dawn.centre(), 40.0).scale(1.0 + moment.during(Beat::Dawn).map_or(0.0, smooth));
}

/// Around the present watch.
pub fn view_frame(ui: &mut Ui<Choice>, grid: Rect, moment: &Moment) {
    let column = |watch| grid.column(watch, moment.night().naps().len(), 5.0);
    let [from, to] = [moment.before.night(), moment.night()].map(|it| column(it.watch()).x);
    let slide =
        lerp(from, to, moment.during(Beat::Pass).map_or(1.0, |t| smooth(span(t, 0.0, 0.6))));
    let frame = Shape::octagon(column(0).inset(-3.0, -4.0), 9.0);
    ui.shapes([frame.clone().stroke(INK, 8.0), frame.stroke(CREAM, 4.0)])
        .shift(pt(slide - grid.x, 0.0));
}

/// From dusk through midnight to the first light.
fn sky(share: f32) -> Colour {
    let (dusk, midnight, twilight) = (rgb(0x4a2c7c), rgb(0x1c2670), rgb(0x9c3c5c));
    dusk.mix(midnight, span(share, 0.0, 0.4)).mix(twilight, span(share, 0.6, 1.0))
}

pub fn view_header(
    ui: &mut Ui<Choice>,
    area: Rect,
    night: &Night,
    watch: usize,
    planned: Option<Action>,
) {
    let deed = night.deeds().get(watch).copied();
    let opening =
        (night.ending().is_none() && is_opening(night, watch)).then_some(Action::FreePrisoner);
    let due = planned.filter(|&step| step != Action::Wait).or(opening);
    if let (None, Some(due)) = (deed, due) {
        ui.shapes([Shape::octagon(area, 7.0).fill(fade(0x1fb890, 0x0e6a58)).stroke(GEM, 3.0)]);
        let jingle = 6.0 * wave(ui.clock, 1.2);
        ui.icon(choices::icon(due), area.centre(), 30.0).turn(jingle);
        return;
    }
    let colour = if deed.is_some() {
        WELL
    } else {
        sky(watch as f32 / (night.naps().len() - 1).max(1) as f32)
    };
    ui.shapes([Shape::octagon(area, 7.0).fill(colour)]);
    match deed {
        Some(Action::Wait) | None => {
            let fill = if watch == night.watch() {
                GOLD
            } else if deed.is_some() {
                MUTED
            } else {
                CREAM
            };
            ui.text((watch + 1).to_string(), area.inset(3.0, 3.0), Style::title(19.0).fill(fill))
        }
        Some(deed) => ui.icon(choices::icon(deed), area.centre(), 28.0),
    };
}

fn view_cell(ui: &mut Ui<Choice>, moment: &Moment, watch: usize, sleeper: Sleeper) {
    let night = moment.night();
    let area = cell(column(night, watch), sleeper);
    let [old, new] = [moment.before, moment.after].map(|view| view.sight(watch, sleeper));
    // News turns over like cards, from the present watch outwards.
    let ahead = watch.saturating_sub(night.watch()) as f32;
    let progress = match moment.beat {
        _ if old == new => 1.0,
        Some((Beat::Spy | Beat::Signal, t)) => span(t - 0.05 * ahead.min(8.0), 0.25, 0.55),
        Some((Beat::Pass, t)) if !was_told(moment) => span(t, 0.2, 0.8),
        Some((Beat::Sneak | Beat::Unlock | Beat::Retreat | Beat::Charge | Beat::Withdraw, _)) => {
            0.0
        }
        _ => 1.0,
    };
    let past = watch < night.watch();
    let width = (1.0 - 2.0 * progress).abs();
    ui.group(area.centre(), |ui| {
        let (view, sight) = if progress < 0.5 { (moment.before, old) } else { (moment.after, new) };
        view_tile(ui, area, view.night(), (watch, sleeper), sight);
    })
    .stretch(width, 1.0)
    .alpha(if past { 0.42 } else { 1.0 });
}

/// Whether the news has turned over already, during Annalyn's own deed.
fn was_told(moment: &Moment) -> bool {
    matches!(moment.after.night().deeds().last(), Some(Action::Spy | Action::SignalPrisoner))
}

fn view_tile(
    ui: &mut Ui<Choice>,
    area: Rect,
    night: &Night,
    (watch, sleeper): (usize, Sleeper),
    sight: Option<bool>,
) {
    let terms = night.terms();
    let (face, icon, size, opacity) = match sight {
        Some(true) => (AWAKE, "eye", 30.0, 1.0),
        Some(false) => (ASLEEP, "zzz", 28.0, 1.0),
        None if sleeper == Sleeper::Knight && terms.has(Twist::Clockwork) => {
            (WELL.into(), "gear", 22.0, 0.55)
        }
        None if terms.clouds.contains(&watch) => (WELL.into(), "cloud", 28.0, 0.8),
        None => (WELL.into(), "question", 18.0, 0.22),
    };
    let tile = Shape::octagon(area, 6.0).fill(face);
    let is_her_doing = night.forced(watch, sleeper).is_some();
    ui.shapes([if is_her_doing {
        tile.stroke(GEM, 4.0)
    } else {
        tile.stroke(DIM.alpha(0.4), 2.0)
    }]);
    ui.icon(icon, area.centre(), size).alpha(opacity);
}

/// Marks whom `action` would wake or put to sleep, and what a spy would show.
fn view_effects(ui: &mut Ui<Choice>, view: &View, action: Action) {
    let mut supposed = view.night().clone();
    if supposed.act(action).is_err() {
        return;
    }
    if action == Action::FastAttack {
        let _ = supposed.settle_fight(true);
    }
    let (night, spied) = (view.night(), supposed.view());
    for watch in night.watch() + 1..night.naps().len() {
        for sleeper in Sleeper::ALL {
            let area = cell(column(night, watch), sleeper);
            let forced = supposed.forced(watch, sleeper);
            let is_news =
                view.sight(watch, sleeper).is_none() && spied.sight(watch, sleeper).is_some();
            let icon = match forced {
                Some(awake) if forced != night.forced(watch, sleeper) => {
                    if awake {
                        "eye"
                    } else {
                        "zzz"
                    }
                }
                _ if action == Action::Spy
                    && is_news
                    && watch - night.watch() <= night.terms().spy_reach =>
                {
                    "spyglass"
                }
                _ => continue,
            };
            let is_known = view.sight(watch, sleeper).is_some();
            let ring = Shape::octagon(area, 6.0).stroke(GEM, 4.0);
            ui.shapes([if is_known { ring } else { ring.fill(fade(0x12505a, 0x0c3848)) }]);
            // What she knows stays in sight, with the change as a badge on it.
            let (place, size) = if is_known {
                (area.at(1.0, 0.3) - pt(7.0, 0.0), 20.0)
            } else {
                (area.centre(), 24.0)
            };
            if is_known {
                ui.shapes([Shape::octagon(Rect::centred(place, 21.0, 21.0), 6.0)
                    .fill(rgb(0x12505a))
                    .stroke(GEM, 3.0)]);
            }
            ui.icon(icon, place, size);
        }
    }
}
