mod damage;
mod everyday;
mod game_files;
mod processes;
mod set_ups;
mod size;

use std::fs;

use serde::{Deserialize, Serialize};
use tempfile::{TempDir, tempdir};

use super::*;
use crate::game::file::Game;
use crate::game::file::Replay;
use crate::i18n::{Language, Texts};
use crate::json;
use crate::modes::Mode;

/// Stands for a mode's file, so that these tests hold whatever the rules are.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Moves<const IS_CAVE: bool> {
    moves: u32,
}

type Run = Moves<false>;
type Expedition = Moves<true>;

impl<const IS_CAVE: bool> Game for Moves<IS_CAVE> {
    const MODE: Mode = if IS_CAVE { Mode::Cave } else { Mode::Arena };

    fn replay(&self, _: &Texts) -> Result<Replay, Fault> {
        Ok(Replay { story: Vec::new(), state: self.moves.into() })
    }
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Stars {
    nights: BTreeMap<String, u8>,
}

impl Document for Stars {
    const NAME: &'static str = "stars";
}

fn open(folder: &TempDir) -> Store {
    Store::open(Some(folder.path()))
}

fn finish(store: &mut Store, score: u32) -> Rank {
    store.add_record(&Run { moves: score }, Record::new("mage", "Ana".into(), score, false))
}

fn scores(store: &mut Store) -> Vec<u32> {
    store.wait_for_records().board(Mode::Arena, "mage").iter().map(|record| record.score).collect()
}

fn saved_moves(store: &mut Store) -> Option<u32> {
    store.resume(|run: Run| Ok::<_, ()>(run.moves))
}

fn sentences(store: &mut Store) -> Vec<String> {
    let [english, portuguese] = Language::ALL.map(Texts::embedded);
    let tell = |notice: &Notice| {
        assert_ne!(notice.in_full(&portuguese), notice.in_full(&english));
        notice.sentence(&english)
    };
    store.poll().iter().map(tell).collect()
}

fn text_of(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn put(folder: &TempDir, name: &str, contents: impl AsRef<[u8]>) {
    let path = folder.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}
