//! What the host can change in the middle of a game, and an evening of games.

use super::*;
use crate::scenes::Pause;
use crate::testing::tour;

const BASIC: &str = r#"{"rules": {"cycles": 1, "hazards": 1, "lost_treasure": false}}"#;

fn host(driver: &mut Driver) -> &mut Driver {
    driver.press(Pause::HOST).wait(0.6)
}

fn click<'a>(driver: &'a mut Driver, id: &str) -> &'a mut Driver {
    let label = driver.say(id);
    driver.click_on(&label).wait(0.6)
}

fn seat_latecomer(driver: &mut Driver) -> &mut Driver {
    click(host(driver), "host-latecomer").type_text("Zé").press(Key::Confirm).wait(0.6)
}

/// A Basic game that seat 0 wins.
fn finish_basic(driver: &mut Driver, gems: u32) {
    let mut extra: Value = serde_json::from_str(BASIC).unwrap();
    extra["rounds"] = json!([{"card": gems, "leave": [1]}, {"card": gems}]);
    open(driver, 2, extra, None);
    reach(driver.digit(2), "CaveWinner").wait(2.0);
}

#[test]
fn an_absent_guests_seat_goes_to_the_computer_and_back_and_nobodys_keys_move() {
    let mut driver = table(3, json!([9, 4]), at_once(), Some(Card::Treasure(6)));
    host(&mut driver).digit(1).press(Pause::HOST).wait(0.6);
    assert!(saved_view(&mut driver).setup.explorers[0].computer.is_some());
    let left = leavers(tap(&mut driver, "pz"), 1).unwrap();
    assert!(left.contains(&1) && !left.contains(&2));
    host(&mut driver).digit(1).press(Pause::HOST);
    assert_eq!(saved_view(&mut driver).setup.people().len(), 3);
}

#[test]
fn a_latecomer_sits_out_the_cycle_and_plays_the_next_even_after_a_restart() {
    let mut driver = table(2, json!([9, 4]), json!({}), None);
    seat_latecomer(&mut driver).press(Pause::HOST).wait(0.6);
    assert!(driver.shows("Zé") && !saved(&mut driver).table().inside().contains(2));
    reach(driver.digit(2).wait(HAND_OVER).digit(2), "CaveStandings");
    let game = saved(&mut driver.restart());
    assert_eq!((banked(&game), game.table().inside().len()), (vec![6, 6, 0], 3));
}

#[test]
fn nobody_joins_in_the_last_cycle() {
    let mut driver = table(2, json!([9]), serde_json::from_str(BASIC).unwrap(), None);
    assert!(host(&mut driver).shows("No cycle is left") && !driver.shows("Seat a latecomer"));
}

#[test]
fn a_file_with_an_impossible_latecomer_is_refused() {
    for (seats, latecomers) in
        [(3, json!([6])), (3, json!([0])), (2, json!([2])), (2, json!([2, 2, 2]))]
    {
        let mut driver = driver();
        let file = file(&driver, seats, json!({"latecomers": latecomers}));
        assert!(game::Game::<Cave>::open(&file, &driver.cx().texts).is_err(), "{latecomers}");
    }
}

#[test]
fn the_way_of_choosing_changes_with_a_choice_already_in() {
    let mut driver = table(3, json!([9, 4]), json!({}), None);
    click(host(driver.digit(2).wait(HAND_OVER)), "cave-choosing").press(Pause::HOST).wait(0.6);
    assert_eq!(leavers(tap(&mut driver, "ox"), 1), Some(vec![0, 2]));
}

#[test]
fn ending_early_banks_what_is_carried_and_sets_no_record() {
    let mut driver = table(2, json!([9, 4]), json!({}), None);
    click(host(&mut driver), "host-end").digit(2);
    assert!(reach(&mut driver, "CaveWinner").shows("share the win, with 6 points each"));
    assert!(
        !driver.shows("on record")
            && driver.cx().store.records().unwrap().players(Cave::ID).count() == 0
    );
}

#[test]
fn a_game_ended_between_cycles_replays_to_the_same_standings() {
    let mut driver = driver();
    open(
        &mut driver,
        2,
        json!({"rounds": [{"card": 9, "leave": [0]}, {"card": 4, "leave": [1]}]}),
        None,
    );
    let mut game = game::Game::<Cave>::open(
        &file(&driver, 2, json!({"rounds": [{"card": 9, "leave": [0, 1]}]})),
        &driver.cx().texts,
    )
    .unwrap();
    game.amend(Cave::end_early);
    game.advance().unwrap();
    let again = game::Game::<Cave>::open(&game.file(), &driver.cx().texts).unwrap();
    assert!(again.is_over() && again.view(0).game == game.view(0).game);
    click(host(reach(&mut driver, "CaveStandings").wait(1.0)), "host-end").digit(2);
    assert!(reach(&mut driver, "CaveWinner").shows("Bento wins with 8 points"));
}

