//! What the player can ask for.

use serde::{Deserialize, Serialize};

use crate::duel::Throw;
use crate::duel::rival::Rival;

/// In JSON: `{"challenge": "rumi"}`, or `"rock"`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Command {
    Challenge { challenge: String },
    Throw(Throw),
}

impl Command {
    pub fn challenge(rival: &Rival) -> Self {
        Self::Challenge { challenge: rival.id.to_owned() }
    }
}
