//! A rival who keeps losing throws notices, and for a while plays another way.

use serde::{Deserialize, Serialize};

use super::Habit;
use crate::duel::{Duel, Side, Throw};

/// A wary rival gives up its reaction once it has lost this many throws with it.
const LOSSES_WHILE_WARY: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wariness {
    /// How many throws it loses, with none won between, before it notices.
    pub patience: u8,
    pub reaction: Reaction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    /// Throws what beats the answer to its own habit.
    Outguesses,
    SwitchesTo(Habit),
}

impl Reaction {
    pub fn next(self, habit: Habit, duel: &Duel) -> Option<Throw> {
        match self {
            Self::Outguesses => habit.next(duel).map(|throw| throw.up().up()),
            Self::SwitchesTo(other) => other.next(duel),
        }
    }
}

/// It follows from the throws alone, so the player can steer it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    #[default]
    Calm,
    /// One more lost throw makes it wary.
    Suspicious,
    Wary,
}

impl Wariness {
    /// The mood after so many lost throws, as `count` counts them.
    pub fn mood(self, losses: u32) -> Mood {
        let patience = u32::from(self.patience);
        match losses % (patience + u32::from(LOSSES_WHILE_WARY)) {
            losses if losses >= patience => Mood::Wary,
            losses if losses + 1 == patience => Mood::Suspicious,
            _ => Mood::Calm,
        }
    }

    /// The count for `mood`, after one more turn. A won throw reassures a rival, unless it is
    /// already wary: a trap that works is kept.
    pub fn count(self, losses: u32, winner: Option<Side>) -> u32 {
        match winner {
            Some(Side::Player) => losses + 1,
            Some(Side::Rival) if self.mood(losses) != Mood::Wary => 0,
            _ => losses,
        }
    }
}
