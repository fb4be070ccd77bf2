//! From the story to a night's ending.

use super::Action::{FastAttack, FreePrisoner, SignalPrisoner, Spy, Wait};
use super::*;
use crate::modes::rescue::bots::careful;

fn open_rescue(driver: &mut Driver) {
    driver.digit(1).wait(0.5).digit(3).wait(0.5);
}

#[test]
fn the_story_is_told_once_and_stays_on_the_map() {
    let mut driver = driver();
    open_rescue(&mut driver);
    for words in ["berries", "mighty knight", "loyal dog", "At dawn"] {
        expect(driver.wait(1.0), &[words]);
        driver.press(Key::Confirm);
    }
    assert_eq!(driver.scene(), "RescueMap");
    let mut driver = driver.restart();
    open_rescue(&mut driver);
    assert_eq!(driver.scene(), "RescueMap");
    assert_eq!(driver.click_on("Story").scene(), "RescueOpening");
}

#[test]
fn a_locked_night_says_what_opens_it() {
    let mut driver = driver();
    open_rescue(&mut driver);
    driver.press(Key::Back).wait(0.5).press(Key::Right).press(Key::Confirm);
    assert_eq!((driver.scene(), driver.sounds.last()), ("RescueMap", Some(&"invalid")));
    expect(&mut driver, &["Win night 1 first."]);
}

#[test]
fn the_whole_trail_is_won_with_three_stars_from_what_the_screen_shows() {
    let mut driver = driver();
    open_rescue(&mut driver);
    driver.press(Key::Back).wait(0.5).press(Key::Confirm);
    for _ in nights() {
        assert_eq!(driver.wait(0.5).scene(), "RescueBriefing");
        driver.press(Key::Confirm).wait(0.6);
        while driver.cx().store.has_save(Rescue::ID) {
            let action = careful(&saved(&mut driver).night().view());
            take(&mut driver, &[action]);
        }
        await_ending(&mut driver);
        expect(&mut driver, &["New best!"]);
        driver.press(Key::Confirm);
    }
    expect(driver.wait(1.0), &["Endless, night 1"]);
    expect(driver.press(Key::Back).wait(0.5), &["45/45"]);
}

#[test]
fn each_of_the_three_is_seen_awake_nodding_off_and_asleep() {
    let mut driver = driver();
    enter_rows(&mut driver, ["##..#"; 3]);
    let watches = [
        ("awake", "On watch"),
        ("drowsy", "about to nod off"),
        ("asleep", "Asleep"),
        ("asleep", "about to wake"),
        ("awake", "Awake"),
    ];
    for (pose, label) in watches {
        for sleeper in ["knight", "archer", "prisoner"] {
            assert!(draws(&mut driver, &format!("camp/{sleeper}-{pose}")), "{sleeper} {pose}");
        }
        expect(&mut driver, &[label]);
        take(&mut driver, &[Wait]);
    }
    assert!(driver.sounds.contains(&"snore") && driver.sounds.contains(&"wake"));
}

#[test]
fn every_action_says_whether_it_can_be_done_and_a_refusal_costs_nothing() {
    let mut driver = driver();
    enter_rows(&mut driver, ["....####", "..##..##", ".#.#.#.#"]);
    for _ in 0..8 {
        let before = saved(&mut driver);
        for (action, verb) in Action::RULED.into_iter().zip(["attack", "spy", "signal", "free"]) {
            if action.is_allowed(before.night().awake(), false) {
                expect(&mut driver, &[&format!("Can {verb}")]);
                continue;
            }
            take(&mut driver, &[action]);
            expect(&mut driver, &[&format!("Can't {verb}"), &format!("I can't {verb}")]);
            assert_eq!(saved(&mut driver).night(), before.night());
        }
        take(&mut driver, &[Wait]);
    }
}

#[test]
fn what_a_spy_shows_stays_on_the_timeline() {
    let unknown = |driver: &mut Driver| {
        let is_unknown = |item: &&Item| matches!(&item.content, Content::Picture(it) if it.file.ends_with("/question.png"));
        driver.frame().items.iter().filter(is_unknown).count()
    };
    let mut driver = driver();
    driver.cx().first_time("rescue-camp");
    enter_rows(&mut driver, ["############"; 3]);
    assert_eq!(unknown(&mut driver), 3 * 10);
    for action in [Spy, Wait, Wait] {
        take(&mut driver, &[action]);
        assert_eq!(unknown(&mut driver), 3 * 7);
    }
    take(&mut driver, &[Spy, Spy]);
    assert_eq!(unknown(&mut driver), 3 * 4);
    expect(&mut driver, &["None left tonight", "I can't spy again"]);
}

