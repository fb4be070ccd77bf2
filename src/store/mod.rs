//! Records, settings and saves. Changes take effect in memory at once, and a thread of the
//! store's own writes them, so that no frame waits for the disk. See `docs/manual/files.md`.

mod disk;
mod document;
mod edit;
mod folders;
mod game_file;
mod kept;
mod mode_id;
mod notice;
mod record;
mod records;
mod records_file;
mod saves;
mod settings;
mod slot;
#[cfg(test)]
mod tests;
pub mod titles;
mod writer;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

pub use document::Document;
use folders::Folders;
pub use notice::Notice;
use notice::{Notices, Unsaved};
use record::GameId;
pub use record::{Rank, Record};
pub use records::{Board, Records, Tally};
use records_file::Report;
use saves::Saves;
pub use saves::latest_save_file;
pub use settings::{AnimationSpeed, Settings, chosen_language};
use writer::{Change, Job, Writer};

use crate::json::Fault;
pub use game_file::GameFile;
pub use mode_id::ModeId;

pub struct Store {
    folders: Folders,
    writer: Writer,
    notices: Notices,
    settings: Settings,
    /// The settings as last stored, to tell what a change has touched.
    stored_settings: serde_json::Value,
    documents: BTreeMap<&'static str, document::Held>,
    saves: Saves,
    /// Whether this version has a file's mode and ruleset.
    can_play: fn(&GameFile) -> bool,
    records: Records,
    records_are_read: bool,
    /// Finished games that aren't on disk yet, so that they can be watched all the same.
    unwritten: BTreeMap<GameId, GameFile>,
    #[cfg(test)]
    temporary_folder: Option<tempfile::TempDir>,
}

impl Store {
    /// Opens `--data-dir`, or else the user's folders. Whatever is wrong becomes a notice.
    pub fn open_for(
        data_dir: Option<&Path>,
        can_play: fn(&GameFile) -> bool,
        is_modded: bool,
    ) -> Self {
        let folders = Folders::find(data_dir).modded(is_modded);
        let notices = Notices::default();
        let (settings, stored_settings) = settings::load(&folders, &notices);
        let mut store = Self {
            saves: Saves::default(),
            can_play,
            writer: Writer::start(folders.clone(), notices.clone()),
            folders,
            notices,
            settings,
            stored_settings,
            documents: BTreeMap::new(),
            records: Records::default(),
            records_are_read: false,
            unwritten: BTreeMap::new(),
            #[cfg(test)]
            temporary_folder: None,
        };
        store.refresh_saves();
        store
    }

    /// For games of any mode and ruleset.
    #[cfg(test)]
    pub fn open(data_dir: Option<&Path>) -> Self {
        Self::open_for(data_dir, |_| true, false)
    }

    /// An empty store in a folder that goes with it.
    #[cfg(test)]
    pub fn temporary() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Self::open(Some(folder.path()));
        store.temporary_folder = Some(folder);
        store
    }

    /// Records the mode's game, with one record for each person, in place of its save.
    pub fn finish_game(&mut self, file: GameFile, mut records: Vec<Record>) -> Vec<Rank> {
        if records.is_empty() {
            self.clear_save(file.mode());
            return Vec::new();
        }
        self.wait_for_records();
        let (id, date) = (GameId::random(), record::now());
        for record in &mut records {
            (record.mode, record.date, record.game) = (file.mode(), date, Some(id));
            self.records.insert(record);
        }
        let ranks = records.iter().map(|record| self.records.rank_by_size(record)).collect();
        self.unwritten.insert(id, file.clone());
        self.writer.send(Job::Note(id));
        let slot = self.take_slot(file.mode()).unwrap_or_default();
        self.end(slot, Change::Finish(records_file::Finished { id, file, records }));
        ranks
    }

    /// The records, or nothing in the moment after start-up while they are being read.
    pub fn records(&self) -> Option<&Records> {
        self.records_are_read.then_some(&self.records)
    }

    /// Asks for the records that another copy of the game has added; they come with a `poll`.
    pub fn refresh_records(&self) {
        self.writer.send(Job::ReadRecords);
    }

    pub fn wait_for_records(&mut self) -> &Records {
        if !self.records_are_read {
            self.refresh_records();
        }
        while !self.records_are_read
            && let Some(report) = self.writer.wait()
        {
            self.hear(report);
        }
        &self.records
    }

    /// The game behind a record, for watching.
    pub fn game_of(&self, record: &Record) -> Result<GameFile, Fault> {
        let id = record.game.ok_or_else(|| std::io::Error::from(std::io::ErrorKind::NotFound))?;
        match self.unwritten.get(&id) {
            Some(file) => Ok(file.clone()),
            None => GameFile::read(&self.folders.game(record.mode, id)),
        }
    }

    pub fn game_path(&self, record: &Record) -> Option<PathBuf> {
        Some(self.folders.game(record.mode, record.game?))
    }

    pub fn is_about_records(&self, notice: &Notice) -> bool {
        notice.file() == Some(&self.folders.records().path)
    }

    /// Takes in what the writer has done, and gives what the player has yet to be told.
    /// It never waits: call it on every tick.
    pub fn poll(&mut self) -> Vec<Notice> {
        while let Some(report) = self.writer.poll() {
            self.hear(report);
        }
        self.notices.take()
    }

    /// Waits until every change has been tried, and tells whether all are safe on disk.
    /// Dropping the store does the same.
    pub fn flush(&mut self) -> bool {
        self.why_unsaved().is_none()
    }

    /// As `flush`, with the cause.
    pub fn why_unsaved(&mut self) -> Option<Unsaved> {
        let (answer, answered) = mpsc::channel();
        self.writer.send(Job::Flush(answer));
        answered.recv().unwrap_or_else(|error| {
            Some(Unsaved {
                file: self.folders.records().path,
                fault: Fault::at("", error.to_string()),
            })
        })
    }

    fn hear(&mut self, report: Report) {
        match report {
            Report::AllRecords(records) => (self.records, self.records_are_read) = (records, true),
            Report::MoreRecords(records) => {
                records.into_iter().for_each(|mut record| self.records.insert(&mut record));
            }
            Report::Written(id) => drop(self.unwritten.remove(&id)),
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
    }
}
