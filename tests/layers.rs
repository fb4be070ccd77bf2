//! Imports point down only, as `docs/contributing/architecture.md` has it.

use std::fs;
use std::path::{Path, PathBuf};

/// Each layer, and what its code may not name.
const LAYERS: [(&str, &[&str]); 9] = [
    ("i18n", &["store", "duel", "modes", "ui", "scenes", "terminal"]),
    ("store", &["ui", "scenes", "terminal"]),
    ("game", &["ui", "scenes", "terminal"]),
    ("duel", &["modes", "ui", "scenes", "terminal"]),
    ("modes", &["ui", "scenes", "terminal"]),
    ("ui", &["store", "duel", "modes", "scenes", "terminal"]),
    ("scenes", &["terminal"]),
    ("terminal", &["ui", "scenes"]),
    ("platform", &["terminal"]),
];

/// The code of a folder, less its tests and benchmarks.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        if stem.ends_with("tests") || stem.starts_with("bench") || stem == "balance" {
            continue;
        } else if path.is_dir() {
            found.extend(sources(&path));
        } else {
            let text = fs::read_to_string(&path).unwrap();
            found.push((path, text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned()));
        }
    }
    found
}

fn offenders(layer: &str, words: &[String]) -> Vec<String> {
    let sources = sources(&Path::new("src").join(layer));
    assert!(!sources.is_empty(), "{layer}");
    let named = sources.iter().flat_map(|(path, text)| {
        let used = words.iter().filter(|word| text.contains(word.as_str()));
        used.map(move |word| format!("{} uses {word}", path.display()))
    });
    named.collect()
}

#[test]
fn no_layer_imports_one_above_it() {
    for (layer, above) in LAYERS {
        let mut words: Vec<_> = above.iter().map(|name| format!("crate::{name}")).collect();
        if layer != "platform" {
            words.extend(["crate::platform".into(), "sdl2".into()]);
        }
        assert_eq!(offenders(layer, &words), [""; 0]);
    }
}

#[test]
fn rules_and_opponents_know_no_file_clock_or_outside_chance() {
    let words = ["std::fs", "std::time", "std::env", "Timestamp::now", "SysRng"].map(String::from);
    let modes = fs::read_dir("src/modes").unwrap().map(|entry| entry.unwrap().path());
    let folders = modes.flat_map(|mode| [mode.join("rules"), mode.join("bots")]);
    for folder in folders.filter(|folder| folder.is_dir()).chain(["src/duel".into()]) {
        let layer = folder.strip_prefix("src").unwrap().to_str().unwrap();
        assert_eq!(offenders(layer, &words), [""; 0]);
    }
}
