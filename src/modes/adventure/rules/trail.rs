//! The four trails. Each is harder than the last, and a win on one opens the next.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trail {
    #[default]
    Fresh,
    Winding,
    Misty,
    Cold,
}

pub struct Hardships {
    /// Added to the HP of every rival and guardian.
    pub rival_hp: u32,
    /// Added to the might of every foe.
    pub might: u32,
    /// Added to every price.
    pub markup: u32,
    /// The last night has the twist of that name.
    pub mist: bool,
    /// Rivals keep to their habits less, and hint less.
    pub wary_rivals: bool,
}

impl Trail {
    pub const ALL: [Self; 4] = [Self::Fresh, Self::Winding, Self::Misty, Self::Cold];

    /// From 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }

    pub fn hardships(self) -> Hardships {
        Hardships {
            rival_hp: if self >= Self::Winding { 200 } else { 0 },
            might: if self >= Self::Misty { 50 } else { 0 },
            markup: if self >= Self::Misty { 3 } else { 0 },
            mist: self >= Self::Misty,
            wary_rivals: self >= Self::Cold,
        }
    }
}
