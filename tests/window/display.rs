use std::fs;
use std::thread::sleep;
use std::time::Duration;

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
fn a_minimised_game_hardly_wakes_and_then_goes_on() {
    let mut desktop = Desktop::managed("1400x900");
    desktop.start();
    desktop.run(&format!("xdotool windowminimize --sync {}", desktop.window));
    let status = format!("/proc/{}/status", desktop.pid().as_raw_nonzero());
    let wakings = || {
        let text = fs::read_to_string(&status).unwrap();
        let count = text.lines().find_map(|line| line.strip_prefix("voluntary_ctxt_switches:"));
        count.unwrap().trim().parse::<u32>().unwrap()
    };
    wait_until("it wakes under 15 times in a second", || {
        let before = wakings();
        sleep(Duration::from_secs(1));
        wakings() - before < 15
    });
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
