//! The memory that `ptp-rpg replay` takes for a file near the limit, as densely packed as can be.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

const FILE_BYTES: usize = 15_000_000;
const MOST_MEGABYTES: f64 = 150.0;
/// Stands in a game where one move is to be repeated.
const MANY: &str = "many";
const TIE: &str = r#"{"player":"rock","rival":"rock"}"#;

/// A released journey, up to its first move of this kind.
fn journey_to(kind: &str) -> Value {
    let cut = |line: &str| {
        let mut game = serde_json::from_str::<Value>(line).unwrap()["game"].take();
        let moves = game["moves"].as_array_mut()?;
        moves.truncate(moves.iter().position(|it| it.get(kind).is_some())?);
        moves.push(MANY.into());
        Some(game)
    };
    include_str!("fixtures/ruleset-1/adventure.jsonl").lines().find_map(cut).unwrap()
}

fn games() -> [(&'static str, Value, String); 7] {
    let arena = json!({"format": 1, "mode": "arena", "class": "mage",
        "duels": [{"rival": "mage", "turns": [MANY]}]});
    let versus = json!({"format": 1, "mode": "versus", "names": ["Ana", "Rui"],
        "duels": [{"classes": ["mage", "mage"], "turns": [MANY]}]});
    let cave = json!({"format": 1, "mode": "cave", "players": ["Ana", "Rui"],
        "rules": {"cycles": 5, "hazards": 5, "lost_treasure": true}, "rounds": [MANY]});
    let attack = json!({"format": 1, "mode": "rescue", "dog": false,
        "watches": [{"awake": [], "action": "fast_attack", "turns": [MANY]}]});
    let streak = json!({"format": 1, "mode": "rescue", "night": "endless", "earlier": [MANY],
        "dog": false, "watches": [{"awake": []}]});
    let night = r#"{"dog":false,"watches":[{"awake":["prisoner"],"action":"free_prisoner"}]}"#;
    [
        ("Arena", arena, TIE.into()),
        ("Versus", versus, TIE.into()),
        ("Cave", cave, r#"{"card":1}"#.into()),
        ("Rescue, a duel", attack, TIE.into()),
        ("Rescue, a streak", streak, night.into()),
        ("Adventure, a duel", journey_to("throw"), format!(r#"{{"throw":{TIE}}}"#)),
        ("Adventure, a ruin", journey_to("delve"), r#"{"delve":{"card":1}}"#.into()),
    ]
}

/// The most private memory seen, looking every millisecond.
fn megabytes(file: &Path, flag: &str) -> f64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ptp-rpg"));
    command.arg("replay").arg(file).arg(flag).arg("--data-dir").arg(file.parent().unwrap());
    let mut replay = command.stdout(Stdio::null()).spawn().unwrap();
    let mut most = 0.0_f64;
    while replay.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", replay.id())).unwrap();
        if let Some(line) = status.lines().find_map(|line| line.strip_prefix("RssAnon:")) {
            most = most.max(line.trim_end_matches("kB").trim().parse().unwrap());
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    assert!(replay.wait().unwrap().success());
    most * 1024.0 / 1e6
}

#[test]
#[ignore = "a benchmark"]
fn bench_replaying_fifteen_megabytes() {
    let folder = tempfile::tempdir().unwrap();
    let (file, mut most) = (folder.path().join("game.json"), 0.0_f64);
    for (title, game, one) in games() {
        let many = vec![one.as_str(); FILE_BYTES / (one.len() + 1)].join(",");
        fs::write(&file, game.to_string().replace(&format!("{MANY:?}"), &many)).unwrap();
        for flag in ["--json", "--lang=en"] {
            let (start, used) = (Instant::now(), megabytes(&file, flag));
            println!("{title}, {flag}: {used:.0} MB of RssAnon, {:.1?}", start.elapsed());
            most = most.max(used);
        }
    }
    assert!(most < MOST_MEGABYTES);
}
