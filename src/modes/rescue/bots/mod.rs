//! The knight as a duellist, and the simulated players that measure whether choices matter.

mod careful;
#[cfg(test)]
mod simple;
#[cfg(test)]
mod tests;

pub use careful::careful;

use crate::duel::rival::{Cue, Difficulty, Gender, Habit, Line, Mind, Plan, Rival, Tell};
use crate::duel::{Class, Duel, Throw};
use crate::game::chance::Chance;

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

/// The knight's next throw, and what he lets slip of it.
pub fn knight_plan(duel: &Duel, chance: &mut Chance) -> Plan {
    Mind::new(&KNIGHT, Difficulty::Normal).commit(duel, chance)
}

/// What beats the knight's hint, or else his habit.
pub fn answer(duel: &Duel, cue: Cue) -> Throw {
    match cue.line {
        Some(Line::Hint { throw, .. }) => throw.up(),
        _ => KNIGHT.habit.next(duel).unwrap_or(Throw::Scissors).up(),
    }
}
