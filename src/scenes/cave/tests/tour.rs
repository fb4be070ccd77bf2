use super::*;
use crate::scenes::Next;
use crate::scenes::cave::CaveSetUp;
use crate::testing::tour;

fn setting_up(driver: &mut Driver) {
    driver.go(|cx| Next::push(CaveSetUp::new(cx))).wait(1.0).shot("cave-set-up");
    driver.press(Key::HELP).wait(0.5).shot("cave-set-up-help").press(Key::Back);
    driver.press(Key::Confirm).wait(1.5).shot("cave-introduction");
    driver.press(Key::Confirm).wait(0.8).shot("cave-entering").wait(1.1).shot("cave-first-card");
    driver.wait(2.0).shot("cave-of-2").click(crate::ui::pt(780.0, 640.0)).shot("cave-seal");
    driver.digit(1).wait(0.5).shot("cave-hand-over");
    driver.press(Key::HELP).wait(0.5).shot("cave-help").press(Key::Back);

    let extra = json!({
        "computers": [null, computer("calculating"), null, computer("moody"), null, null, computer("greedy")],
        "options": {"choosing": "all_at_once"},
        "rules": {"cycles": 5, "hazards": 5, "lost_treasure": true, "deck": "board_game", "scoring": "classic"},
    });
    let setup = viewed(driver, 8, extra).setup;
    driver.go(|cx| Next::push(CaveSetUp::with(setup, cx))).wait(1.0).shot("cave-set-up-of-8");
    driver.digit(2).wait(0.5).shot("cave-seat").press(Key::Back);
    driver.press(Key::Confirm).wait(1.5).shot("cave-introduction-of-8");
}

fn a_reveal_among_four(driver: &mut Driver) {
    let mut rounds =
        cards(json!([12, "fire", "fire", 9, "snakes", 11, "spiders", 7, "lost_treasure"]));
    rounds[6]["leave"] = json!([3]);
    let extra =
        json!({"rounds": rounds, "options": {"choosing": "all_at_once", "show_odds": true}});
    open(driver, 4, extra, Some(Card::Treasure(13)));
    driver.press(Key::Char('q')).wait(1.0).shot("cave-of-4");
    driver.press(Key::Char('p')).press(Key::Char('z')).wait(0.6).shot("cave-hush");
    driver.wait(0.7).shot("cave-reveal").wait(1.05).shot("cave-leaving");
    driver.wait(0.85).shot("cave-deeper").wait(1.55).shot("cave-gems");
    driver.wait(1.0).shot("cave-hint").press(Key::Tab).wait(0.5).shot("cave-log").press(Key::Back);
}

fn every_hazard(driver: &mut Driver) {
    for hazard in Hazard::ALL {
        for (first, name) in [(json!(8), "warning"), (json!(hazard.id()), "again")] {
            open(
                driver,
                2,
                json!({"rounds": cards(json!([15, first]))}),
                Some(Card::Hazard(hazard)),
            );
            driver
                .digit(1)
                .wait(0.6)
                .digit(1)
                .wait(3.6)
                .shot(&format!("cave-{}-{name}", hazard.id()));
        }
    }
    driver.wait(1.2).shot("cave-collapse").wait(1.5).shot("cave-collapsed");
    driver.wait(3.0).shot("cave-standings");
}

