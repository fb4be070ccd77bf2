//! Computer explorers. They get the `History`, which holds only what a person at the table sees.

mod future;
mod instinct;
mod master;
mod plans;
mod prospects;
mod reading;
mod situation;
mod style;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::situation::{Situation, forced_to_leave};
use crate::game::chance::Chance;
use crate::modes::cave::rules::{Choice, History, Seats};

/// The names are stored in game files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Temperament {
    /// Leaves early.
    Timid,
    /// Stays for a big haul.
    Greedy,
    /// Weighs the odds.
    Calculating,
    /// Shrugs at hazards.
    Daring,
    /// Slips out alone with the path's gems and the Lost Treasure.
    Sly,
    /// Acts on a whim.
    Moody,
}

impl Temperament {
    pub const ALL: [Self; 6] =
        [Self::Timid, Self::Greedy, Self::Calculating, Self::Daring, Self::Sly, Self::Moody];

    pub fn id(self) -> &'static str {
        match self {
            Self::Timid => "timid",
            Self::Greedy => "greedy",
            Self::Calculating => "calculating",
            Self::Daring => "daring",
            Self::Sly => "sly",
            Self::Moody => "moody",
        }
    }
}

/// The names are stored in game files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Strength {
    /// Follows their temperament, unsteadily.
    Novice,
    /// Weighs it against the odds of the next card, and minds the score in the last cycle.
    Seasoned,
    /// Reads the others and plays for the win; temperament settles the closer calls.
    Master,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Novice, Self::Seasoned, Self::Master];

    pub fn id(self) -> &'static str {
        match self {
            Self::Novice => "novice",
            Self::Seasoned => "seasoned",
            Self::Master => "master",
        }
    }
}

/// The width of the chance that is added to an urge, which runs from -1 to 1.
const NOVICE_WOBBLE: f32 = 2.2;
const SEASONED_WOBBLE: f32 = 2.0;
/// The points that a seasoned explorer gives up to follow a full urge.
const SEASONED_INDULGENCE: f32 = 2.5;
/// Going on also keeps the choice open, which the odds of one card leave out.
const WORTH_OF_WAITING: f32 = 0.3;
/// How far a full urge moves a master's bar.
const MASTER_INDULGENCE: f32 = 0.3;

/// The choice of `seat`, which is inside, in a game whose last round awaits the choices.
/// It depends on the arguments alone, so a resumed game has the same future.
pub fn choose(
    game: &History,
    seat: usize,
    temperament: Temperament,
    strength: Strength,
    chance: &mut Chance,
) -> Choice {
    choose_beside(Seats::NONE, game, seat, temperament, strength, chance)
}

/// As `choose`, at a table where all can see that the computer plays `masters`.
pub fn choose_beside(
    masters: Seats,
    game: &History,
    seat: usize,
    temperament: Temperament,
    strength: Strength,
    chance: &mut Chance,
) -> Choice {
    let table = game.table();
    let situation = Situation::at(table);
    let forced = forced_to_leave(table, seat).filter(|_| strength != Strength::Novice);
    let urge = instinct::urge_to_leave(temperament, table, chance);
    let whim = chance.unit() as f32 - 0.5;
    let leaves = forced.unwrap_or_else(|| match strength {
        _ if situation.is_free() => false,
        Strength::Novice => urge + NOVICE_WOBBLE * whim > 0.0,
        Strength::Seasoned => {
            let lean = SEASONED_INDULGENCE * (urge + SEASONED_WOBBLE * whim);
            situation.gain_by_leaving() + lean > WORTH_OF_WAITING
        }
        Strength::Master => {
            let lean = if temperament == Temperament::Calculating { 0.0 } else { urge };
            master::leaves(game, seat, masters, -MASTER_INDULGENCE * lean, chance)
        }
    });
    if leaves { Choice::Leave } else { Choice::GoOn }
}
