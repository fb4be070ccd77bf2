//! A journey as a file: its map, and every move with what chance added to it.

#[cfg(test)]
mod tests;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::rules::{Flaw, Map, Move, Seed, Trail};
use super::words;
use crate::duel::Class;
use crate::i18n::Texts;
use crate::json::Fault;
use crate::name::Name;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AdventureFile {
    pub class: Class,
    #[serde(default)]
    pub trail: Trail,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    #[serde(default)]
    pub seed: Seed,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    /// A daily run that was not the day's first.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
    pub map: Map,
    #[serde(default)]
    pub moves: Vec<Move>,
}

/// What is wrong with a file's map, and where.
pub(super) fn fault(flaw: Flaw, texts: &Texts) -> Fault {
    let path = match flaw {
        Flaw::Foreign(key) => return Fault::at(key, words::flaw(texts, flaw)),
        Flaw::Length => "steps".to_owned(),
        Flaw::Width(step) => format!("steps[{step}]"),
        Flaw::Misplaced(step, lane) | Flaw::Numbers(step, lane) => {
            format!("steps[{step}][{lane}].place")
        }
        Flaw::Roads(step, lane) => format!("steps[{step}][{lane}].next"),
        Flaw::RepeatedCharm(index) => format!("charms[{index}]"),
    };
    Fault::at(format!("map.{path}"), words::flaw(texts, flaw))
}
