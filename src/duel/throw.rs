//! Rock, paper, scissors.

use serde::{Deserialize, Serialize};

use crate::game::chance::Chance;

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

    pub fn random(chance: &mut Chance) -> Self {
        Self::ALL[chance.below(3) as usize]
    }

    /// The throw that beats this one.
    pub fn up(self) -> Self {
        self.stepped(1)
    }

    /// The throw `steps` times up from this one.
    pub fn stepped(self, steps: usize) -> Self {
        Self::ALL[(self as usize + steps) % 3]
    }

    /// How many steps up, 0 to 2, lead from this throw to `other`.
    pub fn steps_to(self, other: Self) -> usize {
        (other as usize + 3 - self as usize) % 3
    }

    /// The throw that this one beats.
    pub fn down(self) -> Self {
        self.stepped(2)
    }

    pub fn beats(self, other: Self) -> bool {
        self == other.up()
    }
}
