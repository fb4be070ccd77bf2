mod copies;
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
use crate::i18n::{Language, Texts};
use crate::json;

const ARENA: ModeId = ModeId::new("arena");
const CAVE: ModeId = ModeId::new("cave");

/// Stands for a mode's file, so that these tests hold whatever the rules are.
fn game(mode: ModeId, moves: u32) -> GameFile {
    GameFile::of(mode, 1, &serde_json::json!({"moves": moves}))
}

fn moves_of(file: &GameFile) -> Result<u32, Fault> {
    #[derive(Deserialize)]
    struct Moves {
        moves: u32,
    }
    Ok(file.read_as::<Moves>(file.mode(), 1)?.moves)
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
    store.finish_game(game(ARENA, score), vec![Record::new("mage", "Ana".into(), score, false)])[0]
}

fn scores(store: &mut Store) -> Vec<u32> {
    store.wait_for_records().board(ARENA, "mage").iter().map(|record| record.score).collect()
}

fn saved_moves(store: &mut Store) -> Option<u32> {
    store.resume_game(ARENA, moves_of)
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
