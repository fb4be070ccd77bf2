//! The Arena, played through the real scene stack.

mod run;
mod tour;
mod versus;

use super::*;
use crate::duel::rival::Rival;
use crate::duel::{Side, Throw};
use crate::i18n::Language;
use crate::testing::Driver;
use crate::ui::Key;

fn at_class_select(seed: u64) -> Driver {
    let mut driver = Driver::new(Language::English, seed);
    assert_eq!(driver.digit(1).digit(1).scene(), "ClassSelect");
    driver
}

fn saved(driver: &mut Driver) -> Arena {
    driver.cx().store.resume(Arena::resume).unwrap()
}

/// The throw that the rival has committed to, found by trying one on a copy of the save.
fn peek(driver: &mut Driver) -> Throw {
    saved(driver).throw(Throw::Rock).unwrap().throws.of(Side::Rival)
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

/// Continues a Mage's run that stands in a duel against this rival.
fn meet(driver: &mut Driver, rival: &'static Rival) {
    let set_up =
        crate::modes::arena::play::SetUp { class: crate::duel::Class::Mage, ..Default::default() };
    let mut arena = Arena::new(set_up, driver.name(0).as_str().into(), 1);
    arena.challenge(rival).unwrap();
    driver.cx().store.save(arena.file());
    driver.go(|_| Next::Home).go(resume).wait(2.0);
}
