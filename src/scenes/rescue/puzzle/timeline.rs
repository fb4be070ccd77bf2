//! A puzzle's timeline: the three clocks, every watch until dawn, and what an action would change.

use crate::i18n::say;
use crate::modes::rescue::puzzles::foresee;
use crate::modes::rescue::rules::{Action, Clock, Night, Sleeper};
use crate::modes::rescue::words;
use crate::scenes::rescue::camp::choices::{self, Choice};
use crate::scenes::rescue::camp::moment::{Beat, Moment};
use crate::scenes::rescue::camp::timeline::{ASLEEP, AWAKE, view_frame, view_header};
use crate::ui::ease::span;
use crate::ui::theme::{DANGER, DIM, GEM, GOLD, INK, SAFE, WELL, rgb};
use crate::ui::{Fill, Rect, Shape, Style, Ui, pt, rect};

const PANEL: Rect = rect(248.0, 12.0, 784.0, 208.0);
const CLOCKS: Rect = rect(258.0, 22.0, 148.0, 188.0);
const GRID: Rect = rect(416.0, 22.0, 542.0, 188.0);
const GOAL: Rect = rect(971.0, 22.0, 48.0, 188.0);

/// The header, a row for each of the three, and what Annalyn could do.
fn rows(column: Rect) -> [Rect; 5] {
    column.down([31.0, 39.0, 39.0, 39.0, 24.0], 4.0)
}

fn column(night: &Night, watch: usize) -> Rect {
    GRID.column(watch, night.naps().len(), 5.0)
}

fn look(awake: bool) -> (Fill, &'static str) {
    if awake { (AWAKE, "eye") } else { (ASLEEP, "zzz") }
}

/// With `considered`, it shows the night as that action would leave it at its first chance.
pub fn view(ui: &mut Ui<Choice>, moment: &Moment, considered: Option<Action>) {
    let (night, texts) = (moment.night(), ui.viewing.texts);
    let considered = considered.filter(|&action| night.has_effect(action));
    let foreseen = considered.and_then(|action| foresee(night, action));
    let shown = foreseen.as_ref().unwrap_or(night);
    ui.panel(PANEL);
    view_clocks(ui, night, shown);
    view_goal(ui, night.dog());
    for watch in 0..night.naps().len() {
        let [header, cells @ .., footer] = rows(column(night, watch));
        view_header(ui, header, shown, watch, None);
        if night.puzzle().is_some_and(|puzzle| puzzle.par == watch + 1) {
            ui.icon("flag", header.at(1.0, 0.0) + pt(-5.0, 4.0), 24.0);
        }
        for (who, area) in Sleeper::ALL.into_iter().zip(cells) {
            let [old, now, new] =
                [moment.before.night(), night, shown].map(|it| it.awake_in(watch).has(who));
            // The change turns over like cards, from the present watch outwards.
            let ahead = watch.saturating_sub(night.watch()) as f32;
            let turning = moment.during(Beat::Pass).filter(|_| old != now);
            let progress = turning.map_or(1.0, |t| span(t - 0.06 * ahead, 0.0, 0.35));
            let (awake, was) =
                (if progress < 0.5 { old } else { new }, (new != now).then_some(now));
            ui.group(area.centre(), |ui| view_tile(ui, area, awake, was))
                .stretch((1.0 - 2.0 * progress).abs(), 1.0)
                .alpha(if watch < night.watch() { 0.42 } else { 1.0 });
        }
        if watch >= shown.deeds().len() && night.ending().is_none() {
            view_chances(ui, footer, shown, watch);
        }
    }
    view_frame(ui, GRID, moment);
    if let Some(action) = considered {
        view_caption(ui, action, night, foreseen.as_ref());
    }
    let can = rows(CLOCKS)[4];
    ui.text(say!(texts, "rescue-chances"), can, Style::body(15.0).right());
}

fn view_caption(ui: &mut Ui<Choice>, action: Action, night: &Night, foreseen: Option<&Night>) {
    let texts = ui.viewing.texts;
    let supposing = words::about(texts, action, "if");
    let (caption, face) = match foreseen.map(|it| it.deeds().len()) {
        None => (say!(texts, "rescue-if-never"), DANGER),
        Some(watch) if watch == night.watch() + 1 => (supposing, SAFE),
        Some(watch) => {
            (say!(texts, "rescue-if-later", supposing = supposing, watch = watch), ASLEEP)
        }
    };
    let style = Style::title(17.0);
    let half = ui.sized(style).width(&caption) / 2.0;
    ui.tag(&caption, pt(CLOCKS.x + 8.0 + half, PANEL.bottom() + 14.0), face, style);
}

