//! A match as a file.

use serde::{Deserialize, Serialize};

use crate::duel::{Class, Turn};
use crate::name::Name;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct VersusFile {
    pub names: Option<[Name; 2]>,
    pub seed: u64,
    /// With none, the match goes on until the players end it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_of: Option<BestOf>,
    pub duels: Vec<DuelEntry>,
    /// The first release kept a match under this key of an Arena file.
    #[serde(skip_serializing)]
    pub versus: Option<Box<VersusFile>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DuelEntry {
    pub classes: [Class; 2],
    #[serde(default)]
    pub turns: Vec<Turn>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct SetUp {
    pub names: Option<[Name; 2]>,
    pub best_of: BestOf,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(into = "u32")]
pub enum BestOf {
    #[default]
    Three = 3,
    Five = 5,
}

impl BestOf {
    pub fn wins_needed(self) -> u32 {
        self as u32 / 2 + 1
    }
}

impl From<BestOf> for u32 {
    fn from(best_of: BestOf) -> Self {
        best_of as Self
    }
}

impl<'de> Deserialize<'de> for BestOf {
    fn deserialize<D: serde::Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        match i64::deserialize(reader)? {
            3 => Ok(Self::Three),
            5 => Ok(Self::Five),
            other => Err(serde::de::Error::unknown_variant(&other.to_string(), &["3", "5"])),
        }
    }
}
