//! Released rulesets are frozen: each game in `fixtures/ruleset-N` still reaches the state that the
//! binary of its release printed. A line holds the `game`, its `state`, what it `covers`, and for a
//! journey the states `after` some of its moves. Never regenerate one.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use serde_json::Value;

const MODES: [&str; 5] = ["arena", "versus", "cave", "rescue", "adventure"];

fn entries(ruleset: u32, mode: &str) -> Vec<Value> {
    let path =
        format!("{}/tests/fixtures/ruleset-{ruleset}/{mode}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let text = fs::read_to_string(path).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn replay(game: &Value, flag: &str, place: &str) -> String {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("game.json"), game.to_string()).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_ptp-rpg"));
    command.args(["replay", "game.json", flag]).current_dir(&home);
    let ended = command.env_clear().env("HOME", home.path()).output().unwrap();
    assert!(ended.status.success(), "{place}: {}", String::from_utf8_lossy(&ended.stderr));
    String::from_utf8(ended.stdout).unwrap()
}

/// Later releases may add keys, at any depth.
fn includes(found: &Value, expected: &Value) -> bool {
    match (found, expected) {
        (Value::Object(found), Value::Object(expected)) => expected
            .iter()
            .all(|(key, expected)| found.get(key).is_some_and(|found| includes(found, expected))),
        (Value::Array(found), Value::Array(expected)) => {
            found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| includes(a, b))
        }
        _ => found == expected,
    }
}

fn assert_reaches(game: &Value, expected: &Value, place: &str) {
    let found: Value = serde_json::from_str(&replay(game, "--json", place)).unwrap();
    assert!(includes(&found, expected), "{place}\n   found {found}\nexpected {expected}");
}

fn check(ruleset: u32, mode: &str) {
    for (index, entry) in entries(ruleset, mode).iter().enumerate() {
        let place = format!("ruleset-{ruleset}/{mode}.jsonl, line {}", index + 1);
        for (moves, state) in entry["after"].as_object().into_iter().flatten() {
            let mut game = entry["game"].clone();
            game["moves"].as_array_mut().unwrap().truncate(moves.parse().unwrap());
            assert_reaches(&game, state, &format!("{place}, after {moves} moves"));
        }
        assert_reaches(&entry["game"], &entry["state"], &place);
        // The wording may improve, so it only has to be told.
        let story = replay(&entry["game"], ["--lang=en", "--lang=pt-BR"][index % 2], &place);
        assert!(story.lines().count() > 1, "{place}: {story}");
    }
}

#[test]
fn arena_runs_reach_their_states() {
    check(1, "arena");
}

#[test]
fn versus_matches_reach_their_states() {
    check(1, "versus");
}

#[test]
fn cave_expeditions_reach_their_states() {
    check(1, "cave");
}

#[test]
fn rescue_nights_reach_their_states() {
    check(1, "rescue");
}

#[test]
fn adventures_reach_their_states() {
    check(1, "adventure");
}

#[test]
fn the_games_of_ruleset_2_reach_their_states() {
    ["arena", "rescue", "adventure"].into_iter().for_each(|mode| check(2, mode));
}

#[test]
fn the_corpus_covers_all_of_ruleset_1() {
    let entries: Vec<Value> = MODES.into_iter().flat_map(|mode| entries(1, mode)).collect();
    let covered = entries.iter().flat_map(|entry| entry["covers"].as_array().unwrap());
    let covered: BTreeSet<&str> = covered.filter_map(Value::as_str).collect();
    let kinds = [
        ("unfinished", MODES.len()),
        // Three classes, by three difficulties and Classic.
        ("board", 12),
        ("rival", 18),
        ("arena-ending", 2),
        ("versus", 9),
        ("preset", 4),
        ("scoring", 2),
        ("seats", 7),
        // The designed nights, and a streak.
        ("night", 16),
        ("twist", 7),
        ("action", 5),
        ("rescue-ending", 5),
        ("class", 3),
        ("trail", 4),
        ("charm", 22),
        ("potion", 3),
        // The 37 options of 14 encounters, and the bad end of the 6 that are gambles.
        ("option", 43),
        ("guardian", 3),
        ("ending", 6),
    ];
    for (kind, count) in kinds {
        let found = covered.iter().filter(|tag| tag.starts_with(&format!("{kind}:")));
        assert_eq!(found.count(), count, "{kind}");
    }
}
