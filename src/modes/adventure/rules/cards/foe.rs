//! A foe: its cards and rules, phase by phase.

use serde::Deserialize;

use super::{Card, CardId, Powers, Rarity};
use crate::duel::Class;
use crate::game::chance::Chance;
use crate::game::content::{Check, Entry};
use crate::modes::adventure::rules::deck::CardEntry;
use crate::modes::adventure::rules::id::listed;

listed!(FoeId, FoeEntry, FOES);

crate::modes::adventure::rules::named! {
    Rank { Common = "duel", Elite = "elite", Guardian = "guardian", Kidnapper = "kidnapper" }
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FoeEntry {
    id: &'static str,
    /// Another foe's pictures and lines, if it has none of its own.
    look: Option<&'static str>,
    pub rank: Rank,
    /// From 0.
    pub region: usize,
    pub class: Option<Class>,
    /// Portuguese words agree with this.
    #[serde(default)]
    pub female: bool,
    pub hp: u32,
    /// Each takes an equal share of its HP, and no damage carries over into the next.
    pub phases: Vec<Phase>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'static"))]
pub struct Phase {
    cards: Vec<CardEntry>,
    #[serde(default)]
    pub powers: Powers,
}

impl Phase {
    fn check(&self, check: &Check) -> Result<(), String> {
        let light = self.cards.iter().filter(|card| !card.heavy);
        let differ = light.clone().any(|one| light.clone().any(|other| one.throw != other.throw));
        check.that(differ, "a phase needs cards of two throws that are not heavy")?;
        let are_its_own = self.cards.iter().all(|card| card.rarity == Rarity::Foe);
        check.that(are_its_own, "a foe's card has no rarity")?;
        self.cards.iter().try_for_each(|card| card.check(check))?;
        self.powers.check(check)
    }
}

impl Entry for FoeEntry {
    const KIND: &'static str = "foes";

    fn id(&self) -> &str {
        self.id
    }

    fn check(&self, check: &Check) -> Result<(), String> {
        check.range("region", self.region, 0..=2)?;
        check.range("hp", self.hp, 100..=20_000)?;
        check.range("the number of phases", self.phases.len(), 1..=3)?;
        for part in ["name", "greeting", "beaten"] {
            let rivals = format!("rival-{}-{part}", self.look.unwrap_or(self.id));
            check.text(&rivals).or_else(|_| check.text(&format!("foe-{}-{part}", self.id)))?;
        }
        for pose in ["idle", "portrait"] {
            check.file(&format!("sprites/fighters/{}/{pose}.png", self.look.unwrap_or(self.id)))?;
        }
        for phase in (0..self.phases.len()).filter(|_| self.phases.len() > 1) {
            check.text(&format!("foe-{}-phase-{phase}", self.id))?;
        }
        self.phases.iter().try_for_each(|phase| phase.check(check))
    }
}

impl FoeId {
    /// Its folder in `assets/sprites/fighters`.
    pub fn look(self) -> &'static str {
        self.look.unwrap_or(self.id())
    }

    pub fn cards(self, phase: usize) -> impl Iterator<Item = Card> {
        let cards = self.entry().phases.get(phase).into_iter().flat_map(|phase| &phase.cards);
        cards.map(|entry| CardId::to(entry).into())
    }

    /// Two cards of different throws. A heavy one comes second, so that a stun takes it away.
    pub(super) fn pair(self, phase: usize, heavy: bool, chance: &mut Chance) -> Vec<Card> {
        let mut cards: Vec<Card> = self.cards(phase).collect();
        chance.shuffle(&mut cards);
        let second = cards.iter().find(|card| card.is_heavy() == heavy).or(cards.first());
        let goes_with = |card: &&Card| {
            !card.is_heavy() && second.is_some_and(|second| second.throw() != card.throw())
        };
        cards.iter().find(goes_with).into_iter().chain(second).copied().collect()
    }
}
