//! Computer explorers. They get the `Game`, which holds only what a person at the table sees.

use serde::{Deserialize, Serialize};

use crate::rules::cave::{Choice, Game};
use crate::rules::chance::Chance;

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
    Novice,
    Seasoned,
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

/// The choice of `seat`, which is inside, in a game whose last round awaits the choices.
/// It depends on the arguments alone, so a resumed game has the same future.
pub fn choose(
    game: &Game,
    seat: usize,
    temperament: Temperament,
    strength: Strength,
    chance: &mut Chance,
) -> Choice {
    let table = game.table();
    let prize = f64::from(table.path() + table.lost_worth());
    let stake = f64::from(table.carried(seat)) + prize / 2.0;
    let hazards = table.hazards_seen().count() as f64;
    let urge = match temperament {
        Temperament::Timid => stake + 3.0 * hazards - 11.0,
        Temperament::Greedy => stake - 16.0,
        Temperament::Calculating => stake * table.collapse_chance() * 4.0 - 9.0,
        Temperament::Daring => stake + hazards - 18.0,
        Temperament::Sly => stake + prize - 15.0,
        Temperament::Moody => stake + 2.0 * hazards - 8.0 - 12.0 * chance.unit(),
    };
    let wobble = match strength {
        Strength::Novice => 8.0,
        Strength::Seasoned => 4.0,
        Strength::Master => 2.0,
    };
    if urge > wobble * (chance.unit() - 0.5) { Choice::Leave } else { Choice::GoOn }
}
