//! Deeds that add cards and charms to the pool of her later journeys.

use super::cards::{CardId, RULESET, Rank};
use super::{Charm, Ending, Journey, named};
use crate::duel::Class;

/// The damage in one turn that is a feat.
pub const CRUSHING_BLOW: u32 = 500;
/// How many removed cards are one.
pub const LEAN_REMOVALS: u32 = 3;

named! {
    #[derive(PartialOrd, Ord)]
    Feat {
        Guardian = "guardian", Delver = "delver", Crusher = "crusher", Untouched = "untouched",
        Lean = "lean", Rescue = "rescue", Warrior = "warrior", Archer = "archer", Mage = "mage",
        Silent = "silent",
    }
}

impl Feat {
    /// Those that it unlocks.
    pub fn cards(self) -> Vec<CardId> {
        CardId::all(RULESET).into_iter().filter(|card| card.unlock == Some(self)).collect()
    }

    pub fn charms(self) -> Vec<Charm> {
        Charm::all(RULESET).into_iter().filter(|charm| charm.unlock == Some(self)).collect()
    }
}

impl Journey {
    /// Those of this journey, in the order done.
    pub fn feats(&self) -> &[Feat] {
        &self.feats
    }

    pub(super) fn note(&mut self, feat: Feat, is_done: bool) {
        if is_done && self.has_cards() && !self.feats.contains(&feat) {
            self.feats.push(feat);
        }
    }

    pub(super) fn note_blow(&mut self, damage: u32) {
        self.note(Feat::Crusher, damage >= CRUSHING_BLOW);
    }

    pub(super) fn note_removal(&mut self) {
        self.removals += 1;
        self.note(Feat::Lean, self.removals >= LEAN_REMOVALS);
    }

    pub(super) fn note_win(&mut self) {
        let Some(&meeting) = self.meetings.last() else { return };
        self.note(Feat::Guardian, meeting.foe.rank == Rank::Guardian);
        self.note(Feat::Untouched, meeting.foe.rank != Rank::Common && meeting.hp_lost == 0);
    }

    pub(super) fn note_ending(&mut self, ending: Ending) {
        let by_class = match self.pack.annalyn.class() {
            Class::Warrior => Feat::Warrior,
            Class::Archer => Feat::Archer,
            Class::Mage => Feat::Mage,
        };
        self.note(Feat::Rescue, ending.is_won());
        self.note(by_class, ending.is_won());
        self.note(Feat::Silent, ending == Ending::Silent);
    }
}
