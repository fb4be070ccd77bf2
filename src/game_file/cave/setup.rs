//! Who sits at the table, and how they like to play.

use serde::{Deserialize, Serialize};

use crate::bots::cave::{Strength, Temperament};
use crate::name::Name;
use crate::rules::cave::{Rules, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Computer {
    pub temperament: Temperament,
    pub strength: Strength,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explorer {
    pub name: Name,
    /// None for a person.
    pub computer: Option<Computer>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choosing {
    /// The keyboard is handed from one person to the next.
    #[default]
    InTurn,
    /// Everyone has a pair of keys.
    AllAtOnce,
}

/// Helps and variants. They change what is shown, and no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub choosing: Choosing,
    pub show_odds: bool,
    pub hide_banked: bool,
    pub log: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { choosing: Choosing::InTurn, show_odds: false, hide_banked: false, log: true }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub explorers: Vec<Explorer>,
    pub rules: Rules,
    pub options: Options,
}

impl Setup {
    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.explorers.iter().map(|explorer| &explorer.name)
    }

    pub fn people(&self) -> Seats {
        (0..self.explorers.len()).filter(|&seat| self.explorers[seat].computer.is_none()).collect()
    }

    /// Numbers the explorers whose names repeat.
    pub fn told_apart(mut self) -> Self {
        let names = Name::told_apart(&self.names().cloned().collect::<Vec<_>>());
        self.explorers.iter_mut().zip(names).for_each(|(explorer, name)| explorer.name = name);
        self
    }
}
