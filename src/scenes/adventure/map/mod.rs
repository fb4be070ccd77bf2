//! A region's map, on which she chooses her road and walks it.

mod hints;
pub mod markers;
mod paths;

use crate::i18n::say;
use crate::modes::adventure::View;
use crate::modes::adventure::rules::{Command, Journey, Place, Region};
use crate::modes::adventure::words;
use crate::scenes::adventure::help;
use crate::scenes::adventure::parts::as_label;
use crate::scenes::adventure::pictures::figures::{figure, heroine};
use crate::scenes::adventure::screen::{Action, Screen, offer};
use crate::scenes::{Context, Next, Outcome, Topic};
use crate::ui::ease::{span, wave};
use crate::ui::theme::{CREAM, DANGER, GEM, GOLD, GOLD_LEAF, INK};
use crate::ui::{Control, Point, Rect, Shape, Style, Ui, pt, rect};
use markers::{GATE, spot};
use paths::{Cell, along, reachable};

const WALK_SECONDS: f32 = 0.9;
const LEGEND: Rect = rect(100.0, 568.0, 1080.0, 86.0);

pub struct Map {
    /// The lane that she is walking to, and the seconds so far.
    walk: Option<(usize, f32)>,
    hint: Option<hints::Hint>,
}

/// A stop that can hurt her shows its stakes first, and she may still turn back.
fn has_stakes(step: usize, place: Place) -> bool {
    match place {
        // Before her first card duel there is nothing to weigh.
        Place::Foe { .. } => step > 0,
        _ => matches!(place, Place::Duel { .. } | Place::Guardian(_) | Place::Ruin { .. }),
    }
}

/// Where she stands.
fn here(journey: &Journey) -> Point {
    match journey.route() {
        [.., lane] if !journey.route().len().is_multiple_of(Region::STEPS) => {
            spot(journey, journey.step(), *lane)
        }
        _ => GATE,
    }
}

impl Map {
    pub fn new(journey: &Journey, cx: &mut Context) -> Self {
        Self { walk: None, hint: hints::next(journey, here(journey), cx) }
    }

    fn view_walkers(&self, ui: &mut Ui<Action>, journey: &Journey) {
        let from = here(journey);
        let (to, seconds) = match self.walk {
            Some((lane, seconds)) => (spot(journey, journey.route().len(), lane), seconds),
            None => (from, 0.0),
        };
        let share = span(seconds, 0.0, WALK_SECONDS);
        let stride = if self.walk.is_some() { wave(seconds, WALK_SECONDS / 2.0) } else { 0.0 };
        let (feet, hop) = (along(from, to, share) + pt(0.0, 8.0), pt(0.0, -9.0 * stride.abs()));
        if journey.pack().dog {
            let paws = along(from, to, share * share) + pt(-62.0, 14.0);
            let pose = if self.walk.is_some() { "camp/dog-run" } else { "camp/dog-happy" };
            figure(ui, pose, paws, 0.28).shift(hop);
        }
        ui.shadow(feet, 70.0);
        ui.fighter(heroine(journey.pack().annalyn.class()), "idle", feet, 0.36)
            .turn(6.0 * stride)
            .shift(hop);
    }
}

fn view_legend(ui: &mut Ui<Action>, journey: &Journey, focused: Option<Cell>, cx: &Context) {
    ui.panel(LEGEND);
    let emblem = LEGEND.at(0.0, 0.5) + pt(48.0, 0.0);
    let (name, stakes) = if let Some((step, lane)) = focused {
        let place = journey.map().steps[step][lane].place;
        markers::face(ui, journey, (step, place), emblem, 56.0);
        words::stop(&cx.texts, journey, step, place)
    } else {
        ui.icon("map", emblem, 60.0);
        (say!(cx.texts, "journey-choose-title"), say!(cx.texts, "journey-choose"))
    };
    ui.text(name, LEGEND.part(94.0, 10.0, 220.0, 66.0), Style::title(23.0).fill(GOLD).left());
    ui.text(
        as_label(&stakes),
        LEGEND.part(326.0, 7.0, 738.0, 72.0),
        Style::body(18.0).left().accent(GOLD),
    );
}

