//! A finished run: the road taken, the score, the rank and what it has opened.

use std::rc::Rc;

use super::ending::backdrop;
use super::map::markers::emblem;
use super::pictures::charm_picture;
use super::run::Run;
use crate::i18n::say;
use crate::modes::adventure::rules::{Ending, Journey, Map, Part, Region, Trail};
use crate::modes::adventure::words;
use crate::modes::adventure::{Progress, View};
use crate::scenes::{Context, Next, Outcome, Scene, records};
use crate::store::Rank;
use crate::ui::ease::{cubic_out, span};
use crate::ui::theme::{CREAM, DIM, GEM, GOLD, GOLD_LEAF, INK, MUTED, SAFE, WELL, rgb};
use crate::ui::{Button, Control, Key, Rect, Shape, Style, Tone, Ui, pt, rect};

const ROUTE: Rect = rect(60.0, 104.0, 680.0, 446.0);
const SCORE: Rect = rect(760.0, 104.0, 460.0, 446.0);

/// What it pops with, for another journey.
const NEW_MAP: usize = 0;
pub const SAME_MAP: usize = 1;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Again,
    SameMap,
    Records,
    Leave,
}

pub struct ScoreSheet {
    journey: Rc<View>,
    ending: Ending,
    rank: Option<Rank>,
    endings_seen: usize,
    unlocked: Option<Trail>,
}

impl ScoreSheet {
    /// `before` is her progress without this journey.
    pub fn new(run: &Run, ending: Ending, before: &Progress, cx: &mut Context) -> Self {
        let (progress, rank): (Progress, _) = (cx.store.document(), run.session.ranks().pop());
        let endings_seen = Ending::ALL.into_iter().filter(|&it| progress.has_seen(it)).count();
        let is_best = rank.is_some_and(|rank| rank.place == 1);
        cx.play(if is_best && ending.is_won() { "record" } else { "page" });
        let unlocked = Some(progress.unlocked).filter(|&trail| trail != before.unlocked);
        Self { journey: run.view(), ending, rank, endings_seen, unlocked }
    }

    fn view_standing(&self, ui: &mut Ui<Action>, cx: &Context) {
        let (texts, line) = (&cx.texts, SCORE.part(20.0, 338.0, 420.0, 28.0));
        if let Some(rank) = self.rank {
            let text = say!(texts, "journey-rank", place = rank.place, of = rank.of);
            ui.text(text, line, Style::body(19.0).accent(GOLD));
            let seen =
                say!(texts, "journey-endings", seen = self.endings_seen, of = Ending::ALL.len());
            ui.text(seen, line.shifted(0.0, 28.0), Style::body(17.0).fill(MUTED));
        }
        if let Some(trail) = self.unlocked {
            let area = SCORE.part(16.0, 398.0, 428.0, 36.0);
            let text = say!(texts, "journey-unlocked", trail = words::trail(texts, trail).0);
            ui.arrive(20, |ui| {
                ui.shapes([Shape::octagon(area, 8.0).fill(SAFE).stroke(GEM, 3.0)]);
                ui.icon("key", area.at(0.0, 0.5) + pt(26.0, 0.0), 32.0);
                ui.text(text, area.part(48.0, 4.0, 368.0, 28.0), Style::body(19.0));
            });
        }
    }
}

fn view_route(ui: &mut Ui<Action>, journey: &Journey, cx: &Context) {
    for (row, region) in Region::ALL.into_iter().enumerate() {
        let area = ROUTE.part(16.0, 52.0 + 84.0 * row as f32, 648.0, 76.0);
        let reached = journey.route().len() > row * Region::STEPS;
        ui.well(area);
        let style = Style::title(19.0).left().fill(if reached { CREAM } else { MUTED });
        ui.text(words::region(&cx.texts, region).0, area.part(14.0, 8.0, 170.0, 60.0), style);
        let spot = |column: usize| area.at(0.0, 0.5) + pt(226.0 + 76.0 * column as f32, 0.0);
        ui.shapes([Shape::line([spot(0), spot(Region::STEPS - 1)], DIM, 4.0)]);
        for column in 0..Region::STEPS {
            let step = row * Region::STEPS + column;
            let Some(&lane) = journey.route().get(step) else {
                ui.shapes([Shape::octagon(Rect::centred(spot(column), 22.0, 22.0), 6.0)
                    .fill(WELL)
                    .stroke(DIM, 3.0)]);
                continue;
            };
            let (icon, colour) = emblem(journey.map().steps[step][lane].place);
            ui.arrive(step, |ui| {
                let tile = Shape::octagon(Rect::centred(spot(column), 54.0, 54.0), 14.0);
                ui.shapes([tile.clone().stroke(INK, 8.0), tile.fill(colour).stroke(GOLD, 3.0)]);
                ui.icon(icon, spot(column), 44.0);
            });
        }
    }
    let shelf = ROUTE.part(16.0, 304.0, 648.0, 126.0);
    let charms = &journey.pack().charms;
    let (columns, rows) = (charms.len().min(11), charms.len().div_ceil(11));
    ui.well(shelf);
    for (index, &charm) in charms.iter().enumerate() {
        let offset =
            |place: usize, count: usize| (place as f32 - (count as f32 - 1.0) / 2.0) * 58.0;
        let centre = shelf.centre() + pt(offset(index % 11, columns), offset(index / 11, rows));
        ui.arrive(Map::STEPS.min(index * 2), |ui| {
            ui.picture(&charm_picture(charm), centre, 54.0);
        });
    }
}

