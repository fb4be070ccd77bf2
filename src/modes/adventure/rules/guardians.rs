//! The guardians who close a region.

use serde::Deserialize;

use super::id::listed;
use crate::duel::Class;
use crate::game::content::{Check, Entry};

listed!(Guardian, GuardianEntry, GUARDIANS);

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GuardianEntry {
    id: &'static str,
    /// It looks and talks like the Arena's champion of this class.
    pub class: Class,
    pub habit: GuardianHabit,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GuardianHabit {
    /// A throw for each third of its HP.
    Thirds,
    /// Beats her most frequent throw, or the latest of those.
    BeatsFavourite,
    /// Paper, rock and scissors, for three turns each.
    Phases,
}

impl Entry for GuardianEntry {
    const KIND: &'static str = "guardians";

    fn id(&self) -> &str {
        self.id
    }

    fn check(&self, check: &Check) -> Result<(), String> {
        let parts = ["habit", "greeting", "beaten"];
        parts.iter().try_for_each(|part| check.text(&format!("adventure-{}-{part}", self.id)))
    }
}
