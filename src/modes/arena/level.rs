//! The numbers behind a difficulty. The first ruleset and Classic have none.

use serde::Deserialize;

use super::rules::DUELS;
use crate::duel::rival::Difficulty;
use crate::game::content::{Check, Content, Entry};

pub static LEVELS: Content<Level> = Content::new();

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    id: Difficulty,
    /// In each duel: how often the habit decides a throw, and how often a hint comes, in percent.
    pub steadiness: [u8; DUELS],
    pub talk: [u8; DUELS],
    /// The first duel, from 1, whose rival notices being exploited.
    pub wary_from: Option<usize>,
    /// How often the reaction decides a wary rival's throw, in percent.
    pub wary_steadiness: u8,
    /// For a Warrior, an Archer and a Mage.
    pub prey: [Prey; 3],
}

/// When the class that the player outranks is offered. Beating it is the only way to heal.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prey {
    /// The first duel, from 1.
    pub from: usize,
    /// For how many duels it keeps away after each of its defeats.
    pub rest: usize,
}

impl Entry for Level {
    const KIND: &'static str = "arena-levels";

    fn id(&self) -> &str {
        self.id.id()
    }

    fn check(&self, check: &Check) -> Result<(), String> {
        self.steadiness.iter().try_for_each(|&it| check.range("steadiness", it, 0..=100))?;
        self.talk.iter().try_for_each(|&it| check.range("talk", it, 0..=100))?;
        check.range("wary_steadiness", self.wary_steadiness, 0..=100)?;
        check.range("wary_from", self.wary_from.unwrap_or(1), 1..=DUELS)?;
        self.prey.iter().try_for_each(|prey| check.range("from", prey.from, 1..=DUELS))?;
        self.prey.iter().try_for_each(|prey| check.range("rest", prey.rest, 0..=DUELS))
    }
}
