//! What is chosen before a journey.

use jiff::Zoned;
use jiff::civil::Date;
use serde::Deserialize;

use super::rules::{Seed, Trail};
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
    pub name: Option<Name>,
}

impl Default for SetUp {
    fn default() -> Self {
        Self { class: Class::Archer, trail: Trail::default(), seed: None, daily: None, name: None }
    }
}

impl SetUp {
    /// By the player's own calendar.
    pub fn today() -> Date {
        Zoned::now().date()
    }

    /// A daily run sets its own trail and seed.
    pub fn settled(self) -> Self {
        let Some(day) = self.daily else { return self };
        let seed = Some(Seed::of_day(day.year(), day.month(), day.day()));
        Self { trail: Trail::default(), seed, ..self }
    }

    /// The list of records on which such a run is ranked.
    pub fn board(&self) -> String {
        if self.daily.is_some() { "daily".into() } else { format!("trail-{}", self.trail.number) }
    }
}
