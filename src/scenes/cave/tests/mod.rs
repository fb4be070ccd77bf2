//! The cave's screens, played through the real stack.

mod tour;

use serde_json::{Value, json};

use crate::game_file::GameFile;
use crate::game_file::cave::CaveFile;
use crate::play::cave::Expedition;
use crate::rules::cave::{Card, Game};
use crate::testing::Driver;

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
fn open(driver: &mut Driver, seats: usize, extra: Value, next: Option<Card>) {
    let mut file: CaveFile = file(driver, seats, extra).parse().unwrap();
    while next.is_some_and(|card| Expedition::resume(file.clone()).unwrap().next_card() != card) {
        file.seed += 1;
    }
    driver.cx().store.save(&file);
    driver.go(|_| crate::scenes::Next::Home).go(super::resume).wait(0.5);
}

fn saved(driver: &mut Driver) -> Game {
    driver.cx().store.resume(Expedition::resume).unwrap().game().clone()
}
