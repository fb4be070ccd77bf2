//! Waits under every screen of a journey, and opens the one that comes next.

use std::mem::{replace, take};
use std::rc::Rc;

use super::ending::Epilogue;
use super::feats::Feats;
use super::last_stand::LastStand;
use super::map::Map;
use super::road::Road;
use super::run::Run;
use super::score_sheet::{self, ScoreSheet};
use super::screen::Screen;
use super::start::SetUp;
use super::stops::{
    self, Approach, CardReward, CharmChoice, EncounterScreen, RegionGate, Stakes, Trader, Workbench,
};
use super::{help, shared};

use crate::modes::adventure::rules::{Command, Ending, Event, Phase, Region, Ware};
use crate::modes::adventure::{Adventure, Progress, View};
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
    Trader,
    Workbench,
    LastStand,
    Ending,
    ScoreSheet,
}

pub struct Guide {
    run: Run,
    open: Open,
    /// From before the journey's end, to tell what it has found and opened.
    progress: Progress,

    /// The trader's, as it was on arrival.
    stock: Vec<Ware>,
    /// An encounter's outcome, while she works on her deck: it is told once that is done.
    untold: Vec<Event>,
}

impl Guide {
    pub fn new(session: Session<Adventure>, cx: &mut Context) -> Self {
        Self::of(Run::new(session), cx)
    }

    pub fn of(run: Run, cx: &mut Context) -> Self {
        let progress = cx.store.document();
        Self { run, open: Open::Other, progress, stock: Vec::new(), untold: Vec::new() }
    }

    pub fn begin(session: Session<Adventure>, cx: &mut Context) -> Next {
        Next::replace(Self::new(session, cx))
    }

    fn open_next(&mut self, outcome: Outcome, cx: &mut Context) -> Next {
        let (journey, closed) = (self.run.view(), replace(&mut self.open, Open::Other));
        if let Some(ending) = journey.ending() {
            return self.open_the_end(ending, closed, outcome, cx);
        }

        if matches!(journey.phase(), Phase::Duel | Phase::CardDuel | Phase::Night) {
            let stand = LastStand::before(&journey).filter(|_| closed != Open::LastStand);
            self.open = if stand.is_some() { Open::LastStand } else { Open::Shared };
            return match stand {
                Some(stand) => stand.open(cx),
                None => shared::night_or_duel(&self.run, cx),
            };
        }
        let news =
            Some(self.run.take_news()).filter(|_| closed != Open::Shared).unwrap_or_default();
        let story = [take(&mut self.untold), news.clone()].concat();
        let has_chosen = matches!(story.first(), Some(Event::Chose { .. }));
        match journey.phase() {
            Phase::Deck(_) if has_chosen => self.untold = story,
            // She thought better of the work, and so has not chosen after all.
            Phase::Encounter(_) => {}
            _ if has_chosen || closed == Open::Ruin => {
                return self.road(Open::Other, stops::Outcome::of(&story), news, cx);
            }
            _ => {}
        }
        self.open_stop(&journey, (closed, outcome), news, cx)
    }

    fn open_stop(
        &mut self,
        journey: &View,
        (closed, outcome): (Open, Outcome),
        news: Vec<Event>,
        cx: &mut Context,
    ) -> Next {
        let at_a_border = journey.route().len().is_multiple_of(Region::STEPS);
        let will_buy = journey.upcoming.is_none_or(|it| !matches!(it, Command::Approach { .. }));
        let shops_at_the_camp = closed != Open::Trader && !journey.wares().is_empty() && will_buy;
        match (journey.phase(), outcome) {
            (Phase::Map, Outcome::Chose(lane)) => {
                self.road(Open::BeforeTheMap, Stakes::before(journey, lane, cx), news, cx)
            }
            (Phase::Map, _) if at_a_border && closed != Open::BeforeTheMap => {
                cx.play("gong");
                self.road(Open::BeforeTheMap, RegionGate, news, cx)
            }
            (Phase::Loot, _) => self.road(Open::Other, CharmChoice, news, cx),
            (Phase::Reward, _) => {
                self.road(Open::Other, CardReward::new(journey, &self.progress, cx), news, cx)
            }
            (Phase::Deck(work), _) => {
                let is_second = closed == Open::Workbench;
                self.road(Open::Workbench, Workbench { work, is_second }, news, cx)
            }
            (Phase::Approach, _) if !shops_at_the_camp => {
                self.road(Open::Other, Approach, news, cx)
            }
            (Phase::Trader | Phase::Approach, _) => {
                if closed != Open::Workbench || self.stock.is_empty() {
                    self.stock = journey.wares().to_vec();
                }
                self.road(Open::Trader, Trader::new(&self.stock), news, cx)
            }
            (Phase::Encounter(it), _) => {
                self.road(Open::Other, EncounterScreen::at(it, cx), news, cx)
            }
            (Phase::Ruin, _) => {
                self.open = Open::Ruin;
                shared::ruin(&self.run, cx)
            }
            _ => self.road(Open::Other, Map::new(journey, cx), news, cx),
        }
    }

    fn road(
        &mut self,
        open: Open,
        screen: impl Screen,
        news: Vec<Event>,
        cx: &mut Context,
    ) -> Next {
        self.open = open;
        Road::open(screen, &self.run, news, cx)
    }

    fn open_the_end(
        &mut self,
        ending: Ending,
        closed: Open,
        outcome: Outcome,
        cx: &mut Context,
    ) -> Next {
        let journey = self.run.view();
        self.open = Open::Ending;
        match (closed, outcome) {
            (Open::ScoreSheet, Outcome::Chose(wish)) => {
                let mut set_up = SetUp::new(Self::begin, cx);
                if wish == score_sheet::SAME_MAP {
                    set_up.repeat(&journey);
                }
                Next::replace(set_up)
            }
            (Open::Ending, _) => Feats::of(&journey, cx).map(Next::push).unwrap_or_else(|| {
                self.open = Open::ScoreSheet;
                Next::push(ScoreSheet::after(&self.run, ending, &self.progress, cx))
            }),
            _ => Next::push(Epilogue { journey: Rc::clone(&journey), ending }),
        }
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
