//! Duels and Arena runs in words. `names` is always the player's, then the rival's.

use crate::duel;
use crate::duel::rival::Gender;
pub use crate::duel::words::*;
use crate::i18n::{Texts, say};
use crate::modes::arena::rules::{Outcome, Refusal, Run};

pub fn refusal(texts: &Texts, refusal: Refusal) -> String {
    match refusal {
        Refusal::Over => say!(texts, "arena-refusal-over"),
        Refusal::StillFighting => say!(texts, "arena-refusal-still-fighting"),
        Refusal::NoDuel => say!(texts, "arena-refusal-no-duel"),
        Refusal::Duel(refusal) => duel::words::refusal(texts, refusal),
    }
}

/// Introduces the run's latest duel.
pub fn duel_begins(texts: &Texts, names: [&str; 2], rival: Gender, run: &Run) -> Option<String> {
    Some(match_up(texts, names, rival, run.duels().last()?, run.duels().len()))
}

/// The run's latest turn, and its spoils on a line of their own.
pub fn run_turn(texts: &Texts, names: [&str; 2], run: &Run, outcome: &Outcome) -> Vec<String> {
    let told =
        run.duels().last().map(|duel| turn(texts, names, duel, outcome.throws, &outcome.events));
    let spoils = outcome.spoils.map(|spoils| {
        let points = say!(texts, "arena-scores", name = names[0], points = spoils.points);
        match spoils.reward.and_then(|gain| gained(texts, names[0], gain)) {
            Some(reward) => format!("{points} {reward}"),
            None => points,
        }
    });
    told.into_iter().chain(spoils).map(|line| format!("  {line}")).collect()
}

pub fn standing(texts: &Texts, run: &Run) -> String {
    let id = match (run.is_cleared(), run.is_over()) {
        (true, _) => "arena-standing-victory",
        (_, true) => "arena-standing-defeat",
        _ => "arena-standing-going",
    };
    say!(texts, id, wins = run.wins(), score = texts.number(run.score()))
}
