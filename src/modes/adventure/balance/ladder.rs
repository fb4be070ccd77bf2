//! Thinking must pay: each player that leaves out a part of the planner wins less.

use std::collections::BTreeSet;
use std::ops::Range;
use std::time::{Duration, Instant};

use super::trip::{Trip, win_rate};
use super::{bench_seeds, mean, percent};
use crate::duel::Class;
use crate::game::chance::{Chance, Stream};
use crate::modes::adventure::bots::Style;
use crate::modes::adventure::cards::{Build, RULESET, Rank};
use crate::modes::adventure::rules::{ANNALYN_SEAT, Ending, Journey, Trail};
use crate::modes::adventure::tests::{begin, set_up};

/// What the ladder of one weapon misses. `planned` are the planner's journeys on these seeds.
pub fn climb(class: Class, planned: &[Trip], seeds: Range<u64>) -> Vec<String> {
    let trails = Trail::all(RULESET);
    let won = |trail, style| win_rate(&Trip::many(class, trail, style, seeds.clone()));
    let (planner, first) = (win_rate(planned), |style| won(trails[0], style));
    let rungs = [
        ("random", first(Style::Random), 0.0..=1.0),
        ("throws only", first(Style::ThrowsOnly), 15.0..=planner - 35.0),
        ("this turn alone", first(Style::ThisTurn), 0.0..=planner - 10.0),
        ("random cards", first(Style::RandomCards), 0.0..=planner - 25.0),
        ("planner", planner, 75.0..=90.0),
        ("last trail", won(trails[trails.len() - 1], Style::Attentive), 10.0..=30.0),
    ];
    let told = rungs.each_ref().map(|(name, won, _)| format!("{name} {won:.1}%"));
    println!("{class:?}: {}", told.join(", "));
    let missed = rungs.iter().zip(told).filter(|((_, won, aim), _)| !aim.contains(won));
    missed.map(|(_, rung)| format!("{class:?}: {rung}")).collect()
}

/// The builds that miss: each weapon needs three with a tenth of its wins, and none with half.
pub fn tell_builds(class: Class, planned: &[Trip]) -> Vec<String> {
    let builds: BTreeSet<_> = planned.iter().map(Trip::build).collect();
    let mut shares = Vec::new();
    for build in builds {
        let share = percent(planned.iter().filter(|it| it.is_won()).map(|it| it.build() == build));
        let won = percent(planned.iter().filter(|it| it.build() == build).map(Trip::is_won));
        println!("  {:8} {share:4.1}% of wins; wins {won:.0}%", build.map_or("mixed", Build::id));
        shares.extend(build.map(|_| share));
    }
    let is_varied = shares.iter().filter(|&&share| share >= 10.0).count() >= 3
        && shares.iter().all(|&share| share < 50.0);
    (!is_varied).then(|| format!("{class:?}: builds {shares:.0?}")).into_iter().collect()
}

pub fn tell_length(planned: &[Trip]) {
    let won = || planned.iter().filter(|trip| trip.is_won());
    let each = |count: fn(&Journey) -> usize| mean(won().map(|it| count(&it.journey) as f64));
    println!(
        "  a won run: {:.1} duels, {:.0} turns, {:.0} ruin cards, {:.0} watches, {:.0} other \
         choices; {:.1} cards, {:.1} charms, {:.1} gems and {:.0} HP at the end",
        each(|it| it.meetings().len()),
        each(|it| it.meetings().iter().map(|duel| duel.turns as usize).sum()),
        each(|it| it.ruins().iter().map(|ruin| ruin.rounds().len()).sum()),
        each(|it| it.night().map_or(0, |night| night.deeds().len())),
        mean(won().map(|trip| trip.road_choices.into())),
        each(|it| it.pack().deck.len()),
        each(|it| it.pack().charms.len()),
        each(|it| it.pack().gems as usize),
        each(|it| it.pack().annalyn.hp() as usize),
    );
    let duels = || planned.iter().flat_map(|trip| trip.journey.meetings());
    let turns = [Rank::Common, Rank::Elite, Rank::Guardian, Rank::Kidnapper].map(|rank| {
        let turns = mean(duels().filter(|it| it.foe.rank == rank).map(|it| it.turns.into()));
        format!("{} {turns:.1}", rank.id())
    });
    let usual = percent(duels().map(|duel| (5..=9).contains(&duel.turns)));
    println!("  turns: {}; {usual:.0}% of duels take 5 to 9", turns.join(", "));
    let endings = Ending::ALL.map(|ending| {
        let share = percent(planned.iter().map(|trip| trip.journey.ending() == Some(ending)));
        format!("{} {share:.1}%", ending.id())
    });
    println!("  endings: {}", endings.join(", "));
}

