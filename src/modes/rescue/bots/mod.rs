//! The knight as a duellist, and the simulated players that measure whether choices matter.

mod careful;
#[cfg(test)]
mod simple;
#[cfg(test)]
mod tests;

pub use careful::careful;

use crate::duel::rival::{Gender, Habit, Rival, Tell};
use crate::duel::{Class, Throw};

/// Half awake, he lashes out with his fist when stung, and says what he is about to do.
pub static KNIGHT: Rival = Rival {
    id: "knight",
    gender: Gender::Male,
    class: Class::Warrior,
    rank: 3,
    habit: Habit::Temper { calm: Throw::Scissors, stung: Throw::Rock },
    tell: Tell::Honest,
    other_habits: Vec::new(),
    wariness: None,
};
