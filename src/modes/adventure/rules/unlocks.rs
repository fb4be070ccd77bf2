//! What each feat adds to the pool.

use super::deck::{CardId, RULESET};
use super::{Charm, Feat};

impl Feat {
    /// Those that it unlocks.
    pub fn cards(self) -> Vec<CardId> {
        CardId::all(RULESET).into_iter().filter(|card| card.unlock == Some(self)).collect()
    }

    pub fn charms(self) -> Vec<Charm> {
        Charm::all(RULESET).into_iter().filter(|charm| charm.unlock == Some(self)).collect()
    }
}
