use std::fs;
use std::process::Stdio;

use crate::desktop::{Desktop, Running, wait_until};

/// Bytes of sound in a second.
const SECOND: usize = 176_400;

fn recording(desktop: Desktop, settings: &str) -> Desktop {
    desktop.store("settings.json", settings);
    desktop.with("SDL_AUDIODRIVER", "disk").with("SDL_DISKAUDIOFILE", "samples")
}

fn samples(desktop: &Desktop) -> Vec<u8> {
    fs::read(desktop.home.path().join("samples")).unwrap_or_default()
}

fn is_heard(desktop: &Desktop, from: usize) -> bool {
    samples(desktop)[from..].iter().any(|byte| *byte != 0)
}

fn wait_a_second(desktop: &Desktop) {
    let start = samples(desktop).len();
    wait_until("a second has been played", || samples(desktop).len() > start + SECOND);
}

fn wait_for_silence(desktop: &Desktop) {
    wait_until("it is silent", || !is_heard(desktop, samples(desktop).len() - SECOND / 2));
}

fn wait_for_sound(desktop: &Desktop) {
    let start = samples(desktop).len();
    wait_until("something is heard", || is_heard(desktop, start));
}

#[test]
fn with_no_sound_device_the_game_runs() {
    let mut desktop = Desktop::new("1280x720").with("SDL_AUDIODRIVER", "absent");
    desktop.start().keys("F2 6").wait_for_setting("music_volume", 7);
}

#[test]
fn a_choice_and_the_music_reach_the_device_only_when_turned_up() {
    let mut desktop =
        recording(Desktop::new("1280x720"), r#"{"music_volume": 0, "effects_volume": 0}"#);
    wait_a_second(desktop.start().keys("F2 Down"));
    assert!(!is_heard(&desktop, 0));

    desktop.keys("7");
    wait_until("the effect is heard", || is_heard(&desktop, 0));
    desktop.keys("Left").wait_for_setting("effects_volume", 0);
    wait_for_silence(&desktop);
    wait_for_sound(desktop.keys("6 6 6"));
}

#[test]
fn a_track_that_is_left_and_wanted_again_within_its_fade_goes_on() {
    let mut desktop = recording(Desktop::new("1280x720"), r#"{"effects_volume": 0}"#);
    wait_a_second(desktop.start().keys("1 4"));
    wait_a_second(desktop.keys("Escape 4"));
    wait_for_sound(&desktop);
}

#[test]
fn silent_in_the_background_holds_from_the_start() {
    let desktop = Desktop::managed_with("1400x900", "<focus><focusNew>no</focusNew></focus>");
    let mut desktop = recording(desktop, r#"{"silent_unfocused": true}"#);
    let other = desktop.command("xev").stdout(Stdio::null()).spawn().unwrap();
    let _other = Running(other);
    let focus_elsewhere = "xdotool search --sync --onlyvisible --name ^Event windowactivate";
    desktop.run(focus_elsewhere);
    wait_a_second(desktop.open(&mut desktop.game()));
    assert!(!is_heard(&desktop, 0));
    wait_for_sound(desktop.focus());
    desktop.run(focus_elsewhere);
    wait_for_silence(&desktop);
}
