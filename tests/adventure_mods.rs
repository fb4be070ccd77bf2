//! A charm and an encounter are added through `--assets` alone, and played through `play`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const PICTURE: &[u8] = include_bytes!("../assets/sprites/charms/thorn.png");

fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn mod_of(kind: &str, entry: Value, texts: &str, picture: &str) -> TempDir {
    folder_with(&[
        (&format!("rules/1/{kind}/mine.json"), json!([entry]).to_string().as_bytes()),
        ("texts/en/mine.ftl", texts.as_bytes()),
        ("texts/pt-BR/mine.ftl", texts.as_bytes()),
        (&format!("sprites/{picture}.png"), PICTURE),
    ])
}

fn play_command(assets: &Path, seed: u64) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ptp-rpg"));
    command.args(["play", "adventure", "--advise", "--lang=en", "--set-up", r#"{"ruleset": 1}"#]);
    command.arg(format!("--seed={seed}")).arg("--assets").arg(assets);
    command
}

/// Follows the advice until a question is `wanted`, gives `answer`, and returns both questions.
fn answer_when(assets: &Path, wanted: impl Fn(&Value) -> bool, answer: Value) -> [Value; 2] {
    let in_game = |seed| {
        let mut command = play_command(assets, seed);
        let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut input, output) = (game.stdin.take().unwrap(), game.stdout.take().unwrap());
        let read = |line: std::io::Result<String>| serde_json::from_str(&line.unwrap()).unwrap();
        let mut questions = BufReader::new(output).lines().map(read);
        let mut found = None;
        while let Some(question) = questions.next().filter(|it: &Value| it["legal"].is_array()) {
            let is_wanted = wanted(&question);
            writeln!(input, "{}", if is_wanted { &answer } else { &question["advice"] }).unwrap();
            if is_wanted {
                found = Some([question, questions.next().unwrap()]);
                break;
            }
        }
        drop(input);
        questions.for_each(drop);
        assert!(game.wait().unwrap().success());
        found
    };
    (0..60).find_map(in_game).expect("it never came up")
}

fn acorn() -> Value {
    json!({"id": "acorn", "price": 9, "bonuses": [{"to": "healing_per_stop", "amount": 70}]})
}

const ACORN_TEXTS: &str =
    "adventure-charm-acorn-name = Lucky Acorn\nadventure-charm-acorn = Heals { $amount }.\n";

#[test]
fn a_new_charm_is_offered_and_taken() {
    let assets = mod_of("charms", acorn(), ACORN_TEXTS, "charms/acorn");
    let take = json!({"take": "acorn"});
    let is_offered = |question: &Value| question["legal"].as_array().unwrap().contains(&take);
    let [_, after] = answer_when(assets.path(), is_offered, take.clone());
    assert!(after["view"]["charms"].as_array().unwrap().contains(&json!("acorn")));
    assert!(after["told"].to_string().contains("Lucky Acorn"), "{after}");
}

#[test]
fn a_new_encounter_is_met_and_pays_what_it_says() {
    let entry = json!({"id": "well", "choices": [{"id": "fish", "lucky": [{"gems": 37}]}]});
    let texts = "adventure-encounter-well-name = A Well\nadventure-encounter-well = It is deep.\n\
                 adventure-well-fish = Fish\nadventure-well-fish-done = Wishes, second-hand.\n";
    let assets = mod_of("encounters", entry, texts, "wayside/well");
    let is_met = |question: &Value| question["view"]["encounter"]["id"] == "well";
    let [before, after] = answer_when(assets.path(), is_met, json!({"pick": 0}));
    assert_eq!(after["view"]["gems"], before["view"]["gems"].as_u64().unwrap() + 37);
    assert!(after["told"].to_string().contains("Wishes, second-hand."), "{after}");
}

#[test]
fn bad_content_is_refused_with_its_file_and_place() {
    let trap = json!({"id": "toll", "choices": [{"id": "pay", "lucky": [{"gems": -5}]}]});
    let unknown = json!({"id": "inn", "choices": [{"id": "sip", "lucky": [{"potion": "ale"}]}]});
    for (kind, entry, picture, cause) in [
        ("charms", acorn(), "charms/oak", "sprites/charms/acorn.png"),
        ("encounters", trap, "wayside/toll", "cost nothing"),
        ("encounters", unknown, "wayside/inn", "choices[0].lucky[0]"),
    ] {
        let assets = mod_of(kind, entry, ACORN_TEXTS, picture);
        let ended = play_command(assets.path(), 0).output().unwrap();
        let message = String::from_utf8_lossy(&ended.stderr);
        assert_eq!(ended.status.code(), Some(1));
        assert!(message.contains("mine.json") && message.contains(cause), "{message}");
    }
}
