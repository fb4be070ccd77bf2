//! Seeded mutations of the stored files, read, replayed and shown on screen.

use std::fs;

use serde_json::{Value, json};

use crate::game::chance::{Chance, Stream};
use crate::i18n::{Language, Texts};
use crate::json;
use crate::name::is_unprintable;
use crate::scenes::{ModeScenes, Next};
use crate::store::GameFile;
use crate::testing::{Driver, Monkey, fixtures};

const RELEASE: &str = "format-1";

fn rounds() -> std::ops::Range<u64> {
    0..std::env::var("FUZZ_ROUNDS").map_or(1_500, |rounds| rounds.parse().unwrap())
}

fn pointers(value: &Value, here: String, found: &mut Vec<String>) {
    match value {
        Value::Array(items) => {
            // A long list must not crowd out the keys beside it.
            let stride = 1 + items.len() / 6;
            for (index, item) in items.iter().enumerate().rev().step_by(stride) {
                pointers(item, format!("{here}/{index}"), found);
            }
        }
        Value::Object(entries) => {
            entries.iter().for_each(|(key, item)| pointers(item, format!("{here}/{key}"), found));
        }
        _ => {}
    }
    found.push(here);
}

fn change_a_value(file: &mut Value, chance: &mut Chance) {
    let mut places = Vec::new();
    pointers(file, String::new(), &mut places);
    let other = file.pointer(chance.pick(&places).unwrap()).unwrap().clone();
    let value = file.pointer_mut(chance.pick(&places).unwrap()).unwrap();
    let extremes =
        [0, 1, 2, 3, 8, 9, 17, 99, 100, 255, 256, 65_535, 1 << 31, 0xffff_ffff, u64::MAX];
    let oddities = json!([null, -1, 0.5, "", "\u{1b}[2J{ $x }../*", "W".repeat(2_000), [], {}]);
    match (chance.below(10), value) {
        (0, value) => *value = other,
        (1, value) => *value = chance.pick(oddities.as_array().unwrap()).unwrap().clone(),
        (_, Value::Bool(flag)) => *flag ^= true,
        (_, value @ Value::Number(_)) => *value = json!(chance.pick(&extremes)),
        (kind, Value::Array(items)) if !items.is_empty() => {
            let index = chance.below(items.len() as u32) as usize;
            match kind {
                2..6 => items.truncate(index),
                6 => drop(items.remove(index)),
                7 => items.reverse(),
                _ => items.insert(index, items[index].clone()),
            }
        }
        (_, Value::Object(entries)) if !entries.is_empty() => {
            let keys: Vec<_> = entries.keys().cloned().collect();
            entries.remove(chance.pick(&keys).unwrap());
        }
        (_, value) => *value = other,
    }
}

fn mutated(original: &[u8], chance: &mut Chance) -> Vec<u8> {
    let mut file: Value = serde_json::from_slice(original).unwrap();
    for _ in 0..chance.between(1, 3) {
        change_a_value(&mut file, chance);
    }
    let mut bytes = file.to_string().into_bytes();
    let place = chance.below(bytes.len() as u32) as usize;
    match chance.below(20) {
        0 => bytes.truncate(place),
        1 => bytes[place] = chance.below(256) as u8,
        _ => {}
    }
    bytes
}

/// Shows the file that a failure came from.
struct Culprit<'a>(&'a [u8]);

impl Drop for Culprit<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("with {}", String::from_utf8_lossy(self.0));
        }
    }
}

#[test]
fn no_game_file_causes_a_panic_or_steers_the_terminal() {
    let games =
        ["games", "saves"].map(|part| fixtures::files(&fixtures::folder(RELEASE).join(part)));
    let games: Vec<_> = games.iter().flatten().map(|file| fs::read(file).unwrap()).collect();
    let texts = Language::ALL.map(Texts::embedded);
    let mut driver = Driver::new(Language::Portuguese, 1);
    let mut accepted = 0;
    for round in rounds() {
        let mut chance = Chance::at(round, Stream::Effects, 0);
        let bytes = mutated(chance.pick(&games).unwrap(), &mut chance);
        let (_culprit, texts) = (Culprit(&bytes), chance.pick(&texts).unwrap());
        let file = json::decode(bytes.clone()).and_then(|text| GameFile::from_text(&text));
        let lines = match file.clone().and_then(|file| file.replay(texts)) {
            Ok(replay) => {
                accepted += 1;
                replay.story
            }
            Err(fault) => vec![fault.sentence(texts)],
        };
        assert!(!lines.concat().contains(is_unprintable), "{lines:?}");
        if let Ok(file) = file {
            let watch = ModeScenes::of(file.mode()).watch;
            driver.go(|cx| watch(&file, cx).unwrap_or(Next::Stay));
            for _ in 0..if driver.stack.is_replaying() { 12 } else { 0 } {
                driver.wait(1.3).frame();
            }
            driver.go(|_| Next::Home);
        }
    }
    assert!(accepted > rounds().end / 20, "only {accepted} got past the readers");
}

#[test]
fn no_stored_file_causes_a_panic_in_the_window() {
    for round in rounds().step_by(10) {
        let (folder, mut monkey) = (fixtures::copy(RELEASE), Monkey::new(round, 10));
        let mut files = fixtures::files(folder.path());
        files.retain(|file| !file.starts_with(folder.path().join("games")));
        let file = monkey.chance.pick(&files).unwrap();
        let bytes = mutated(&fs::read(file).unwrap(), &mut monkey.chance);
        let _culprit = Culprit(&bytes);
        fs::write(file, &bytes).unwrap();
        let mut driver = Driver::in_folder(folder, Language::English, round);
        for mode in 1..=4 {
            driver.digit(2).digit(mode).wait(1.0).frame();
            driver.go(|_| Next::Home).digit(1).digit(mode).digit(1 + (round % 3 / 2) as u8);
            for _ in 0..12 {
                monkey.poke(&mut driver);
                driver.frame();
            }
            driver = driver.restart();
        }
    }
}
