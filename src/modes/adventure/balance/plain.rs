//! The balance of ruleset 1.

use std::ops::Range;

use super::bench_seeds;
use crate::duel::Class;
use crate::modes::adventure::SetUp;
use crate::modes::adventure::bots::Style;
use crate::modes::adventure::rules::tests::{with_charm, without_charm};
use crate::modes::adventure::rules::{Charm, Ending, Journey, Region, Trail};
use crate::modes::adventure::tests::{Run, begin, play_out, set_up};

const BENCH_RUNS: u64 = 2000;

/// Means over the runs; `won` and `endings` are percentages.
#[derive(Debug, Default)]
struct Figures {
    won: f64,
    score: f64,
    endings: [f64; Ending::ALL.len()],
    /// The percentage of all runs lost on each region's road, and at the stop that closes it.
    lost_at: [[f64; 2]; 3],
    /// Of the runs that were won.
    length: Length,
}

#[derive(Debug, Default)]
struct Length {
    duels: f64,
    throws: f64,
    ruins: f64,
    cards: f64,
    other_moves: f64,
    charms: f64,
}

fn measure(runs: impl Iterator<Item = Run>) -> Figures {
    let runs: Vec<Run> = runs.collect();
    let is_won = |run: &&Run| run.journey().ending().is_some_and(Ending::is_won);
    let mean = |runs: &[&Run], of: &dyn Fn(&Run) -> usize| {
        runs.iter().map(|run| of(run)).sum::<usize>() as f64 / runs.len().max(1) as f64
    };
    let (all, won): (Vec<_>, Vec<_>) =
        (runs.iter().collect(), runs.iter().filter(is_won).collect());
    let throws = |run: &Run| run.journey().fights().iter().map(|it| it.seen.len()).sum::<usize>();
    let cards = |run: &Run| run.journey().ruins().iter().map(|it| it.rounds().len()).sum::<usize>();
    let share =
        |ending| mean(&all, &|run| 100 * usize::from(run.journey().ending() == Some(ending)));
    let lost_at = |region, closer| {
        let is_there = |journey: &Journey| {
            journey.region() == region
                && journey.route().len().is_multiple_of(Region::STEPS) == closer
        };
        mean(&all, &|run| 100 * usize::from(!is_won(&run) && is_there(run.journey())))
    };
    Figures {
        lost_at: Region::ALL.map(|region| [false, true].map(|closer| lost_at(region, closer))),
        won: 100.0 * won.len() as f64 / all.len() as f64,
        score: mean(&all, &|run| run.journey().score().total() as usize),
        endings: Ending::ALL.map(share),
        length: Length {
            duels: mean(&won, &|run| run.journey().fights().len()),
            throws: mean(&won, &throws),
            ruins: mean(&won, &|run| run.journey().ruins().len()),
            cards: mean(&won, &cards),
            other_moves: mean(&won, &|run| run.question() - throws(run) - cards(run)),
            charms: mean(&won, &|run| run.journey().pack().charms.len()),
        },
    }
}

fn measure_class(class: Class, trail: Trail, style: Style, seeds: Range<u64>) -> Figures {
    let start = |seed| begin(1, SetUp { trail, ..set_up(class, seed) });
    measure(seeds.map(|seed| play_out(start(seed), style, seed)))
}

/// `slack` widens every bound by that many points, for small samples.
fn check_targets(seeds: Range<u64>, slack: f64) {
    let mut rates = Vec::new();
    for class in Class::ALL {
        let styles = [Style::Random, Style::Attentive, Style::NoRuins];
        let [random, attentive, no_ruins] =
            styles.map(|style| measure_class(class, Trail::named("fresh"), style, seeds.clone()));
        for (style, Figures { won, score, endings, lost_at, .. }) in
            styles.iter().zip([&random, &attentive, &no_ruins])
        {
            println!(
                "{class:?}, {style:?}: won {won:.1}%, score {score:.0}, endings {endings:.0?}, lost at {lost_at:.0?}"
            );
        }
        let Length { duels, throws, ruins, cards, other_moves, charms } = attentive.length;
        println!(
            "  a won run: {duels:.1} duels, {throws:.0} throws, {ruins:.1} ruins, {cards:.0} cards, \
             {other_moves:.0} other moves, {charms:.1} charms"
        );
        rates.push([random.won, attentive.won, no_ruins.won]);
    }
    for &[random, attentive, no_ruins] in &rates {
        assert!(random < 5.0 + slack / 2.0, "{rates:?}");
        assert!((40.0 - slack..=70.0 + slack).contains(&attentive), "{rates:?}");
        assert!(no_ruins < attentive + slack, "{rates:?}");
        assert!(rates.iter().all(|other| attentive - other[1] <= 15.0 + slack), "{rates:?}");
    }
}

#[test]
fn the_first_trail_is_about_in_balance() {
    check_targets(0..100, 8.0);
}

#[test]
#[ignore = "a full simulation"]
fn bench_adventure_classes() {
    check_targets(bench_seeds(BENCH_RUNS), 0.0);
}

#[test]
#[ignore = "a full simulation"]
fn bench_adventure_trails() {
    for class in Class::ALL {
        let won = |trail, style| measure_class(class, trail, style, bench_seeds(BENCH_RUNS)).won;
        let by_trail =
            Trail::all(1).into_iter().map(|trail| won(trail, Style::Attentive)).collect::<Vec<_>>();
        let distracted = won(Trail::named("fresh"), Style::Distracted);
        println!("{class:?}: by trail {by_trail:.1?}; distracted on the first {distracted:.1}");
        assert!(by_trail.is_sorted_by(|easier, harder| easier > harder));
    }
}

/// What a charm held from the first step adds to the win rate and the score, against the same
/// journeys with it taken out of the game.
fn gain_of(charm: Charm, seeds: Range<u64>) -> (f64, f64) {
    let measure_charm = |change: fn(&mut Journey, Charm)| {
        let runs = seeds.clone().flat_map(|seed| Class::ALL.map(|class| (class, seed)));
        measure(runs.map(|(class, seed)| {
            let mut adventure = begin(1, set_up(class, seed));
            adventure.amend(|it| change(&mut it.journey, charm));
            play_out(adventure, Style::Attentive, seed)
        }))
    };
    let [with, without] = [with_charm, without_charm].map(measure_charm);
    (with.won - without.won, with.score - without.score)
}

#[test]
fn the_strongest_charms_help_without_deciding_the_run() {
    for charm in [Charm::named("flute"), Charm::named("mirror")] {
        let (won, _) = gain_of(charm, 0..50);
        assert!((1.0..=30.0).contains(&won), "{charm:?}: {won}");
    }
}

#[test]
#[ignore = "a full simulation"]
fn bench_adventure_charms() {
    let gains = Charm::all(1).into_iter().map(|charm| {
        let (won, score) = gain_of(charm, bench_seeds(BENCH_RUNS));
        println!("{:9} {won:+5.1} points of win rate, {score:+4.0} of score", charm.id());
        won
    });
    let gains: Vec<f64> = gains.collect();
    assert!(gains.iter().all(|won| (2.0..=20.0).contains(won)), "{gains:.1?}");
}
