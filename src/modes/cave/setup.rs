//! Who sits at the table, and how they like to play.

use serde::{Deserialize, Serialize};

use crate::modes::cave::bots::{Strength, Temperament};
use crate::modes::cave::rules::{MAX_SEATS, Rules, Seats};
use crate::name::Name;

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

impl Choosing {
    pub fn id(self) -> &'static str {
        match self {
            Self::InTurn => "in-turn",
            Self::AllAtOnce => "all-at-once",
        }
    }
}

/// Which of the eight figures each seat wears, with its colour and emblem. No two share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<usize>")]
pub struct Looks([u8; MAX_SEATS]);

impl Default for Looks {
    fn default() -> Self {
        Self(std::array::from_fn(|seat| seat as u8))
    }
}

/// A look is no rule, so a list with gaps or repeats is mended and not refused.
impl From<Vec<usize>> for Looks {
    fn from(wishes: Vec<usize>) -> Self {
        let mut looks = Self::default();
        wishes.into_iter().enumerate().for_each(|(seat, look)| looks.give(seat, look));
        looks
    }
}

impl Looks {
    pub fn of(self, seat: usize) -> usize {
        self.0[seat % MAX_SEATS].into()
    }

    /// The seat that had this look gets the other's in exchange.
    pub fn give(&mut self, seat: usize, look: usize) {
        if let Some(holder) = (0..MAX_SEATS).find(|&other| self.of(other) == look)
            && seat < MAX_SEATS
        {
            self.0.swap(seat, holder);
        }
    }
}

/// Helps and variants. They change no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub choosing: Choosing,
    pub show_odds: bool,
    pub hide_banked: bool,
    pub log: bool,
    pub looks: Looks,
    /// The seconds that a person has to choose, after which they leave. 0 is no limit.
    #[serde(skip_serializing_if = "is_zero")]
    pub timer: u8,
}

fn is_zero(seconds: &u8) -> bool {
    *seconds == 0
}

impl Default for Options {
    fn default() -> Self {
        let (choosing, looks) = Default::default();
        Self { choosing, show_odds: false, hide_banked: false, log: true, looks, timer: 0 }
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

    pub fn masters(&self) -> Seats {
        let strength = |seat: usize| self.explorers[seat].computer.map(|it| it.strength);
        (0..self.explorers.len()).filter(|&seat| strength(seat) == Some(Strength::Master)).collect()
    }

    /// A person's name and look, or nothing for a computer.
    pub fn people_by_seat(&self) -> Vec<Option<(Name, usize)>> {
        let person = |(seat, explorer): (usize, &Explorer)| {
            explorer
                .computer
                .is_none()
                .then(|| (explorer.name.clone(), self.options.looks.of(seat)))
        };
        self.explorers.iter().enumerate().map(person).collect()
    }

    /// Numbers the explorers whose names repeat.
    pub fn told_apart(mut self) -> Self {
        let names = Name::told_apart(&self.names().cloned().collect::<Vec<_>>());
        self.explorers.iter_mut().zip(names).for_each(|(explorer, name)| explorer.name = name);
        self
    }
}
