//! The cave's screens, played through the real stack.

mod choosing;
mod games;
mod host;
mod leaks;
mod set_up;
mod showing;
mod speed;
mod tour;

use serde_json::{Value, json};

use crate::game::{self, Mode};
use crate::i18n::Language;
use crate::modes::cave::rules::{Card, Hazard, History};
use crate::modes::cave::{Cave, View};
use crate::scenes::{ModeScenes, STEP};
use crate::store::GameFile;
use crate::testing::Driver;
use crate::ui::{Key, PadButton};

const SCENES: ModeScenes = ModeScenes::new::<Cave>();
/// Long enough for the guard against a doubled press to lift.
const HAND_OVER: f32 = 0.5;

fn driver() -> Driver {
    Driver::new(Language::English, 1)
}

/// At the choices after these cards.
fn table(seats: usize, drawn: Value, mut extra: Value, next: Option<Card>) -> Driver {
    let mut driver = driver();
    extra["rounds"] = cards(drawn).into();
    open(&mut driver, seats, extra, next);
    driver
}

fn at_once() -> Value {
    json!({"options": {"choosing": "all_at_once"}})
}

fn computer(temperament: &str) -> Value {
    json!({"temperament": temperament, "strength": "seasoned"})
}

fn tap<'a>(driver: &'a mut Driver, keys: &str) -> &'a mut Driver {
    for key in keys.chars() {
        driver.press(key.to_digit(10).map_or(Key::Char(key), |digit| Key::Digit(digit as u8)));
    }
    driver
}

fn reach<'a>(driver: &'a mut Driver, scene: &str) -> &'a mut Driver {
    driver.wait_until(|driver| driver.scene() == scene)
}

/// Who left after the card at this index of the saved game; none while the choices are pending.
fn leavers(driver: &mut Driver, round: usize) -> Option<Vec<usize>> {
    Some(saved(driver).rounds()[round].departure?.leavers.iter().collect())
}

fn banked(game: &History) -> Vec<u32> {
    (0..game.table().seats()).map(|seat| game.table().banked(seat)).collect()
}

/// A game file for the driver's first `seats` names, under the full rules, with these keys added.
fn file(driver: &Driver, seats: usize, extra: Value) -> GameFile {
    let mut file = json!({
        "format": 1,
        "mode": "cave",
        "players": (0..seats).map(|seat| driver.name(seat)).collect::<Vec<_>>(),
        "rules": {"cycles": 5, "hazards": 5, "lost_treasure": true},
    });
    file.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    GameFile::from_text(&file.to_string()).unwrap()
}

/// Rounds that nobody leaves.
fn cards(cards: Value) -> Vec<Value> {
    cards.as_array().unwrap().iter().map(|card| json!({"card": card})).collect()
}

/// Continues such a file as a save, with a seed that makes `next` the next card.
fn open(driver: &mut Driver, seats: usize, mut extra: Value, next: Option<Card>) {
    for seed in extra["seed"].as_u64().unwrap_or(0).. {
        extra["seed"] = seed.into();
        let file = file(driver, seats, extra.clone());
        let game = game::Game::<Cave>::open(&file, &driver.cx().texts).unwrap();
        if next.is_none_or(|card| game.state().next_card() == card) {
            game.begin_saving(&mut driver.cx().store);
            break;
        }
    }
    driver.go(|_| crate::scenes::Next::Home).go(SCENES.resume).wait(0.5);
}

fn saved_view(driver: &mut Driver) -> View {
    let cx = driver.cx();
    game::Game::<Cave>::resume(&mut cx.store, &cx.texts).unwrap().view(0)
}

fn saved(driver: &mut Driver) -> History {
    saved_view(driver).game
}

fn viewed(driver: &mut Driver, seats: usize, extra: Value) -> View {
    game::Game::<Cave>::open(&file(driver, seats, extra), &driver.cx().texts).unwrap().view(0)
}
