//! Whole games: to the records, through a restart, and as replays.

use super::*;
use crate::store::Record;

fn records(driver: &mut Driver) -> Vec<Record> {
    driver.cx().store.flush();
    driver.cx().store.wait_for_records().board(Cave::ID, "full").to_vec()
}

/// The first person leaves at every chance, and the second at every third.
fn play_out(driver: &mut Driver, choose: fn(&mut Driver, bool), confirm: fn(&mut Driver)) {
    let mut asked = 0;
    for _ in 0..2_000 {
        match driver.wait(HAND_OVER).scene() {
            "CaveWinner" => {
                driver.wait(HAND_OVER);
                return;
            }
            "CaveExpedition" if driver.shows("Player 1 chooses") => choose(driver, true),
            "CaveExpedition" if driver.shows("chooses in secret") || driver.shows("Your call") => {
                asked += 1;
                choose(driver, asked % 3 == 0);
            }
            "CaveExpedition" => confirm(driver),
            _ => confirm(driver.wait(HAND_OVER)),
        }
    }
    panic!("no end in {}", driver.scene());
}

fn play_by_keys(driver: &mut Driver) {
    play_out(
        driver,
        |driver, leaves| _ = driver.digit(1 + u8::from(leaves)),
        |driver| _ = driver.press(Key::Confirm),
    );
}

fn scores(driver: &mut Driver) -> Vec<(String, u32)> {
    records(driver).iter().map(|record| (record.name.to_string(), record.score)).collect()
}

#[test]
fn keys_clicks_and_a_pad_each_play_the_same_game_to_the_records() {
    let mut drivers = [(); 3].map(|()| driver());
    drivers.iter_mut().for_each(|driver| _ = driver.digit(1).digit(2));
    let [keys, mouse, pad] = &mut drivers;
    play_by_keys(keys);
    play_out(
        mouse,
        |driver, leaves| {
            if driver.click_on(if leaves { "Leave" } else { "Go on" }).stack.lock().is_some() {
                driver.seal();
            }
        },
        |driver| _ = driver.click(crate::ui::pt(640.0, 640.0)),
    );
    play_out(
        pad,
        |driver, leaves| _ = driver.pad(0, if leaves { PadButton::Y } else { PadButton::X }),
        |driver| _ = driver.pad(0, PadButton::A),
    );
    let expected = scores(keys);
    assert!(expected.len() == 2 && expected[0].1 > 0, "{expected:?}");
    assert_eq!([scores(mouse), scores(pad)], [expected.clone(), expected]);
    assert!(!keys.cx().store.has_save(Cave::ID));
}

#[test]
fn playing_again_keeps_the_table_and_wins_add_up_by_name() {
    let mut driver = driver();
    play_by_keys(driver.digit(1).digit(2));
    assert!(driver.digit(1).wait(4.0).shows("Cycle 1 of 5") && driver.shows("Player 2"));
    play_by_keys(&mut driver);
    let mut driver = driver.restart();
    let kept = records(&mut driver);
    assert_eq!(kept.len(), 4);
    for (name, tally) in driver.cx().store.wait_for_records().players(Cave::ID) {
        let wins = kept.iter().filter(|record| record.won && record.name == *name).count();
        assert_eq!(tally.wins, wins as u64);
    }
    assert!(kept.iter().filter(|record| record.won).count() >= 2);
}

#[test]
fn a_replay_ends_as_the_game_did_and_records_nothing() {
    let mut driver = driver();
    play_by_keys(driver.digit(1).digit(2));
    let verdict = driver.texts().into_iter().find(|text| text.ends_with('!')).unwrap();
    let best = records(&mut driver).remove(0);
    let game = driver.cx().store.game_of(&best).unwrap();
    driver.press(Key::Back).go(|cx| (SCENES.watch)(&game, cx).unwrap()).digit(3).digit(3);
    assert!(reach(&mut driver, "CaveWinner").wait(1.0).shows(&verdict));
    assert_eq!(records(driver.press(Key::Back)).len(), 2);
}

#[test]
fn a_paused_replay_steps_one_move_and_ends_where_its_file_does() {
    let mut driver = driver();
    let game = file(&driver, 2, json!({"rounds": cards(json!([8, 6, 4]))}));
    driver.go(|cx| (SCENES.watch)(&game, cx).unwrap()).digit(1);
    assert!(driver.wait(10.0).shows("8 gems") && driver.digit(2).wait(10.0).shows("6 gems"));
    let ended = driver.say("replay-ended");
    assert!(driver.digit(1).wait(10.0).shows("4 gems") && driver.shows(&ended));
}

#[test]
fn quitting_during_the_reveal_takes_nothing_back() {
    let mut driver = table(2, json!([9, "fire"]), at_once(), Some(Card::Hazard(Hazard::Fire)));
    tap(&mut driver, "wo");
    let mut driver = driver.restart();
    assert_eq!(driver.press(Key::Function(3)).wait(1.0).scene(), "CaveStandings");
    assert!(driver.shows("Fire again! Bento flees and loses 4 gems."));
    assert!(driver.press(Key::Confirm).wait(4.0).shows("Cycle 2 of 5"));
    assert_eq!(banked(&saved(&mut driver)), [5, 0]);
}

#[test]
fn quitting_during_the_last_reveal_loses_no_record() {
    let mut driver = driver();
    let mut rounds = cards(json!(vec!["fire"; 8]));
    rounds.extend(cards(json!([9, 4])));
    open(&mut driver, 2, json!({"rounds": rounds}), None);
    driver.digit(2).wait(HAND_OVER).digit(2);
    assert_eq!(scores(&mut driver.restart()), [("Killa".into(), 6), ("Bento".into(), 6)]);
}

#[test]
fn with_no_person_inside_the_cycle_hurries_and_a_key_ends_it_alike() {
    let [waited, skipped] = [false, true].map(|skips| {
        let extra = json!({"computers": [null, computer("greedy"), computer("daring")]});
        let mut driver = table(3, json!([3, 3]), extra, Some(Card::Treasure(2)));
        assert!(driver.digit(2).wait(3.2).shows("hurry on"));
        if skips {
            assert_eq!(saved(driver.press(Key::Space)).table().cycle(), 2);
        }
        saved(reach(&mut driver, "CaveStandings"))
    });
    assert_eq!(waited, skipped);
}

#[test]
fn computer_explorers_play_a_game_of_their_own_and_stay_out_of_the_records() {
    let extra = json!({"computers": [computer("sly"), computer("moody")]});
    let mut driver = table(2, json!([3, 3]), extra, None);
    play_by_keys(&mut driver);
    assert!(driver.shows("Final standings") && records(&mut driver).is_empty());
}

#[test]
fn a_replay_seeks_both_ways_by_key_and_by_its_bar() {
    let mut driver = driver();
    let game = file(&driver, 2, json!({"rounds": cards(json!([8, 6, 4, 2, 10]))}));
    driver.go(|cx| (SCENES.watch)(&game, cx).unwrap()).digit(1).wait(5.0);
    assert!(driver.digit(5).digit(5).wait(1.0).shows("4 gems") && driver.shows("Move 3 of 5"));
    assert!(driver.digit(4).wait(1.0).shows("6 gems") && driver.shows("Move 2 of 5"));
    assert!(driver.click(crate::ui::pt(1250.0, 662.0)).wait(1.0).shows("10 gems"));
    assert_eq!(driver.press(Key::Back).scene(), "MainMenu");
}
