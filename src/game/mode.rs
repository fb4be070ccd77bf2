//! What a mode must provide. `docs/contributing/adding.md` walks through it.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::chance::Chance;
use super::choices::Choices;
use crate::i18n::Texts;
use crate::json::Fault;
use crate::name::Name;
use crate::store::{ModeId, Record, Store};

/// The state of one game of a mode, with its seed. `Game` is all that changes it.
pub trait Mode: Clone + 'static {
    const ID: ModeId;
    /// The newest ruleset. Every one from 1 up to it must play as it did when released.
    const RULESET: u32 = 1;
    /// Whether there is something to see before the first move. If not, a replay plays it at once.
    const HAS_OPENING_POSITION: bool = false;

    /// What is chosen before a game, under the file's own keys. Every key has a default, which
    /// is that of a first visit to the set-up screen.
    type SetUp: DeserializeOwned;
    /// The game file, less `format`, `mode` and `ruleset`. It must let unknown keys pass.
    type File: Serialize + DeserializeOwned;
    /// What a seat wants.
    type Command: Clone + PartialEq + Serialize + DeserializeOwned;
    /// What happened, with all that chance and the computer added.
    type Move: Clone;
    /// What a move led to, for screens to animate.
    type Event;
    /// Why the rules forbid a move.
    type Refusal: Debug;
    /// All that a seat may know: no seed, no card to come, no other seat's secret.
    type View: Serialize;

    fn start(set_up: Self::SetUp, ruleset: u32, seed: u64, texts: &Texts) -> Result<Self, Fault>;

    /// The game before its first move, and the file's moves, which `apply` will check.
    fn open(
        file: Self::File,
        ruleset: u32,
        texts: &Texts,
    ) -> Result<(Self, Vec<Self::Move>), Fault>;

    /// The reverse of `open`, for the game that `log` has led to.
    fn file(&self, log: &[Self::Move]) -> Self::File;

    fn ruleset(&self) -> u32 {
        1
    }

    /// What the person at `seat` can choose now. Nothing, if they are not asked, if the computer
    /// has the seat, or if there is no such seat.
    fn legal(&self, seat: usize) -> Vec<Self::Command>;

    /// The move that follows, once all who were asked have chosen, or when nobody is asked. Its
    /// chance must follow from the seed and the state alone, so that reloading changes nothing.
    fn decide(&self, chosen: &Choices<Self::Command>) -> Option<Self::Move>;

    /// A refused move must change nothing.
    fn apply(&mut self, played: &Self::Move) -> Result<Vec<Self::Event>, Self::Refusal>;

    fn is_over(&self) -> bool;

    fn view(&self, seat: usize) -> Self::View;

    /// In a mode that phones can play: by seat, a person's name and look, or nothing for a computer.
    fn people(&self) -> Vec<Option<(Name, usize)>> {
        Vec::new()
    }

    /// In a replay, called before each move. It lets a hint of that move, such as a rival's
    /// tell, come from the file, and lays open what was hidden only from the players.
    fn replaying(&mut self, _next: Option<&Self::Move>) {}

    /// Called after each move by `ptp-rpg replay`, which never looks back. A mode with a bulky
    /// history lets it go, and keeps what `apply`, `state` and the telling need.
    fn forget_past(&mut self) {}

    /// What our strongest computer player would pick.
    fn advise(
        view: &Self::View,
        legal: &[Self::Command],
        chance: &mut Chance,
    ) -> Option<Self::Command>;

    fn score(&self, seat: usize) -> Score;

    /// What `replay --json` prints.
    fn state(&self) -> serde_json::Value;

    /// What a finished game leaves in the records: one for each person, or none.
    fn records(&self) -> Vec<Record>;

    /// Keeps what outlasts the game, such as a journal, after each move that is really played.
    fn remember(&self, _played: &Played<Self>, _store: &mut Store) {}

    fn explain(refusal: &Self::Refusal, texts: &Texts) -> String;

    /// Where in a file the next move stands, such as `duels[0].turns[3]`. `count` came before.
    fn place_in_file(&self, next: &Self::Move, count: usize, refusal: &Self::Refusal) -> String;

    /// The lines before the first move.
    fn tell_start(&self, _texts: &Texts) -> Vec<String> {
        Vec::new()
    }

    /// The move just played.
    fn tell(&self, played: &Played<Self>, texts: &Texts) -> Vec<String>;

    /// Where the game stands, after a file's last move.
    fn tell_standing(&self, texts: &Texts) -> Vec<String>;

    /// The title of a list of records. One that this version doesn't know has none.
    fn board_title(_board: &str, _texts: &Texts) -> Option<String> {
        None
    }
}

/// A move, and what it led to.
pub struct Played<M: Mode> {
    pub what: M::Move,
    pub events: Vec<M::Event>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub points: u32,
    pub won: bool,
}