/// The watch that she is after: who must sleep, and who must be awake.
fn view_goal(ui: &mut Ui<Choice>, dog: bool) {
    ui.shapes([Shape::octagon(GOAL.inset(-3.0, -3.0), 8.0).fill(SAFE).stroke(GEM, 3.0)]);
    let [header, cells @ .., footer] = rows(GOAL);
    ui.icon("key", header.centre(), 30.0);
    for (who, area) in Sleeper::ALL.into_iter().zip(cells) {
        let area = area.inset(4.0, 2.0);
        if dog && who != Sleeper::Archer {
            ui.shapes([Shape::octagon(area, 6.0).fill(WELL)]);
            ui.icon("paw", area.centre(), 24.0);
        } else {
            view_tile(ui, area, who == Sleeper::Prisoner, None);
        }
    }
    ui.text(say!(ui.viewing.texts, "rescue-goal"), footer, Style::title(15.0));
}

fn view_clocks(ui: &mut Ui<Choice>, night: &Night, shown: &Night) {
    let (Some(puzzle), Some(clocks)) = (night.puzzle(), shown.clocks()) else { return };
    let [header, cells @ .., _] = rows(CLOCKS);
    ui.icon("flag", header.at(0.0, 0.5) + pt(20.0, 0.0), 28.0);
    let par = say!(ui.viewing.texts, "rescue-par", par = puzzle.par);
    ui.text(par, header.part(42.0, 2.0, 104.0, 27.0), Style::title(20.0).fill(GOLD).left());
    for ((who, clock), area) in Sleeper::ALL.into_iter().zip(clocks).zip(cells) {
        view_clock(ui, area, who, Clock { is_awake: night.awake().has(who), ..clock });
    }
}

/// A portrait, and how many watches its owner is awake and asleep.
fn view_clock(ui: &mut Ui<Choice>, area: Rect, who: Sleeper, clock: Clock) {
    ui.well(area);
    let state = if clock.is_awake { "awake" } else { "asleep" };
    ui.picture(
        &format!("camp/portrait-{}-{state}", who.id()),
        area.at(0.0, 0.5) + pt(21.0, 0.0),
        38.0,
    );
    for (index, awake) in [true, false].into_iter().enumerate() {
        let spell = area.part(44.0, 6.0, 100.0, 27.0).column(index, 2, 4.0);
        ui.icon(look(awake).1, spell.at(0.28, 0.5), 24.0);
        let style = Style::title(20.0).fill(if awake { AWAKE.0 } else { rgb(0xb4d4ff) });
        ui.text(clock.spell(awake).to_string(), spell.part(27.0, 0.0, 20.0, spell.h), style);
    }
}

/// `was` is what a preview has changed, and stays in a corner.
fn view_tile(ui: &mut Ui<Choice>, area: Rect, awake: bool, was: Option<bool>) {
    let (face, icon) = look(awake);
    let tile = Shape::octagon(area, 6.0).fill(face);
    match was {
        None => ui.shapes([tile.stroke(DIM.alpha(0.4), 2.0)]),
        Some(was) => {
            let corner = area.at(0.0, 1.0) + pt(3.0, -3.0);
            let fold = Shape::polygon([corner, corner + pt(15.0, 0.0), corner - pt(0.0, 15.0)]);
            ui.shapes([tile.stroke(GEM, 5.0), fold.fill(look(was).0).stroke(INK, 2.0)])
        }
    };
    ui.icon(icon, area.centre(), 33.0);
}

/// The actions that the rules would allow in `watch`, of those that she has left.
fn view_chances(ui: &mut Ui<Choice>, area: Rect, night: &Night, watch: usize) {
    ui.shapes([Shape::octagon(area, 5.0).fill(WELL)]);
    let is_open = |action: &Action| {
        night.uses_left(*action) > Some(0) && action.is_allowed(night.awake_in(watch), night.dog())
    };
    let open: Vec<_> = Action::RULED.into_iter().filter(is_open).collect();
    let step = (area.w / open.len().max(1) as f32).min(24.0).floor();
    for (index, &action) in open.iter().enumerate() {
        let across = (index as f32 - (open.len() - 1) as f32 / 2.0) * step;
        ui.icon(choices::icon(action), area.centre() + pt(across, 0.0), 22.0);
    }
}
