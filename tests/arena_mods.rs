//! A rival is added through `--assets` alone, and met through `play`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

/// Kallpa, who has Rumi's pictures and lines, and a habit that Rumi hasn't.
fn mod_with_kallpa(rank: u8) -> TempDir {
    let (ours, folder) = (Path::new(env!("CARGO_MANIFEST_DIR")), tempfile::tempdir().unwrap());
    let write = |name: &str, bytes: &[u8]| {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    };
    let entry = json!([{"id": "kallpa", "gender": "male", "class": "warrior", "rank": rank,
                        "habit": {"favours": "scissors"}, "tell": "honest"}]);
    write("rules/2/rivals/mine.json", entry.to_string().as_bytes());
    let texts = fs::read_to_string(ours.join("assets/texts/en/rivals.ftl")).unwrap();
    let lines: Vec<_> = texts.lines().filter(|line| line.starts_with("rival-rumi-")).collect();
    let texts = lines.join("\n").replace("rumi", "kallpa").replace("Rumi", "Kallpa");
    write("texts/en/mine.ftl", texts.as_bytes());
    for pose in fs::read_dir(ours.join("assets/sprites/fighters/rumi")).unwrap().flatten() {
        let name = format!("sprites/fighters/kallpa/{}", pose.file_name().display());
        write(&name, &fs::read(pose.path()).unwrap());
    }
    folder
}

fn play_command(assets: &Path, seed: u64) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ptp-rpg"));
    let set_up = r#"{"class": "archer", "difficulty": "easy"}"#;
    command.args(["play", "arena", "--advise", "--lang=en", "--set-up", set_up]);
    command.arg(format!("--seed={seed}")).arg("--assets").arg(assets);
    command
}

/// Follows the advice through a first duel against Kallpa, if he steps up, and gives every line.
fn fight_kallpa(assets: &Path, seed: u64) -> Option<Vec<Value>> {
    let mut command = play_command(assets, seed);
    let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (game.stdin.take(), game.stdout.take().unwrap());
    let (challenge, mut lines) = (json!({"challenge": "kallpa"}), Vec::new());
    for line in BufReader::new(output).lines() {
        let line: Value = serde_json::from_str(&line.unwrap()).unwrap();
        let is_fighting = line["advice"].is_string();
        match &mut input {
            Some(input) if is_fighting || lines.is_empty() && line["advice"] == challenge => {
                writeln!(input, "{}", line["advice"]).unwrap();
            }
            _ => input = None,
        }
        lines.push(line);
    }
    assert!(game.wait().unwrap().success());
    (lines.len() > 2).then_some(lines)
}

#[test]
fn a_new_rival_steps_up_and_keeps_to_his_habit() {
    let assets = mod_with_kallpa(1);
    let lines = (0..20).find_map(|seed| fight_kallpa(assets.path(), seed)).unwrap();
    assert!(lines[1]["told"].to_string().contains("against Kallpa (Warrior"), "{}", lines[1]);
    let last = lines.last().unwrap();
    let turns = last["game"]["duels"][0]["turns"].as_array().unwrap();
    let habitual = turns.iter().filter(|turn| turn["rival"] == "scissors").count();
    assert!(last["score"] == 100 && 2 * habitual > turns.len(), "{last}");
}

#[test]
fn a_bad_rival_is_refused_with_his_file_and_place() {
    let ended = play_command(mod_with_kallpa(9).path(), 0).output().unwrap();
    let message = String::from_utf8_lossy(&ended.stderr);
    assert_eq!(ended.status.code(), Some(1));
    assert!(message.contains("mine.json: [0] (kallpa): rank is 1 to 6, not 9"), "{message}");
}
