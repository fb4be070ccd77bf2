use std::fs;

use crate::desktop::{Desktop, wait_until};

#[test]
fn with_no_sound_device_the_game_runs() {
    let mut desktop = Desktop::new("1280x720");
    desktop.start_as(desktop.game().env("SDL_AUDIODRIVER", "absent"));
    desktop.keys("F2 6").wait_for_setting("music_volume", 7);
}

#[test]
fn a_choice_and_the_music_reach_the_device_only_when_turned_up() {
    let mut desktop = Desktop::new("1280x720");
    let file = desktop.home.path().join("samples");
    let samples = || fs::read(&file).unwrap_or_default();
    let is_heard = |from: usize| samples()[from..].iter().any(|byte| *byte != 0);
    desktop.store("settings.json", r#"{"music_volume": 0, "effects_volume": 0}"#);
    desktop.start_as(desktop.game().env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", &file));
    desktop.keys("F2 Down");
    wait_until("a second has been played", || samples().len() > 176_400);
    assert!(!is_heard(0));

    desktop.keys("7");
    wait_until("the effect is heard", || is_heard(0));
    desktop.keys("Left").wait_for_setting("effects_volume", 0);
    wait_until("it is silent again", || !is_heard(samples().len() - 88_200));
    let silence = samples().len();
    desktop.keys("6 6 6");
    wait_until("the music is heard", || is_heard(silence));
}
