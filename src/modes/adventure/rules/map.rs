//! All that is laid out before the first step: the stops, and the order of what she will find.

use serde::{Deserialize, Serialize};

use super::{Charm, Encounter, Guardian, Potion, named};
use crate::duel::Class;

named! {
    Region { Meadow = "meadow", Jungle = "jungle", Forest = "forest" }
}

impl Region {
    pub const STEPS: usize = 6;

    pub fn of(step: usize) -> Self {
        Self::ALL[(step / Self::STEPS).min(Self::ALL.len() - 1)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prize {
    Charm,
    Clue,
    Potion(Potion),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    /// Against the Arena's rival of this class and rank.
    Duel {
        class: Class,
        rank: u8,
        gems: u8,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        prize: Option<Prize>,
    },
    /// `explorers` counts Annalyn too.
    Ruin {
        explorers: u8,
    },
    Trader,
    Campfire,
    Encounter,
    Guardian(Guardian),
    Camp,
}

impl Place {
    pub fn id(self) -> &'static str {
        match self {
            Self::Duel { .. } => "duel",
            Self::Ruin { .. } => "ruin",
            Self::Trader => "trader",
            Self::Campfire => "campfire",
            Self::Encounter => "encounter",
            Self::Guardian(_) => "guardian",
            Self::Camp => "camp",
        }
    }

    pub fn is_ruin(self) -> bool {
        matches!(self, Self::Ruin { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stop {
    pub place: Place,
    /// The lanes of the next step that roads lead to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub next: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Map {
    /// Each step's stops, by lane.
    pub steps: Vec<Vec<Stop>>,
    /// The two decks are secret.
    pub(super) charms: Vec<Charm>,
    pub(super) encounters: Vec<Encounter>,
}

/// Why a map from a file can't be walked. A pair is a step and a lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Length,
    Width(usize),
    Misplaced(usize, usize),
    Numbers(usize, usize),
    Roads(usize, usize),
    RepeatedCharm(usize),
}

impl Map {
    pub const STEPS: usize = Region::ALL.len() * Region::STEPS;
    pub const LANES: usize = 3;
    pub const TOP_RANK: u8 = 5;
    pub const MOST_EXPLORERS: u8 = 4;

    /// A map that passes leads to the camp by every road.
    pub fn check(&self) -> Result<(), Flaw> {
        if self.steps.len() != Self::STEPS {
            return Err(Flaw::Length);
        }
        for (step, stops) in self.steps.iter().enumerate() {
            let widest = if closes_region(step) { 1 } else { Self::LANES };
            if !(1..=widest).contains(&stops.len()) {
                return Err(Flaw::Width(step));
            }
        }
        for (step, stops) in self.steps.iter().enumerate() {
            (0..stops.len()).try_for_each(|lane| self.check_stop(step, lane))?;
        }
        let is_repeated = |&index: &usize| self.charms[..index].contains(&self.charms[index]);
        (0..self.charms.len()).find(is_repeated).map_or(Ok(()), |at| Err(Flaw::RepeatedCharm(at)))
    }

    fn check_stop(&self, step: usize, lane: usize) -> Result<(), Flaw> {
        let (Stop { place, next }, is_last) = (&self.steps[step][lane], step + 1 == Self::STEPS);
        let in_place = match place {
            Place::Camp => is_last,
            Place::Guardian(_) => closes_region(step) && !is_last,
            _ => !closes_region(step),
        };
        let in_range = match place {
            Place::Duel { rank, .. } => (1..=Self::TOP_RANK).contains(rank),
            Place::Ruin { explorers } => (2..=Self::MOST_EXPLORERS).contains(explorers),
            _ => true,
        };
        let ahead = self.steps.get(step + 1).map_or(0, Vec::len);
        let leads_on = next.is_empty() == is_last
            && next.is_sorted_by(|upper, lower| upper < lower)
            && next.iter().all(|&lane| lane < ahead);
        match (in_place, in_range, leads_on) {
            (false, ..) => Err(Flaw::Misplaced(step, lane)),
            (_, false, _) => Err(Flaw::Numbers(step, lane)),
            (.., false) => Err(Flaw::Roads(step, lane)),
            _ => Ok(()),
        }
    }
}

pub(super) fn closes_region(step: usize) -> bool {
    (step + 1).is_multiple_of(Region::STEPS)
}
