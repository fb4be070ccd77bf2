//! The choices must matter: who wins how often.

use super::careful::careful;
use super::simple::*;
use crate::rules::chance::{Chance, Stream};
use crate::rules::rescue::{CAMPAIGN, Night, Terms, endless_terms, generate, solve};

/// `count` nights as an endless streak deals its `number`th.
fn nights(number: u32, count: u64, dog: bool) -> Vec<Night> {
    let deal = |step| {
        let chance = &mut Chance::at(1, Stream::Layout, step);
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

#[test]
fn only_thought_wins_most_generated_nights() {
    let nights = nights(1, 1000, false);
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
    let designed = CAMPAIGN.iter().map(|design| design.night(true));
    for night in designed.chain(nights(1, 100, true)).chain(nights(7, 50, true)) {
        let played = play_out(night, patient);
        assert!(played.is_rescued() && played.watch() > 0, "{played:?}");
    }
}

#[test]
fn what_the_screen_shows_is_enough_for_three_stars_in_every_designed_night() {
    for design in &CAMPAIGN {
        let played = play_out(design.night(false), careful);
        assert_eq!(played.star_count(), 3, "{}: {:?}", design.id, played.deeds());
    }
}

#[test]
fn after_the_first_designed_night_neither_waiting_nor_haste_wins() {
    for design in &CAMPAIGN[1..] {
        for player in [patient, hasty] {
            assert!(!play_out(design.night(false), player).is_rescued(), "{}", design.id);
        }
    }
}

#[test]
#[ignore = "a benchmark"]
fn bench_rescue_players() {
    println!("Rescue: percent of 1,000 generated nights won");
    println!("streak  wait  first  second  third  no spies  careful  dog (mean watch)");
    for (label, number) in [("1-2", 1), ("3-6", 3), ("7+", 7)] {
        let alone = nights(number, 1000, false);
        let players = [patient, hasty, by_rote::<1>, by_rote::<2>, careful];
        let [wait, first, second, third, thought] = players.map(|p| percent_won(&alone, p));
        let blind = percent_won(&alone.iter().map(without_spies).collect::<Vec<_>>(), careful);
        let with_dog: Vec<_> = alone.iter().map(|night| night.afresh(true)).collect();
        let dog = percent_won(&with_dog, patient);
        let watches: usize =
            with_dog.into_iter().map(|night| play_out(night, patient).deeds().len()).sum();
        println!(
            "{label:6} {wait:5.1} {first:6.1} {second:7.1} {third:6.1} {blind:9.1} {thought:8.1}  \
             {dog:.1} ({:.1})",
            watches as f64 / 1000.0
        );
    }
}
