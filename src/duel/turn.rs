//! A turn as files hold it.

use serde::{Deserialize, Serialize};

use super::rival::{Cue, Line};
use super::{Throw, Throws};

/// One turn of any duel, with what the rival showed before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub player: Throw,
    pub rival: Throw,
    #[serde(default = "roll_that_fires_nothing")]
    pub roll: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<Line>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub taunt: bool,
}

fn roll_that_fires_nothing() -> u8 {
    99
}

impl Turn {
    pub fn new(Throws([player, rival]): Throws, roll: u8, cue: Cue) -> Self {
        Self { player, rival, roll, line: cue.line, taunt: cue.taunt }
    }

    pub fn throws(&self) -> Throws {
        Throws([self.player, self.rival])
    }

    pub fn cue(&self) -> Cue {
        Cue { line: self.line, taunt: self.taunt }
    }
}
