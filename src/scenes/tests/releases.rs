//! What each release stored still opens whole.

use std::fs;

use serde_json::Value;

use crate::i18n::{Language, Texts};
use crate::scenes::{ModeScenes, Next};
use crate::store::GameFile;
use crate::testing::fixtures::FIRST_MODES;
use crate::testing::{Driver, fixtures};

const RELEASES: [&str; 1] = ["format-1"];

fn read(file: &str) -> Value {
    serde_json::from_slice(&fs::read(fixtures::folder(file)).unwrap()).unwrap()
}

/// Whether `now` has all that `then` had. A later release may add keys.
fn holds_all_of(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (_, Value::Object(old)) => old.iter().all(|(key, value)| holds_all_of(&now[key], value)),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds_all_of(new, old))
        }
        _ => now == then,
    }
}

#[test]
fn every_game_and_save_reaches_the_state_that_it_did() {
    let texts = Texts::embedded(Language::English);
    for release in RELEASES {
        let states = read(&format!("{release}-states.json"));
        assert!(states.as_object().unwrap().len() >= 2 * FIRST_MODES.len());
        for (name, then) in states.as_object().unwrap() {
            let file = GameFile::read(&fixtures::folder(release).join(name)).unwrap();
            let now = file.replay(&texts).unwrap().state;
            assert!(holds_all_of(&now, then), "{name}: {now} was {then}");
        }
    }
}

#[test]
fn every_record_is_read_whole_and_can_be_watched() {
    for release in RELEASES {
        let mut driver = Driver::in_folder(fixtures::copy(release), Language::English, 1);
        let records = driver.cx().store.wait_for_records();
        let boards = FIRST_MODES.into_iter().flat_map(|mode| records.boards(mode));
        let all: Vec<_> = boards.flat_map(|(_, board)| board.ranked().to_vec()).collect();
        let stored = read(&format!("{release}/records.json"))["records"].take();
        assert_eq!(all.len(), stored.as_array().unwrap().len());
        for then in stored.as_array().unwrap() {
            assert!(all.iter().any(|now| holds_all_of(&serde_json::json!(now), then)), "{then}");
        }
        for record in all {
            let file = driver.cx().store.game_of(&record).unwrap();
            driver.watch(&file);
            driver.digit(3).digit(3);
            let ended = driver.say("replay-ended");
            let has_ended = (0..200).any(|_| driver.wait(5.0).shows(&ended));
            assert!(has_ended, "{record:?} stops in {}", driver.scene());
            driver.go(|_| Next::Home);
        }
    }
}

#[test]
fn settings_saves_and_progress_open_with_no_complaint() {
    for release in RELEASES {
        let mut driver = Driver::in_folder(fixtures::copy(release), Language::English, 1);
        let mut settings = read(&format!("{release}/settings.json"));
        settings.as_object_mut().unwrap().remove("format");
        assert!(holds_all_of(&serde_json::json!(driver.cx().settings()), &settings));
        for scenes in FIRST_MODES.map(ModeScenes::of) {
            for way_in in [scenes.resume, scenes.start] {
                assert_ne!(driver.go(way_in).scene(), "MainMenu");
                assert_eq!(driver.cx().store.poll(), []);
                driver.go(|_| Next::Home);
            }
        }
    }
}
