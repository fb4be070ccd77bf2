//! What the next chamber can hold.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hazard {
    Rockslide,
    Snakes,
    Mummies,
    Spiders,
    Fire,
}

impl Hazard {
    /// `hazard as usize` is its place here.
    pub const ALL: [Self; 5] =
        [Self::Rockslide, Self::Snakes, Self::Mummies, Self::Spiders, Self::Fire];

    pub fn id(self) -> &'static str {
        match self {
            Self::Rockslide => "rockslide",
            Self::Snakes => "snakes",
            Self::Mummies => "mummies",
            Self::Spiders => "spiders",
            Self::Fire => "fire",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Card {
    Treasure(u32),
    Hazard(Hazard),
    /// It bears a value under printed scoring, and only then.
    LostTreasure(Option<u32>),
}

/// For refusals, which speak as a game file does.
impl fmt::Display for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Treasure(gems) => write!(formatter, "treasure of {gems}"),
            Self::Hazard(hazard) => write!(formatter, "{} card", hazard.id()),
            Self::LostTreasure(None) => write!(formatter, "lost treasure"),
            Self::LostTreasure(Some(value)) => write!(formatter, "lost treasure of value {value}"),
        }
    }
}
