//! Rescue, played through the real scene stack.

mod nights;
mod puzzles;
mod records;
mod streaks;
mod tour;
mod traps;
mod wording;

use super::map::Map;
use super::starting::begin;
use crate::duel::Throw;
use crate::game::{Game, Mode};
use crate::i18n::Language;
use crate::modes::rescue::rules::{Action, Awake, Night, Phase, Terms, solve};
use crate::modes::rescue::{Command, Course, Rescue, SetUp, nights};
use crate::scenes::Next;
use crate::store::Record;
use crate::testing::Driver;
use crate::ui::Key;
use crate::ui::draw::{Content, Item};

const ENDING: &str = "RescueEnding";

fn driver() -> Driver {
    Driver::new(Language::English, 1)
}

fn designed(id: &str) -> Course {
    Course::Trail(nights().iter().position(|night| night.id == id).unwrap())
}

/// Goes straight to the first watch.
fn enter_with(driver: &mut Driver, set_up: SetUp, dog: bool) {
    let name = driver.name(0).to_string();
    driver.cx().store.change_settings(|settings| settings.last_name = name);
    driver.go(|cx| Next::push(Map::at_next(false, cx))).go(|cx| begin(set_up, dog, cx)).wait(0.6);
}

fn enter(driver: &mut Driver, course: Course, dog: bool) {
    enter_with(driver, SetUp::of(course), dog);
}

/// A night of its own, with a row for the knight, the archer and the prisoner.
fn enter_rows(driver: &mut Driver, rows: [&str; 3]) {
    let naps = Awake::from_rows(rows);
    let night = Night::new(Terms { watches: naps.len(), ..Terms::default() }, false, naps);
    enter_with(driver, SetUp::practising(&night), false);
}

/// Whether the sprite at this path under `assets/sprites` is on screen.
fn draws(driver: &mut Driver, sprite: &str) -> bool {
    let file = format!("sprites/{sprite}.png");
    let is_it = |item: &Item| matches!(&item.content, Content::Picture(it) if it.file == file);
    driver.frame().items.iter().any(is_it)
}

#[track_caller]
fn expect(driver: &mut Driver, parts: &[&str]) {
    for part in parts {
        assert!(driver.shows(part), "no {part:?} in {}: {:?}", driver.scene(), driver.texts());
    }
}

fn saved_game(driver: &mut Driver) -> Game<Rescue> {
    let cx = driver.cx();
    Game::resume(&mut cx.store, &cx.texts).unwrap()
}

fn saved(driver: &mut Driver) -> Rescue {
    saved_game(driver).state().clone()
}

fn is_fighting(driver: &mut Driver) -> bool {
    driver.cx().store.has_save(Rescue::ID) && saved(driver).night().phase() == Phase::Fighting
}

/// Presses each action's key, and lets it play out.
fn take(driver: &mut Driver, actions: &[Action]) {
    for &action in actions {
        driver.digit(action as u8 + 1).wait(if action == Action::Wait { 0.6 } else { 2.4 });
    }
}

fn await_ending(driver: &mut Driver) {
    driver.wait_until(|driver| driver.scene() == ENDING).wait(2.5);
}

fn win(driver: &mut Driver) {
    let plan = solve(saved(driver).night()).unwrap();
    take(driver, &plan);
    await_ending(driver);
}

fn wait_for_dawn(driver: &mut Driver) {
    let night = saved(driver).night().clone();
    take(driver, &vec![Action::Wait; night.naps().len() - night.watch()]);
    await_ending(driver);
}

/// Peeks at the knight's throws, to win or lose every one, and stops at the closing banner.
fn duel(driver: &mut Driver, answer: fn(Throw) -> Throw) {
    driver.wait_until(|driver| driver.scene() == "Battle").wait(3.0);
    while is_fighting(driver) {
        let throw = answer(saved(driver).plan().throw);
        driver.digit(throw as u8 + 1).wait(5.0);
    }
    driver.wait(3.0);
}

fn leave_duel(driver: &mut Driver) {
    driver.press(Key::Confirm).wait(1.5);
}

fn records(driver: &mut Driver, board: &str) -> Vec<Record> {
    driver.cx().store.wait_for_records().board(Rescue::ID, board).to_vec()
}

fn proceed(driver: &mut Driver) {
    driver.press(Key::Function(3)).wait(1.0);
}

fn watch_newest(driver: &mut Driver) {
    driver.cx().store.wait_for_records();
    driver.go(crate::scenes::records::open).wait(1.0).press(Key::Confirm).wait(0.3);
    assert!(["Camp", "RescuePuzzle"].contains(&driver.scene()));
}
