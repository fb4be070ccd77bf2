//! Who each foe of a plain duel is.

use super::rules::Foe;
use crate::duel::Class;
use crate::duel::rival::{Bluff, CHAMPION_RANK, Gender, Habit, Rival, Tell};
use crate::modes::rescue::bots::KNIGHT;

static ARCHER: Rival = Rival {
    id: "hooded-archer",
    gender: Gender::Male,
    class: Class::Archer,
    rank: 5,
    habit: Habit::Answers,
    tell: Tell::Bluffs(Bluff::WhenWounded),
    other_habits: Vec::new(),
    wariness: None,
};

/// Whose looks, lines and tell a foe has. A guardian is an Arena champion with another habit.
pub fn rival_of(foe: Foe) -> &'static Rival {
    match foe {
        Foe::Rival { class, rank } => Rival::of(class, rank),
        Foe::Guardian(guardian) => Rival::of(guardian.class, CHAMPION_RANK),
        Foe::Knight => &KNIGHT,
        Foe::Archer => &ARCHER,
    }
}