#[test]
fn each_person_at_the_keyboard_has_the_whole_timer_and_a_pause_stops_it() {
    let mut driver = table(2, json!([9, 4]), json!({"options": {"timer": 10}}), None);
    driver.press(Key::Back).wait(30.0).press(Key::Back).wait(8.0);
    assert!(driver.shows("Killa chooses"));
    assert!(
        driver.wait(2.0).shows("Time is up for Killa") && driver.wait(8.0).shows("Bento chooses")
    );
    assert_eq!(leavers(driver.digit(1), 1), Some(vec![0]));
}

#[test]
fn all_at_once_the_silent_leave_together_and_without_a_timer_nobody_does() {
    let extra = json!({"options": {"choosing": "all_at_once", "timer": 10}});
    let mut driver = table(3, json!([9, 4]), extra, None);
    assert_eq!(leavers(tap(&mut driver, "o").wait(10.0), 1), Some(vec![0, 2]));
    assert_eq!(leavers(table(2, json!([9, 4]), at_once(), None).wait(100.0), 1), None);
}

#[test]
fn a_slip_is_taken_back_without_showing_what_it_was() {
    let [stayed, left] = [1, 2].map(|slip| {
        let mut driver = table(2, json!([9, 4]), json!({}), None);
        let menu = host(driver.digit(slip).wait(HAND_OVER)).frame();
        click(&mut driver, "host-take-back").press(Pause::HOST).wait(1.0);
        let again =
            driver.digit(slip).wait(HAND_OVER).press(Key::Backspace).wait(HAND_OVER).frame();
        assert_eq!(leavers(driver.digit(2).wait(HAND_OVER).digit(1), 1), Some(vec![0]));
        (menu, again)
    });
    assert!(stayed == left);
}

#[test]
fn rematches_add_up_to_tonights_score() {
    let mut driver = driver();
    finish_basic(&mut driver, 8);
    assert!(!driver.shows("Tonight"));
    finish_basic(&mut driver, 10);
    assert!(driver.shows("2 games") && driver.texts().contains(&"27".into()));
    assert!(driver.press(Key::Tab).shows("Best haul") && !driver.shows("2 games"));
}

#[test]
fn when_all_end_on_nothing_nobody_wins() {
    let mut driver = table(2, json!(["rockslide"]), serde_json::from_str(BASIC).unwrap(), None);
    reach(driver.wait(4.0).digit(2).wait(HAND_OVER).digit(2), "CaveWinner");
    assert!(driver.shows("Nobody brought anything out") && driver.shows("0 wins"));
    assert!(!driver.sounds.contains(&"victory"));
}

#[test]
fn a_name_is_typed_straight_onto_a_seat_and_is_one_press_away_next_time() {
    let mut driver = driver();
    driver.go(SCENES.start).wait(1.0).digit(2).type_text("A").type_text("na").press(Key::Confirm);
    assert!(driver.scene() == "CaveSetUp" && driver.shows("Ana"));
    driver.wait(1.0).press(Key::Confirm).go(SCENES.start).wait(1.0);
    driver.digit(2).type_text("Rui").press(Key::Confirm).wait(1.0).digit(1).type_text("1");
    assert!(driver.scene() == "CaveSetUp" && driver.shows("Ana") && driver.shows("Rui"));
}

fn visit(driver: &mut Driver) {
    let extra = json!({"rounds": cards(json!([15, 9])), "options": {"timer": 20}, "computers": [null, null, computer("sly")]});
    open(driver, 6, extra, None);
    driver.digit(1).wait(1.0).shot("host-timer").press(Key::Back).wait(0.5).shot("host-pause");
    seat_latecomer(driver).shot("host").press(Key::HELP).wait(0.5).shot("host-help");
    click(driver.press(Key::Back), "host-end").shot("host-end").digit(2);
    reach(driver, "CaveWinner").wait(7.0).shot("host-ended-early");
    open(driver, 8, json!({"rounds": [{"card": 15, "leave": [0, 1, 2, 3, 4, 5, 6, 7]}]}), None);
    reach(driver, "CaveStandings").wait(1.5).shot("host-standings");
    click(host(driver), "host-end").digit(2);
    reach(driver, "CaveWinner")
        .wait(7.0)
        .shot("host-evening")
        .digit(2)
        .wait(1.0)
        .press(Key::Confirm);
    driver.go(SCENES.start).wait(1.0);
    for seat in 1..=3 {
        driver.digit(seat).type_text("Zé").press(Key::Confirm).wait(0.6);
    }
    driver.digit(1).wait(0.5).shot("host-recent-guests");
    let mut extra: Value = serde_json::from_str(BASIC).unwrap();
    extra["rounds"] = json!([{"card": "rockslide", "leave": [0, 1]}]);
    open(driver, 3, extra, Some(Card::Hazard(Hazard::Rockslide)));
    reach(driver, "CaveWinner").wait(7.0).shot("host-nobody-wins");
}

tour!(visit);