#[test]
fn a_fast_attack_is_a_battle_that_puts_the_knight_out_or_loses_the_night() {
    let mut driver = driver();
    enter(&mut driver, designed("cold_steel"), false);
    take(&mut driver, &[FastAttack]);
    assert_eq!(driver.scene(), "Battle");
    expect(driver.wait(3.0), &["Annalyn", "The knight", "350/700"]);
    duel(&mut driver, Throw::down);
    leave_duel(&mut driver);
    await_ending(&mut driver);
    expect(&mut driver, &["the knight was too strong"]);
    driver.click_on("Try again").wait(0.5).digit(1).wait(0.6);
    take(&mut driver, &[FastAttack]);
    duel(&mut driver, Throw::up);
    leave_duel(&mut driver);
    assert!(draws(&mut driver, "camp/knight-beaten"));
    win(&mut driver);
    let scores: Vec<_> = records(&mut driver, "night-04").iter().map(|it| it.score).collect();
    assert_eq!(scores, [2, 0]);
}

#[test]
fn the_dog_has_an_ending_of_its_own_and_costs_a_star() {
    for (dog, title, stars) in [(false, "Home by morning", 3), (true, "Good dog!", 2)] {
        let mut driver = driver();
        enter(&mut driver, designed("bird_call"), dog);
        assert_eq!(draws(&mut driver, "camp/dog-hide"), dog);
        win(&mut driver);
        expect(&mut driver, &[title]);
        assert_eq!(driver.sounds.iter().filter(|&&sound| sound == "star").count(), stars);
    }
}

#[test]
fn after_dawn_the_solver_shows_the_way_and_the_same_night_can_be_tried_again() {
    let mut driver = driver();
    enter(&mut driver, designed("bird_call"), true);
    let naps = saved(&mut driver).night().naps().to_vec();
    wait_for_dawn(&mut driver);
    expect(&mut driver, &["Caught by dawn"]);
    expect(driver.click_on("See how to win it").wait(0.5), &["Signal in watch 5"]);
    driver.wait_until(|driver| driver.shows("Free the prisoner in watch 8"));
    driver.wait_until(|driver| draws(driver, "camp/hug")).wait(3.0);
    assert_eq!(driver.press(Key::Back).wait(0.5).scene(), ENDING);
    assert_eq!(records(&mut driver, "night-02").len(), 1);
    assert!(!driver.cx().store.has_save(Rescue::ID));
    driver.click_on("Try again").wait(0.5).digit(1);
    assert_eq!(saved(&mut driver).night().naps(), naps);
    win(driver.wait(0.6));
    expect(&mut driver, &["Rescued after seeing the answer"]);
    assert!(!driver.shows("New best!"));
}

#[test]
fn a_lesson_gives_its_hints_until_the_night_is_won() {
    let mut driver = driver();
    for is_taught in [true, false] {
        enter(&mut driver, designed("bird_call"), false);
        take(&mut driver, &[Wait]);
        assert_eq!(driver.shows("Not yet."), is_taught);
        take(&mut driver, &[Wait; 3]);
        assert_eq!(driver.shows("Signal now"), is_taught);
        take(&mut driver, &[SignalPrisoner, Wait, Wait, FreePrisoner]);
        await_ending(&mut driver);
    }
}

#[test]
fn a_lesson_says_when_the_signal_was_wasted() {
    let mut driver = driver();
    enter(&mut driver, designed("bird_call"), false);
    take(&mut driver, &[Wait, SignalPrisoner]);
    expect(&mut driver, &["The chance has gone."]);
}

#[test]
fn a_first_camp_that_is_no_lesson_never_advises_only_waiting() {
    let mut driver = driver();
    enter(&mut driver, Course::Endless, false);
    expect(&mut driver, &["well-timed signal"]);
    enter(&mut driver, Course::Endless, false);
    assert!(!driver.shows("well-timed signal"));
}

#[test]
fn help_gives_tonights_numbers() {
    let mut driver = driver();
    enter(&mut driver, designed("relay"), false);
    expect(driver.press(Key::HELP).wait(0.5), &["the next 5 watches", "the next 2 watches"]);
}

#[test]
fn the_first_rescue_explains_why_there_is_another_night() {
    let mut driver = driver();
    enter(&mut driver, designed("quiet_moment"), false);
    win(&mut driver);
    expect(&mut driver, &["get caught again and again"]);
}

#[test]
fn skipping_ahead_stops_wherever_there_is_something_to_decide_and_a_restart_is_free() {
    let mut driver = driver();
    enter(&mut driver, designed("bird_call"), false);
    // A chance to signal, the watch before the next, and that one.
    for watch in [1, 3, 4] {
        assert_eq!(saved(driver.digit(6).wait(3.0)).night().watch(), watch);
    }
    expect(driver.press(Key::Char('r')).wait(0.1), &["Watch 1/10"]);
    take(&mut driver, &[Wait, SignalPrisoner]);
    await_ending(driver.digit(6));
    assert_eq!(records(&mut driver, "night-02").len(), 1);
    enter(&mut driver, Course::Endless, false);
    assert!(driver.shows("Skip ahead") && !driver.shows("Restart"));
}
