//! One simulated journey with cards, and what is noted of it.

use std::ops::Range;

use super::percent;
use crate::duel::Class;
use crate::modes::adventure::SetUp;
use crate::modes::adventure::bots::Style;
use crate::modes::adventure::cards::{Build, RULESET, Rarity};
use crate::modes::adventure::rules::{Command, Ending, Journey, Phase, Trail, Ware};
use crate::modes::adventure::tests::{begin, player, set_up};

pub struct Trip {
    /// As it ended.
    pub journey: Journey,
    /// Each card and charm that was in a free choice, and whether it was taken. A reward that
    /// she paid to draw again is left out.
    pub offers: Vec<(Ware, bool)>,
    /// Those outside duels, ruins and the night.
    pub road_choices: u32,
}

impl Trip {
    pub fn make(class: Class, trail: Trail, style: Style, seed: u64) -> Self {
        let mut run = begin(RULESET, SetUp { trail, ..set_up(class, seed) });
        let (mut player, mut offers, mut road_choices) = (player(style, seed), Vec::new(), 0);
        while !run.is_over() {
            let (command, journey) = (run.ask(&mut player), run.journey());
            let is_picked = |pick| command == Some(pick);
            match command {
                Some(Command::Play(_) | Command::Delve(_) | Command::Act(_)) | None => {}
                Some(Command::Drink(_) | Command::Reroll) => {}
                Some(_) => {
                    let cards = journey.cards().iter().map(|card| card.kind);
                    offers.extend(cards.map(|it| (Ware::Card(it), is_picked(Command::Card(it)))));
                    let charms = journey.offer().iter().filter(|_| journey.phase() == Phase::Loot);
                    offers
                        .extend(charms.map(|&it| (Ware::Charm(it), is_picked(Command::Take(it)))));
                    road_choices += 1;
                }
            }
            run.step(command);
        }
        Self { journey: run.journey().clone(), offers, road_choices }
    }

    pub fn many(class: Class, trail: Trail, style: Style, seeds: Range<u64>) -> Vec<Self> {
        seeds.map(|seed| Self::make(class, trail, style, seed)).collect()
    }

    pub fn is_won(&self) -> bool {
        self.journey.ending().is_some_and(Ending::is_won)
    }

    /// Her leading style, if she found at least three cards of it.
    pub fn build(&self) -> Option<Build> {
        let pack = self.journey.pack();
        let found = pack.deck.iter().filter(|card| card.rarity() > Rarity::Starter);
        pack.leading_build()
            .filter(|&it| found.filter(|card| card.kind.build == Some(it)).count() >= 3)
    }
}

pub fn win_rate(trips: &[Trip]) -> f64 {
    percent(trips.iter().map(Trip::is_won))
}
