//! Noting each feat as she does it.

use super::Journey;
use crate::duel::Class;
use crate::modes::adventure::rules::cards::Rank;
use crate::modes::adventure::rules::{CRUSHING_BLOW, Ending, Feat, LEAN_REMOVALS};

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
