//! Flags, output and exit codes of the real binary.

use std::fs;
use std::io::Write;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::tempdir;

const DUEL: &str = r#"{"format": 1, "mode": "arena", "class": "archer",
 "duels": [{"rival": "warrior", "turns": [
   {"player": "rock", "rival": "paper", "roll": 50},
   {"player": "rock", "rival": "scissors", "roll": 29}]}]}"#;

struct Ended {
    status: i32,
    output: String,
    errors: String,
}

/// With no display, and `folder` as the home.
fn run(folder: &Path, arguments: &str) -> Ended {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ptp-rpg"));
    command.args(arguments.split_whitespace()).current_dir(folder).env_clear().env("HOME", folder);
    let ended = command.output().unwrap();
    Ended {
        status: ended.status.code().unwrap(),
        output: String::from_utf8(ended.stdout).unwrap(),
        errors: String::from_utf8(ended.stderr).unwrap(),
    }
}

fn replay(file: &str, flags: &str) -> Ended {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("game.json"), file).unwrap();
    run(folder.path(), &format!("replay game.json {flags}"))
}

/// Later releases may add keys.
fn assert_includes(found: &Value, expected: &Value) {
    match (found, expected) {
        (_, Value::Object(entries)) => {
            entries.iter().for_each(|(key, value)| assert_includes(&found[key], value));
        }
        (Value::Array(found), Value::Array(expected)) if found.len() == expected.len() => {
            found.iter().zip(expected).for_each(|(found, value)| assert_includes(found, value));
        }
        _ => assert_eq!(found, expected),
    }
}

#[test]
fn replay_prints_the_state_that_each_mode_reaches() {
    let cave = r#"{"format": 1, "mode": "cave", "players": ["Ana", "Rui"],
        "rules": {"cycles": 5, "hazards": 5, "lost_treasure": true},
        "rounds": [{"card": 7}, {"card": "snakes", "leave": []}, {"card": "lost_treasure", "leave": [0]}]}"#;
    let night = r#"{"format": 1, "mode": "rescue", "dog": false,
        "watches": [{"awake": ["knight"], "action": "wait"}, {"awake": ["knight", "prisoner"]}]}"#;
    let cases = [
        (
            DUEL,
            json!({"score": 0, "wins": 0, "over": false,
                "player": {"hp": 600, "max_hp": 600}, "rival": {"hp": 500, "max_hp": 700}}),
        ),
        (
            cave,
            json!({"cycle": 1, "over": false, "path": 0, "lost_treasures": 0, "winners": [],
                "players": [{"name": "Ana", "inside": false, "carried": 0, "banked": 9},
                            {"name": "Rui", "inside": true, "carried": 3, "banked": 0}]}),
        ),
        (night, json!({"over": false, "rescued": false, "can": ["spy", "signal_prisoner"]})),
    ];
    for (file, state) in cases {
        let ended = replay(file, "--json");
        assert_eq!((ended.status, ended.errors.as_str()), (0, ""));
        assert_includes(&serde_json::from_str(&ended.output).unwrap(), &state);
        let [english, portuguese] = ["", "--lang pt-BR"].map(|flags| replay(file, flags).output);
        assert!(english.lines().count() >= 2 && english != portuguese);
    }
}

#[test]
fn a_bad_file_ends_with_1_and_names_the_file_the_place_and_the_cause() {
    let ended = replay(&DUEL.replace("scissors", "lizard"), "--json");
    assert_eq!((ended.status, ended.output.as_str()), (1, ""));
    for part in ["game.json: line 4", "duels[0].turns[1].rival", "\"lizard\" is not one of"] {
        assert!(ended.errors.contains(part), "{}", ended.errors);
    }
    let cave = r#"{"format": 1, "mode": "cave", "players": ["Ana", "Rui"],
        "rules": {"cycles": 1, "hazards": 1, "lost_treasure": false},
        "rounds": [{"card": 1}, {"card": 2}, {"card": 3}, {"card": 99}]}"#;
    let ended = replay(cave, "");
    assert!(ended.output.is_empty() && ended.errors.contains("rounds[3].card"), "{}", ended.errors);
    let missing = run(tempdir().unwrap().path(), "replay nowhere.json");
    assert!(missing.status == 1 && missing.errors.contains("nowhere.json"));
}

#[test]
fn wrong_usage_ends_with_2_and_names_the_cause() {
    let cases = [
        ("--frob", "--frob"),
        ("--seed -1", "whole number"),
        ("records --lang fr", "en and pt-BR"),
        ("replay", "FILE"),
        ("bot", "duel"),
        ("cave --json", "--json"),
    ];
    for (arguments, cause) in cases {
        let ended = run(tempdir().unwrap().path(), arguments);
        assert!(ended.status == 2 && ended.errors.contains(cause), "{arguments}: {}", ended.errors);
    }
}

