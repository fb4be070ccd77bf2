//! `records.json` and the games behind it, as the writer's thread sees them.

use std::collections::HashSet;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::folders::Folders;
use super::game_file::GameFile;
use super::notice::Notices;
use super::record::{GameId, Record};
use super::records::Records;
use crate::json;
use crate::json::Fault;

/// What the writer tells the store of the records.
pub enum Report {
    AllRecords(Records),
    MoreRecords(Vec<Record>),
    Written(GameId),
}

const FORMAT: u64 = 1;

/// A game on its way from its save into the records.
pub struct Finished {
    pub id: GameId,
    pub file: GameFile,
    pub records: Vec<Record>,
}

#[derive(Deserialize)]
struct Marked {
    finished: Option<(GameId, Vec<Record>)>,
}

impl Finished {
    /// The game with its records under one more key. Saved first, it is never offered again, and
    /// after a kill the next start can finish the job, which its id lets happen only once.
    pub fn marked(&self) -> Result<GameFile, Fault> {
        if Self::left_in(&self.file).is_some() {
            return Ok(self.file.clone());
        }
        let game = self.file.text().strip_suffix('}').unwrap_or_default();
        let mark = json::write(&(self.id, &self.records));
        GameFile::from_text(&format!("{game},\"finished\":{mark}}}"))
    }

    pub fn left_in(save: &GameFile) -> Option<Self> {
        let (id, records) = json::parse::<Marked>(save.text()).ok()?.finished?;
        Some(Self { id, file: save.clone(), records })
    }
}

#[derive(Deserialize)]
struct Listing<T> {
    records: Vec<T>,
}

/// Checks a whole record while keeping next to nothing of it.
#[derive(PartialEq, Deserialize)]
#[serde(from = "Record")]
struct GameOf(Option<GameId>);

impl From<Record> for GameOf {
    fn from(record: Record) -> Self {
        Self(record.game)
    }
}

/// Remembers which games the store has in memory, so as to report only the others.
#[derive(Default)]
pub struct RecordsFile {
    known: Option<HashSet<GameId>>,
}

impl RecordsFile {
    pub fn is_read(&self) -> bool {
        self.known.is_some()
    }

    pub fn note(&mut self, id: GameId) {
        self.known.get_or_insert_default().insert(id);
    }

    pub fn read(&mut self, folders: &Folders, notices: &Notices) -> Report {
        let mut records = folders.records().load(notices, parse::<Record>).unwrap_or_default();
        let is_first = !self.is_read();
        let known = self.known.get_or_insert_default();
        records.retain(|record| is_first || record.game.is_some_and(|id| !known.contains(&id)));
        known.extend(records.iter().filter_map(|record| record.game));
        if is_first {
            Report::AllRecords(Records::from_unsorted(records))
        } else {
            Report::MoreRecords(records)
        }
    }
}

/// Adds a game's records, unless an earlier try did. The others are copied as they stand, with
/// any keys that this version doesn't know.
pub fn append(folders: &Folders, notices: &Notices, game: &Finished) -> Result<(), Fault> {
    let read = |text: &str| {
        let is_there = parse::<GameOf>(text)?.contains(&GameOf(Some(game.id)));
        Ok((json::parse::<Listing<Box<RawValue>>>(text)?.records, is_there))
    };
    let added = folders.records().update(notices, read, |found| {
        let (old, is_there) = found.unwrap_or_default();
        let new: Vec<String> = game.records.iter().map(json::write).collect();
        let lines: Vec<&str> =
            old.iter().map(|raw| raw.get()).chain(new.iter().map(|line| &**line)).collect();
        (!is_there)
            .then(|| format!("{{\"format\": {FORMAT}, \"records\": [\n{}\n]}}", lines.join(",\n")))
    });
    added.map(drop)
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<Vec<T>, Fault> {
    json::require_format(text, FORMAT)?;
    Ok(json::parse::<Listing<T>>(text)?.records)
}
