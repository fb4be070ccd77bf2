//! What is chosen before a journey.

use jiff::Zoned;
use jiff::civil::Date;
use serde::Deserialize;

use super::cards::{self, FoeId};
use super::rules::{Feat, Seed, Trail};
use crate::duel::Class;
use crate::name::Name;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default)]
pub struct SetUp {
    pub class: Class,
    pub trail: Trail,
    /// With none, the sitting draws one.
    pub seed: Option<Seed>,
    /// The day whose run this is.
    pub daily: Option<Date>,
    /// It is not that day's first, and so is not ranked.
    pub practice: bool,
    pub name: Option<Name>,
    /// Only what these unlock is in the pool. With none given, all is.
    pub feats: Option<Vec<Feat>>,
    /// The foes that she has met before, whose habits she reads sooner.
    pub studied: Vec<FoeId>,
}

impl Default for SetUp {
    fn default() -> Self {
        Self {
            class: Class::Archer,
            trail: Trail::default(),
            seed: None,
            daily: None,
            practice: false,
            name: None,
            feats: None,
            studied: Vec::new(),
        }
    }
}

impl SetUp {
    /// By the player's own calendar.
    pub fn today() -> Date {
        Zoned::now().date()
    }

    /// A daily run sets its own trail and seed, and is the same for everyone.
    pub fn settled(self) -> Self {
        let Some(day) = self.daily else { return self };
        let seed = Some(Seed::of_day(day.year(), day.month(), day.day()));
        Self { trail: Trail::default(), seed, feats: None, studied: Vec::new(), ..self }
    }

    /// The list of records on which such a run is ranked.
    pub fn board(&self, ruleset: u32) -> String {
        let rules = if ruleset >= cards::RULESET { "cards-" } else { "" };
        match self.daily {
            Some(_) => format!("{rules}daily"),
            None => format!("{rules}trail-{}", self.trail.number),
        }
    }
}