impl Screen for Map {
    const NAME: &'static str = "AdventureMap";

    fn view(&self, ui: &mut Ui<Action>, journey: &View, cx: &Context) {
        let (region, next) = (journey.region(), journey.route().len());
        let ahead =
            reachable(journey, journey.open_lanes().into_iter().map(|it| (next, it)).collect());
        let place = |(step, lane): Cell| journey.map().steps[step][lane].place;
        let mut stops = Vec::new();
        for (index, &(step, lane)) in ahead.iter().enumerate() {
            let size = markers::size(place((step, lane))) + 16.0;
            let area = Rect::centred(spot(journey, step, lane), size, size);
            let control = if step == next && has_stakes(step, place((step, lane))) {
                let is_next = journey.upcoming == Some(Command::Go(lane));
                Control::new(Action::Stop(step, lane), area).numbered(index).default_if(is_next)
            } else if step == next {
                offer(Command::Go(lane), area, journey, cx).numbered(index)
            } else {
                Control::new(Action::Stop(step, lane), area)
                    .refused(Some(say!(cx.texts, "journey-too-far")))
            };
            stops.push(((step, lane), ui.control(control.clone()), control));
        }
        let focused = stops.iter().find(|(_, state, _)| state.focused).map(|(cell, ..)| *cell);

        ui.backdrop(&format!("map-{}", region.id()));
        ui.motes(
            rect(60.0, 150.0, 1160.0, 400.0),
            if region == Region::Jungle { GEM } else { GOLD },
            10,
        );
        paths::view(ui, journey, &ahead, focused);
        for step in (0..Region::STEPS).map(|column| region as usize * Region::STEPS + column) {
            for lane in
                (0..journey.map().steps[step].len()).filter(|&it| !ahead.contains(&(step, it)))
            {
                let visited = journey.route().get(step) == Some(&lane);
                markers::past(ui, place((step, lane)), spot(journey, step, lane), visited);
            }
        }
        for (cell, state, control) in stops {
            let (area, is_next) = (control.area, cell.0 == next);
            let bob = if is_next { 2.5 * wave(ui.clock + cell.1 as f32 * 0.3, 1.4) } else { 0.0 };
            ui.shadow(area.at(0.5, 1.0), area.w);
            ui.group(area.centre(), |ui| {
                if state.focused {
                    ui.glow(area.inset(-50.0, -50.0), GOLD.alpha(0.8));
                    let ring = Shape::octagon(area.inset(-7.0, -7.0), area.w * 0.32);
                    ui.shapes([ring.clone().stroke(INK, 12.0), ring.fill(INK).stroke(CREAM, 7.0)]);
                }
                markers::stop(ui, journey, (cell.0, place(cell)), area.centre());
                if let Some(key) = ui.control_label(&control, state).filter(|_| is_next) {
                    ui.prompt_cap(&key, area.at(0.0, 0.0) + pt(2.0, 4.0));
                }
            })
            .shift(pt(0.0, bob.round() - 5.0 * state.lift));
        }
        self.view_walkers(ui, journey);
        view_legend(ui, journey, focused, cx);
        match self.hint.filter(|_| self.walk.is_none() && focused.is_some()) {
            Some(hint) => hint.view(ui),
            None => {
                let name = words::region(&cx.texts, region).0;
                ui.ribbon(&name, pt(640.0, 124.0), DANGER, Style::title(24.0).fill(GOLD_LEAF));
            }
        }
    }

    fn walk(&mut self, lane: usize, cx: &mut Context) -> bool {
        cx.play("steps");
        self.walk = Some((lane, 0.0));
        true
    }

    fn is_walking(&self) -> bool {
        self.walk.is_some()
    }

    fn animate(&mut self, seconds: f32, cx: &mut Context) -> Next {
        let Some((lane, walked)) = self.walk.as_mut() else { return Next::Stay };
        *walked += seconds;
        let has_arrived = *walked >= WALK_SECONDS || cx.settings().reduced_motion;
        if has_arrived { Next::Pop(Outcome::Chose(*lane)) } else { Next::Stay }
    }

    fn help(&self, journey: &View, cx: &Context) -> Vec<Topic> {
        help::stops(journey.ruleset(), cx)
    }
}
