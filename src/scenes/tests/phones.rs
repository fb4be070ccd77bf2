//! Parties with phones: real connections to the real scenes.

use serde_json::{Value, json};

use crate::i18n::Language;
use crate::phones::tests::Client;
use crate::scenes::{Next, STEP};
use crate::testing::Driver;
use crate::testing::tour::tour;
use crate::ui::Key;

const ROOM: Key = Key::Function(4);

fn with_flag(mut driver: Driver) -> Driver {
    driver.cx().phones.fixed_address = Some(([127, 0, 0, 1], 0).into());
    driver
}

fn join(driver: &mut Driver, name: &str) -> Client {
    let client = Client::join(driver.cx().phones.room().unwrap(), name);
    driver.wait(STEP);
    client
}

/// At the set-up of this entry of New game.
fn party<const N: usize>(mode: u8, names: [&str; N]) -> (Driver, [Client; N]) {
    let mut driver = with_flag(Driver::new(Language::English, 1));
    driver.digit(1).digit(mode);
    let phones = names.map(|name| join(&mut driver, name));
    (driver, phones)
}

fn wait_for_question(driver: &mut Driver, phone: &Client) {
    driver.wait_until(|_| phone.page()["legal"] != json!([]));
}

/// At the first choice in the cave.
fn in_cave<const N: usize>(names: [&str; N]) -> (Driver, [Client; N]) {
    let (mut driver, phones) = party(2, names);
    driver.press(Key::Confirm).wait(1.0).press(Key::Confirm);
    wait_for_question(&mut driver, &phones[0]);
    (driver, phones)
}

fn view(phone: &Client, key: &str) -> Value {
    phone.page()["view"][key].take()
}

#[test]
fn nothing_listens_until_the_host_asks() {
    let mut driver = Driver::new(Language::English, 1);
    assert!(driver.digit(1).digit(2).wait(1.0).cx().phones.room().is_none());
    assert!(with_flag(Driver::new(Language::English, 1)).wait(1.0).cx().phones.room().is_none());
}

#[test]
fn guests_take_the_default_seats_and_then_new_ones() {
    let (mut driver, phones) = party(2, ["Ana", "Ana", "<i>Bia</i>"]);
    assert_eq!(phones.each_ref().map(|it| view(it, "seat")), [0, 1, 2]);
    assert_eq!(phones.each_ref().map(|it| view(it, "name")), ["Ana", "Ana 2", "<i>Bia</i>"]);
    assert!(driver.shows("<i>Bia</i>") && driver.shows("On a phone"));
    let late: Vec<_> = (0..6).map(|_| join(&mut driver, "Rui")).collect();
    assert_eq!([view(&late[4], "seat"), view(&late[5], "seat")], [json!(7), Value::Null]);
}

#[test]
fn what_the_others_get_is_the_same_whichever_way_a_seat_chose() {
    let [stayed, left] = ["stay", "leave"].map(|choice| {
        let (mut driver, [ana, rui, _bia]) = in_cave(["Ana", "Rui", "Bia"]);
        assert_eq!(ana.act(choice), 200);
        let frame = driver.wait(0.5).frame();
        assert_eq!((view(&ana, "chosen"), view(&rui, "waiting")), (json!(true), json!([1, 2])));
        (ana.get("/view").body, rui.get("/view").body, frame, driver.sounds.clone())
    });
    assert!(stayed == left);
}

#[test]
fn phones_spoil_no_reveal_and_a_late_tap_is_never_applied_to_the_next_card() {
    let (mut driver, [ana, rui]) = in_cave(["Ana", "Rui"]);
    let (question, rounds) = (ana.page()["question"].take(), view(&ana, "rounds"));
    assert_eq!([ana.act("stay"), ana.act("leave"), rui.act("stay")], [200, 409, 200]);
    driver.wait(0.5);
    assert_eq!((view(&ana, "rounds"), ana.page()["legal"].take()), (rounds, json!([])));
    wait_for_question(&mut driver, &ana);
    assert_eq!(ana.post("/act", json!({"question": question, "command": "leave"})).status, 409);
    assert_eq!(view(&ana, "waiting"), json!([0, 1]));
}

#[test]
fn a_slip_can_be_taken_back_until_the_last_choice_is_in() {
    let (mut driver, [ana, rui]) = in_cave(["Ana", "Rui"]);
    let take_back = || ana.post("/take-back", json!({"question": ana.page()["question"]})).status;
    assert_eq!((take_back(), ana.act("leave")), (409, 200));
    driver.wait(STEP);
    assert_eq!(take_back(), 200);
    driver.wait(STEP);
    assert_eq!([ana.act("stay"), rui.act("leave")], [200, 200]);
    driver.wait(STEP);
    assert_eq!(take_back(), 409);
    driver.wait_until(|driver| driver.shows("Rui leaves") && !driver.shows("Ana and Rui"));
}

