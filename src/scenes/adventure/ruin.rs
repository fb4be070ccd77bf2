//! A journey's ruin, for the shared CaveExpedition scene.

use super::Run;
use crate::i18n::say;
use crate::modes::Mode;
use crate::modes::adventure::play::explorer;
use crate::modes::adventure::rules::{ANNALYN_SEAT, Command, Phase, RUIN_RULES};
use crate::modes::cave::file::{Explorer, Options, Setup};
use crate::modes::cave::rules::{Game, Seats};
use crate::scenes::cave::{CaveExpedition, Source, Staging};
use crate::scenes::{Context, Next, Pause};

struct Ruin {
    run: Run,
    game: Game,
    chosen: Option<bool>,
    watching: bool,
    annalyn: Explorer,
    staging: Staging,
}

pub fn open(run: &Run, cx: &Context) -> Option<Next> {
    let adventure = run.borrow();
    let (journey, pack) = (adventure.journey(), adventure.journey().pack());
    let game = journey.ruins().last().filter(|_| journey.phase() == Phase::Ruin)?.clone();
    let staging = Staging {
        title: Some(say!(cx.texts, "adventure-ruin-title", hp = pack.annalyn.hp())),
        annalyn: Some(ANNALYN_SEAT),
        dog: pack.dog,
        collapse_damage: journey.collapse_damage(journey.step()),
        ..Staging::default()
    };
    let annalyn = Explorer { name: say!(cx.texts, "adventure-annalyn").into(), computer: None };
    Some(Next::push(CaveExpedition::new(Ruin {
        run: run.clone(),
        chosen: None,
        watching: cx.is_watching(),
        game,
        annalyn,
        staging,
    })))
}

impl Source for Ruin {
    fn setup(&self) -> Setup {
        let seated =
            |seat| if seat == ANNALYN_SEAT { self.annalyn.clone() } else { explorer(seat) };
        let explorers = (0..self.game.table().seats()).map(seated).collect();
        Setup {
            explorers,
            rules: RUIN_RULES,
            options: Options { show_odds: true, ..Options::default() },
        }
    }

    fn game(&self) -> Game {
        self.game.clone()
    }

    fn asked(&self) -> Seats {
        let due = self.game.table().phase() == crate::modes::cave::rules::Phase::ChoicesDue
            && !self.watching;
        if due { self.game.table().inside() & Seats::only(ANNALYN_SEAT) } else { Seats::NONE }
    }

    fn waiting(&self) -> Seats {
        if self.chosen.is_some() { Seats::NONE } else { self.asked() }
    }

    fn choose(
        &mut self,
        _: usize,
        choice: crate::modes::cave::rules::Choice,
        _: &mut Context,
    ) -> bool {
        self.chosen = Some(choice == crate::modes::cave::rules::Choice::Leave);
        true
    }

    fn next(&mut self, cx: &mut Context) -> bool {
        if !self.waiting().is_empty() || self.watching && !cx.take_move() {
            return false;
        }
        let mut adventure = self.run.borrow_mut();
        let command = Command::Delve { leave: self.chosen.take().unwrap_or(false) };
        let moved = match cx.is_watching() {
            true => adventure.journey().check(command).is_ok() && adventure.replay(),
            false => adventure.command(command, &mut cx.store).is_ok(),
        };
        if let Some(game) = adventure.journey().ruins().last().filter(|_| moved) {
            self.game = game.clone();
        }
        moved
    }

    fn staging(&self) -> Staging {
        self.staging.clone()
    }

    fn omen(&self, cx: &Context) -> Option<String> {
        let id = if self.run.borrow().growl()? { "growl" } else { "wag" };
        Some(say!(cx.texts, format!("adventure-ruin-{id}")))
    }

    fn pause(&self) -> Next {
        let goes_on = self.run.borrow().journey().ending().is_none();
        Next::push(Pause::new(goes_on.then_some(Mode::Adventure)))
    }
}
