//! Endless nights.

use super::*;
use crate::modes::rescue::StreakChoice;

fn next_night(driver: &mut Driver, dog: bool) {
    driver.click_on("Next night").wait(0.5).digit(1 + u8::from(dog)).wait(0.6);
}

#[test]
fn each_missed_star_costs_a_heart_and_the_third_ends_the_streak() {
    let mut driver = driver();
    enter(&mut driver, Course::Endless, false);
    win(&mut driver);
    for hearts in [3, 2, 1] {
        assert!(records(&mut driver, "endless").is_empty());
        next_night(&mut driver, true);
        expect(&mut driver, &[&format!("Hearts: {hearts}")]);
        win(&mut driver);
    }
    expect(&mut driver, &["4 rescues, 9 stars", "New streak", "New best!"]);
    assert!(!driver.cx().store.has_save(Rescue::ID));
    expect(driver.click_on("Records").wait(1.0), &["Endless nights", "4 nights", "1/4", "3/4"]);
}

#[test]
fn a_streak_can_be_ended_between_nights_and_keeps_its_stars() {
    let mut driver = driver();
    enter(&mut driver, Course::Endless, false);
    win(&mut driver);
    expect(driver.click_on("End the streak").wait(1.0), &["1 rescue, 3 stars", "New streak"]);
    assert_eq!(records(&mut driver, "endless")[0].score, 3);
    assert!(!driver.cx().store.has_save(Rescue::ID));
}

#[test]
fn the_night_that_broke_a_streak_can_be_practised_for_no_record() {
    let mut driver = driver();
    enter(&mut driver, Course::Endless, false);
    let naps = saved(&mut driver).night().naps().to_vec();
    wait_for_dawn(&mut driver);
    driver.click_on("Try again").wait(0.5).digit(1).wait(0.6);
    expect(&mut driver, &["Practice"]);
    assert_eq!(saved(&mut driver).night().naps(), naps);
    win(&mut driver);
    let scores: Vec<_> = records(&mut driver, "endless").iter().map(|it| it.score).collect();
    assert_eq!(scores, [0]);
}

#[test]
fn quitting_between_nights_neither_loses_the_streak_nor_deals_another_night() {
    let mut driver = driver();
    enter(&mut driver, Course::Endless, false);
    win(&mut driver);
    let mut coming = saved_game(&mut driver);
    coming.play(Command::Streak(StreakChoice::NextNight)).unwrap();
    let mut driver = driver.restart();
    proceed(&mut driver);
    next_night(&mut driver, false);
    assert_eq!(saved_game(&mut driver).file(), coming.file());
}

#[test]
fn a_streak_is_replayed_night_after_night() {
    let mut driver = driver();
    enter(&mut driver, Course::Endless, true);
    win(&mut driver);
    next_night(&mut driver, false);
    wait_for_dawn(&mut driver);
    watch_newest(&mut driver);
    expect(&mut driver, &["Endless, night 1"]);
    driver.wait_until(|driver| driver.shows("Endless, night 2"));
    await_ending(&mut driver);
    expect(&mut driver, &["Caught by dawn", "1 rescue, 2 stars"]);
    assert_eq!(records(&mut driver, "endless").len(), 1);
}

#[test]
fn a_streak_that_is_abandoned_or_replaced_keeps_its_record() {
    let ways: [fn(&mut Driver); 2] = [
        |driver| {
            driver.press(Key::Back).wait(0.5).click_on("Abandon game").wait(0.5);
            expect(driver, &["go in the records"]);
            driver.digit(2).wait(0.5);
            assert!(!driver.cx().store.has_save(Rescue::ID));
        },
        |driver| enter(driver, Course::Book(0), false),
    ];
    for leave in ways {
        let mut driver = driver();
        enter(&mut driver, Course::Endless, false);
        win(&mut driver);
        next_night(&mut driver, false);
        take(&mut driver, &[Action::Wait]);
        leave(&mut driver);
        let [record] = &records(&mut driver, "endless")[..] else { panic!("one record") };
        assert_eq!((record.score, record.figure("alone")), (3, 1));
    }
}
