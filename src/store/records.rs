//! The records in memory: ranked, and with their sums kept, so that no screen has to count.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::mode_id::ModeId;
use super::record::{GameId, Rank, Record};
use crate::name::Name;

#[derive(Debug, Default)]
pub struct Records {
    boards: BTreeMap<ModeId, BTreeMap<String, Board>>,
    players: BTreeMap<ModeId, BTreeMap<Name, Tally>>,
    newest: BTreeMap<ModeId, Record>,
    arrivals: u64,
}

#[derive(Debug, Default)]
pub struct Board {
    ranked: Vec<Record>,
    tally: Tally,
    totals: BTreeMap<String, u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u64,
    pub wins: u64,
    pub points: u64,
}

impl Records {
    pub(super) fn from_unsorted(mut all: Vec<Record>) -> Self {
        let mut records = Self::default();
        all.iter_mut().for_each(|record| records.note_arrival(record));
        all.sort_by_cached_key(Record::standing);
        all.into_iter().for_each(|record| records.place(record));
        records
    }

    pub fn is_empty(&self) -> bool {
        self.boards.is_empty()
    }

    /// A mode's boards that hold a record, in the order of their ids.
    pub fn boards(&self, mode: ModeId) -> impl Iterator<Item = (&str, &Board)> {
        self.boards.get(&mode).into_iter().flatten().map(|(id, board)| (id.as_str(), board))
    }

    /// A board's records, best first.
    pub fn board(&self, mode: ModeId, id: &str) -> &[Record] {
        self.boards.get(&mode).and_then(|boards| boards.get(id)).map_or(&[], Board::ranked)
    }

    pub fn tally(&self, mode: ModeId) -> Tally {
        self.boards(mode).fold(Tally::default(), |sum, (_, Board { tally, .. })| Tally {
            games: sum.games + tally.games,
            wins: sum.wins + tally.wins,
            points: sum.points + tally.points,
        })
    }

    pub fn players(&self, mode: ModeId) -> impl Iterator<Item = (&Name, Tally)> {
        self.players.get(&mode).into_iter().flatten().map(|(name, tally)| (name, *tally))
    }

    /// The best record of the mode's latest game.
    pub fn newest(&self, mode: ModeId) -> Option<&Record> {
        self.newest.get(&mode)
    }

    pub fn is_newest(&self, record: &Record) -> bool {
        self.newest(record.mode).is_some_and(|newest| game_of(newest) == game_of(record))
    }

    pub fn rank(&self, record: &Record) -> Rank {
        let board = self.board(record.mode, &record.board);
        let ahead = board.partition_point(|other| other.standing() < record.standing());
        Rank { place: ahead + 1, of: board.len() }
    }

    pub(super) fn insert(&mut self, record: &mut Record) {
        self.note_arrival(record);
        self.place(record.clone());
    }

    /// The records of one game arrive together.
    fn note_arrival(&mut self, record: &mut Record) {
        self.arrivals += u64::from(!self.is_newest(record));
        record.arrival = self.arrivals;
        let is_outranked = |newest: &Record| newest.standing() <= record.standing();
        if !(self.is_newest(record) && self.newest(record.mode).is_some_and(is_outranked)) {
            self.newest.insert(record.mode, record.clone());
        }
    }

    fn place(&mut self, record: Record) {
        let players = self.players.entry(record.mode).or_default();
        entry(players, &record.name, |tally| tally.count(&record));
        let boards = self.boards.entry(record.mode).or_default();
        boards.entry(record.board.clone()).or_default().insert(record);
    }
}

impl Board {
    pub fn ranked(&self) -> &[Record] {
        &self.ranked
    }

    /// A figure's sum over the board.
    pub fn total(&self, key: &str) -> u64 {
        self.totals.get(key).copied().unwrap_or(0)
    }

    fn insert(&mut self, record: Record) {
        self.tally.count(&record);
        for (key, count) in &record.figures {
            entry(&mut self.totals, key, |total| *total += u64::from(*count));
        }
        let place = self.ranked.partition_point(|other| other.standing() <= record.standing());
        self.ranked.insert(place, record);
    }
}

impl Tally {
    fn count(&mut self, record: &Record) {
        self.games += 1;
        self.wins += u64::from(record.won);
        self.points += u64::from(record.score);
    }
}

fn game_of(record: &Record) -> (Timestamp, Option<GameId>) {
    (record.date, record.game)
}

/// As `BTreeMap::entry`, but it copies the key only when that is new.
fn entry<K: Ord + Clone, V: Default>(map: &mut BTreeMap<K, V>, key: &K, change: impl Fn(&mut V)) {
    match map.get_mut(key) {
        Some(value) => change(value),
        None => change(map.entry(key.clone()).or_default()),
    }
}
