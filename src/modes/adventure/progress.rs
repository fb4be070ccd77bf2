//! What lasts from one journey to the next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::rules::{Ending, Journey, Trail};
use super::set_up::SetUp;
use crate::duel::Class;
use crate::store::Document;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The last choices, as the next run's defaults.
    pub class: Class,
    pub trail: Trail,
    /// The hardest trail that is open.
    pub unlocked: Trail,
    /// A map, so that two copies of the game merge what they found.
    endings: BTreeMap<String, bool>,
}

impl Default for Progress {
    fn default() -> Self {
        let SetUp { class, trail, .. } = SetUp::default();
        Self { class, trail, unlocked: trail, endings: BTreeMap::new() }
    }
}

impl Document for Progress {
    const NAME: &'static str = "adventure-progress";
}

impl Progress {
    pub fn has_seen(&self, ending: Ending) -> bool {
        self.endings.contains_key(ending.id())
    }

    pub(super) fn learn(&mut self, set_up: &SetUp, journey: &Journey) {
        self.class = set_up.class;
        if set_up.daily.is_none() {
            self.trail = set_up.trail;
        }
        let Some(ending) = journey.ending() else { return };
        self.endings.insert(ending.id().into(), true);
        let earned = journey.trail().next(journey.ruleset()).filter(|_| ending.is_won());
        if let Some(trail) = earned.filter(|trail| trail.number > self.unlocked.number) {
            self.unlocked = trail;
        }
    }
}
