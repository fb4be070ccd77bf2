//! Rescue, played through the real scene stack.

mod keeping;
mod nights;
mod streaks;
mod tour;
mod traps;
mod wording;

use super::{Camp, Session};
use crate::duel::Throw;
use crate::i18n::Language;
use crate::modes::Mode;
use crate::modes::rescue::file::{RescueFile, Watch};
use crate::modes::rescue::play::{Course, Outing};
use crate::modes::rescue::rules::{Action, Awake, Design, Terms, solve};
use crate::name::Name;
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
    Course::Designed(Design::find(id).unwrap().0)
}

/// Goes straight to the first watch.
fn enter(driver: &mut Driver, course: Course, dog: bool) {
    let outing = Outing::new(course, Name::from(driver.name(0)), 5).with_dog(dog);
    driver.go(|cx| Next::push(Camp::new(Session::playing(outing, cx)))).wait(0.6);
}

/// A night of its own, with a row for the knight, the archer and the prisoner.
fn enter_rows(driver: &mut Driver, rows: [&str; 3]) {
    let watch = |awake| Watch { awake, undisturbed: None, action: None, turns: None };
    let watches: Vec<_> = Awake::from_rows(rows).into_iter().map(watch).collect();
    let terms = Terms { watches: watches.len(), ..Terms::default() };
    let file = RescueFile {
        name: None,
        seed: 5,
        night: None,
        earlier: Vec::new(),
        dog: false,
        terms,
        watches,
    };
    let outing = Outing::resume(file).unwrap();
    driver.go(|cx| Next::push(Camp::new(Session::playing(outing, cx)))).wait(0.6);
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

fn saved(driver: &mut Driver) -> Outing {
    driver.cx().store.resume(|file: RescueFile| Outing::resume(file)).unwrap()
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
    while driver.cx().store.has_save(Mode::Rescue) && saved(driver).duel().winner().is_none() {
        let throw = answer(saved(driver).plan().throw);
        driver.digit(throw as u8 + 1).wait(5.0);
    }
    driver.wait(3.0);
}

fn leave_duel(driver: &mut Driver) {
    driver.press(Key::Confirm).wait(1.5);
}

fn records(driver: &mut Driver, board: &str) -> Vec<Record> {
    driver.cx().store.wait_for_records().board(Mode::Rescue, board).to_vec()
}

fn proceed(driver: &mut Driver) {
    driver.press(Key::Function(3)).wait(1.0);
}

fn watch_newest(driver: &mut Driver) {
    driver.cx().store.wait_for_records();
    driver.go(crate::scenes::records::open).wait(1.0).press(Key::Confirm).wait(0.3);
    assert_eq!(driver.scene(), "Camp");
}
