//! The game in progress of each mode, for Continue. A save is a plain game file.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Store;
use super::folders::Folders;
use super::notice::Notices;
use super::writer::Job;
use crate::game::file::{Game, GameFile};
use crate::json::Fault;
use crate::modes::Mode;

pub struct Save {
    file: GameFile,
    time: Option<SystemTime>,
}

impl Store {
    /// Call it after each move.
    pub fn save<G: Game>(&mut self, game: &G) {
        let file = GameFile::new(game);
        // The clock may have been put back since another mode was saved.
        let latest = self.saves.values().filter_map(|save| save.time).max();
        let after = latest.and_then(|time| time.checked_add(std::time::Duration::from_nanos(1)));
        let time = after.max(Some(SystemTime::now()));
        self.saves.insert(G::MODE, Save { file: file.clone(), time });
        self.writer.send(Job::Save(G::MODE, Some(file)));
    }

    /// Call it when a game is abandoned, or after its records have been added.
    pub fn clear_save(&mut self, mode: Mode) {
        self.saves.remove(&mode);
        self.writer.send(Job::Save(mode, None));
    }

    pub fn has_save(&self, mode: Mode) -> bool {
        self.saves.contains_key(&mode)
    }

    /// The mode that Continue resumes.
    pub fn latest_save(&self) -> Option<Mode> {
        self.saves.iter().max_by_key(|(_, save)| save.time).map(|(mode, _)| *mode)
    }

    /// Hands the mode's save to `start`. A save that it refuses counts as damaged: it is set
    /// aside with a notice, and its last good copy is tried.
    pub fn resume<G: Game, T, E: Debug>(&mut self, start: impl Fn(G) -> Result<T, E>) -> Option<T> {
        let start = |file: &GameFile| {
            start(file.parse()?).map_err(|refusal| Fault::at("", format!("{refusal:?}")))
        };
        if let Ok(game) = start(&self.saves.get(&G::MODE)?.file) {
            return Some(game);
        }
        self.flush();
        let time = self.saves.remove(&G::MODE)?.time;
        let (game, file) = self.folders.save(G::MODE).load(&self.notices, |text| {
            let file = GameFile::from_text(text)?;
            Ok((start(&file)?, file))
        })?;
        self.saves.insert(G::MODE, Save { file, time });
        Some(game)
    }
}

/// The save that was written last, found without opening the store.
pub fn latest_save_file(data_dir: Option<&Path>) -> Option<PathBuf> {
    let folders = Folders::find(data_dir);
    let saves = Mode::ALL.map(|mode| folders.save(mode)).into_iter();
    saves.filter_map(|save| Some((save.modified()?, save.path))).max().map(|(_, path)| path)
}

pub fn load_all(folders: &Folders, notices: &Notices) -> BTreeMap<Mode, Save> {
    let load = |mode| {
        let kept = folders.save(mode);
        // A folder that can't be entered is reported once, with the records.
        kept.path.try_exists().ok()?;
        let file = kept.load(notices, GameFile::from_text)?;
        Some((mode, Save { file, time: kept.modified() }))
    };
    Mode::ALL.into_iter().filter_map(load).collect()
}
