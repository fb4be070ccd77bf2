//! From the main menu to the first card.

use super::*;
use crate::modes::cave::rules::{Advanced, Rules, Scoring};
use crate::modes::cave::setup::{Choosing, Setup};

fn at_set_up() -> Driver {
    let mut driver = driver();
    driver.digit(1).digit(2).wait(1.0);
    driver
}

fn start(driver: &mut Driver) -> Setup {
    assert_eq!(driver.click_on("Start").scene(), "CaveIntroduction");
    driver.press(Key::Confirm).wait(0.1);
    saved_view(driver).setup
}

fn rename(driver: &mut Driver, seat: u8, name: &str) {
    driver.digit(seat).press(Key::Confirm);
    (0..20).for_each(|_| _ = driver.press(Key::Backspace));
    driver.type_text(name).press(Key::Confirm).press(Key::Back);
}

fn names(setup: &Setup) -> Vec<&str> {
    setup.names().map(|name| name.as_str()).collect()
}

#[test]
fn the_defaults_are_two_people_and_the_full_rules() {
    let setup = start(&mut at_set_up());
    assert_eq!(names(&setup), ["Player 1", "Player 2"]);
    assert_eq!((setup.people().len(), setup.rules), (2, Rules::FULL));
}

#[test]
fn a_table_grows_to_eight_and_shrinks_to_two() {
    let mut driver = at_set_up();
    assert!(driver.digit(1).wait(0.5).click_on("Remove").shows("needs two explorers"));
    tap(driver.press(Key::Back), "3c5cccc").digit(3).wait(0.5).click_on("Remove");
    let setup = start(&mut driver);
    assert_eq!(
        names(&setup),
        ["Player 1", "Player 2", "Bento", "Player 4", "Davi", "Zilda", "Otto"]
    );
    assert_eq!(setup.people().iter().collect::<Vec<_>>(), [0, 1, 3]);
}

#[test]
fn enter_still_starts_after_seats_were_changed_by_their_keys() {
    let mut driver = at_set_up();
    rename(tap(&mut driver, "3c").pad(0, PadButton::Y), 2, "Rui");
    assert_eq!(driver.press(Key::Confirm).scene(), "CaveIntroduction");
}

#[test]
fn every_rule_help_and_variant_has_its_switch() {
    let mut driver = at_set_up();
    for label in [
        "Basic",
        "5 hazards",
        "Choosing",
        "Show the risk",
        "Hide banked treasure",
        "Log of the game",
    ] {
        driver.click_on(label);
    }
    let Setup { rules, options, .. } = start(&mut driver);
    let advanced = Advanced { five_cycles: false, five_hazards: true, lost_treasure: false };
    assert_eq!((rules, options.choosing), (Rules::Endless(advanced), Choosing::AllAtOnce));
    assert!(options.show_odds && options.hide_banked && !options.log);
    let rules = start(at_set_up().click_on("Board game").click_on("Scoring")).rules;
    assert_eq!(rules, Rules::BoardGame(Scoring::Printed));
}

#[test]
fn odd_names_get_a_default_a_limit_or_a_number() {
    let mut driver = at_set_up();
    tap(&mut driver, "345");
    for (seat, name) in (1..).zip(["João", "João", "   ", &"x".repeat(500), "🙂"]) {
        rename(&mut driver, seat, name);
    }
    let setup = start(&mut driver);
    let mut names = names(&setup);
    assert_eq!(names[..4], ["João", "João 2", "Player 3", "xxxxxxxxxxxxxxxx"]);
    names.sort();
    names.dedup();
    assert_eq!(names.len(), 5);
}

#[test]
fn the_last_table_comes_back_and_default_names_follow_the_language() {
    let mut driver = at_set_up();
    rename(tap(&mut driver, "c"), 1, "Conceição");
    start(&mut driver);
    let mut driver = driver.restart();
    driver.cx().set_language(Language::Portuguese);
    driver.go(SCENES.start).wait(1.0);
    assert!(["Conceição", "Jogador 2", "Iara"].iter().all(|name| driver.shows(name)));
}
