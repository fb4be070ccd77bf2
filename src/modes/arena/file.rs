//! An Arena run as a file.

use serde::{Deserialize, Serialize};

use super::set_up::SetUp;
use crate::duel::rival::{Difficulty, Habit};
use crate::duel::{Class, Turn};
use crate::name::Name;

#[derive(Serialize, Deserialize)]
pub struct ArenaFile {
    class: Class,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<Name>,
    #[serde(default)]
    seed: u64,
    #[serde(default)]
    difficulty: Difficulty,
    #[serde(default)]
    classic: bool,
    duels: Vec<DuelEntry>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct DuelEntry {
    pub rival: Class,
    /// The rival's id. One that this version doesn't know is no fault.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub who: Option<String>,
    /// The one that it drew, if it has several.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub habit: Option<Habit>,
    #[serde(default)]
    pub turns: Vec<Turn>,
}

#[derive(Clone)]
pub enum Move {
    /// Begins a duel. Its turns follow as moves of their own.
    Challenge(Box<DuelEntry>),
    Turn(Turn),
}

impl ArenaFile {
    pub fn new(set_up: SetUp, seed: u64, moves: &[Move]) -> Self {
        let mut duels = Vec::<DuelEntry>::new();
        for played in moves {
            match (played, duels.last_mut()) {
                (Move::Challenge(duel), _) => duels.push(*duel.clone()),
                (Move::Turn(turn), Some(duel)) => duel.turns.push(*turn),
                (Move::Turn(_), None) => {}
            }
        }
        let SetUp { class, name, difficulty, classic } = set_up;
        Self { class, name, seed, difficulty, classic, duels }
    }

    /// The set-up, the seed and the moves.
    pub fn into_parts(self) -> (SetUp, u64, Vec<Move>) {
        let Self { class, name, seed, difficulty, classic, duels } = self;
        let moves = duels.into_iter().flat_map(|mut duel| {
            let turns = std::mem::take(&mut duel.turns).into_iter().map(Move::Turn);
            [Move::Challenge(Box::new(duel))].into_iter().chain(turns)
        });
        (SetUp { class, name, difficulty, classic }, seed, moves.collect())
    }
}