pub fn measure_ladder(seeds: Range<u64>) -> Vec<String> {
    let mut missed = Vec::new();
    for class in Class::ALL {
        let planned = Trip::many(class, Trail::first(RULESET), Style::Attentive, seeds.clone());
        missed.extend(climb(class, &planned, seeds.clone()));
        missed.extend(tell_builds(class, &planned));
        tell_length(&planned);
    }
    missed
}

/// How often the planner wins a night once it has reached the camp, by the ending that it seeks.
pub fn measure_endings(seeds: Range<u64>) -> Vec<f64> {
    let won = |ending: Ending| {
        let (trail, style) = (Trail::first(RULESET), Style::Seeking(ending));
        let trips = Class::ALL.map(|class| Trip::many(class, trail, style, seeds.clone()));
        let nights = || trips.iter().flatten().filter(|trip| trip.journey.night().is_some());
        let won = percent(nights().map(Trip::is_won));
        let as_sought = percent(nights().map(|trip| trip.journey.ending() == Some(ending)));
        println!("{:8} {won:.1}% won, {as_sought:.1}% with that ending", ending.id());
        as_sought
    };
    [Ending::Dog, Ending::Duel, Ending::Silent].map(won).into()
}

/// Over the three weapons.
pub fn measure_trails(seeds: Range<u64>) -> Vec<f64> {
    let won = |trail: Trail| {
        let trips = Class::ALL.map(|it| Trip::many(it, trail, Style::Attentive, seeds.clone()));
        let won = mean(trips.iter().map(|trips| win_rate(trips)));
        println!("{:8} {won:.1}%", trail.id());
        won
    };
    Trail::all(RULESET).into_iter().map(won).collect()
}

/// Each decision's time, sorted. It is the best of three tries, which leaves out other programs.
pub fn time_planner(seeds: Range<u64>) -> Vec<Duration> {
    let mut times = Vec::new();
    for seed in seeds {
        let mut run = begin(RULESET, set_up(Class::ALL[seed as usize % 3], seed));
        while !run.is_over() {
            let time = |_| {
                let (start, chance) = (Instant::now(), &mut Chance::at(seed, Stream::Advice, 0));
                let asked = run.asked().contains(ANNALYN_SEAT);
                let advice = asked.then(|| run.advice(ANNALYN_SEAT, chance)).flatten();
                (start.elapsed(), advice)
            };
            let (time, advice) = (0..3).map(time).min_by_key(|tried| tried.0).unwrap();
            times.extend(advice.map(|_| time));
            run.step(advice);
        }
    }
    times.sort();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    println!("{} decisions: median {median:.2?}, slowest {slowest:.2?}", times.len());
    times
}

#[test]
fn the_planner_wins_most_journeys_and_a_random_player_none() {
    let won = |style| {
        let trip = |seed: usize| {
            Trip::make(Class::ALL[seed % 3], Trail::first(RULESET), style, seed as u64)
        };
        (0..45).map(trip).filter(Trip::is_won).count()
    };
    assert!(won(Style::Attentive) >= 27 && won(Style::Random) == 0);
}

#[test]
#[ignore = "a full simulation"]
fn bench_adventure_ladder() {
    assert_eq!(measure_ladder(bench_seeds(1000)), [""; 0]);
}

#[test]
#[ignore = "a full simulation"]
fn bench_adventure_card_trails() {
    let won = measure_trails(bench_seeds(300));
    assert!(won.iter().zip(&won[2..]).all(|(easier, harder)| easier > harder));
}

#[test]
#[ignore = "a full simulation"]
fn bench_adventure_endings() {
    assert!(measure_endings(bench_seeds(300)).iter().all(|won| (40.0..95.0).contains(won)));
}

#[test]
#[ignore = "a measurement"]
fn bench_adventure_planner_time() {
    assert!(time_planner(bench_seeds(90)).pop().unwrap() < Duration::from_millis(20));
}
