//! Endless nights.

use super::*;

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
    assert!(!driver.cx().store.has_save(Mode::Rescue));
    expect(driver.click_on("Records").wait(1.0), &["Endless nights", "4 nights", "1/4", "3/4"]);
}

#[test]
fn a_streak_can_be_ended_between_nights_and_keeps_its_stars() {
    let mut driver = driver();
    enter(&mut driver, Course::Endless, false);
    win(&mut driver);
    expect(driver.click_on("End the streak").wait(1.0), &["1 rescue, 3 stars", "New streak"]);
    assert_eq!(records(&mut driver, "endless")[0].score, 3);
    assert!(!driver.cx().store.has_save(Mode::Rescue));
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
    let coming = saved(&mut driver).onward();
    let mut driver = driver.restart();
    proceed(&mut driver);
    next_night(&mut driver, false);
    assert_eq!(saved(&mut driver), coming);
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
