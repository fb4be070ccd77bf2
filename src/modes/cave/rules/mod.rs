//! The cave expedition. A `Table` is what everybody sees, and a `History` adds how it came to be.

mod card;
mod deck;
mod history;
mod statistics;
mod table;
#[cfg(test)]
mod tests;

pub use crate::game::{MAX_SEATS, Seats};
pub use card::{Card, Hazard};
pub use history::{History, Move, Round};
use serde::{Deserialize, Serialize};
pub use statistics::Statistic;
pub use table::{Departure, Effect, Phase, Table};

pub const MIN_SEATS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    #[serde(rename = "stay")]
    GoOn,
    Leave,
}

impl Choice {
    pub const BOTH: [Self; 2] = [Self::GoOn, Self::Leave];
}

/// The three advanced rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Advanced {
    pub five_cycles: bool,
    pub five_hazards: bool,
    pub lost_treasure: bool,
}

/// What the board-game deck's lost treasures are worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    /// 5 for the first three carried out, then 10.
    Classic,
    /// The number on the card.
    Printed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rules {
    /// Cards are drawn with replacement.
    Endless(Advanced),
    BoardGame(Scoring),
}

impl Rules {
    pub const BASIC: Self = Self::Endless(Advanced::all(false));
    pub const FULL: Self = Self::Endless(Advanced::all(true));

    /// The preset. It names the board on which a game's records are ranked.
    pub fn id(self) -> &'static str {
        match self {
            Self::BASIC => "basic",
            Self::FULL => "full",
            Self::Endless(_) => "custom",
            Self::BoardGame(_) => "board-game",
        }
    }

    pub fn advanced(self) -> Advanced {
        match self {
            Self::Endless(advanced) => advanced,
            Self::BoardGame(_) => Advanced::all(true),
        }
    }

    pub fn cycles(self) -> u8 {
        if self.advanced().five_cycles { 5 } else { 1 }
    }

    pub fn hazards(self) -> &'static [Hazard] {
        if self.advanced().five_hazards { &Hazard::ALL } else { &[Hazard::Rockslide] }
    }

    pub fn has_lost_treasure(self) -> bool {
        self.advanced().lost_treasure
    }

    pub fn scoring(self) -> Option<Scoring> {
        match self {
            Self::Endless(_) => None,
            Self::BoardGame(scoring) => Some(scoring),
        }
    }
}

impl Advanced {
    const fn all(on: bool) -> Self {
        Self { five_cycles: on, five_hazards: on, lost_treasure: on }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Explorers(usize),
    Over,
    ChoicesDue,
    CardDue,
    LeavesAfterCollapse,
    NotInside(usize),
    NotInRules(Card),
    NotInDeck(Card),
    ValueDue,
    /// No latecomer can join in this cycle.
    NoEntry(u8),
}
