//! Faults that players meet in games like this one.

use super::Action::{FastAttack, Spy, Wait};
use super::*;
use crate::ui::{PadButton, pt};

fn mash(driver: &mut Driver, seconds: u32) {
    for _ in 0..seconds * 10 {
        driver.press(Key::Confirm).wait(0.1);
    }
}

fn open_map(driver: &mut Driver) {
    driver.digit(1).wait(0.5).digit(3).wait(0.5).press(Key::Back).wait(0.5);
}

#[test]
fn enter_mashed_through_the_last_watch_leaves_the_ending_on_screen() {
    let mut driver = driver();
    enter(&mut driver, designed("bird_call"), false);
    mash(&mut driver, 10);
    expect(&mut driver, &["Caught by dawn"]);
}

#[test]
fn enter_mashed_through_the_last_blow_spends_no_watch() {
    let mut driver = driver();
    enter(&mut driver, designed("cold_steel"), false);
    take(&mut driver, &[FastAttack]);
    while is_fighting(&mut driver) {
        let throw = saved(driver.wait(5.0)).plan().throw.up();
        driver.digit(throw as u8 + 1);
    }
    mash(&mut driver, 5);
    assert_eq!(driver.scene(), "Battle");
    mash(driver.wait(1.0), 5);
    assert_eq!((driver.scene(), saved(&mut driver).night().watch()), ("Camp", 1));
}

#[test]
fn a_double_click_spends_one_watch_and_quick_presses_all_count() {
    let mut driver = driver();
    enter(&mut driver, designed("false_hopes"), false);
    driver.click_on("Wait").wait(0.1).click_on("Wait").wait(1.0);
    assert_eq!(saved(&mut driver).night().watch(), 1);
    for _ in 0..4 {
        driver.digit(5).wait(0.25);
    }
    assert_eq!(saved(&mut driver).night().watch(), 5);
}

#[test]
fn enter_after_a_spy_does_not_spend_the_second() {
    let mut driver = driver();
    enter(&mut driver, designed("false_hopes"), false);
    take(&mut driver, &[Spy]);
    assert_eq!(saved(driver.press(Key::Confirm)).night().deeds(), [Spy, Wait]);
}

#[test]
fn nights_that_differ_only_in_unseen_naps_look_and_sound_the_same() {
    let nights =
        [["##.#.#..##", "#.##..#..#", "..#..#.#.."], ["##.#.##..#", "#.##...##.", "..#..##.##"]];
    let [one, other] = nights.map(|rows| {
        let (mut driver, mut frames) = (driver(), Vec::new());
        enter_rows(&mut driver, rows);
        for key in [5, 2, 3, 5].map(Key::Digit).into_iter().chain([Key::Left; 4]).chain([Key::Back])
        {
            driver.press(key);
            frames.extend((0..8).map(|_| driver.wait(0.25).frame()));
        }
        (frames, driver.sounds)
    });
    assert!(one == other);
}

#[test]
fn a_pad_alone_wins_a_night() {
    let mut driver = driver();
    let mut press = |buttons: &[PadButton]| {
        for &button in buttons {
            driver.pad(0, button).wait(1.0);
        }
    };
    use PadButton::{A, B, Left, Right};
    press(&[A, Right, Right, A, B, A, A]);
    press(&[A, A, A, A, Left, A]);
    await_ending(&mut driver);
    expect(&mut driver, &["Freed in watch 5"]);
    assert_eq!(driver.pad(0, A).scene(), "RescueBriefing");
}

#[test]
fn the_mouse_alone_wins_a_night() {
    let mut driver = driver();
    driver.click_on("New game").wait(1.0).click_on("Rescue").wait(1.0).click_on("Skip").wait(1.0);
    driver.click(pt(96.0, 556.0)).wait(1.0);
    for label in ["Bring the dog", "Wait", "Pause", "Resume", "Free prisoner"] {
        driver.click_on(label).wait(1.0);
    }
    await_ending(&mut driver);
    assert_eq!(driver.click_on("Map").scene(), "RescueMap");
}

#[test]
fn any_typed_name_reaches_the_records_and_survives_a_restart() {
    let long = "x".repeat(500);
    for (typed, kept) in [
        ("Conceição", "Conceição"),
        ("   ", "Annalyn"),
        (&long, &long[..crate::name::Name::MAX_LETTERS]),
    ] {
        let mut driver = driver();
        open_map(&mut driver);
        driver.press(Key::Char('n')).wait(0.5);
        for _ in 0..7 {
            driver.press(Key::Backspace);
        }
        driver.type_text(typed).press(Key::Confirm).wait(0.5);
        assert_eq!(driver.press(Key::Confirm).scene(), "RescueBriefing");
        let mut driver = driver.restart();
        driver
            .digit(1)
            .wait(0.5)
            .digit(3)
            .wait(0.5)
            .press(Key::Confirm)
            .wait(0.5)
            .digit(1)
            .wait(0.6);
        win(&mut driver);
        assert_eq!(records(&mut driver, "night-01")[0].name.as_str(), kept);
    }
}

#[test]
fn with_reduced_motion_nothing_moves_by_itself() {
    let mut driver = driver();
    driver.cx().store.change_settings(|settings| settings.reduced_motion = true);
    let assert_still = |driver: &mut Driver| {
        let before = driver.wait(0.3).frame();
        assert!(driver.wait(1.3).frame() == before, "{}", driver.scene());
    };
    driver.digit(1).wait(0.5).digit(3);
    for _ in 0..7 {
        assert_still(&mut driver);
        driver.press(Key::Confirm);
    }
    for id in ["dry_leaves", "thick_mist", "longest_night"] {
        enter(&mut driver, designed(id), true);
        assert_still(&mut driver);
    }
    win(&mut driver);
    assert_still(&mut driver);
}
