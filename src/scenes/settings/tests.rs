use crate::i18n::Language;
use crate::store::{AnimationSpeed, Settings};
use crate::testing::{Driver, tour};
use crate::ui::{Key, PadButton};

fn in_settings() -> Driver {
    let mut driver = Driver::new(Language::English, 1);
    driver.press(Key::SETTINGS);
    driver
}

#[test]
fn every_setting_applies_at_once_and_survives_a_restart() {
    let mut driver = in_settings();
    for digit in 1..=8 {
        driver.digit(digit);
    }
    assert!(driver.shows("Idioma") && driver.cx().fullscreen);
    let expected = Settings {
        language: Some(Language::Portuguese),
        fullscreen: true,
        animation_speed: AnimationSpeed::Fast,
        reduced_motion: true,
        large_text: true,
        music_volume: 7,
        effects_volume: 9,
        silent_unfocused: true,
        ..Settings::default()
    };
    assert_eq!(driver.restart().cx().settings(), &expected);
}

#[test]
fn arrows_stop_at_the_ends_of_a_volume_and_enter_goes_round() {
    let mut driver = in_settings();
    for _ in 0..5 {
        driver.pad(0, PadButton::Down);
    }
    for (button, presses, volume) in
        [(PadButton::Left, 9, 0), (PadButton::Right, 12, 10), (PadButton::A, 1, 0)]
    {
        for _ in 0..presses {
            driver.pad(0, button);
        }
        assert_eq!(driver.cx().settings().music_volume, volume);
    }
}

#[test]
fn with_reduced_motion_the_screen_stands_still() {
    let mut driver = in_settings();
    assert!(driver.wait(2.0).frame() != driver.wait(0.3).frame());
    driver.digit(4).wait(2.0);
    assert!(driver.frame() == driver.wait(0.3).frame());
}

#[test]
fn hints_can_be_asked_for_again() {
    let mut driver = in_settings();
    assert!(driver.cx().first_time("hint") && !driver.cx().first_time("hint"));
    assert!(driver.digit(0).cx().first_time("hint"));
}

#[test]
fn a_chosen_key_works_beside_the_standard_one_and_has_one_job() {
    let mut driver = in_settings();
    driver.digit(9).click_on("Choice 1, rock, go on").digit(2);
    assert!(driver.scene() == "KeyCapture" && driver.shows("has a job already"));
    driver.press(Key::Char('j')).click_on("Choice 2, paper, leave").press(Key::Char('j'));
    let mut driver = driver.restart();
    assert_eq!(driver.cx().settings().keys, [("choice_2".into(), "j".into())].into());
    assert!(driver.texts().contains(&"J".to_owned()));
    for key in [Key::Char('j'), Key::Digit(2)] {
        assert_eq!(driver.press(key).scene(), "Records");
        driver.press(Key::Back);
    }
    driver.press(Key::SETTINGS).digit(9).click_on("Clear my keys");
    assert_eq!(driver.cx().keymap.meaning(Key::Char('j')), Key::Char('j'));
}

fn visit(driver: &mut Driver) {
    driver.press(Key::SETTINGS).wait(1.0).shot("settings");
    driver.digit(3).wait(0.3).shot("settings-blow").wait(1.0);
    for row in 4..=12 {
        driver.press(Key::Down).shot(&format!("settings-row-{}", row % 10));
    }
    driver.press(Key::HELP).wait(1.0).shot("settings-help").press(Key::Back);
    driver.digit(9).wait(1.0).press(Key::Confirm).wait(1.0).shot("settings-key-capture");
    driver.press(Key::Backspace).wait(1.0).shot("settings-keys");
}

tour!(visit);
