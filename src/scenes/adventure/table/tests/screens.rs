//! Tours of the table.

use super::*;
use crate::modes::adventure::cards::FoeId;
use crate::scenes::adventure::table::DeckViewer;
use crate::testing::tour::{check_layout, tour};
use crate::ui::{Input, Key, pt};

fn screens(driver: &mut Driver) {
    let run = meet(driver, Class::Warrior, "rumi", |_| {});
    driver.shot("table-first").digit(1).wait(1.0).shot("table-blow").wait(8.0);
    while is_on(&run) {
        if duel(&run).turn <= 6 {
            driver.shot(&format!("table-turn-{}", duel(&run).turn));
        }
        play_a_turn(driver, &run);
    }
    driver.shot("table-over");

    let run = meet(driver, Class::Mage, "inti", laden);
    while is_on(&run) {
        if duel(&run).turn.is_multiple_of(3) {
            driver.shot(&format!("table-guardian-{}", duel(&run).turn));
        }
        play_a_turn(driver, &run);
    }
    driver.shot("table-guardian-over");
    let run = meet(driver, Class::Warrior, "knight", flowing);
    driver.cx().store.change_settings(|settings| settings.hints_seen.clear());
    play_a_turn(driver, &run);
    driver.shot("table-flow-lesson");
    play_a_turn(driver, &run);
    driver.shot("table-flow").digit(1).wait(0.5).shot("table-flow-played");
    meet_when(driver, "atoq", |duel| duel.foe.tell.is_some() && duel.foe.likely.is_some());
    driver.shot("table-liar");
    meet_when(driver, "spider", |duel| !duel.hand[0].playable);
    driver.digit(1).wait(0.3).shot("table-webbed");
    let run = meet(driver, Class::Archer, "knight", laden);
    (0..2).for_each(|_| play_a_turn(driver, &run));
    for (name, x, y) in [("charm", 26.0, 175.0), ("potion", 40.0, 620.0), ("past", 1100.0, 640.0)] {
        driver.send(Input::Pointer(pt(x, y))).wait(0.3).shot(&format!("table-tip-{name}"));
    }
    driver.press(DeckViewer::KEY).wait(0.5).shot("table-piles");
    driver.digit(2).wait(0.5).shot("table-discards");
    driver.press(Key::Back).press(Key::HELP).wait(0.5).shot("table-help");
}

tour!(screens);

#[test]
fn every_foes_words_fit_beside_a_hand_of_five() {
    check_layout(|driver| {
        for foe in FoeId::all(RULESET) {
            meet(driver, Class::Warrior, foe.id(), laden);
            driver.shot(foe.id());
        }
    });
}
