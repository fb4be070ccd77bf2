//! A finished run: the road taken, what she carried, the score and what it has opened.

mod points;
mod run;

use std::rc::Rc;

use super::ending::backdrop;
use super::run::Run;
use super::table::DeckViewer;
use crate::game::Game;
use crate::i18n::say;
use crate::modes::adventure::rules::{ANNALYN_SEAT, Ending, Trail};
use crate::modes::adventure::{Adventure, Progress, View, words};
use crate::scenes::{Context, Next, Outcome, Scene, engine, records};
use crate::ui::theme::{GEM, GOLD, SAFE, rgb};
use crate::ui::{Button, Control, Key, Rect, Shape, Style, Tone, Ui, pt, rect};

const RUN: Rect = rect(40.0, 100.0, 736.0, 470.0);
const SCORE: Rect = rect(792.0, 100.0, 448.0, 470.0);

/// What it pops with, for another journey.
const NEW_MAP: usize = 0;
pub const SAME_MAP: usize = 1;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Again,
    SameMap,
    Records,
    Watch,
    Leave,
    Look(run::Thing),
}

pub struct ScoreSheet {
    journey: Rc<View>,
    ending: Ending,
    /// Where the journey stands among her others.
    standing: Vec<String>,
    unlocked: Option<Trail>,
    /// Its replay, when it was opened from Records.
    record: Option<Game<Adventure>>,
}

impl ScoreSheet {
    /// `before` is her progress without this journey.
    pub fn after(run: &Run, ending: Ending, before: &Progress, cx: &mut Context) -> Self {
        let (progress, rank): (Progress, _) = (cx.store.document(), run.session.ranks().pop());
        let is_best = rank.is_some_and(|rank| rank.place == 1);
        cx.play(if is_best && ending.is_won() { "record" } else { "page" });
        let (journey, texts) = (run.view(), &cx.texts);
        let seen = Ending::ALL.into_iter().filter(|&it| progress.has_seen(it)).count();
        let endings = say!(texts, "journey-endings", seen = seen, of = Ending::ALL.len());
        let standing = match rank {
            Some(it) => vec![say!(texts, "journey-rank", place = it.place, of = it.of), endings],
            None if journey.set_up.practice => vec![say!(texts, "journey-unranked"), endings],
            None => Vec::new(),
        };
        let [was, now] = [before, &progress].map(|it| it.hardest_trail(journey.ruleset()));
        Self { journey, ending, standing, unlocked: (now != was).then_some(now), record: None }
    }

    /// Nothing for a game that has no end.
    pub fn of_record(game: &Game<Adventure>) -> Option<Self> {
        let journey = Rc::new(game.after(game.length()?)?.view(ANNALYN_SEAT));
        let (ending, record) = (journey.ending()?, Some(game.clone()));
        Some(Self { journey, ending, standing: Vec::new(), unlocked: None, record })
    }

    fn view_standing(&self, ui: &mut Ui<Action>, cx: &Context) {
        let (texts, room) = (&cx.texts, SCORE.part(20.0, 346.0, SCORE.w - 40.0, 68.0));
        match &self.standing[..] {
            [] => {
                let name = self.journey.set_up.name.as_ref().map_or("", |name| name.as_str());
                ui.text(name, room, Style::title(30.0));
            }
            lines => _ = ui.text(lines.join("\n"), room, Style::body(19.0).accent(GOLD)),
        }
        if let Some(trail) = self.unlocked {
            let area = SCORE.part(16.0, 420.0, SCORE.w - 32.0, 36.0);
            let text = say!(texts, "journey-unlocked", trail = words::trail(texts, trail).0);
            ui.arrive(20, |ui| {
                ui.shapes([Shape::octagon(area, 8.0).fill(SAFE).stroke(GEM, 3.0)]);
                ui.icon("key", area.at(0.0, 0.5) + pt(26.0, 0.0), 32.0);
                ui.text(text, area.part(48.0, 4.0, area.w - 60.0, 28.0), Style::body(19.0));
            });
        }
    }

    fn view_buttons(&self, ui: &mut Ui<Action>, cx: &Context) {
        let buttons: &[_] = match self.record {
            Some(_) => &[
                (Action::Watch, Tone::Gold, "play", "journey-watch"),
                (Action::Leave, Tone::Plum, "back", "back"),
            ],
            None => &[
                (Action::Again, Tone::Gold, "dice", "play-again"),
                (Action::SameMap, Tone::Teal, "map", "journey-same-map"),
                (Action::Records, Tone::Plum, "trophy", "records"),
                (Action::Leave, Tone::Plum, "door", "main-menu"),
            ],
        };
        let row = rect(40.0, 590.0, 1200.0, 58.0).tiles(286.0, 58.0, 18.0).centred();
        for (index, &(action, tone, icon, id)) in buttons.iter().enumerate() {
            let control = Control::new(action, row.cell(index, buttons.len())).numbered(index);
            ui.button(control, Button::new(tone, say!(cx.texts, id)).icon(icon));
        }
    }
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
        ui.for_player(|ui| self.view_buttons(ui, cx));
        points::view(ui, journey, SCORE);
        self.view_standing(ui, cx);
        ui.prompts(&[(Key::HELP, say!(texts, "help"))], pt(1254.0, 692.0), 1.0);
        run::view(ui, journey, RUN, Action::Look);
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Again => Next::Pop(Outcome::Chose(NEW_MAP)),
            Action::SameMap => Next::Pop(Outcome::Chose(SAME_MAP)),
            Action::Records => records::open(cx),
            Action::Watch => self.record.clone().map_or(Next::Stay, engine::watch),
            Action::Leave => self.back(cx),
            Action::Look(run::Thing::Deck | run::Thing::Card(_)) => {
                Next::push(DeckViewer::new(self.journey.pack().deck.clone()))
            }
            Action::Look(_) => Next::Stay,
        }
    }

    fn back(&mut self, _cx: &mut Context) -> Next {
        if self.record.is_some() { Next::Pop(Outcome::Closed) } else { Next::Home }
    }

    fn music(&self) -> Option<&'static str> {
        Some(if self.ending.is_won() || self.record.is_some() { "title" } else { "night" })
    }
}
