//! Tells: what a rival says and does once its throw is fixed.

use serde::{Deserialize, Serialize};

use super::{is_wounded, last_winner};
use crate::duel::{Duel, Side, Throw};

/// How many ways each rival has of hinting at each throw.
pub const HINT_WORDINGS: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tell {
    /// Hints at the throw to come.
    Honest,
    /// Seldom speaks, and truly, but taunts before this throw.
    Gesture(Throw),
    /// Under its condition, hints at the throw that *beats* its own: bait for the obvious answer.
    Bluffs(Bluff),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bluff {
    Always,
    WhenTaunting,
    WhenWounded,
    AfterLosing,
    InEvenRounds,
}

impl Tell {
    pub fn is_bluffing(self, duel: &Duel, taunt: bool) -> bool {
        match self {
            Self::Honest | Self::Gesture(_) => false,
            Self::Bluffs(Bluff::Always) => true,
            Self::Bluffs(Bluff::WhenTaunting) => taunt,
            Self::Bluffs(Bluff::WhenWounded) => is_wounded(duel),
            Self::Bluffs(Bluff::AfterLosing) => last_winner(duel) == Some(Side::Player),
            Self::Bluffs(Bluff::InEvenRounds) => duel.history().len() % 2 == 1,
        }
    }

    /// The throw that `cue` gives away to somebody who knows this tell.
    pub fn read(self, duel: &Duel, cue: Cue) -> Option<Throw> {
        match self {
            Self::Gesture(throw) if cue.taunt => Some(throw),
            _ if self.is_bluffing(duel, cue.taunt) => cue.hint().map(Throw::down),
            _ => cue.hint(),
        }
    }
}

/// Something that a rival says. Only a hint bears on its throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    Greeting,
    Hint {
        throw: Throw,
        wording: u8,
    },
    /// After losing a throw.
    Ouch,
    /// After winning one.
    Gloat,
    /// After losing the duel.
    Beaten,
    /// After winning it.
    Triumph,
}

/// All that the player is shown of a rival's next throw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Cue {
    pub line: Option<Line>,
    pub taunt: bool,
}

impl Cue {
    /// The throw that the line points to, truly or not.
    pub fn hint(self) -> Option<Throw> {
        match self.line {
            Some(Line::Hint { throw, .. }) => Some(throw),
            _ => None,
        }
    }
}
