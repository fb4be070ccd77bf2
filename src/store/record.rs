//! One person's result in one finished game.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::hash::{BuildHasher, RandomState};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::mode_id::ModeId;
use crate::name::Name;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub mode: ModeId,
    /// The list within the mode on which this is ranked, such as `mage-classic`.
    #[serde(default)]
    pub board: String,
    pub name: Name,
    pub score: u32,
    /// Between equal scores the lower ranks first, and then the older.
    #[serde(default)]
    pub tie_break: u32,
    #[serde(default)]
    pub won: bool,
    #[serde(default)]
    pub date: Timestamp,
    #[serde(default)]
    pub(super) figures: BTreeMap<String, u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) game: Option<GameId>,
    /// Counts the games in the order of the file, which is right even when the clock was wrong.
    #[serde(skip)]
    pub arrival: u64,
}

/// A record's place on its board, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    pub place: usize,
    pub of: usize,
}

impl Record {
    /// The store fills in the mode, the date and the game when the record is added.
    pub fn new(board: impl Into<String>, name: Name, score: u32, won: bool) -> Self {
        Self {
            mode: ModeId::new("none"),
            board: board.into(),
            name,
            score,
            tie_break: 0,
            won,
            date: Timestamp::UNIX_EPOCH,
            figures: BTreeMap::new(),
            game: None,
            arrival: 0,
        }
    }

    pub fn with_tie_break(self, tie_break: u32) -> Self {
        Self { tie_break, ..self }
    }

    /// Adds to a count of the mode's own. Boards sum them for the lifetime statistics.
    pub fn with_figure(mut self, key: impl Into<String>, count: u32) -> Self {
        if count > 0 {
            *self.figures.entry(key.into()).or_default() += count;
        }
        self
    }

    pub fn figure(&self, key: &str) -> u32 {
        self.figures.get(key).copied().unwrap_or(0)
    }

    /// How many played, in a mode where that varies. Tables of each size are ranked apart too.
    pub fn seats(&self) -> Option<u32> {
        self.figures.get("players").copied()
    }

    /// Sorts best first.
    pub fn standing(&self) -> impl Ord + use<> {
        (Reverse(self.score), self.tie_break, self.arrival)
    }
}

pub fn now() -> Timestamp {
    Timestamp::try_from(std::time::SystemTime::now())
        .and_then(|now| Timestamp::from_microsecond(now.as_microsecond()))
        .unwrap_or_default()
}

/// Names a stored game file. Being a number, it can't lead out of the folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(u64);

impl GameId {
    /// Two copies of the game with one `--seed` still draw different ids.
    pub fn random() -> Self {
        Self(RandomState::new().hash_one(()))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}
