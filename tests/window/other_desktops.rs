//! sdl2-compat, Wayland and OpenGL. `make test-desktops` installs them and runs these.

use std::fs;

use rustix::process::Signal;

use crate::desktop::{Desktop, Running, wait_until};
use crate::display::{falls_back_to_software, fits_and_is_remembered, shares_fullscreen};
use crate::games::{pause, play_a_short_game};

/// OpenGL is emulated here, so the window is small and the game draws little.
const LIGHT: &str =
    r#"{"animation_speed": "fast", "reduced_motion": true, "window_size": [640, 360]}"#;

fn start_on_gpu(desktop: &mut Desktop) -> &mut Desktop {
    let complaints = desktop.home.path().join("complaints");
    desktop.store("settings.json", LIGHT);
    let mut game = desktop.game();
    game.args(["--renderer", "gpu"]).stderr(fs::File::create(&complaints).unwrap());
    desktop.start_as(&mut game);
    let complaints = fs::read_to_string(complaints).unwrap();
    assert!(!complaints.contains("ptp-rpg"), "{complaints}");
    desktop
}

fn wayland() -> Desktop {
    Desktop::wayland_at_scale_2(800, 500)
}

/// The window has its full size in pixels, a click lands where it points, and a game can be played.
fn play_on_wayland(mut desktop: Desktop) {
    start_on_gpu(&mut desktop);
    let pixels = desktop.pixels();
    let lit = || (0..pixels.len()).filter(|&place| pixels[place][..3] != [0; 3]);
    let longest_row = pixels.chunks(1600).map(|row| row.iter().filter(|it| it[..3] != [0; 3]));
    assert_eq!(longest_row.map(Iterator::count).max(), Some(1280));
    let corner = lit().find(|&place| pixels[place..][..1280].iter().all(|it| it[..3] != [0; 3]));
    let (left, top) = ((corner.unwrap() % 1600) as f32, (corner.unwrap() / 1600) as f32);
    desktop.keys("F2");
    pause();
    desktop.click(left + 300.0, top + 406.0).wait_for_setting("music_volume", 7);
    desktop.keys("Escape");
    play_a_short_game(&mut desktop);
}

#[test]
#[ignore = "make test-desktops"]
fn a_game_through_opengl() {
    play_a_short_game(start_on_gpu(&mut Desktop::new("1280x720")));
}

#[test]
#[ignore = "make test-desktops"]
fn a_game_on_sdl2_compat() {
    let mut desktop = Desktop::new("1280x720").with_sdl2_compat();
    desktop.store("settings.json", r#"{"animation_speed": "fast"}"#);
    let maps = format!("/proc/{}/maps", desktop.start().pid().as_raw_nonzero());
    assert!(fs::read_to_string(maps).unwrap().contains("libSDL3"));
    play_a_short_game(&mut desktop);
}

#[test]
#[ignore = "make test-desktops"]
fn a_game_on_wayland_at_scale_2() {
    play_on_wayland(wayland());
}

#[test]
#[ignore = "make test-desktops"]
fn a_game_on_sdl2_compat_on_wayland_at_scale_2() {
    play_on_wayland(wayland().with_sdl2_compat());
}

#[test]
#[ignore = "make test-desktops"]
fn on_wayland_a_game_that_is_out_of_sight_rests_and_then_goes_on() {
    let mut desktop = wayland();
    desktop.store("settings.json", r#"{"window_size": [640, 360]}"#);
    desktop.start();
    let mut cover = desktop.command("weston-terminal");
    let cover =
        Running(cover.arg("--maximized").env("WAYLAND_DISPLAY", "wayland").spawn().unwrap());
    desktop.wait_until_it_rests();
    drop(cover);
    wait_until("it shows again", || desktop.shows_a_picture());
    pause();
    desktop.keys("F2 6").wait_for_setting("music_volume", 7);
}

#[test]
#[ignore = "make test-desktops"]
fn on_wayland_without_opengl_the_game_opens_through_x11() {
    for desktop in [wayland(), wayland().with_sdl2_compat()] {
        let mut desktop = desktop.with("LIBGL_DRIVERS_PATH", "absent");
        desktop.open(&mut desktop.game());
        assert_eq!(desktop.signal(Signal::TERM).ended(), Some(0));
    }
}

#[test]
#[ignore = "make test-desktops"]
fn on_sdl2_compat_a_dead_key_swallows_nothing_and_a_long_text_is_cut_whole() {
    let desktop = Desktop::new("1280x720").with_sdl2_compat();
    let rules = "<F9> : \"Зззззззззззззззззззз\"\n<dead_acute> <6> : \"x\"\n";
    fs::write(desktop.home.path().join("compose"), rules).unwrap();
    let mut desktop = desktop.with("XCOMPOSEFILE", "compose");
    desktop.run("setxkbmap br");
    // 34 is the dead acute.
    desktop.start().keys("F9 F2 34 6").wait_for_setting("music_volume", 7);
    desktop.open_field("Escape 1 1 6");
    desktop.keys("F9 Return");
    wait_until("the name is kept", || {
        desktop.stored("settings.json")["last_name"].as_str().unwrap().starts_with("Зззззззззззз")
    });
}

#[test]
#[ignore = "make test-desktops"]
fn on_sdl2_compat_the_window_follows_the_desktop() {
    fits_and_is_remembered(Desktop::managed("1024x600").with_sdl2_compat());
    shares_fullscreen(Desktop::managed("1400x900").with_sdl2_compat());
}

#[test]
#[ignore = "make test-desktops"]
fn on_sdl2_compat_a_broken_opengl_gives_way_to_software() {
    falls_back_to_software(|| Desktop::new("1280x720").with_sdl2_compat());
}
