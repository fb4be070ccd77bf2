use std::fs::{self, File};
use std::thread::sleep;
use std::time::Duration;

use rustix::process::Signal;
use serde_json::json;

use crate::desktop::{Desktop, wait_until};

/// Clicks the music row of Settings, where it lies in a window of this size.
fn click_music(desktop: &Desktop, (width, height): (f32, f32)) {
    let scale = (width / 1280.0).min(height / 720.0);
    desktop.click(width / 2.0 + (300.0 - 640.0) * scale, height / 2.0 + (406.0 - 360.0) * scale);
}

fn wait_for_size(desktop: &Desktop, size: &str) {
    let geometry = format!("xdotool getwindowgeometry {}", desktop.window);
    wait_until(&format!("the window is {size}"), || desktop.run(&geometry).ends_with(size));
    sleep(Duration::from_millis(500));
}

#[test]
fn clicks_land_on_what_is_under_the_pointer_at_any_size() {
    let mut desktop = Desktop::new("2560x1440");
    desktop.store("settings.json", r#"{"music_volume": 0, "reduced_motion": true}"#);
    desktop.start().keys("F2");
    desktop.run(&format!("xdotool windowmove {} 0 0", desktop.window));
    for (volume, (width, height)) in (1..).zip([(2560, 1440), (700, 1000), (1200, 90)]) {
        for size in ["1 1".to_owned(), format!("{width} {height}")] {
            desktop.run(&format!("xdotool windowsize {} {size}", desktop.window));
        }
        wait_for_size(&desktop, &format!("{width}x{height}"));
        click_music(&desktop, (width as f32, height as f32));
        desktop.wait_for_setting("music_volume", volume);
    }
}

#[test]
fn f11_fills_a_screen_of_another_shape_and_is_remembered() {
    let mut desktop = Desktop::managed("1280x1024");
    desktop.start().keys("F2 F11").wait_for_setting("fullscreen", true);
    wait_for_size(&desktop, "1280x1024");
    // The bars above and below belong to no control.
    desktop.click(300.0, 20.0);
    click_music(&desktop, (1280.0, 1024.0));
    desktop.wait_for_setting("music_volume", 7);
    desktop.keys("Escape 3");
    assert_eq!(desktop.ended(), Some(0));
    wait_for_size(desktop.start(), "1280x1024");
    desktop.keys("F11").wait_for_setting("fullscreen", false);
}

#[test]
fn the_window_fits_a_small_screen_and_opens_again_as_it_was_left() {
    fits_and_is_remembered(Desktop::managed("1024x600"));
}

pub fn fits_and_is_remembered(mut desktop: Desktop) {
    let window = desktop.start().window.clone();
    let facts = desktop.run(&format!("xwininfo -id {window}"));
    let fact = |name| {
        let value = facts.lines().find_map(|line| line.trim().strip_prefix(name));
        value.unwrap().trim().parse::<i32>().unwrap()
    };
    let (left, top) = (fact("Absolute upper-left X:"), fact("Absolute upper-left Y:"));
    let is_inside = left + fact("Width:") <= 1024 && top + fact("Height:") <= 600;
    assert!(left >= 0 && top > 10 && is_inside && fact("Width:") > 900, "{facts}");

    desktop.run(&format!("xdotool windowsize {window} 800 500"));
    desktop.wait_for_setting("window_size", json!([800, 500]));
    desktop.run("wmctrl -r PTP-RPG -b add,maximized_vert,maximized_horz");
    desktop.wait_for_setting("maximised", true);
    assert_eq!(desktop.signal(Signal::TERM).ended(), Some(0));
    let state = format!("xprop -id {} _NET_WM_STATE", desktop.start().window);
    wait_until("it is maximised", || desktop.run(&state).contains("MAXIMIZED"));
    desktop.run("wmctrl -r PTP-RPG -b remove,maximized_vert,maximized_horz");
    wait_for_size(&desktop, "800x500");
    desktop.wait_for_setting("maximised", false);
}

#[test]
fn f11_and_the_window_manager_each_undo_the_other_s_fullscreen() {
    shares_fullscreen(Desktop::managed("1400x900"));
}

pub fn shares_fullscreen(mut desktop: Desktop) {
    let by_manager: fn(&Desktop) = |it| _ = it.run("wmctrl -r PTP-RPG -b toggle,fullscreen");
    let by_key: fn(&Desktop) = |it| _ = it.keys("F11");
    desktop.start();
    for (enter, leave) in [(by_key, by_manager), (by_manager, by_key), (by_key, by_key)] {
        for (change, fullscreen, size) in [(enter, true, "1400x900"), (leave, false, "1280x720")] {
            change(&desktop);
            desktop.wait_for_setting("fullscreen", fullscreen);
            wait_for_size(&desktop, size);
        }
    }
    assert!(desktop.stored("settings.json")["window_size"].is_null());
}

#[test]
fn an_opengl_that_is_turned_off_missing_or_broken_gives_way_to_software() {
    falls_back_to_software(|| Desktop::new("1280x720"));
}

pub fn falls_back_to_software(new_desktop: fn() -> Desktop) {
    // With no drivers to load, Mesa draws an error from the X server.
    let faults = [
        ("SDL_RENDER_DRIVER", "software"),
        ("SDL_OPENGL_LIBRARY", "absent"),
        ("LIBGL_DRIVERS_PATH", "absent"),
    ];
    for (variable, value) in faults {
        let mut desktop =
            new_desktop().with("__EGL_VENDOR_LIBRARY_FILENAMES", "absent").with(variable, value);
        let complaints = desktop.home.path().join("complaints");
        let mut game = desktop.game();
        game.args(["--renderer", "gpu"]).stderr(File::create(&complaints).unwrap());
        desktop.start_as(&mut game).keys("F2 6").wait_for_setting("music_volume", 7);
        let complaints = fs::read_to_string(complaints).unwrap();
        assert!(complaints.contains("drawing in software"), "{variable}: {complaints}");
    }
}

#[test]
fn a_minimised_game_hardly_wakes_and_then_goes_on() {
    let mut desktop = Desktop::managed("1400x900");
    desktop.start();
    desktop.run(&format!("xdotool windowminimize --sync {}", desktop.window));
    desktop.wait_until_it_rests();
    desktop.run(&format!("xdotool windowactivate --sync {}", desktop.window));
    wait_until("it shows again", || desktop.shows_a_picture());
    sleep(Duration::from_millis(500));
    desktop.keys("F2 6").wait_for_setting("music_volume", 7);
}

#[test]
fn the_gpu_renderer_draws_what_the_software_one_does() {
    let [software, gpu] = ["software", "gpu"].map(|renderer| {
        let mut desktop = Desktop::new("1280x720");
        desktop.store("settings.json", r#"{"reduced_motion": true}"#);
        desktop.start_as(desktop.game().args(["--renderer", renderer]));
        desktop.pixels()
    });
    let differs = |(a, b): &(&[u8; 4], &[u8; 4])| (0..3).any(|i| a[i].abs_diff(b[i]) > 24);
    let differing = software.iter().zip(&gpu).filter(differs).count();
    assert!(differing < software.len() / 100, "{differing} pixels differ");
}
