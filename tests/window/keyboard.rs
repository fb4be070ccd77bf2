use rustix::process::Signal;

use crate::desktop::Desktop;

#[test]
fn digits_work_from_the_top_row_of_any_layout_and_from_the_keypad() {
    // X key codes: 15 is the top row's 6, 85 the keypad's, 77 Num Lock and 104 the keypad's Enter.
    let mut desktop = Desktop::new("1280x720");
    desktop.store("settings.json", r#"{"music_volume": 0}"#);
    desktop.run("setxkbmap fr");
    desktop.start().keys("F2");
    for (volume, keys) in (1..).zip(["15", "85", "77 85", "104"]) {
        desktop.keys(keys).wait_for_setting("music_volume", volume);
    }
    desktop.run("setxkbmap br");
    desktop.keys("15").wait_for_setting("music_volume", 5);
}

#[test]
fn a_held_key_acts_once() {
    let mut desktop = Desktop::new("1280x720");
    desktop.start().keys("F2").run("xdotool keydown 15 sleep 1.2 keyup 15");
    desktop.keys("7").wait_for_setting("effects_volume", 9);
    assert_eq!(desktop.stored("settings.json")["music_volume"], 7);
}

#[test]
fn every_way_of_closing_saves_and_ends_with_0() {
    let mut desktop = Desktop::new("1280x720");
    desktop.start().keys("F2 6 alt+F4");
    assert_eq!(desktop.ended(), Some(0));
    assert_eq!(desktop.stored("settings.json")["music_volume"], 7);
    for signal in [Signal::TERM, Signal::INT] {
        desktop.start().keys("1 F1");
        assert_eq!(desktop.signal(signal).ended(), Some(0));
    }
    desktop.start().keys("3");
    assert_eq!(desktop.ended(), Some(0));
    // openbox answers Alt+F4 with the close button's message.
    let mut desktop = Desktop::managed("1400x900");
    desktop.start().keys("F2 alt+F4");
    assert_eq!(desktop.ended(), Some(0));
}
