//! Where each stored file lives. No part of a path comes from a player or from a file's text.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::game_file::GameFile;
use super::kept::Kept;
use super::mode_id::ModeId;
use super::notice::Notices;
use super::record::GameId;
use crate::json::{self, MAX_BYTES, MEBIBYTE};

const MAX_RECORDS_BYTES: u64 = 512 * MEBIBYTE;
const MOST_SAVES_OF_A_MODE: u32 = 99;

/// The names of the saves, the latest last. Their times would mislead once the clock is put back.
#[derive(Default, Serialize, Deserialize)]
struct Order {
    format: u64,
    saves: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Folders {
    data: PathBuf,
    config: PathBuf,
    /// Games under modded rules are saved apart, as each kind would spoil the other.
    pub is_modded: bool,
}

impl Folders {
    pub fn find(data_dir: Option<&Path>) -> Self {
        // A user with no home at all gets a folder where the game was started.
        let choose = |base: Option<PathBuf>| {
            data_dir.map_or_else(|| base.unwrap_or_default().join("ptp-rpg"), Path::to_owned)
        };
        Self {
            data: choose(dirs::data_dir()),
            config: choose(dirs::config_dir()),
            is_modded: false,
        }
    }

    pub fn modded(self, is_modded: bool) -> Self {
        Self { is_modded, ..self }
    }

    pub fn settings(&self) -> Kept {
        Kept::new(self.config.join("settings.json"), MEBIBYTE)
    }

    pub fn records(&self) -> Kept {
        Kept::new(self.data.join("records.json"), MAX_RECORDS_BYTES)
    }

    fn saves_folder(&self) -> PathBuf {
        self.data.join(if self.is_modded { "modded-saves" } else { "saves" })
    }

    fn save_named(&self, name: &str) -> Kept {
        Kept::new(self.saves_folder().join(format!("{name}.json")), MAX_BYTES)
    }

    pub fn save(&self, mode: ModeId) -> Kept {
        self.save_named(mode.id())
    }

    /// `cave.json`, then `cave-2.json` and so on.
    pub fn saves_of(&self, mode: ModeId) -> impl Iterator<Item = Kept> {
        let more =
            (2..=MOST_SAVES_OF_A_MODE).map(move |it| self.save_named(&format!("{mode}-{it}")));
        [self.save(mode)].into_iter().chain(more)
    }

    /// Every save that is there, or whose copy is, with the latest last.
    pub fn saves(&self) -> Vec<Kept> {
        let is_ours = |name: &&str| {
            let (mode, number) = name.split_once('-').unwrap_or((name, "2"));
            let is_in_range = |number| (2..=MOST_SAVES_OF_A_MODE).contains(&number);
            ModeId::parse(mode).is_some() && number.parse().is_ok_and(is_in_range)
        };
        let name = |file: &str| {
            file.trim_end_matches(".bak").strip_suffix(".json").filter(is_ours).map(str::to_owned)
        };
        let entries = std::fs::read_dir(self.saves_folder()).into_iter().flatten().flatten();
        let names: BTreeSet<_> = entries.filter_map(|it| name(it.file_name().to_str()?)).collect();
        let mut saves: Vec<_> = names.iter().map(|name| self.save_named(name)).collect();
        let order = self.order().peek(|text| json::parse::<Order>(text)).unwrap_or_default();
        // The first release noted no order, so its saves have only their times.
        saves.sort_by_cached_key(|kept| {
            (order.saves.iter().position(|name| kept.path.ends_with(name)), kept.modified())
        });
        saves
    }

    fn order(&self) -> Kept {
        self.document(if self.is_modded { "modded-save-order" } else { "save-order" })
    }

    /// Should it fail, Continue offers another game first, and none is lost.
    pub fn note_latest(&self, save: &Kept) {
        let name = save.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let read = |text: &str| json::require_format(text, 1).and_then(|()| json::parse(text));
        let _ = self.order().update(&Notices::default(), read, |order: Option<Order>| {
            let mut saves = order.unwrap_or_default().saves;
            (saves.last() != Some(&name)).then(|| {
                saves.retain(|other| *other != name);
                saves.push(name);
                json::write(&Order { format: 1, saves })
            })
        });
    }

    pub fn document(&self, name: &'static str) -> Kept {
        Kept::new(self.data.join(format!("progress/{name}.json")), MEBIBYTE)
    }

    /// Whether a game behind a record other than `id` is this very one.
    pub fn has_twin(&self, id: GameId, file: &GameFile) -> bool {
        let own = self.game(file.mode(), id);
        let games = std::fs::read_dir(self.data.join("games")).into_iter().flatten().flatten();
        let has_its_length = |game: &std::fs::DirEntry| {
            game.metadata().is_ok_and(|it| it.len() == file.text().len() as u64 + 1)
        };
        let mut alike = games.filter(has_its_length).map(|game| game.path());
        alike.any(|path| path != own && GameFile::read(&path).as_ref() == Ok(file))
    }

    pub fn game(&self, mode: ModeId, id: GameId) -> PathBuf {
        self.data.join(format!("games/{}-{id}.json", mode.id()))
    }
}
