//! Simulated players. They get a `Sight`, and take only the `view` of a night.

use super::attentive::Traveller;
use crate::duel::Throw;
use crate::duel::rival::Cue;
use crate::game::chance::Chance;
use crate::modes::adventure::rules::{Command, Journey, Map, Potion};
use crate::modes::rescue::rules::Action;

/// What the screen shows.
pub struct Sight<'a> {
    pub journey: &'a Journey,
    pub cue: Cue,
    /// Whether the dog growls, when its nose is at work.
    pub growl: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Random,
    Attentive,
    /// Attentive, but one throw in five is made at random.
    Distracted,
    /// Attentive, and never enters a ruin.
    NoRuins,
}

#[derive(Clone)]
pub struct Player {
    style: Style,
    traveller: Traveller,
    chance: Chance,
}

impl Player {
    pub fn new(style: Style, chance: Chance) -> Self {
        Self { style, traveller: Traveller::new(style != Style::NoRuins), chance }
    }

    pub fn choose(&mut self, sight: &Sight) -> Command {
        if self.style == Style::Random {
            return *self.chance.pick(&possible_commands(sight.journey)).expect("a dead end");
        }
        match self.traveller.choose(sight, &mut self.chance) {
            Command::Throw(_) if self.style == Style::Distracted && self.chance.percent(20) => {
                Command::Throw(Throw::random(&mut self.chance))
            }
            command => command,
        }
    }
}

pub fn possible_commands(journey: &Journey) -> Vec<Command> {
    let mut all = vec![Command::Leave];
    all.extend((0..Map::LANES).flat_map(|index| [Command::Go(index), Command::Pick(index)]));
    all.extend(Potion::ALL.map(Command::Drink));
    all.extend(journey.offer().iter().copied().map(Command::Take));
    all.extend(journey.wares().iter().copied().map(Command::Buy));
    all.extend([false, true].map(|dog| Command::Approach { dog }));
    all.extend([false, true].map(|leave| Command::Delve { leave }));
    all.extend(Throw::ALL.map(Command::Throw));
    all.extend(Action::ALL.map(Command::Act));
    all.retain(|&command| journey.check(command).is_ok());
    all
}
