//! The Arena, played through the real scene stack.

mod run;
mod tour;

use super::*;
use crate::duel::Throw;
use crate::game::{Game, Mode};
use crate::i18n::Language;
use crate::modes::arena::tests::{facing, new_run, rival, secret_throw, win_duel};
use crate::scenes::ModeScenes;
use crate::testing::Driver;
use crate::ui::Key;

fn at_class_select(seed: u64) -> Driver {
    let mut driver = Driver::new(Language::English, seed);
    assert_eq!(driver.digit(1).digit(1).scene(), "ClassSelect");
    driver
}

fn saved(driver: &mut Driver) -> Game<Arena> {
    let cx = driver.cx();
    Game::resume(&mut cx.store, &cx.texts).unwrap()
}

fn peek(driver: &mut Driver) -> Throw {
    secret_throw(&saved(driver)).unwrap()
}

fn press_throw(driver: &mut Driver, throw: Throw) {
    driver.digit(throw as u8 + 1);
}

/// Plays the duel on screen up to its closing banner, answering the rival's every throw.
fn fight(driver: &mut Driver, answer: fn(Throw) -> Throw, choose: fn(&mut Driver, Throw)) {
    let leave = driver.say("continue");
    while !driver.wait(3.5).texts().contains(&leave) {
        let throw = answer(peek(driver));
        choose(driver, throw);
    }
}

/// Wins so many duels by keys, and ends on the screen after the last.
fn win_duels(driver: &mut Driver, duels: usize) {
    for _ in 0..duels {
        fight(driver.wait(1.0).digit(1), Throw::up, press_throw);
        driver.wait(1.0).press(Key::Confirm).wait(1.0);
    }
}

/// Continues `game` as the saved one.
fn go_on(driver: &mut Driver, game: Game<Arena>) -> &mut Driver {
    driver.go(|_| Next::Home).go(|cx| Arena::show(Session::begin(game, cx), cx)).wait(2.0)
}

fn meet<'a>(driver: &'a mut Driver, rival: &str) -> &'a mut Driver {
    go_on(driver, facing(rival, "normal", 1))
}
