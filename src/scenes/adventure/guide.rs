//! Waits under every screen of a journey, and opens the one that comes next.

use super::ending::Epilogue;
use super::map::Map;
use super::road::Road;
use super::run::Run;
use super::score_sheet::{self, ScoreSheet};
use super::start::SetUp;
use super::stops::{self, CharmChoice, EncounterScreen, RegionGate, Stakes, Trader};
use super::{help, shared};
use crate::modes::adventure::rules::{Event, Phase, Region};
use crate::modes::adventure::{Adventure, Progress};
use crate::scenes::engine::Session;
use crate::scenes::{Context, Next, Outcome, Scene, Topic};
use crate::ui::theme::SHADOW;
use crate::ui::{SCREEN, Ui};

/// The screen that is open, where the next one depends on it.
#[derive(Clone, Copy, PartialEq)]
enum Open {
    Other,
    /// Also the stakes, from which she may turn back.
    BeforeTheMap,
    /// A duel or the night, which show their own news.
    Shared,
    Ruin,
    Ending,
    ScoreSheet,
}

pub struct Guide {
    run: Run,
    open: Open,
    /// From before the journey's end, to tell what it has opened.
    progress: Progress,
}

impl Guide {
    pub fn new(session: Session<Adventure>, cx: &mut Context) -> Self {
        Self::of(Run::new(session), cx)
    }

    pub fn of(run: Run, cx: &mut Context) -> Self {
        Self { run, open: Open::Other, progress: cx.store.document() }
    }

    pub fn begin(session: Session<Adventure>, cx: &mut Context) -> Next {
        Next::replace(Self::new(session, cx))
    }

    fn open_next(&mut self, outcome: Outcome, cx: &mut Context) -> Next {
        let (run, journey) = (&self.run, self.run.view());
        let closed = std::mem::replace(&mut self.open, Open::Other);
        let news = Some(run.take_news()).filter(|_| closed != Open::Shared).unwrap_or_default();
        let came_out = closed == Open::Ruin && journey.ending().is_none();
        if came_out || matches!(news.first(), Some(Event::Chose { .. })) {
            return Road::open(stops::Outcome::of(&news), run, news, cx);
        }
        let at_a_border = journey.route().len().is_multiple_of(Region::STEPS);
        let (open, next) = match (journey.phase(), closed, outcome) {
            (_, Open::ScoreSheet, Outcome::Chose(wish)) => {
                let mut set_up = SetUp::new(Self::begin, cx);
                if wish == score_sheet::SAME_MAP {
                    set_up.repeat(&journey);
                }
                return Next::replace(set_up);
            }
            (Phase::Over(ending), Open::Ending, _) => {
                let sheet = ScoreSheet::new(run, ending, &self.progress, cx);
                (Open::ScoreSheet, Next::push(sheet))
            }
            (Phase::Over(ending), ..) => (Open::Ending, Next::push(Epilogue { journey, ending })),
            (Phase::Map, _, Outcome::Chose(lane)) => {
                (Open::BeforeTheMap, Road::open(Stakes::before(&journey, lane, cx), run, news, cx))
            }
            (Phase::Map, ..) if at_a_border && closed != Open::BeforeTheMap => {
                cx.play("gong");
                (Open::BeforeTheMap, Road::open(RegionGate, run, news, cx))
            }
            (Phase::Map, ..) => (Open::Other, Road::open(Map::new(&journey, cx), run, news, cx)),
            (Phase::Loot, ..) => (Open::Other, Road::open(CharmChoice, run, news, cx)),
            (Phase::Trader, ..) => (Open::Other, Road::open(Trader::new(&journey), run, news, cx)),
            (Phase::Encounter(encounter), ..) => {
                (Open::Other, Road::open(EncounterScreen::at(Some(encounter), cx), run, news, cx))
            }
            (Phase::Approach, ..) => {
                (Open::Other, Road::open(EncounterScreen::at(None, cx), run, news, cx))
            }
            (Phase::Ruin, ..) => (Open::Ruin, shared::ruin(run, cx)),
            (Phase::Reward | Phase::Deck(_), ..) => return Next::Stay,
            (Phase::Duel | Phase::CardDuel | Phase::Night, ..) => {
                (Open::Shared, shared::night_or_duel(run, cx))
            }
        };
        self.open = open;
        next
    }
}

impl Scene for Guide {
    type Action = ();
    const NAME: &'static str = "AdventureGuide";

    fn view(&self, ui: &mut Ui<()>, _cx: &Context) {
        ui.wash(SCREEN, SHADOW);
    }

    fn act(&mut self, (): (), _cx: &mut Context) -> Next {
        Next::Stay
    }

    fn back(&mut self, _cx: &mut Context) -> Next {
        Next::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        self.open_next(Outcome::Finished, cx)
    }

    fn resume(&mut self, outcome: Outcome, cx: &mut Context) -> Next {
        self.open_next(outcome, cx)
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        help::journey(self.run.view().ruleset(), cx)
    }

    fn belongings(&self, cx: &Context) -> Vec<Topic> {
        self.run.view().pack().items().map(|item| help::topic(&cx.texts, item)).collect()
    }
}
