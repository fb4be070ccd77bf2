//! Who chooses, with what, and when a press doesn't count.

use super::*;

#[test]
fn the_keyboard_is_handed_to_each_person_inside_and_to_nobody_else() {
    let extra = json!({
        "computers": [null, computer("greedy"), null, null],
        "rounds": [{"card": 9, "leave": [2]}, {"card": 1}],
    });
    let mut driver = driver();
    open(&mut driver, 4, extra, None);
    assert!(driver.shows("Killa chooses in secret") && driver.shows("Pass it on"));
    assert!(driver.digit(2).wait(HAND_OVER).shows("Davi chooses in secret"));
    assert!(driver.shows("Pass it on") && driver.sounds.contains(&"hand-over"));
    let left = leavers(driver.digit(1), 1).unwrap();
    assert!(left.contains(&0) && !left.contains(&3));
}

#[test]
fn a_lone_person_is_never_asked_to_hand_over() {
    for mut extra in [json!({}), at_once()] {
        extra["computers"] = json!([computer("greedy"), null]);
        let mut driver = table(2, json!([9, 4]), extra, None);
        assert!(driver.shows("Your call, Bento"));
        assert!(leavers(driver.digit(2), 1).unwrap().contains(&1));
        assert!(!driver.wait(0.3).shows("Pass it on") && !driver.sounds.contains(&"hand-over"));
    }
}

#[test]
fn mashing_through_a_hand_over_chooses_nothing_for_the_next_player() {
    for key in [Key::Confirm, Key::Digit(1), Key::Digit(2)] {
        let mut driver = table(2, json!([9, 4]), json!({}), None);
        driver.digit(1);
        (0..30).for_each(|_| _ = driver.wait(0.1).press(key));
        assert!(driver.shows("Bento chooses in secret"), "{key:?}");
        assert_eq!(leavers(driver.wait(HAND_OVER).press(Key::Confirm), 1), None);
    }
}

#[test]
fn mashing_through_the_reveal_chooses_nothing_for_the_first_player() {
    let mut driver = table(2, json!([9, 4]), json!({}), Some(Card::Treasure(6)));
    driver.digit(1).wait(HAND_OVER);
    (0..30).for_each(|_| _ = driver.digit(1).wait(0.1));
    assert!(driver.shows("6 gems: 3 each") && driver.shows("Killa chooses in secret"));
}

#[test]
fn mashing_enter_through_a_collapse_leaves_the_result_on_screen() {
    for (cycles, result) in [(5, "CaveStandings"), (1, "CaveWinner")] {
        let extra = json!({"rules": {"cycles": cycles, "hazards": 5, "lost_treasure": true}});
        let mut driver = table(2, json!([9, "fire"]), extra, Some(Card::Hazard(Hazard::Fire)));
        driver.digit(1).wait(HAND_OVER).digit(1);
        (0..60).for_each(|_| _ = driver.wait(0.1).press(Key::Confirm));
        assert_eq!(driver.scene(), result);
    }
}

#[test]
fn all_at_once_a_choice_can_change_until_the_last_is_in() {
    let mut driver = table(3, json!([9, 4]), at_once(), None);
    // One tap at a time and in any order, as a cheap keyboard drops keys that are held together.
    assert_eq!(leavers(tap(&mut driver, "xqzw"), 1), None);
    assert!(driver.shows("Waiting for 1"));
    assert_eq!(leavers(tap(&mut driver, "oq"), 1), Some(vec![0]));
}

#[test]
fn a_change_of_mind_that_comes_too_late_does_not_skip_the_reveal() {
    let mut driver = table(2, json!([9, 4]), at_once(), Some(Card::Treasure(6)));
    tap(&mut driver, "qo").wait(0.4);
    assert!(tap(&mut driver, "w").shows("Who dares go on?"));
    assert!(driver.press(Key::Confirm).shows("6 gems: 3 each"));
}