#[test]
fn help_and_version_need_no_display_and_the_window_says_that_it_does() {
    let folder = tempdir().unwrap();
    assert!(run(folder.path(), "--help").output.contains("--data-dir"));
    let version = concat!("ptp-rpg ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(run(folder.path(), "--version").output, version);
    let window = run(folder.path(), "");
    assert!(window.status == 1 && window.errors.contains("no display"), "{}", window.errors);
    assert!(!folder.path().join(".local").exists());
}

#[test]
fn records_come_best_first_and_no_escape_sequence_reaches_the_terminal() {
    let folder = tempdir().unwrap();
    assert_eq!(run(folder.path(), "records --json").output, "[]\n");
    let records = json!({"format": 1, "records": [
        {"mode": "cave", "name": "Ana\u{1b}[2J", "score": 7, "board": "\u{1b}]0;x\u{7}"},
        {"mode": "cave", "name": "{ $name }", "score": 30},
    ]});
    fs::write(folder.path().join("records.json"), records.to_string()).unwrap();
    for arguments in ["--data-dir . --json records", "records --json --data-dir ."] {
        let listed = serde_json::from_str(&run(folder.path(), arguments).output).unwrap();
        let expected = json!([{"mode": "cave", "name": "{ $name }", "score": 30}, {"score": 7}]);
        assert_includes(&listed, &expected);
    }
    let table = run(folder.path(), "records --data-dir .").output;
    assert!(table.contains("Ana") && !table.contains(['\u{1b}', '\u{7}']), "{table:?}");
}

#[test]
fn records_are_ranked_by_size_of_table_too_and_those_of_an_unknown_mode_come_last() {
    let folder = tempdir().unwrap();
    let cave = |name, score, players| json!({"mode": "cave", "board": "full", "name": name, "score": score, "figures": {"players": players}});
    let chess = json!({"mode": "chess", "name": "Bia", "score": 99});
    let records = json!({"format": 1, "records": [chess, cave("Ana", 20, 8), cave("Rui", 60, 2)]});
    fs::write(folder.path().join("records.json"), records.to_string()).unwrap();
    let listed = run(folder.path(), "records --json --data-dir .").output;
    let expected = json!([{"name": "Rui"}, {"rank": 2, "rank_by_size": 1}, {"mode": "chess"}]);
    assert_includes(&serde_json::from_str(&listed).unwrap(), &expected);
    let tables = run(folder.path(), "records --data-dir .").output;
    for part in ["Full · 2 players\n  1. Rui", "Full · 8 players\n  1. Ana", "chess\n  1. Bia"] {
        assert!(tables.contains(part), "{tables}");
    }
}

#[test]
fn replay_reads_standard_input_from_a_socket_even_one_that_does_not_block() {
    for (name, blocks) in [("-", true), ("/dev/stdin", true), ("-", false)] {
        let (mut ours, theirs) = UnixStream::pair().unwrap();
        theirs.set_nonblocking(!blocks).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_ptp-rpg"));
        command.args(["replay", name, "--json", "--lang=en"]).stdin(OwnedFd::from(theirs));
        let game = command.stdout(Stdio::piped()).spawn().unwrap();
        for half in [&DUEL[..40], &DUEL[40..]] {
            std::thread::sleep(Duration::from_millis(100));
            ours.write_all(half.as_bytes()).unwrap();
        }
        drop(ours);
        let state = serde_json::from_slice(&game.wait_with_output().unwrap().stdout).unwrap();
        assert_includes(&state, &json!({"rival": {"hp": 500}}));
    }
}

#[test]
fn a_folder_of_catalogues_adds_a_language_and_english_stands_behind_it() {
    let folder = tempdir().unwrap();
    let put = |name: &str, text: &[u8]| {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
    let french = "\u{feff}records-none = Aucun record.\r\nfault-not-found = { $misspelt }\r\n";
    put("mod/texts/fr/a.ftl", french.as_bytes());
    put("mod/texts/pt-BR/extra.ftl", b"records-none = Nadinha.\n");
    put("data/settings.json", br#"{"language": "fr"}"#);
    let run = |arguments: &str| run(folder.path(), arguments);
    for flags in ["--lang fr", "--lang fr_CA.UTF-8", "--data-dir data"] {
        let ended = run(&format!("records --assets mod {flags}"));
        assert_eq!((ended.output.as_str(), ended.errors.as_str()), ("Aucun record.\n", ""));
    }
    assert_eq!(run("records --assets mod --lang pt").output, "Nadinha.\n");
    assert_eq!(run("records --data-dir data").output, run("records").output);
    assert!(run("replay x --assets mod --lang fr").errors.contains("no such file"));
    assert!(run("records --assets mod --lang de").errors.contains("en, fr and pt-BR"));

    put("mod/texts/fr/b.ftl", b"a = caf\xe9\n\nb = { oops\nrecords-none = Rien.\n");
    let ended = run("records --assets mod --lang fr");
    assert_eq!((ended.status, ended.output.as_str()), (0, "Rien.\n"));
    for fault in ["fr/b.ftl: line 1: this is not UTF-8", "fr/b.ftl: line 3: this text is not valid"]
    {
        assert!(ended.errors.contains(fault), "{}", ended.errors);
    }
}
