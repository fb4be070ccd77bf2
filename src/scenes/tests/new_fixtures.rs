//! Plays a little of everything, to make the fixtures of a new format.

use std::fs;
use std::path::Path;

use serde_json::{Map, json};

use crate::game::Mode;
use crate::i18n::{Language, Texts};
use crate::modes::adventure::tests::{first_where, keep};
use crate::modes::arena::SetUp;
use crate::modes::arena::tests::{new_run, win_duel};
use crate::modes::cave::lineup::Lineup;
use crate::modes::cave::rules::{Rules, Scoring};
use crate::modes::rescue::Rescue;
use crate::scenes::{ModeScenes, Next};
use crate::store::GameFile;
use crate::store::{AnimationSpeed, Store};
use crate::testing::fixtures::FIRST_MODES;
use crate::testing::{Driver, Monkey, fixtures};
use crate::ui::Key;

fn clear_the_arena(store: &mut Store) {
    let mut game = new_run(SetUp { name: Some("Conceição".into()), ..SetUp::default() }, 1);
    while let Some(rival) = game.view(0).challengers.first() {
        win_duel(&mut game, rival);
    }
    game.save(store);
}

fn reach_the_camp(store: &mut Store) {
    keep(&first_where(|run| run.is_over() && run.journey().night().is_some()), store);
}

fn win_the_first_night(driver: &mut Driver) {
    driver.go(ModeScenes::of(Rescue::ID).start);
    while driver.wait(2.0).scene() != "Camp" {
        driver.press(Key::Confirm);
    }
    // Free the prisoner if she can, and otherwise wait.
    while driver.wait(5.0).digit(4).wait(5.0).scene() == "Camp" {
        driver.digit(5);
    }
    assert_eq!(driver.cx().store.wait_for_records().tally(Rescue::ID).wins, 1);
}

fn seat_a_full_table(driver: &mut Driver) {
    let cx = driver.cx();
    let mut lineup = Lineup::recall(&mut cx.store, &cx.texts);
    (0..6).for_each(|seat| lineup.add(seat > 0, &cx.texts));
    lineup.setup.rules = Rules::BoardGame(Scoring::Printed);
    lineup.remember(Default::default(), &mut cx.store, &cx.texts);
}

#[test]
#[ignore = "writes target/fixtures"]
fn play_and_store() {
    let (mut driver, mut monkey) = (Driver::new(Language::English, 1), Monkey::new(1, 0));
    driver.cx().set_language(Language::Portuguese);
    driver.cx().store.change_settings(|settings| {
        (settings.last_name, settings.music_volume) = ("João".into(), 3);
        (settings.animation_speed, settings.large_text) = (AnimationSpeed::Fast, true);
        settings.keys.insert("up".into(), "w".into());
    });
    clear_the_arena(&mut driver.cx().store);
    reach_the_camp(&mut driver.cx().store);
    win_the_first_night(&mut driver);
    for mode in [FIRST_MODES, FIRST_MODES].concat() {
        monkey.finish_a_game(&mut driver, mode, |_| {});
        seat_a_full_table(&mut driver);
    }
    for mode in FIRST_MODES {
        let is_saved = (0..20).any(|_| {
            driver.go(|_| Next::Home).go(ModeScenes::of(mode).start);
            (0..20).for_each(|_| monkey.poke(&mut driver));
            driver.cx().store.has_save(mode)
        });
        assert!(is_saved, "{mode:?}");
        driver.go(|_| Next::Home);
    }
    assert!(driver.cx().store.flush());

    let (out, texts) = (Path::new("target/fixtures"), Texts::embedded(Language::English));
    let _ = fs::remove_dir_all(out);
    let mut states = Map::new();
    for file in fixtures::files(driver.folder()) {
        let name = file.strip_prefix(driver.folder()).unwrap();
        if name.extension().is_some_and(|ending| ending == "json") {
            fs::create_dir_all(out.join("format-N").join(name).parent().unwrap()).unwrap();
            fs::copy(&file, out.join("format-N").join(name)).unwrap();
            if let Ok(game) = GameFile::read(&file) {
                states.insert(name.display().to_string(), game.replay(&texts).unwrap().state);
            }
        }
    }
    fs::write(out.join("format-N-states.json"), format!("{:#}\n", json!(states))).unwrap();
}
