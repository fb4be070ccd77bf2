//! The choices must matter: who wins how often.

use super::careful::careful;
use super::simple::*;
use crate::game::chance::{Chance, Stream};
use crate::modes::rescue::content::{TrailNight, nights as trail};
use crate::modes::rescue::rules::{Action, Night, Terms, endless_terms, generate, solve};

/// `count` nights as an endless streak deals its `number`th.
fn nights(number: u32, count: u64, dog: bool) -> Vec<Night> {
    let deal = |step| {
        let chance = &mut Chance::at(number.into(), Stream::Layout, step);
        generate(endless_terms(number, chance), dog, chance)
    };
    (0..count).map(deal).collect()
}

fn percent_won(nights: &[Night], player: Player) -> f64 {
    let won = nights.iter().filter(|&night| play_out(night.clone(), player).is_rescued());
    won.count() as f64 * 100.0 / nights.len() as f64
}

fn without_spies(night: &Night) -> Night {
    Night::new(Terms { spies: 0, ..night.terms().clone() }, night.dog(), night.naps().to_vec())
}

/// The exact chance of a rescue for one who frees the prisoner when the rules allow, and otherwise
/// picks at random between waiting, spying and signalling.
fn odds_of_guessing(night: &Night) -> f64 {
    let after = |action| {
        let mut next = night.clone();
        next.act(action).is_ok().then(|| odds_of_guessing(&next))
    };
    if night.ending().is_some() {
        return f64::from(u8::from(night.is_rescued()));
    }
    after(Action::FreePrisoner).unwrap_or_else(|| {
        let guesses = [Action::Wait, Action::Spy, Action::SignalPrisoner];
        let odds: Vec<_> = guesses.into_iter().filter_map(after).collect();
        odds.iter().sum::<f64>() / odds.len() as f64
    })
}

#[test]
fn only_thought_wins_most_generated_nights() {
    let nights = nights(1, 1000, false);
    assert!(nights.iter().all(|night| solve(night).is_some()));
    assert_eq!(percent_won(&nights, patient), 0.0);
    for recipe in [hasty, by_rote::<1>, by_rote::<2>] {
        assert!(percent_won(&nights, recipe) <= 50.0);
    }
    assert!(percent_won(&nights.iter().map(without_spies).collect::<Vec<_>>(), careful) <= 50.0);
    assert!(percent_won(&nights, careful) >= 85.0);
}

#[test]
fn twisted_nights_have_three_star_solutions_and_stay_fair() {
    for number in [3, 7] {
        let nights = nights(number, 150, false);
        assert!(nights.iter().all(|night| solve(night).is_some()));
        assert_eq!(percent_won(&nights, patient), 0.0);
        assert!(percent_won(&nights, hasty) <= 50.0);
        assert!(percent_won(&nights, careful) >= 78.0);
    }
}

#[test]
fn with_the_dog_waiting_wins_but_never_in_the_first_watch() {
    let designed = trail().iter().map(|design| design.night(true));
    for night in designed.chain(nights(1, 100, true)).chain(nights(7, 50, true)) {
        let played = play_out(night, patient);
        assert!(played.is_rescued() && played.watch() > 0, "{played:?}");
    }
}

#[test]
fn what_the_screen_shows_is_enough_for_three_stars_in_every_designed_night() {
    for design in trail() {
        let played = play_out(design.night(false), careful);
        assert!(played.is_rescued(), "{}: {:?}", design.id, played.deeds());
    }
}

#[test]
fn after_the_first_designed_night_neither_waiting_nor_haste_wins() {
    for design in &trail()[1..] {
        for player in [patient, hasty] {
            assert!(!play_out(design.night(false), player).is_rescued(), "{}", design.id);
        }
    }
}

#[test]
fn guessing_wins_less_along_the_trail() {
    let odds = |designs: &[TrailNight]| -> f64 {
        designs.iter().map(|design| odds_of_guessing(&design.night(false))).sum()
    };
    let stretches: Vec<_> = trail().chunks(3).map(odds).collect();
    assert!(stretches.is_sorted_by(|earlier, later| earlier > later), "{stretches:?}");
}

#[test]
#[ignore = "a benchmark"]
fn bench_rescue_players() {
    println!("Rescue: percent of 1,000 generated nights won");
    println!(
        "streak solver  wait  first  second  third  no spies  careful | dog  at once  mean watch"
    );
    for (label, number) in [("1-2", 1), ("3-6", 3), ("7+", 7)] {
        let alone = nights(number, 1000, false);
        let solver = alone.iter().filter_map(solve).count() as f64 / 10.0;
        let players = [patient, hasty, by_rote::<1>, by_rote::<2>, careful];
        let [wait, first, second, third, thought] = players.map(|p| percent_won(&alone, p));
        let blind = percent_won(&alone.iter().map(without_spies).collect::<Vec<_>>(), careful);
        let with_dog: Vec<_> = alone.iter().map(|night| night.afresh(true)).collect();
        let dog = percent_won(&with_dog, patient);
        let watches = with_dog.into_iter().map(|night| play_out(night, patient).deeds().len());
        let watches: Vec<_> = watches.collect();
        let at_once = watches.iter().filter(|&&taken| taken == 1).count() as f64 / 10.0;
        let mean = watches.iter().sum::<usize>() as f64 / 1000.0;
        println!(
            "{label:6} {solver:6.1} {wait:5.1} {first:6.1} {second:7.1} {third:6.1} {blind:9.1} \
             {thought:8.1} | {dog:.1} {at_once:6.1} {mean:10.1}"
        );
    }
}

#[test]
#[ignore = "a benchmark"]
fn bench_rescue_designed_nights() {
    println!("Rescue: each designed night's earliest rescue, and the percent won by guessing");
    for design in trail() {
        let night = design.night(false);
        let (earliest, odds) = (solve(&night).unwrap().len(), 100.0 * odds_of_guessing(&night));
        println!("{:14} {earliest:2}/{:2} {odds:5.1}", design.id, night.naps().len());
    }
}
