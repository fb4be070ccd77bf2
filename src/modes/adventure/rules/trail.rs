//! The trails. Each is harder than the last, and a win on one opens the next.

use serde::Deserialize;

use super::cards::{Card, Powers};
use super::id::listed;
use crate::game::content::{Check, Entry};

listed!(Trail, TrailEntry, TRAILS);

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TrailEntry {
    id: &'static str,
    /// Its place in the list, from 1.
    pub number: usize,
    /// Added to the HP of every rival and guardian.
    pub rival_hp: u32,
    /// Added to the might of every foe.
    pub might: u32,
    /// Added to every price.
    pub markup: u32,
    /// The last night has the twist of that name.
    pub mist: bool,
    /// Rivals keep to their habits less, and hint less.
    pub wary_rivals: bool,
    // The rest is for the card duel's rulesets.
    /// What every foe has.
    pub foes: Powers,
    /// She sets out with these in her deck.
    pub curses: Vec<Card>,
    /// Taken off the healing that a guardian gives.
    pub hunger: u32,
    /// Rewards offer one card fewer.
    pub fewer_cards: bool,
}

impl Trail {
    pub fn first(ruleset: u32) -> Self {
        Self::all(ruleset)[0]
    }

    pub fn next(self, ruleset: u32) -> Option<Self> {
        Self::all(ruleset).get(self.number).copied()
    }
}

impl Default for Trail {
    fn default() -> Self {
        Self::first(1)
    }
}

impl Entry for TrailEntry {
    const KIND: &'static str = "trails";

    fn id(&self) -> &str {
        self.id
    }

    fn check(&self, check: &Check) -> Result<(), String> {
        check.range("rival_hp", self.rival_hp, 0..=5000)?;
        self.foes.check(check)?;
        check.range("might", self.might, 0..=1000)?;
        check.range("markup", self.markup, 0..=100)?;
        check.text(&format!("adventure-trail-{}-name", self.id))?;
        let kind = if check.ruleset == 1 { "trail" } else { "hardship" };
        check.text(&format!("adventure-{kind}-{}", self.id))
    }

    fn check_list(trails: &[Self], check: &Check) -> Result<(), String> {
        let in_order = trails.iter().map(|trail| trail.number).eq(1..=trails.len());
        check.that(in_order, "the numbers must count up from 1")
    }
}
