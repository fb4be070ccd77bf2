//! Data folders as each release stored them, in `tests/fixtures`.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::game::Mode;
use crate::modes::adventure::Adventure;
use crate::modes::arena::Arena;
use crate::modes::cave::Cave;
use crate::modes::rescue::Rescue;
use crate::store::ModeId;

pub fn folder(release: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(release)
}

/// Every file under a folder, sorted.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut found: Vec<_> =
        entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect();
    found.sort();
    found
}

pub fn copy(release: &str) -> TempDir {
    let (source, copy) = (folder(release), tempfile::tempdir().unwrap());
    for file in files(&source) {
        let target = copy.path().join(file.strip_prefix(&source).unwrap());
        fs::create_dir_all(target.parent().unwrap()).unwrap();
        fs::copy(file, target).unwrap();
    }
    copy
}

/// The modes that the first release had, each with records and a save.
pub const FIRST_MODES: [ModeId; 4] = [Arena::ID, Cave::ID, Rescue::ID, Adventure::ID];
