//! Simulated runs, by players who use only what the screen shows.

use super::*;
use crate::duel::Duel;
use crate::duel::rival::Attentive;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Attentive,
    /// Attentive, but one throw in five is made at random.
    Distracted,
    Random,
}

/// Every style takes the safer challenger, which is the one worth fewer points.
pub fn play_run(set_up: SetUp, style: Style, seed: u64) -> Arena {
    let mut arena = Arena::new(set_up, "Ana".into(), seed);
    let mut chance = Chance::at(seed, Stream::Effects, 0);
    let stakes = |rival: &&Rival| set_up.class.points_for(rival.class);
    while let Some(rival) = arena.challengers().into_iter().min_by_key(stakes) {
        arena.challenge(rival).unwrap();
        let mut player = Attentive::default();
        while let Some(duel) = arena.run().fighting().cloned() {
            let cue = arena.cue();
            let careless =
                style == Style::Random || style == Style::Distracted && chance.percent(20);
            let throw = if careless {
                Throw::random(&mut chance)
            } else {
                player.choose(&duel, cue, &mut chance)
            };
            player.observe(&duel, cue, arena.throw(throw).unwrap().throws.of(Side::Rival));
        }
    }
    arena
}

#[derive(Debug)]
struct Figures {
    /// The percentage of decided throws won in the first three duels.
    early: f64,
    cleared: f64,
    score: f64,
}

fn measure(class: Class, difficulty: Difficulty, style: Style, runs: u32) -> Figures {
    let (mut won, mut decided, mut cleared, mut score) = (0.0, 0.0, 0.0, 0.0);
    for seed in 0..runs {
        let run = play_run(SetUp { class, difficulty, classic: false }, style, seed.into()).run;
        for winner in
            run.duels().iter().take(3).flat_map(Duel::history).filter_map(|it| it.winner())
        {
            decided += 1.0;
            won += f64::from(winner == Side::Player);
        }
        cleared += f64::from(run.is_cleared());
        score += f64::from(run.score());
    }
    let runs = f64::from(runs);
    Figures { early: 100.0 * won / decided, cleared: 100.0 * cleared / runs, score: score / runs }
}

fn check_targets(runs: u32) {
    for class in Class::ALL {
        let [attentive, random] = [Style::Attentive, Style::Random]
            .map(|style| measure(class, Difficulty::Normal, style, runs));
        println!("{class:?}, normal: attentive {attentive:.1?}, random {random:.1?}");
        assert!(attentive.early >= 65.0 && attentive.cleared >= 30.0);
        assert!(class == Class::Mage || attentive.score >= 2.0 * random.score);
    }
}

#[test]
fn attention_pays_on_normal() {
    check_targets(60);
}

#[test]
fn each_difficulty_is_harder_than_the_last() {
    let [easy, normal, hard] = Difficulty::ALL
        .map(|difficulty| measure(Class::Warrior, difficulty, Style::Attentive, 40).score);
    assert!(easy > normal && normal > hard, "{easy} {normal} {hard}");
}

#[test]
#[ignore = "a benchmark"]
fn bench_arena_balance() {
    check_targets(2_000);
    for difficulty in Difficulty::ALL {
        for class in Class::ALL {
            let [attentive, distracted] = [Style::Attentive, Style::Distracted]
                .map(|style| measure(class, difficulty, style, 2_000).cleared);
            println!(
                "{class:?}, {difficulty:?}: attentive clears {attentive:.1}%, distracted {distracted:.1}%"
            );
        }
    }
}
