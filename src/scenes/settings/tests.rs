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

fn with_keys(keys: &str) -> Driver {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings.json"), format!(r#"{{"keys": {keys}}}"#)).unwrap();
    Driver::in_folder(folder, Language::English, 1)
}

#[test]
fn a_key_that_has_another_job_is_never_taken_in_silence() {
    let mut driver = in_settings();
    driver.digit(9).click_on("Choice 4").press(Key::Char('j'));
    driver.click_on("Choice 5").press(Key::Char('j'));
    assert!(driver.shows("J was the key for “Choice 4”, which now has only its standard one."));
    assert!(
        driver.click_on("Choice 4").press(Key::Char('q')).shows("Q stays with “Person 1, go on”")
    );
    assert!(driver.click_on("Choice 4").digit(6).shows("On a screen with a choice 6"));
    driver
        .click_on("Choice 4")
        .press(Key::Delete)
        .digit(2)
        .wait(9.0)
        .click_on("O")
        .press(Key::Char('w'));
    assert!(driver.shows("W was the key for “Person 1, leave”, which now has O."));
    let stored = [("cave_1_leave", "o"), ("cave_2_go_on", "w"), ("choice_5", "j")];
    let mut driver = driver.restart();
    assert_eq!(driver.cx().settings().keys, stored.map(|(a, b)| (a.into(), b.into())).into());
    assert_eq!(driver.cx().keymap.pair(0), [Key::Char('q'), Key::Char('o')]);
}

#[test]
fn an_own_key_gives_way_on_a_screen_that_has_a_job_for_it() {
    let mut driver = with_keys(r#"{"choice_2": "7"}"#);
    assert_eq!(driver.digit(7).scene(), "Records");
    let caps = driver.press(Key::Back).press(Key::SETTINGS).texts();
    assert!(["2", "7"].iter().all(|cap| caps.iter().filter(|text| text == cap).count() == 1));
    driver.digit(7);
    assert!(driver.cx().settings().effects_volume == 9 && !driver.cx().fullscreen);
    assert!(driver.digit(2).cx().fullscreen);
}

#[test]
fn each_bad_binding_is_reported_and_the_good_ones_work() {
    let keys = r#"{"back": "J", "cave_1_go_on": "p", "choice_1": "2", "help": "j", "jump": "k"}"#;
    let mut driver = with_keys(keys);
    for report in [
        "“choice_1” has a key that can't be chosen",
        "there is no action “jump”",
        "“cave_1_go_on” has a key that is taken",
        "“back” has a key that is taken",
    ] {
        driver.wait_until(|driver| driver.shows(report));
    }
    assert_eq!(driver.press(Key::Char('j')).scene(), "Help");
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
    driver.press(Key::Confirm).digit(7).wait(0.5).shot("settings-keys-shared");
    driver.digit(2).press(Key::Down).press(Key::Confirm).press(Key::Backspace);
    driver.wait(9.0).shot("settings-keys-cave");
}

tour!(visit);