fn a_game_of_eight(driver: &mut Driver) {
    let mut rounds = Vec::new();
    for cycle in 0..4 {
        for seat in 0..6 {
            rounds.push(
                json!({"card": 9 + (seat + cycle) % 7, "leave": [(3 * seat + cycle * cycle) % 8]}),
            );
        }
        rounds.extend(cards(json!(["mummies", "mummies"])));
    }
    let extra = |rounds: &[Value]| json!({"rounds": rounds, "options": {"choosing": "all_at_once", "show_odds": true}});
    let first_cycle = file(driver, 8, extra(&rounds[..8]));
    driver.go(|cx| (SCENES.watch)(&first_cycle, cx).unwrap()).wait(14.0).shot("cave-replay");
    driver
        .wait_until(|driver| driver.scene() == "CaveStandings")
        .wait(1.5)
        .shot("cave-replay-standings");
    driver.press(Key::Back);
    open(driver, 8, extra(&rounds[..31]), Some(Card::Hazard(Hazard::Mummies)));
    driver.wait(0.5);
    tap(driver, "qoznrkd");
    driver
        .digit(7)
        .wait_until(|driver| driver.scene() == "CaveStandings")
        .wait(1.5)
        .shot("cave-standings-of-8");

    rounds.extend(cards(json!([
        15,
        9,
        "fire",
        14,
        3,
        "snakes",
        12,
        8,
        "lost_treasure",
        11,
        10,
        "spiders",
        15
    ])));
    rounds.extend(cards(json!([2, 13, "mummies", 7, 9, 14, "rockslide", 6, 12, 15, 1, 10])));
    open(driver, 8, extra(&rounds), Some(Card::Hazard(Hazard::Fire)));
    tap(driver, "qpzm");
    driver.wait(1.0).shot("cave-of-8").digit(1).shot("cave-of-8-invalid");
    tap(driver, "tld");
    driver
        .digit(8)
        .wait(1.3)
        .shot("cave-reveal-of-8")
        .wait(3.7)
        .shot("cave-fire-of-8")
        .wait(1.8)
        .shot("cave-collapse-of-8");
    driver.wait_until(|driver| driver.scene() == "CaveWinner").wait(7.0).shot("cave-winner-of-8");
    driver.press(Key::HELP).wait(0.5).shot("cave-winner-help").press(Key::Back);
}

fn a_shared_win_and_hidden_treasure(driver: &mut Driver) {
    let rules = json!({"cycles": 1, "hazards": 1, "lost_treasure": false});
    open(driver, 2, json!({"rules": rules, "rounds": cards(json!([7, "rockslide"]))}), None);
    driver.shot("cave-basic").digit(2).wait(0.6).digit(2).wait(13.0).shot("cave-winner");
    open(
        driver,
        6,
        json!({"options": {"hide_banked": true}, "rounds": cards(json!([15, 9]))}),
        None,
    );
    driver.shot("cave-of-6");
    (0..6).for_each(|_| _ = driver.digit(2).wait(0.6));
    driver.wait(6.0).shot("cave-standings-hidden");
}

fn the_board_game_with_computers_and_a_pad(driver: &mut Driver) {
    let mut rounds = Vec::new();
    for (gems, hazard) in [(17, "fire"), (14, "snakes"), (9, "fire"), (15, "spiders")] {
        rounds.extend([json!({"card": gems, "leave": [gems % 3]}), json!({"card": hazard})]);
        rounds.extend([json!({"card": 11, "leave": [(gems + 1) % 3]}), json!({"card": hazard})]);
    }
    rounds.extend(cards(json!(["lost_treasure", 13, "fire", "lost_treasure", "mummies", 7])));
    let extra = json!({
        "computers": [null, computer("calculating"), computer("timid")],
        "options": {"show_odds": true},
        "rules": {"cycles": 5, "hazards": 5, "lost_treasure": true, "deck": "board_game", "scoring": "classic"},
        "rounds": rounds,
    });
    open(driver, 3, extra, None);
    driver.pad(0, PadButton::Left).shot("cave-board-game").pad(0, PadButton::Y).wait(4.0);
    reach(driver, "CaveWinner").wait(7.0).shot("cave-winner-of-3");
}

fn visit(driver: &mut Driver) {
    setting_up(driver);
    a_reveal_among_four(driver);
    every_hazard(driver);
    a_game_of_eight(driver);
    a_shared_win_and_hidden_treasure(driver);
    the_board_game_with_computers_and_a_pad(driver);
}

tour!(visit);
