//! What the expedition shows and sounds, and what it keeps back.

use super::*;
use crate::ui::draw::Content;

fn draws(driver: &mut Driver, sprite: &str) -> bool {
    let is_it =
        |content: &Content| matches!(content, Content::Picture(it) if it.file.contains(sprite));
    driver.frame().items.iter().any(|item| is_it(&item.content))
}

#[test]
fn two_who_leave_together_split_the_path_as_one_pool_and_take_no_lost_treasure() {
    let mut driver = table(2, json!([3, 5, "lost_treasure"]), json!({}), None);
    assert!(driver.shows("Bank 4, up to 10 if alone"));
    driver.digit(2).wait(HAND_OVER).digit(2).wait(1.2);
    assert!(
        driver.shows("leave and bank 4 each") && driver.shows("Nobody takes the Lost Treasure")
    );
    assert_eq!(banked(&saved(&mut driver)), [4, 4]);
}

#[test]
fn a_leaver_gets_none_of_the_next_cards_remainder() {
    let mut driver = table(3, json!([3, 6]), at_once(), Some(Card::Treasure(7)));
    tap(&mut driver, "woz").wait(6.0);
    assert!(driver.shows("Killa leaves and banks 3. 7 gems: 3 each, and 1 stays on the path."));
    assert_eq!(banked(&saved(tap(&mut driver, "px"))), [3, 6, 6]);
}

#[test]
fn a_lost_treasure_that_was_carried_out_does_not_come_back() {
    let mut driver = table(2, json!([4, "lost_treasure"]), at_once(), Some(Card::Treasure(7)));
    assert!(draws(&mut driver, "props/idol"));
    tap(&mut driver, "wo").wait_until(|driver| driver.sounds.contains(&"deal"));
    assert!((0..30).all(|_| !draws(driver.wait(0.1), "props/idol")));
}

#[test]
fn each_hazard_has_its_own_sound_and_creature_and_the_second_brings_the_roof_down() {
    for (hazard, sprite) in
        Hazard::ALL.into_iter().zip(["rock", "snake", "mummy", "spider", "flame"])
    {
        for first in [json!(4), json!(hazard.id())] {
            let mut driver = table(2, json!([9, first]), at_once(), Some(Card::Hazard(hazard)));
            tap(&mut driver, "qo").wait(3.5);
            assert_eq!(driver.sounds.last(), Some(&hazard.id()));
            assert!(draws(&mut driver, &format!("props/{sprite}")));
            assert_eq!(driver.wait(2.0).sounds.contains(&"collapse"), first != json!(4));
        }
    }
}

#[test]
fn the_risk_shows_only_when_asked_for_and_never_foretells_the_card() {
    let drawn = json!(["lost_treasure", "fire", "snakes"]);
    assert!(!table(2, drawn.clone(), json!({}), None).shows("%"));
    let extra = json!({"options": {"show_odds": true, "choosing": "all_at_once"}});
    let mut driver = table(2, drawn, extra, Some(Card::Hazard(Hazard::Spiders)));
    assert!(driver.shows("20%") && tap(&mut driver, "qo").wait(2.0).shows("20%"));
    assert!(driver.wait(3.0).shows("30%"));
}

#[test]
fn hidden_treasure_shows_on_no_screen_before_the_end() {
    let mut driver = driver();
    let mut rounds = cards(json!([15, 15, 15, 15, 14]));
    rounds[4]["leave"] = json!([0]);
    rounds.extend(cards(json!(["fire"])));
    let extra = json!({"options": {"hide_banked": true}, "rounds": rounds});
    open(&mut driver, 2, extra, Some(Card::Hazard(Hazard::Fire)));
    assert_eq!(banked(&saved(&mut driver)), [39, 0]);
    assert!(!driver.shows("39") && !driver.press(Key::Tab).shows("39"));
    reach(driver.press(Key::Back).digit(1), "CaveStandings").wait(2.0);
    assert!(!driver.shows("39") && !driver.shows("1st") && !driver.press(Key::Tab).shows("39"));
}

#[test]
fn the_log_can_be_switched_off() {
    let mut driver = table(2, json!([9, 4]), json!({"options": {"log": false}}), None);
    assert_eq!(driver.press(Key::Tab).scene(), "CaveExpedition");
}

#[test]
fn a_hint_is_given_once() {
    let mut driver = table(2, json!([8, 4]), json!({}), None);
    assert!(driver.shows("Gems are only yours once"));
    assert!(!driver.restart().press(Key::Function(3)).wait(1.0).shows("Gems are only yours once"));
}

#[test]
fn with_reduced_motion_a_waiting_table_stands_still() {
    let mut driver = table(8, json!([9, "fire", "spiders", "lost_treasure"]), at_once(), None);
    assert!(driver.frame() != driver.wait(0.3).frame());
    driver.cx().store.change_settings(|settings| settings.reduced_motion = true);
    assert!(driver.frame() == driver.wait(0.3).frame());
}

#[test]
fn a_chart_of_one_cycle_follows_the_cards() {
    let extra = json!({
        "rules": {"cycles": 1, "hazards": 1, "lost_treasure": false},
        "rounds": [{"card": 7, "leave": [0]}, {"card": "rockslide"}, {"card": 5}, {"card": "rockslide"}],
    });
    let game = viewed(&mut driver(), 2, extra).game;
    let courses = [0, 1].map(|seat| crate::scenes::cave::chart::course(&game, seat));
    assert_eq!(courses, [[0, 4, 4, 4, 4], [0, 3, 3, 8, 0]]);
}