#[test]
fn all_eight_key_pairs_reach_their_own_seats() {
    let mut driver = table(8, json!([9, 4]), at_once(), Some(Card::Treasure(6)));
    assert_eq!(leavers(tap(&mut driver, "woxntkf7"), 1), Some(vec![0, 2, 4, 6]));
    let mut driver = table(8, json!([9, 4]), at_once(), Some(Card::Treasure(6)));
    assert_eq!(leavers(tap(&mut driver, "qpzmrld8"), 1), Some(vec![1, 3, 5, 7]));
}

#[test]
fn each_pad_is_the_seat_of_a_person() {
    let mut extra = at_once();
    extra["computers"] = json!([null, computer("greedy"), null]);
    let mut driver = table(3, json!([1, 1]), extra, None);
    driver.cx().pads = vec![true; 3];
    assert!(driver.pad(2, PadButton::X).shows("This pad has no seat"));
    assert!(driver.pad(1, PadButton::Y).shows("Waiting for 1"));
    let left = leavers(driver.pad(0, PadButton::X), 1).unwrap();
    assert!(left.contains(&2) && !left.contains(&0));
}

#[test]
fn a_pulled_pad_keeps_its_choice_and_its_plate_offers_keys_meanwhile() {
    let mut driver = table(2, json!([9, 4]), at_once(), None);
    let offers_keys = |driver: &mut Driver| driver.texts().contains(&"P".to_owned());
    driver.cx().pads = vec![true, true];
    assert!(!offers_keys(driver.pad(1, PadButton::X)));
    driver.cx().pads[1] = false;
    assert!(offers_keys(&mut driver) && driver.shows("Waiting for 1"));
    driver.cx().pads[1] = true;
    assert_eq!(leavers(tap(driver.pad(1, PadButton::Y), "q"), 1), Some(vec![1]));
}

#[test]
fn a_wrong_key_names_the_right_ones() {
    assert!(table(2, json!([9, 4]), json!({}), None).digit(3).shows("Invalid option"));
    assert!(table(2, json!([9, 4]), at_once(), None).digit(1).shows("two keys beside your name"));
}

#[test]
fn a_remapped_key_works_unless_it_is_somebodys_own() {
    let mut driver = table(2, json!([9, 4]), at_once(), None);
    driver.cx().keymap.load(&[("back".into(), "q".into()), ("help".into(), "h".into())].into());
    assert!(driver.texts().contains(&"Esc".into()) && driver.texts().contains(&"H".into()));
    assert_eq!(tap(&mut driver, "qoq").scene(), "CaveExpedition");
    assert_eq!(tap(&mut driver, "h").scene(), "Help");
}

#[test]
fn a_pair_of_the_players_own_replaces_the_standard_one() {
    let mut driver = table(2, json!([9, 4]), at_once(), None);
    driver.cx().keymap.load(&[("cave_2_leave".into(), "j".into())].into());
    assert!(driver.texts().contains(&"J".into()) && !driver.texts().contains(&"P".into()));
    assert!(tap(&mut driver, "qp").shows("two keys beside your name"));
    assert_eq!(leavers(tap(&mut driver, "j"), 1), Some(vec![1]));
}

#[test]
fn all_at_once_a_click_on_a_big_button_is_for_the_first_who_has_yet_to_choose() {
    let mut driver = table(2, json!([9, 4]), at_once(), None);
    assert!(tap(&mut driver, "q").shows("a click is for Bento"));
    assert_eq!(leavers(driver.click_on("Leave").seal(), 1), Some(vec![1]));
}

#[test]
fn the_keyboard_is_called_back_for_the_next_card() {
    let mut driver = table(2, json!([9, 4]), json!({}), Some(Card::Treasure(6)));
    driver.wait(3.0).digit(1).wait(HAND_OVER).digit(1);
    assert!(driver.wait_until(|it| it.shows("Killa chooses in secret")).shows("Pass it on"));
}
