//! Rescue through `play`, with nights that `--assets` alone has added.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const TEXTS: &str = "rescue-night-mine = My night\nrescue-night-mine-blurb = All mine.\n";

/// `folder` is under `rules`.
fn mod_of(folder: &str, entry: Value) -> TempDir {
    let assets = tempfile::tempdir().unwrap();
    let rules = (format!("rules/{folder}/mine.json"), json!([entry]).to_string());
    for (name, text) in [rules, ("texts/en/mine.ftl".into(), TEXTS.into())] {
        let path = assets.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    assets
}

fn play(night: &str, assets: Option<&TempDir>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ptp-rpg"));
    command.args(["play", "rescue", "--advise", "--lang=en", "--set-up"]);
    command.arg(json!({"night": night}).to_string());
    if let Some(assets) = assets {
        command.arg("--assets").arg(assets.path());
    }
    command
}

/// Follows the advice. Returns it, and the last line.
fn advised(mut command: Command) -> (Vec<Value>, Value) {
    let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (game.stdin.take().unwrap(), game.stdout.take().unwrap());
    let (mut advice, mut last) = (Vec::new(), Value::Null);
    for line in BufReader::new(output).lines() {
        last = serde_json::from_str(&line.unwrap()).unwrap();
        if last["legal"].is_array() {
            writeln!(input, "{}", last["advice"]).unwrap();
            advice.push(last["advice"].clone());
        }
    }
    assert!(game.wait().unwrap().success());
    (advice, last)
}

fn night(naps: [&str; 3]) -> Value {
    json!({"id": "mine", "emblem": "icons/moon", "terms": {"scouted": 4}, "naps": naps})
}

fn puzzle(par: usize) -> Value {
    let clock =
        |awake, asleep| json!({"awake": awake, "asleep": asleep, "is_awake": true, "left": 1});
    json!({"id": "mine", "chapter": "flip", "emblem": "icons/moon",
           "terms": {"watches": 4, "spies": 1, "signals": 0, "puzzle": {"par": par,
               "clocks": [clock(1, 0), clock(1, 3), clock(1, 0)],
               "effects": [{"on": "spy", "who": "knight", "change": "flip"}]}}})
}

#[test]
fn the_advice_wins_a_puzzle_of_the_book_in_par() {
    let (advice, last) = advised(play("puzzle-13", None));
    assert_eq!(last["game"]["terms"]["puzzle"]["par"], advice.len());
    assert_eq!((&last["won"], &last["score"]), (&json!(true), &json!(3)));
}

#[test]
fn a_new_night_and_a_new_puzzle_are_played_as_their_files_say() {
    for (folder, entry, line) in [
        ("1/nights", night(["##.#", "#..#", ".#.."]), &["wait", "signal_prisoner"][..]),
        ("2/puzzles", puzzle(2), &["spy"]),
    ] {
        let (advice, last) = advised(play("mine", Some(&mod_of(folder, entry))));
        assert_eq!(advice, [line, &["free_prisoner"]].concat());
        assert_eq!((&last["game"]["night"], &last["score"]), (&json!("mine"), &json!(3)));
    }
}

#[test]
fn a_bad_night_is_refused_with_its_file_and_place() {
    for (folder, entry, cause) in [
        ("1/nights", night(["####", "....", "####"]), "can't be won"),
        ("1/nights", night(["####", "...", "####"]), "equally long"),
        ("1/nights", night(["", "", ""]), "terms.watches"),
        ("2/puzzles", puzzle(3), "its par is 2, not 3"),
    ] {
        let assets = mod_of(folder, entry);
        let ended = play("mine", Some(&assets)).output().unwrap();
        let message = String::from_utf8_lossy(&ended.stderr);
        assert_eq!(ended.status.code(), Some(1));
        assert!(message.contains("mine.json: [0] (mine)") && message.contains(cause), "{message}");
    }
}
