//! Rock, paper, scissors.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Throw {
    Rock,
    Paper,
    Scissors,
}

impl Throw {
    /// Each beats the one before it; `throw as usize` is its place here.
    pub const ALL: [Self; 3] = [Self::Rock, Self::Paper, Self::Scissors];

    pub fn id(self) -> &'static str {
        match self {
            Self::Rock => "rock",
            Self::Paper => "paper",
            Self::Scissors => "scissors",
        }
    }

    /// The throw that beats this one.
    pub fn up(self) -> Self {
        Self::ALL[(self as usize + 1) % 3]
    }

    /// The throw that this one beats.
    pub fn down(self) -> Self {
        self.up().up()
    }

    pub fn beats(self, other: Self) -> bool {
        self == other.up()
    }
}
