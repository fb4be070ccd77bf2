use super::players::{BEST, MIXED_TABLE, Player, against, play, record, seasoned};
use super::*;
use crate::modes::cave::bots::reading::Reading;
use crate::modes::cave::bots::situation::Situation;
use crate::modes::cave::rules::{Advanced, MAX_SEATS, MIN_SEATS, Scoring};
use Card::Treasure;

fn best_leaves(game: &History) -> usize {
    leaves(game, Temperament::Calculating, Strength::Master)
}

#[test]
fn it_beats_the_baselines() {
    assert!(record(Rules::FULL, &against(BEST, &MIXED_TABLE), 0..80).wins > 60.0);
    assert!(record(Rules::FULL, &[BEST, Player::Odds], 0..150).wins > 65.0);
}

#[test]
fn three_masters_do_not_move_as_one() {
    assert!(record(Rules::FULL, &against(Player::Odds, &[BEST; 3]), 0..60).wins < 48.0);
}

#[test]
fn at_a_full_table_it_still_waits_for_a_fair_haul() {
    let record = record(Rules::FULL, &against(BEST, &seasoned(7)), 0..40);
    assert!(record.haul > 4.0 && record.wins > 100.0 / 8.0, "{record:?}");
}

#[test]
fn it_plays_for_the_win_and_not_for_points() {
    let last_cycle = |leader: usize, treasures: usize| {
        let mut game = dealt(Rules::FULL, 2, &vec![Treasure(15); treasures]);
        game.reveal(Seats::only(leader)).unwrap();
        deal(&mut game, &[FIRE; 8]);
        deal(&mut game, &[Treasure(14), Treasure(14), Treasure(14), FIRE, SNAKES, SPIDERS]);
        assert_eq!(game.table().cycle(), 5);
        game
    };
    // The same cards, with 21 carried and a collapse at 27%: first 15 ahead, then 32 behind.
    assert!(best_leaves(&last_cycle(0, 2)) > 90);
    assert_eq!(best_leaves(&last_cycle(1, 4)), 0);
}

#[test]
fn it_takes_a_sure_win() {
    let mut game = dealt(Rules::BASIC, 2, &[Treasure(4)]);
    game.reveal(Seats::only(1)).unwrap();
    deal(&mut game, &[Treasure(1)]);
    for temperament in Temperament::ALL {
        assert_eq!(leaves(&game, temperament, Strength::Master), 100);
    }
}

#[test]
fn a_reading_tells_an_early_leaver_from_a_late_one() {
    let table = *dealt(Rules::FULL, 2, &[Treasure(12), FIRE, Treasure(10)]).table();
    let chance = &mut Chance::at(1, Stream::Bots, 0);
    let mut expected = [0.0; 2];
    for seed in 0..20 {
        let game = play(Rules::FULL, &[Player::Carries(5), Player::Carries(18)], seed, |_| ());
        for (seat, expected) in expected.iter_mut().enumerate() {
            let reading = Reading::of(&game, seat);
            for _ in 0..50 {
                let style = reading.imagine(chance);
                *expected += style.leave_chance(&table, &Situation::at(&table), seat) / 1000.0;
            }
        }
    }
    assert!(expected[0] > 0.75 && expected[1] < 0.15, "{expected:?}");
}

#[test]
fn every_rule_set_and_number_of_seats_plays_out_the_same_way_twice() {
    let endless = (0..8).map(|bits| {
        let [five_cycles, five_hazards, lost_treasure] = [1, 2, 4].map(|bit| bits & bit != 0);
        Rules::Endless(Advanced { five_cycles, five_hazards, lost_treasure })
    });
    let board_games = [Scoring::Classic, Scoring::Printed].map(Rules::BoardGame);
    for (seed, rules) in endless.chain(board_games).enumerate() {
        for seats in MIN_SEATS..=MAX_SEATS {
            let player = |seat: usize| {
                let strength = if seat == 0 { Strength::Master } else { Strength::ALL[seat % 2] };
                Player::Computer(Temperament::ALL[(seed + seat) % 6], strength)
            };
            let players: Vec<_> = (0..seats).map(player).collect();
            let [first, second] = [(); 2].map(|()| play(rules, &players, seed as u64, |_| ()));
            assert_eq!(first, second);
        }
    }
}

#[test]
fn a_very_long_game_is_still_judged_soundly() {
    let mut game = dealt(Rules::FULL, 8, &[Treasure(15); 3000]);
    deal(&mut game, &[FIRE, SNAKES]);
    assert!(Reading::of(&game, 1).shrewdness.is_finite());
    assert!(best_leaves(&game) > 90);
}
