//! Quitting while saving fails, and a menu that another copy of the game has left behind.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::i18n::Language;
use crate::modes::open_store;
use crate::store::{GameFile, ModeId};
use crate::testing::{Driver, tour};
use crate::ui::Key;

fn set_settings_mode(driver: &Driver, mode: u32) {
    let file = driver.folder().join("settings.json");
    fs::set_permissions(file, fs::Permissions::from_mode(mode)).unwrap();
}

fn fail_to_save(driver: &mut Driver) {
    fs::write(driver.folder().join("settings.json"), "{}").unwrap();
    set_settings_mode(driver, 0o444);
    driver.cx().store.change_settings(|settings| settings.music_volume = 1);
}

fn visit(driver: &mut Driver) {
    fail_to_save(driver);
    driver.digit(3).wait(1.0).shot("unsaved");
}

tour!(visit);

#[test]
fn quitting_asks_first_for_as_long_as_saving_fails() {
    let mut driver = Driver::new(Language::English, 1);
    fail_to_save(&mut driver);
    assert!(driver.digit(3).wait(1.0).shows("Not saved"));
    assert_eq!(driver.press(Key::Confirm).scene(), "MainMenu");
    // The close button works on any screen, which is still there afterwards.
    driver.digit(1).wait(1.0).stack.quit();
    assert_eq!(driver.wait(1.0).press(Key::Back).scene(), "NewGame");
    set_settings_mode(&driver, 0o644);
    driver.stack.quit();
    assert!(!driver.stack.is_running());

    let mut driver = Driver::new(Language::English, 1);
    fail_to_save(&mut driver);
    assert!(!driver.digit(3).wait(1.0).digit(2).stack.is_running());
    let last_words = driver.cx().close().unwrap_err();
    assert!(last_words.ends_with("/settings.json: permission denied)"), "{last_words}");
}

#[test]
fn the_menu_offers_and_resumes_the_cave_as_another_copy_left_it() {
    let mut driver = Driver::new(Language::English, 1);
    let mut terminal = open_store(Some(driver.folder()));
    let mut play_to = |cards: usize| {
        let game = serde_json::json!({"players": ["Ana", "Rui"],
            "rules": {"cycles": 1, "hazards": 1, "lost_treasure": false},
            "rounds": vec![serde_json::json!({"card": 2}); cards]});
        terminal.save_game(GameFile::of(ModeId::new("cave"), 1, &game));
        assert!(terminal.flush());
    };
    play_to(1);
    assert!(driver.wait(1.5).cx().store.latest_save().is_some());
    play_to(15);
    assert_eq!(driver.press(Key::Confirm).wait(3.0).scene(), "CaveExpedition");
    assert!(driver.shows("15"));
    driver.cx().store.flush();
    let save = fs::read_to_string(driver.folder().join("saves/cave.json")).unwrap();
    assert_eq!(save.matches("\"card\"").count(), 15);
}