fn view_score(ui: &mut Ui<Action>, journey: &Journey, cx: &Context) {
    for (index, (part, points)) in journey.score().parts().enumerate() {
        let row = SCORE.part(16.0, 16.0 + 48.0 * index as f32, 428.0, 42.0);
        let icon = match part {
            Part::Road => "map",
            Part::Duels => "swords",
            Part::Treasure => "gem",
            Part::Rescue => "key",
            Part::Health => "heart",
            Part::Leftovers => "bag",
        };
        ui.arrive(3 * index, |ui| {
            ui.well(row);
            ui.icon(icon, row.at(0.0, 0.5) + pt(26.0, 0.0), 32.0);
            let name = words::score_part(&cx.texts, part);
            ui.text(name, row.part(52.0, 6.0, 250.0, 30.0), Style::body(19.0).left());
            let style = Style::title(23.0).right().fill(if points > 0 { GOLD } else { MUTED });
            ui.text(cx.texts.number(points), row.part(308.0, 6.0, 108.0, 30.0), style);
        });
    }
    // It counts up in a few steps, as each figure is a new picture.
    let share = (cubic_out(span(ui.age, 0.3, 1.3)) * 20.0).floor() as u64;
    let total = cx.texts.number(u64::from(journey.score().total()) * share / 20);
    ui.text(
        say!(cx.texts, "score"),
        SCORE.part(30.0, 278.0, 170.0, 40.0),
        Style::title(28.0).left(),
    );
    ui.text(
        total,
        SCORE.part(204.0, 264.0, 228.0, 66.0),
        Style::title(54.0).right().fill(GOLD_LEAF),
    );
}

impl Scene for ScoreSheet {
    type Action = Action;
    const NAME: &'static str = "AdventureScore";
    const GUARDED: bool = true;
    const LAST: bool = true;

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        let (journey, texts) = (&self.journey, &cx.texts);
        ui.backdrop(backdrop(journey, self.ending)).tint(rgb(0xa898c0));
        ui.heading(&words::ending(texts, self.ending).0);
        ui.panel(ROUTE);
        let (trail, seed) = (
            words::trail(texts, journey.trail()).0,
            journey.set_up.seed.unwrap_or_default().to_string(),
        );
        let run = say!(texts, "journey-run", trail = trail, seed = seed);
        ui.text(run, ROUTE.part(20.0, 14.0, 640.0, 30.0), Style::body(19.0).accent(GOLD));
        view_route(ui, journey, cx);
        ui.panel(SCORE);
        view_score(ui, journey, cx);
        self.view_standing(ui, cx);
        let buttons = [
            (Action::Again, Tone::Gold, "dice", "play-again"),
            (Action::SameMap, Tone::Teal, "map", "journey-same-map"),
            (Action::Records, Tone::Plum, "trophy", "records"),
            (Action::Leave, Tone::Plum, "door", "main-menu"),
        ];
        ui.for_player(|ui| {
            for (index, (action, tone, icon, id)) in buttons.into_iter().enumerate() {
                let area = rect(60.0, 586.0, 1160.0, 60.0).column(index, buttons.len(), 18.0);
                ui.button(
                    Control::new(action, area).numbered(index),
                    Button::new(tone, say!(texts, id)).icon(icon),
                );
            }
        });
        ui.prompts(&[(Key::HELP, say!(texts, "help"))], pt(1254.0, 692.0), 1.0);
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Again => Next::Pop(Outcome::Chose(NEW_MAP)),
            Action::SameMap => Next::Pop(Outcome::Chose(SAME_MAP)),
            Action::Records => records::open(cx),
            Action::Leave => Next::Home,
        }
    }

    fn back(&mut self, _cx: &mut Context) -> Next {
        Next::Home
    }

    fn music(&self) -> Option<&'static str> {
        Some(if self.ending.is_won() { "title" } else { "night" })
    }
}
