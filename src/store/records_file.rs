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
use super::writer::Report;
use crate::json;
use crate::json::Fault;

const FORMAT: u64 = 1;

pub struct Finished {
    pub id: GameId,
    pub file: GameFile,
    pub records: Vec<Record>,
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
    folders.records().update(notices, read, |found| {
        let (old, is_there) = found.unwrap_or_default();
        let new: Vec<String> = game.records.iter().filter(|_| !is_there).map(json::write).collect();
        let lines: Vec<&str> =
            old.iter().map(|raw| raw.get()).chain(new.iter().map(|line| &**line)).collect();
        format!("{{\"format\": {FORMAT}, \"records\": [\n{}\n]}}", lines.join(",\n"))
    })
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<Vec<T>, Fault> {
    json::require_format(text, FORMAT)?;
    Ok(json::parse::<Listing<T>>(text)?.records)
}
