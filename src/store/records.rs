//! The records in memory: ranked, and with their sums kept, so that no screen has to count.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;

use super::mode_id::ModeId;
use super::record::{GameId, Rank, Record};
use crate::name::Name;

#[derive(Debug, Default)]
pub struct Records {
    boards: BTreeMap<ModeId, BTreeMap<String, Board>>,
    players: BTreeMap<ModeId, BTreeMap<Name, Tally>>,
    tallies: BTreeMap<ModeId, Tally>,
    newest: BTreeMap<ModeId, Record>,
    arrivals: u64,
}

#[derive(Debug, Default)]
pub struct Board {
    ranked: Vec<Record>,
    sizes: BTreeSet<u32>,
    totals: BTreeMap<String, u64>,
}

/// A game counts once, however many people have a record of it, and as a win if any of them won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u64,
    pub wins: u64,
    pub points: u64,
    records: u64,
    last_game: Option<GameId>,
    last_win: Option<GameId>,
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

    /// The modes that have a record, which may be a newer version's too.
    pub fn modes(&self) -> impl Iterator<Item = ModeId> {
        self.boards.keys().copied()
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
        self.tallies.get(&mode).copied().unwrap_or_default()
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

    /// As `rank`, among the tables of the record's own size.
    pub fn rank_by_size(&self, record: &Record) -> Rank {
        let Some(seats) = record.seats() else { return self.rank(record) };
        let board = self.board(record.mode, &record.board);
        let count = |list: &[Record]| list.iter().filter(|it| it.seats() == Some(seats)).count();
        let (ahead, rest) = board.split_at(self.rank(record).place - 1);
        let ahead = count(ahead);
        Rank { place: ahead + 1, of: ahead + count(rest) }
    }

    pub(super) fn insert(&mut self, record: &mut Record) {
        self.note_arrival(record);
        self.place(record.clone());
    }

    /// The records of one game arrive together.
    fn note_arrival(&mut self, record: &mut Record) {
        self.arrivals += u64::from(!self.is_newest(record));
        record.arrival = self.arrivals;
        self.tallies.entry(record.mode).or_default().count(record);
        let players = self.players.entry(record.mode).or_default();
        entry(players, &record.name, |tally| tally.count(record));
        let is_outranked = |newest: &Record| newest.standing() <= record.standing();
        if !(self.is_newest(record) && self.newest(record.mode).is_some_and(is_outranked)) {
            self.newest.insert(record.mode, record.clone());
        }
    }

    fn place(&mut self, record: Record) {
        let boards = self.boards.entry(record.mode).or_default();
        boards.entry(record.board.clone()).or_default().insert(record);
    }
}

impl Board {
    pub fn ranked(&self) -> &[Record] {
        &self.ranked
    }

    /// The sizes of the tables that have played on it, smallest first.
    pub fn sizes(&self) -> impl Iterator<Item = u32> {
        self.sizes.iter().copied()
    }

    /// The records of the tables of one size, or else all, each with its place. Equals share one.
    pub fn ranking(&self, seats: Option<u32>) -> impl Iterator<Item = (usize, &Record)> {
        let chosen = self.ranked.iter().filter(move |it| seats.is_none() || it.seats() == seats);
        let mut ahead = None;
        chosen.enumerate().map(move |(index, record)| {
            ahead.take_if(|(_, standing)| *standing != record.standing());
            (ahead.get_or_insert((index + 1, record.standing())).0, record)
        })
    }

    /// A figure's sum over the board.
    pub fn total(&self, key: &str) -> u64 {
        self.totals.get(key).copied().unwrap_or(0)
    }

    fn insert(&mut self, record: Record) {
        self.sizes.extend(record.seats());
        for (key, count) in &record.figures {
            entry(&mut self.totals, key, |total| *total += u64::from(*count));
        }
        let place = self.ranked.partition_point(|other| other.standing() <= record.standing());
        self.ranked.insert(place, record);
    }
}

impl Tally {
    pub fn mean_score(self) -> u64 {
        (self.points + self.records / 2) / self.records.max(1)
    }

    fn count(&mut self, record: &Record) {
        let is_another = |last: &mut Option<GameId>| {
            std::mem::replace(last, record.game).is_none_or(|last| Some(last) != record.game)
        };
        self.games += u64::from(is_another(&mut self.last_game));
        self.wins += u64::from(record.won && is_another(&mut self.last_win));
        self.records += 1;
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
