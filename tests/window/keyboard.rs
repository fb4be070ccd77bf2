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

#[test]
fn named_keys_follow_the_desktops_mapping() {
    // X key codes: 66 is where Caps Lock is printed, and 12 the top row's 3.
    // SDL 2.26 reports both of the swapped keys as Esc, so the other one goes back too.
    let mut desktop = Desktop::new("1280x720");
    desktop.run("setxkbmap us -option caps:swapescape");
    desktop.start().keys("F2 15").wait_for_setting("music_volume", 7);
    desktop.keys("66 12");
    assert_eq!(desktop.ended(), Some(0));
}

#[test]
fn alt_enter_is_fullscreen_and_no_other_shortcut_is_a_key() {
    let mut desktop = Desktop::new("1280x720");
    desktop.start().keys("Alt_R+Return").wait_for_setting("fullscreen", true);
    desktop.keys("Alt_L+KP_Enter").wait_for_setting("fullscreen", false);
    // As plain keys, these would quit or leave the menu, where alone F2 opens Settings.
    for modifier in ["Alt_L", "Alt_R", "Control_L", "Control_R", "Super_L", "Super_R"] {
        desktop.keys(&format!("{modifier}+12"));
    }
    desktop.keys("ctrl+Return super+Return F2 15").wait_for_setting("music_volume", 7);
}

/// The middle of the row of Settings that raises the music's volume at each click.
const MUSIC: &str = "260 408";

#[test]
fn a_double_click_acts_once() {
    let mut desktop = Desktop::new("1280x720");
    desktop.start().keys("F2");
    desktop.run(&format!("xdotool mousemove {MUSIC} click --repeat 2 --delay 60 1"));
    desktop.keys("16").wait_for_setting("effects_volume", 9);
    assert_eq!(desktop.stored("settings.json")["music_volume"], 7);
}

#[test]
fn the_click_that_brings_the_focus_back_does_nothing_else() {
    let mut desktop = Desktop::new("1280x720");
    desktop.start().keys("F2 16").wait_for_setting("effects_volume", 9);
    let root = desktop.run("xdotool search --maxdepth 0 --name .*");
    desktop.run(&format!("xdotool windowfocus {root} sleep 0.6"));
    let window = &desktop.window;
    desktop.run(&format!("xdotool mousemove {MUSIC} click 1 windowfocus {window} sleep 0.8"));
    desktop.keys("16").wait_for_setting("effects_volume", 10);
    assert_eq!(desktop.stored("settings.json")["music_volume"], 6);
    desktop.run("xdotool click 1");
    desktop.wait_for_setting("music_volume", 7);
}

#[test]
fn a_name_is_typed_with_dead_keys_edited_copied_and_pasted() {
    // On the br layout 48 is the dead tilde.
    let mut desktop = Desktop::new("1280x720");
    desktop.run("setxkbmap br");
    desktop.start().open_field("1 1 6").keys("o 48 a o Home shift+j End space");
    desktop.keys("ctrl+c ctrl+v alt+x Return").wait_for_setting("last_name", "João João");
}
