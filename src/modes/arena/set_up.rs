//! The choices made before a run.

use serde::{Deserialize, Serialize};

use crate::duel::Class;
use crate::duel::rival::Difficulty;
use crate::name::Name;
use crate::store::Document;

/// The last ones are kept, as the next run's defaults.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SetUp {
    pub class: Class,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    pub difficulty: Difficulty,
    /// One random challenger, random throws and no tells, whatever the difficulty.
    pub classic: bool,
}

impl Default for SetUp {
    fn default() -> Self {
        Self { class: Class::Warrior, name: None, difficulty: Difficulty::Normal, classic: false }
    }
}

impl Document for SetUp {
    const NAME: &'static str = "arena-set-up";
}

impl SetUp {
    /// `easy`, `normal`, `hard` or `classic`.
    pub fn level(&self) -> &'static str {
        if self.classic { "classic" } else { self.difficulty.id() }
    }

    /// The list of records on which such a run is ranked.
    pub fn board(&self) -> String {
        format!("{}-{}", self.class.id(), self.level())
    }
}
