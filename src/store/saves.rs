//! The game in progress of each mode, for Continue. A save is a plain game file.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Store;
use super::folders::Folders;
use super::game_file::GameFile;
use super::mode_id::ModeId;
use super::notice::Notices;
use super::writer::Job;
use crate::json::Fault;

pub struct Save {
    file: GameFile,
    time: Option<SystemTime>,
}

impl Store {
    /// The saves that follow are of a new game, which the player wants in place of the old.
    pub fn begin_game(&mut self, _mode: ModeId) {}

    /// Call it after each move.
    pub fn save_game(&mut self, file: GameFile) {
        let mode = file.mode();
        // The clock may have been put back since another mode was saved.
        let latest = self.saves.values().filter_map(|save| save.time).max();
        let after = latest.and_then(|time| time.checked_add(std::time::Duration::from_nanos(1)));
        let time = after.max(Some(SystemTime::now()));
        self.saves.insert(mode, Save { file: file.clone(), time });
        self.writer.send(Job::Save(mode, Some(file)));
    }

    /// Call it when a game is abandoned, or after its records have been added.
    pub fn clear_save(&mut self, mode: ModeId) {
        self.saves.remove(&mode);
        self.writer.send(Job::Save(mode, None));
    }

    pub fn has_save(&self, mode: ModeId) -> bool {
        self.saves.contains_key(&mode)
    }

    /// The mode that Continue resumes.
    pub fn latest_save(&self) -> Option<ModeId> {
        self.saves.iter().max_by_key(|(_, save)| save.time).map(|(mode, _)| *mode)
    }

    /// Hands the mode's save to `start`. A save that it refuses counts as damaged: it is set
    /// aside with a notice, and its last good copy is tried.
    pub fn resume_game<T>(
        &mut self,
        mode: ModeId,
        start: impl Fn(&GameFile) -> Result<T, Fault>,
    ) -> Option<T> {
        if let Ok(game) = start(&self.saves.get(&mode)?.file) {
            return Some(game);
        }
        self.flush();
        let time = self.saves.remove(&mode)?.time;
        let (game, file) = self.folders.save(mode).load(&self.notices, |text| {
            let file = GameFile::from_text(text)?;
            Ok((start(&file)?, file))
        })?;
        self.saves.insert(mode, Save { file, time });
        Some(game)
    }
}

/// The save that was written last, found without opening the store.
pub fn latest_save_file(data_dir: Option<&Path>) -> Option<PathBuf> {
    let folders = Folders::find(data_dir);
    let saves = folders.saved_modes().into_iter().map(|mode| folders.save(mode));
    saves.filter_map(|save| Some((save.modified()?, save.path))).max().map(|(_, path)| path)
}

pub fn load_all(folders: &Folders, notices: &Notices) -> BTreeMap<ModeId, Save> {
    let load = |mode| {
        let kept = folders.save(mode);
        // A folder that can't be entered is reported once, with the records.
        kept.path.try_exists().ok()?;
        let file = kept.load(notices, GameFile::from_text)?;
        Some((mode, Save { file, time: kept.modified() }))
    };
    folders.saved_modes().into_iter().filter_map(load).collect()
}