#[test]
fn phones_get_answers_while_the_host_has_paused_or_opened_help() {
    for key in [Key::Back, Key::HELP] {
        let (mut driver, [ana, rui]) = in_cave(["Ana", "Rui"]);
        assert_ne!(driver.press(key).scene(), "CaveExpedition");
        assert_eq!(ana.act("leave"), 200);
        driver.wait(STEP);
        assert_eq!(view(&rui, "waiting"), json!([1]));
    }
}

#[test]
fn the_keyboard_chooses_only_for_the_seats_without_a_phone() {
    let (mut driver, [ana]) = in_cave(["Ana"]);
    assert!(driver.wait(1.0).shows("Player 2 chooses"));
    driver.digit(2).wait(1.0).digit(2).wait(1.0);
    assert_eq!(view(&ana, "waiting"), json!([0]));
}

#[test]
fn a_name_reclaims_no_seat_but_the_host_can_hand_it_to_another_phone() {
    let (mut driver, [ana, _rui]) = in_cave(["Ana", "Rui"]);
    let again = join(&mut driver, "Ana");
    assert_eq!((view(&again, "screen"), again.act("leave")), (json!("waiting"), 409));
    driver.press(Key::Back).press(ROOM).wait(0.5);
    driver.click_on("1: Ana").wait(0.6).click_on("No seat").wait(STEP);
    assert_eq!([view(&ana, "seat"), view(&again, "seat")], [Value::Null, json!(0)]);
    assert_eq!([ana.act("leave"), again.act("leave")], [409, 200]);
}

#[test]
fn after_a_restart_guests_scan_again_and_the_host_seats_them() {
    let (driver, [ana, _rui]) = in_cave(["Ana", "Rui"]);
    let mut driver = with_flag(driver.restart());
    driver.press(Key::Function(3)).wait(5.0);
    let room = driver.cx().phones.room().unwrap();
    assert_eq!(Client { token: ana.token, ..Client::of(room) }.get("/view").status, 401);
    let ana = join(&mut driver, "Ana");
    assert_eq!(view(&ana, "screen"), "waiting");
    driver.press(Key::Back).press(ROOM).wait(0.5).click_on("No seat").wait(STEP);
    assert_eq!(ana.page()["legal"], json!(["stay", "leave"]));
}

#[test]
fn a_phone_sees_its_own_bank_when_banks_are_hidden() {
    let (mut driver, [ana, _rui]) = party(2, ["Ana", "Rui"]);
    driver.wait(1.0).click_on("Hide banked treasure").wait(0.6).click_on("Start");
    wait_for_question(driver.wait(1.0).press(Key::Confirm), &ana);
    let players = view(&ana, "players");
    assert_eq!([&players[0]["banked"], &players[1]["banked"]], [&json!(0), &Value::Null]);
}

#[test]
fn two_phones_pick_classes_and_throw_in_versus() {
    let (mut driver, [ana, rui]) = party(5, ["Ana", "Rui"]);
    wait_for_question(driver.press(Key::Confirm), &ana);
    assert_eq!([ana.act("mage"), rui.act("mage")], [200, 200]);
    wait_for_question(driver.wait(0.5), &ana);
    assert_eq!([ana.act("paper"), rui.act("rock")], [200, 200]);
    assert!(driver.wait(4.0).shows("400/500") && view(&ana, "duel")["fighters"][1]["hp"] == 400);
}

fn visit(driver: &mut Driver) {
    driver.cx().phones.fixed_address = Some(([127, 0, 0, 1], 0).into());
    driver.digit(1).digit(2).wait(1.0).press(ROOM).wait(0.5).shot("room-empty").press(Key::Back);
    for seat in 0..5 {
        let name = driver.name(seat);
        join(driver, &name);
    }
    driver.wait(1.0).shot("room-cave-set-up").press(ROOM).wait(0.5).shot("room");
    driver.press(Key::HELP).wait(0.5).shot("room-help").press(Key::Back).press(Key::Back);
    let start = driver.say("start");
    driver.click_on(&start).wait(1.0).press(Key::Confirm).wait(6.0).shot("room-cave");
    driver.press(Key::Back).wait(0.5).shot("room-pause").press(ROOM).wait(0.5).shot("room-in-game");
    driver.go(|_| Next::Home).digit(1).digit(5).wait(1.0).shot("room-versus-set-up");
    driver.press(Key::Confirm).wait(1.0).shot("room-versus");
}

tour!(visit);
