//! A journey's ruin, for the shared CaveExpedition scene.

use crate::game::{Mode, Seats};
use crate::i18n::say;
use crate::modes::adventure::bots::explorer;
use crate::modes::adventure::cards::Rarity;
use crate::modes::adventure::rules::{ANNALYN_SEAT, Change, Command, RUIN_PRIZES, RUIN_RULES};
use crate::modes::adventure::{Adventure, words};
use crate::modes::cave::rules::{Choice, Hazard, History};
use crate::modes::cave::setup::{Explorer, Options, Setup};
use crate::scenes::adventure::pictures::corridor;
use crate::scenes::adventure::run::Run;
use crate::scenes::cave::{CaveExpedition, Omen, Source, Staging};
use crate::scenes::{Context, Next, Pause};

struct Ruin {
    run: Run,
    game: History,
    annalyn: Explorer,
    staging: Staging,
}

pub fn open(run: &Run, cx: &Context) -> Next {
    let journey = run.view();
    let Some(game) = journey.ruin().cloned() else { return Next::Stay };
    let prize = |(depth, rarity)| {
        let icon = if rarity == Rarity::Rare { "star" } else { "deck" };
        (depth as u32, icon, words::change(&cx.texts, Change::Offer(rarity)))
    };
    let staging = Staging {
        backdrop: Some(corridor(journey.region())),
        title: Some(say!(cx.texts, "adventure-ruin-title", hp = journey.pack().annalyn.hp())),
        annalyn: Some(ANNALYN_SEAT),
        dog: journey.pack().dog,
        collapse_damage: journey.collapse_damage(journey.step()),
        curses: Hazard::ALL.into_iter().any(|hazard| journey.collapse_curse(hazard).is_some()),
        prizes: RUIN_PRIZES.into_iter().filter(|_| journey.has_cards()).map(prize).collect(),
        ..Staging::default()
    };
    let annalyn = Explorer { name: say!(cx.texts, "adventure-annalyn").into(), computer: None };
    Next::push(CaveExpedition::new(Ruin { run: run.clone(), game, annalyn, staging }))
}

impl Ruin {
    /// Once the ruin is over, the journey's questions and moves are for other scenes.
    fn while_it_lasts(&self, seats: Seats) -> Seats {
        if self.game.table().is_over() { Seats::NONE } else { seats }
    }
}

impl Source for Ruin {
    fn setup(&self) -> Setup {
        let seated =
            |seat| if seat == ANNALYN_SEAT { self.annalyn.clone() } else { explorer(seat) };
        let explorers = (0..self.game.table().seats()).map(seated).collect();
        let options = Options { show_odds: true, ..Options::default() };
        Setup { explorers, rules: RUIN_RULES, options }
    }

    fn game(&self) -> History {
        self.game.clone()
    }

    fn asked(&self) -> Seats {
        self.while_it_lasts(self.run.session.asked())
    }

    fn waiting(&self) -> Seats {
        self.while_it_lasts(self.run.session.waiting())
    }

    fn choose(&mut self, seat: usize, choice: Choice, cx: &mut Context) -> bool {
        self.run.session.choose(seat, Command::Delve(choice), cx)
    }

    fn next(&mut self, cx: &mut Context) -> bool {
        let moved = !self.game.table().is_over() && self.run.next(cx).is_some();
        if let Some(game) = self.run.view().ruins().last().filter(|_| moved) {
            self.game = game.clone();
        }
        moved
    }

    fn staging(&self) -> Staging {
        self.staging.clone()
    }

    fn omen(&self, cx: &Context) -> Option<Omen> {
        let journey = self.run.view();
        let id = if journey.growl? { "growl" } else { "wag" };
        let collapse_percent = (100.0 * journey.collapse_chance()).round() as u32;
        Some(Omen { words: say!(cx.texts, format!("adventure-ruin-{id}")), collapse_percent })
    }

    fn pause(&self) -> Next {
        Next::push(Pause::new((!self.run.session.is_over()).then_some(Adventure::ID)))
    }
}
