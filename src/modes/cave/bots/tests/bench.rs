//! The figures of docs/contributing/opponents.md.

use std::ops::Range;
use std::time::Instant;

use super::players::Player::{self, *};
use super::players::{BEST, MIXED_TABLE, MOODY_TABLE, against, play, record, seasoned};
use crate::game::chance::{Chance, Stream};
use crate::modes::cave::bots::{Strength, Temperament, choose};
use crate::modes::cave::rules::{Rules, Scoring};

const PRESETS: [Rules; 3] = [Rules::BASIC, Rules::FULL, Rules::BoardGame(Scoring::Classic)];

/// Tuning keeps to the seeds below these.
fn seeds(games: u64) -> Range<u64> {
    1_000_000..1_000_000 + games
}

fn compare(rules: Rules, rivals: &[Player], games: u64) -> String {
    let wins = |first| record(rules, &against(first, rivals), seeds(games)).wins;
    format!("EV {:.1}, master {:.1}", wins(Odds), wins(BEST))
}

#[test]
#[ignore = "a benchmark"]
fn bench_master_against_the_baselines() {
    println!("Win share in %, 10,000 games");
    for rivals in [MIXED_TABLE.as_slice(), &MOODY_TABLE, &[Carries(14)], &[Odds], &[Moody(15)]] {
        println!("{rivals:?}: {}", compare(Rules::FULL, rivals, 10_000));
    }
}

#[test]
#[ignore = "a benchmark"]
fn bench_baselines_against_three_masters() {
    println!("The baseline's win share in %");
    let strong = [Odds, Carries(12), Carries(14)].map(|baseline| (baseline, 2000));
    let weak = [Hazards(3), Moody(7), Moody(9), Moody(12), Moody(15)].map(|other| (other, 500));
    for (baseline, games) in strong.into_iter().chain(weak) {
        let wins = record(Rules::FULL, &against(baseline, &[BEST; 3]), seeds(games)).wins;
        println!("{baseline:?}, {games} games: {wins:.1}");
    }
}

#[test]
#[ignore = "a benchmark"]
fn bench_master_against_unseen_styles() {
    println!("Win share in %, 1,000 games");
    for rival in [Follower, Chaser, Drifter, Jumpy, Magpie, Dice] {
        println!("{rival:?}: {}", compare(Rules::FULL, &[rival], 1000));
    }
}

#[test]
#[ignore = "a benchmark"]
fn bench_master_by_rules_and_seats() {
    println!("Win share in % among seasoned explorers");
    for rules in PRESETS {
        for (seats, games) in [(2, 500), (4, 500), (6, 2000), (8, 2000)] {
            let shares = compare(rules, &seasoned(seats - 1), games);
            println!("{}, {seats} seats, {games} games: {shares}", rules.id());
        }
    }
    let wins = record(Rules::FULL, &against(Odds, &[BEST; 7]), seeds(500)).wins;
    println!("EV against seven masters, 500 games: {wins:.1}");
}

#[test]
#[ignore = "a benchmark"]
fn bench_temperaments() {
    println!("Against Moody 7, 9 and 12: 10,000 games, or 1,000 for a master");
    for temperament in Temperament::ALL {
        for (strength, games) in Strength::ALL.into_iter().zip([10_000, 10_000, 1000]) {
            let players = against(Computer(temperament, strength), &MOODY_TABLE);
            let record = record(Rules::FULL, &players, seeds(games));
            println!("{temperament:?} {strength:?}: {record:.1?}");
        }
    }
}

#[test]
#[ignore = "a benchmark"]
fn bench_time_of_a_decision() {
    println!("Milliseconds, each the least of 2 to 10 runs, over 100 games of each preset");
    for seats in [2, 4, 8] {
        let players: Vec<_> = (0..seats).map(|seat| Moody(7 + seat)).collect();
        let mut times = Vec::new();
        for (rules, seed) in PRESETS.into_iter().flat_map(|r| seeds(100).map(move |s| (r, s))) {
            play(rules, &players, seed, |game| {
                let seat = game.table().inside().iter().last().unwrap();
                let time = |_| {
                    let (chance, start) = (&mut Chance::at(seed, Stream::Bots, 0), Instant::now());
                    let (temperament, strength) = (Temperament::Calculating, Strength::Master);
                    std::hint::black_box(choose(game, seat, temperament, strength, chance));
                    start.elapsed().as_secs_f64() * 1e3
                };
                // A long decision is the likeliest to be interrupted.
                let runs = if time(0) > 2.0 { 10 } else { 2 };
                times.push((0..runs).map(time).fold(f64::MAX, f64::min));
            });
        }
        let mean = times.iter().sum::<f64>() / times.len() as f64;
        let worst = times.iter().copied().fold(0.0, f64::max);
        println!("{seats} seats, {} decisions: mean {mean:.2}, worst {worst:.2}", times.len());
    }
}
