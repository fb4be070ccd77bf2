//! The puzzle book.

use super::Action::{FreePrisoner, SignalPrisoner, Spy, Wait};
use super::*;
use crate::modes::rescue::puzzles::best_line;
use crate::ui::PadButton;

fn at_puzzle(number: usize) -> Driver {
    let mut driver = driver();
    enter(&mut driver, Course::Book(number - 1), false);
    driver
}

fn deeds(driver: &mut Driver) -> Vec<Action> {
    saved(driver).night().deeds().to_vec()
}

#[test]
fn the_whole_book_is_won_with_all_its_stars_by_keys_pressed_without_waiting() {
    let mut driver = driver();
    driver.digit(1).wait(0.5).digit(3).wait(0.5).press(Key::Back).wait(0.5);
    driver.click_on("Puzzles").wait(0.5).press(Key::Confirm).wait(0.5);
    for course in Course::book() {
        let (dog, line) = best_line(saved(&mut driver).night().terms()).unwrap();
        if dog {
            driver.press(Key::Char('d'));
        }
        for action in line {
            driver.digit(action as u8 + 1).wait(0.05);
        }
        await_ending(&mut driver);
        assert_eq!(driver.shows("In the margin"), Some(course) != Course::book().last());
        driver.press(Key::Confirm).wait(0.5);
    }
    expect(&mut driver, &["Today's puzzle"]);
    win(&mut driver);
    expect(driver.press(Key::Back).wait(0.5), &["72/72", "Best: freed in watch"]);
}

#[test]
fn pointing_at_an_action_shows_the_night_that_would_follow_and_changes_nothing() {
    let keys = |driver: &mut Driver| {
        let is_key = |item: &&Item| matches!(&item.content, Content::Picture(it) if it.file.ends_with("/key.png"));
        driver.frame().items.iter().filter(is_key).count()
    };
    let mut driver = at_puzzle(1);
    take(&mut driver, &[Wait]);
    let before = keys(&mut driver);
    expect(driver.press(Key::Left).press(Key::Left), &["If Annalyn signals"]);
    assert_eq!((keys(&mut driver), deeds(&mut driver)), (before + 1, vec![Wait]));
    take(&mut driver, &[SignalPrisoner]);
    assert_eq!((keys(&mut driver), driver.shows("If Annalyn")), (before + 1, false));
}

#[test]
fn an_action_that_must_wait_is_previewed_at_its_first_chance() {
    let mut driver = at_puzzle(1);
    expect(driver.press(Key::Left).press(Key::Left), &["If Annalyn signals in watch 2", "Goal"]);
    let mut driver = at_puzzle(1);
    take(&mut driver, &[Wait; 3]);
    expect(driver.press(Key::Left).press(Key::Left), &["Waiting brings no chance"]);
}

#[test]
fn undo_and_restart_are_free_and_survive_quitting_and_dawn_never_comes() {
    let mut driver = at_puzzle(2);
    take(&mut driver, &[Wait; 7]);
    expect(&mut driver, &["Last watch!", "Dawn will catch me"]);
    driver.press(Key::Char('z')).press(Key::Backspace).pad(0, PadButton::X);
    let mut driver = driver.restart();
    proceed(&mut driver);
    assert_eq!((driver.scene(), deeds(&mut driver)), ("RescuePuzzle", vec![Wait]));
    take(driver.press(Key::Char('r')), &[Spy, Wait, FreePrisoner]);
    await_ending(&mut driver);
    let scores: Vec<_> = records(&mut driver, "puzzle-02").iter().map(|it| it.score).collect();
    assert_eq!(scores, [3]);
    watch_newest(&mut driver);
    await_ending(&mut driver);
    expect(&mut driver, &["Freed in watch 3. Par: 3"]);
}

#[test]
fn a_hint_gives_one_step_and_costs_that_game_a_star() {
    let mut driver = at_puzzle(2);
    expect(driver.press(Key::Char('h')).wait(0.1), &["time to spy"]);
    take(&mut driver, &[Spy]);
    assert!(!driver.shows("I should"));
    win(&mut driver);
    win(driver.click_on("Try again").wait(0.6));
    let scores: Vec<_> = records(&mut driver, "puzzle-02").iter().map(|it| it.score).collect();
    assert_eq!(scores, [3, 2]);
}

#[test]
fn a_rescue_after_the_answer_is_marked_even_after_quitting_and_resetting_the_hints() {
    let mut driver = at_puzzle(13);
    driver.press(Key::Char('v')).wait(0.6).click_on("Show it");
    driver.wait_until(|driver| draws(driver, "camp/hug")).wait(2.0);
    assert_eq!(driver.press(Key::Back).wait(0.5).scene(), "RescuePuzzle");
    assert!(records(&mut driver, "puzzle-13").is_empty());
    driver.cx().store.change_settings(|settings| settings.hints_seen.clear());
    let mut driver = driver.restart();
    enter(&mut driver, Course::Book(12), true);
    win(&mut driver);
    expect(&mut driver, &["Rescued after seeing the answer"]);
    assert_eq!(records(&mut driver, "puzzle-13")[0].score, 2);
    expect(driver.press(Key::Back).wait(0.5), &["Rescued after seeing the answer"]);
}

#[test]
fn a_puzzle_is_left_at_once_and_keeps_a_save_only_if_it_was_begun() {
    for moves in [0, 1] {
        let mut driver = at_puzzle(5);
        take(&mut driver, &vec![Wait; moves]);
        assert_eq!(driver.press(Key::Back).scene(), "RescueMap");
        assert_eq!(driver.cx().store.has_save(Rescue::ID), moves > 0);
    }
}
