//! Fixed patterns against a champion of the player's own class, where no ability takes sides.

use std::ops::Range;

use super::balance::{Style, play_run};
use super::*;
use crate::duel::rival::{CHAMPION_RANK, Difficulty, Mind};
use crate::duel::{Class, Fighter, Side, Throws};
use crate::game::chance::Stream;
use crate::modes::arena::SetUp;
use crate::modes::arena::rules::DUELS;

/// About as many as nine duels take.
const THROWS_WATCHED: usize = 80;

/// A way to throw that ignores every tell.
#[derive(Clone, Debug)]
enum Pattern {
    Cycle(Vec<Throw>),
    /// Steps up from its own last throw, by whether that one tied, lost or won.
    Reflex([usize; 3]),
}

impl Pattern {
    /// Every cycle up to this length, and every reflex.
    fn all(longest: u32) -> Vec<Self> {
        let digit = |code: usize, place: u32| code / 3_usize.pow(place) % 3;
        let cycles = (1..=longest).flat_map(|length| {
            let cycle =
                move |code| (0..length).map(|place| Throw::ALL[digit(code, place)]).collect();
            (0..3_usize.pow(length)).map(cycle).map(Self::Cycle)
        });
        cycles
            .chain((0..27).map(|code| Self::Reflex([0, 1, 2].map(|place| digit(code, place)))))
            .collect()
    }

    fn next(&self, turns: &[Throws]) -> Throw {
        match (self, turns.last()) {
            (Self::Cycle(cycle), _) => cycle[turns.len() % cycle.len()],
            (Self::Reflex(steps), Some(Throws([own, rival]))) => {
                own.stepped(steps[own.steps_to(*rival)])
            }
            (Self::Reflex(_), None) => Throw::Rock,
        }
    }

    /// A champion who has seen it all run long, and what that champion saw.
    fn studied(&self, seed: u64) -> Meeting {
        let (mut chance, mut turns) = (Chance::at(seed, Stream::Layout, 0), Vec::new());
        for _ in 0..THROWS_WATCHED {
            turns.push(Throws([self.next(&turns), Throw::random(&mut chance)]));
        }
        Meeting::after(turns, seed)
    }
}

struct Meeting {
    champion: Mind,
    watched: Vec<Throws>,
    seed: u64,
}

impl Meeting {
    fn after(watched: Vec<Throws>, seed: u64) -> Self {
        let rival = Rival::of(Class::ALL[seed as usize % 3], CHAMPION_RANK);
        let champion = Mind::new(rival, Difficulty::Normal).having_watched(watched.clone());
        Self { champion, watched, seed }
    }

    /// After nine duels of attentive play, which give away nothing of a pattern to come.
    fn unprepared(seed: u64) -> Self {
        let run = play_run(SetUp::default(), Style::Veteran, seed).view(0).run;
        let earlier = run.duels().iter().take(DUELS - 1);
        Self::after(earlier.flat_map(Duel::history).copied().collect(), seed)
    }

    /// Cycles go on from the throws watched if `goes_on`, and else start afresh.
    fn is_won_by(&self, pattern: &Pattern, goes_on: bool) -> bool {
        let fighter = Fighter::new(Class::ALL[self.seed as usize % 3]);
        let mut turns = if goes_on { self.watched.clone() } else { Vec::new() };
        let (mut duel, mut chance) =
            (Duel::new(fighter, fighter), Chance::at(self.seed, Stream::Bots, 0));
        while duel.winner().is_none() {
            let answer = self.champion.commit(&duel, &mut chance).throw;
            let throws = Throws([pattern.next(&turns), answer]);
            duel.play(throws, chance.roll()).unwrap();
            turns.push(throws);
        }
        duel.winner() == Some(Side::Player)
    }
}

fn percent(results: impl ExactSizeIterator<Item = bool>) -> f64 {
    let all = results.len() as f64;
    100.0 * results.filter(|&won| won).count() as f64 / all
}

fn wins_when_kept(pattern: &Pattern, seeds: Range<u32>) -> f64 {
    percent(seeds.map(|seed| pattern.studied(seed.into()).is_won_by(pattern, true)))
}

fn wins_when_sprung(pattern: &Pattern, meetings: &[Meeting]) -> f64 {
    percent(meetings.iter().map(|meeting| meeting.is_won_by(pattern, false)))
}

/// Best first.
fn ranked(patterns: Vec<Pattern>, wins: impl Fn(&Pattern) -> f64) -> Vec<(f64, Pattern)> {
    let mut results: Vec<_> = patterns.into_iter().map(|it| (wins(&it), it)).collect();
    results.sort_by(|a, b| b.0.total_cmp(&a.0));
    results
}

/// The best of many small samples flatters, so the leaders play again on fresh seeds.
fn best_of_all(heat: impl Fn(&Pattern) -> f64, last: impl Fn(&Pattern) -> f64) -> (f64, Pattern) {
    let leaders = ranked(Pattern::all(5), heat).into_iter().take(8).map(|(_, it)| it);
    ranked(leaders.collect(), last).remove(0)
}

#[test]
fn no_short_pattern_beats_a_champion_who_has_watched_it() {
    let (wins, pattern) = ranked(Pattern::all(2), |it| wins_when_kept(it, 0..3)).remove(0);
    assert!(wins < 50.0, "{pattern:?} wins {wins}%");
}

#[test]
fn a_cycle_made_to_fool_the_predictor_loses_even_when_sprung() {
    use Throw::*;
    let meetings: Vec<_> = (0..30).map(Meeting::unprepared).collect();
    let cycle = Pattern::Cycle(vec![Paper, Scissors, Paper, Paper, Rock]);
    assert!(wins_when_sprung(&cycle, &meetings) < 45.0);
}

#[test]
#[ignore = "a benchmark"]
fn bench_patterns_kept_all_run() {
    let (wins, pattern) =
        best_of_all(|it| wins_when_kept(it, 0..20), |it| wins_when_kept(it, 20..1020));
    println!("best of {}: {pattern:?} wins {wins:.1}% of duels", Pattern::all(5).len());
    assert!(wins < 50.0);
}

#[test]
#[ignore = "a benchmark"]
fn bench_patterns_sprung_on_the_champion() {
    let meetings: Vec<_> = (0..1060).map(Meeting::unprepared).collect();
    let (heat, last) = meetings.split_at(60);
    let (wins, pattern) =
        best_of_all(|it| wins_when_sprung(it, heat), |it| wins_when_sprung(it, last));
    println!("best of {}: {pattern:?} wins {wins:.1}% of duels", Pattern::all(5).len());
    assert!(wins < 50.0);
}
