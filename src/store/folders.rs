//! Where each stored file lives. No part of a path comes from a player or from a file's text.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::kept::Kept;
use super::mode_id::ModeId;
use super::record::GameId;
use crate::json::{MAX_BYTES, MEBIBYTE};

const MAX_RECORDS_BYTES: u64 = 512 * MEBIBYTE;

#[derive(Clone, Debug)]
pub struct Folders {
    data: PathBuf,
    config: PathBuf,
}

impl Folders {
    pub fn find(data_dir: Option<&Path>) -> Self {
        // A user with no home at all gets a folder where the game was started.
        let choose = |base: Option<PathBuf>| {
            data_dir.map_or_else(|| base.unwrap_or_default().join("ptp-rpg"), Path::to_owned)
        };
        Self { data: choose(dirs::data_dir()), config: choose(dirs::config_dir()) }
    }

    pub fn settings(&self) -> Kept {
        Kept::new(self.config.join("settings.json"), MEBIBYTE)
    }

    pub fn records(&self) -> Kept {
        Kept::new(self.data.join("records.json"), MAX_RECORDS_BYTES)
    }

    pub fn save(&self, mode: ModeId) -> Kept {
        Kept::new(self.data.join(format!("saves/{}.json", mode.id())), MAX_BYTES)
    }

    /// The modes that have a save, or the copy of one.
    pub fn saved_modes(&self) -> BTreeSet<ModeId> {
        let entries = std::fs::read_dir(self.data.join("saves")).into_iter().flatten().flatten();
        let mode = |name: &str| ModeId::parse(name.trim_end_matches(".bak").strip_suffix(".json")?);
        entries.filter_map(|entry| mode(entry.file_name().to_str()?)).collect()
    }

    pub fn document(&self, name: &'static str) -> Kept {
        Kept::new(self.data.join(format!("progress/{name}.json")), MEBIBYTE)
    }

    pub fn game(&self, mode: ModeId, id: GameId) -> PathBuf {
        self.data.join(format!("games/{}-{id}.json", mode.id()))
    }
}
