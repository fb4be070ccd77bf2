//! Continue, records and replays.

use super::Action::{FastAttack, FreePrisoner, SignalPrisoner, Spy, Wait};
use super::*;

#[test]
fn continue_resumes_at_every_watch_with_all_that_was_known() {
    let mut driver = driver();
    driver.cx().store.change_settings(|settings| settings.reduced_motion = true);
    driver.cx().first_time("rescue-camp");
    enter(&mut driver, designed("false_hopes"), false);
    for action in [Wait, Spy, SignalPrisoner, Wait] {
        take(&mut driver, &[action]);
        let before = driver.frame();
        driver = driver.restart();
        proceed(&mut driver);
        assert!(driver.frame() == before, "after {action:?}");
    }
}

#[test]
fn continue_resumes_a_duel_and_the_knight_throws_as_he_would_have() {
    let mut driver = driver();
    enter(&mut driver, designed("cold_steel"), false);
    take(&mut driver, &[FastAttack]);
    driver.wait(3.0).digit(1);
    let mut expected = saved_game(&mut driver);
    expected.play(Command::Throw(Throw::Paper)).unwrap();
    let mut driver = driver.restart();
    proceed(&mut driver);
    assert_eq!(driver.wait(3.0).scene(), "Battle");
    assert_eq!(saved_game(driver.digit(2)).file(), expected.file());
}

#[test]
fn quitting_as_the_cage_opens_keeps_the_record() {
    let mut driver = driver();
    enter(&mut driver, designed("quiet_moment"), false);
    take(&mut driver, &[Wait; 4]);
    driver.digit(FreePrisoner as u8 + 1);
    let mut driver = driver.restart();
    assert_eq!(records(&mut driver, "night-01")[0].score, 3);
    assert!(!driver.cx().store.has_save(Rescue::ID));
}

#[test]
fn the_charts_add_up_the_nights_that_were_played() {
    let mut driver = driver();
    for dog in [true, false] {
        enter(&mut driver, designed("quiet_moment"), dog);
        win(&mut driver);
    }
    enter(&mut driver, designed("bird_call"), false);
    wait_for_dawn(&mut driver);
    driver.cx().store.wait_for_records();
    let texts = driver.click_on("Records").wait(1.0).texts();
    let rows = [
        ["The trail", "3/45"],
        ["3 stars", "1/3"],
        ["2 stars", "1/3"],
        ["1 star", "0/3"],
        ["No rescue", "1/3"],
        ["With the dog", "100%"],
        ["Alone", "50%"],
    ];
    for row in rows {
        assert!(texts.windows(2).any(|pair| pair == row), "no {row:?} in {texts:?}");
    }
}

#[test]
fn a_record_is_replayed_with_its_duel_and_can_be_paused_and_stepped() {
    let mut driver = driver();
    enter(&mut driver, designed("cold_steel"), false);
    take(&mut driver, &[Wait, FastAttack]);
    duel(&mut driver, Throw::up);
    leave_duel(&mut driver);
    win(&mut driver);
    watch_newest(&mut driver);
    expect(driver.digit(1).wait(5.0).digit(4).wait(5.0), &["Watch 1/12"]);
    expect(driver.digit(2).wait(5.0), &["Watch 2/12"]);
    driver.digit(1).wait_until(|driver| driver.scene() == "Battle");
    await_ending(&mut driver);
    expect(&mut driver, &["Freed in watch 3 of 12"]);
    assert_eq!(driver.press(Key::Back).scene(), "Records");
    assert_eq!(records(&mut driver, "night-04").len(), 1);
    assert!(!driver.cx().store.has_save(Rescue::ID));
}
