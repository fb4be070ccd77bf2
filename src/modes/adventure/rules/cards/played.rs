//! The two cards of a turn, and which of them won.

use serde::Serialize;

use super::Card;
use crate::duel::Side;
use crate::modes::adventure::rules::named;

named! {
    /// Annalyn's, unless a side is named.
    Outcome with ALL { Win = "win", Tie = "tie", Loss = "loss" }
}

impl Outcome {
    pub fn of(self, side: Side) -> Self {
        if side == Side::Player { self } else { Self::ALL[Self::Loss as usize - self as usize] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Played {
    pub card: Card,
    pub foe: Card,
    pub outcome: Outcome,
}
