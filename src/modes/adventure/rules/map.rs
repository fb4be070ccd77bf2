//! All that is laid out before the first step: the stops, and the order of what she will find.

use serde::{Deserialize, Serialize};

use super::cards::{self, CardId, FoeId, Rank};
use super::{Charm, Encounter, Feat, Guardian, Potion, Region};
use crate::duel::Class;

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
    /// A card duel.
    Foe {
        foe: FoeId,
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
            Self::Foe { foe, .. } => foe.rank.id(),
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

    /// No road forces one.
    pub fn is_a_dare(self) -> bool {
        self.is_ruin() || matches!(self, Self::Foe { foe, .. } if foe.rank == Rank::Elite)
    }

    fn is_of(self, ruleset: u32) -> bool {
        let (is_plain, prize) = match self {
            Self::Duel { prize, .. } => (true, prize),
            Self::Guardian(_) => (true, None),
            Self::Foe { prize, .. } => (false, prize),
            _ => return true,
        };
        is_plain == (ruleset < cards::RULESET)
            && !matches!(prize, Some(Prize::Potion(potion)) if potion.under(ruleset).is_none())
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
    /// The cards that she may find.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) cards: Vec<CardId>,
    /// The foes whose habits she reads sooner, having met them before this journey.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub studied: Vec<FoeId>,
    /// A secret too. With cards, every shuffle, reward and choice of a foe's follows from it.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) luck: u32,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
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
    /// This key of the file holds something of another ruleset.
    Foreign(&'static str),
}

impl Map {
    pub const STEPS: usize = Region::ALL.len() * Region::STEPS;
    pub const LANES: usize = 3;
    pub const TOP_RANK: u8 = 5;
    pub const MOST_EXPLORERS: u8 = 4;

    /// Leaves out the cards and charms that only other feats unlock.
    pub fn keep_unlocked(&mut self, feats: &[Feat]) {
        let is_open = |lock: Option<Feat>| lock.is_none_or(|feat| feats.contains(&feat));
        self.cards.retain(|card| is_open(card.unlock));
        self.charms.retain(|charm| is_open(charm.unlock));
    }

    /// With each charm and encounter as the ruleset has it.
    pub(super) fn under(mut self, ruleset: u32) -> Result<Self, Flaw> {
        let charms: Option<_> = self.charms.iter().map(|it| it.under(ruleset)).collect();
        self.charms = charms.ok_or(Flaw::Foreign("map.charms"))?;
        let encounters: Option<_> = self.encounters.iter().map(|it| it.under(ruleset)).collect();
        self.encounters = encounters.ok_or(Flaw::Foreign("map.encounters"))?;
        if !self.steps.iter().flatten().all(|stop| stop.place.is_of(ruleset)) {
            return Err(Flaw::Foreign("map.steps"));
        }
        for stop in self.steps.iter_mut().flatten() {
            if let Place::Foe { prize: Some(Prize::Potion(potion)), .. } = &mut stop.place {
                *potion = potion.under(ruleset).unwrap_or(*potion);
            }
        }
        let named = std::mem::take(&mut self.cards);
        self.cards = CardId::all(ruleset).into_iter().filter(|card| named.contains(card)).collect();
        Ok(self)
    }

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
            Place::Foe { foe, .. } if foe.rank == Rank::Kidnapper => false,
            Place::Foe { foe, .. } if foe.rank == Rank::Guardian => closes_region(step) && !is_last,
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
