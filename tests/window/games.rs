//! Whole games, from the main menu to a record that outlives the process.

use std::thread::sleep;
use std::time::Duration;

use rustix::process::Signal;
use serde_json::Value;

use crate::desktop::{Desktop, wait_until};

/// Longer than the guard against mashed keys.
pub fn pause() {
    sleep(Duration::from_millis(600));
}

fn quick_desktop() -> Desktop {
    let desktop = Desktop::new("1280x720");
    desktop.store("settings.json", r#"{"animation_speed": "fast"}"#);
    desktop
}

fn play_until(desktop: &Desktop, file: &str, holds: fn(&Value) -> bool, step: impl Fn(&Desktop)) {
    for _ in 0..400 {
        if holds(&desktop.stored(file)) {
            return;
        }
        step(desktop);
        pause();
    }
    panic!("{file} is still {}", desktop.stored(file));
}

fn printed_records(desktop: &Desktop) -> Vec<Value> {
    let output = desktop.game().args(["records", "--json"]).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

fn state_of(desktop: &Desktop, record: &Value) -> Value {
    let file = record["game_file"].as_str().unwrap();
    let output = desktop.game().args(["replay", file, "--json"]).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

/// An Arena run of nothing but rock, from the main menu to its record.
pub fn play_a_short_game(desktop: &mut Desktop) {
    desktop.keys("1 1 1");
    play_until(desktop, "records.json", Value::is_object, |desktop| _ = desktop.keys("1 1"));
    assert_eq!(desktop.signal(Signal::TERM).ended(), Some(0));
    let [record] = &printed_records(desktop)[..] else { panic!("not one record") };
    let state = state_of(desktop, record);
    assert_eq!((&state["over"], &state["score"]), (&true.into(), &record["score"]));
}

#[test]
fn a_duel_by_keys_survives_a_kill_and_ends_in_the_records() {
    let mut desktop = quick_desktop();
    let throw_rock = |desktop: &Desktop| _ = desktop.keys("1 1");
    desktop.start().keys("1 1 1");
    let has_two_turns = |save: &Value| !save["duels"][0]["turns"][1].is_null();
    play_until(&desktop, "saves/arena.json", has_two_turns, throw_rock);
    assert_eq!(desktop.signal(Signal::KILL).ended(), None);
    let before = desktop.stored("saves/arena.json")["duels"][0]["turns"].clone();

    desktop.start().keys("F3");
    play_until(&desktop, "records.json", Value::is_object, throw_rock);
    assert_eq!(desktop.signal(Signal::TERM).ended(), Some(0));
    let [record] = &printed_records(&desktop)[..] else { panic!("not one record") };
    let state = state_of(&desktop, record);
    assert_eq!((&record["mode"], &record["score"]), (&"arena".into(), &state["score"]));
    assert_eq!(state["over"], true);
    let game = desktop.stored(&format!("games/arena-{}.json", record["game"].as_str().unwrap()));
    let turns = game["duels"][0]["turns"].as_array().unwrap();
    assert!(turns.starts_with(before.as_array().unwrap()));
}

/// The lock that seals a secret click, if it shows: its plate is then all that is bright.
fn lock(desktop: &Desktop) -> Option<(f32, f32)> {
    let pixels = desktop.pixels();
    let bright: Vec<_> = (0..pixels.len()).filter(|&place| pixels[place][2] > 220).collect();
    let (top, bottom) = (bright.first()? / 1280, bright.last()? / 1280);
    let right = bright.iter().map(|place| place % 1280).max()?;
    (60..110).contains(&(bottom - top)).then(|| (right as f32 - 282.0, (top + bottom) as f32 / 2.0))
}

#[test]
fn a_cave_game_by_mouse_alone_ends_in_the_records() {
    let mut desktop = quick_desktop();
    desktop.start();
    // New game, the cave, Start, and then Leave, which lies where the other screens' way on does.
    for (x, y) in [(340.0, 370.0), (490.0, 380.0), (640.0, 630.0)] {
        desktop.click(x, y);
        pause();
    }
    play_until(&desktop, "records.json", Value::is_object, |desktop| {
        let (x, y) = lock(desktop).unwrap_or((700.0, 635.0));
        desktop.click(x, y);
    });
    assert_eq!(desktop.signal(Signal::TERM).ended(), Some(0));
    let records = printed_records(&desktop);
    let state = state_of(&desktop, &records[0]);
    assert_eq!((records.len(), &state["cycle"], &state["over"]), (2, &5.into(), &true.into()));
    let winner = state["winners"][0].as_u64().unwrap() as usize;
    assert_eq!(records[0]["score"], state["players"][winner]["banked"]);
}

#[test]
fn names_are_typed_with_dead_keys_and_kept() {
    // On a Brazilian keyboard 48 is the dead tilde, 47 is ç, and 34 the dead acute.
    let mut desktop = quick_desktop();
    desktop.run("setxkbmap br");
    desktop.start().open_field("1 1 6");
    desktop.keys("J o 48 a o 34 e BackSpace Return").wait_for_setting("last_name", "João");
    assert_eq!(desktop.signal(Signal::TERM).ended(), Some(0));

    desktop.start().open_field("1 1 6");
    desktop.keys("BackSpace BackSpace Return").wait_for_setting("last_name", "Jo");
    desktop.open_field("6");
    desktop.keys("C o n c e i 47 48 a o Return").wait_for_setting("last_name", "Conceição");
    desktop.keys("1");
    wait_until("the run bears the name", || {
        desktop.keys("1");
        pause();
        desktop.stored("saves/arena.json")["name"] == "Conceição"
    });
}
