use std::time::Instant;

use super::people::{HABITS, situation};
use super::*;
use crate::game::chance::Stream;

/// A player's next throw.
type Player = fn(&[Throws], &mut Chance) -> Throw;
/// A habit's next throw, after a turn of the player's and the rival's.
type Habit = fn(Throw, Throw) -> Throw;

const HABITS_OF_ONE: [(&str, Habit); 5] = [
    ("favours rock", |_, _| Throw::Rock),
    ("cycles", |own, _| own.up()),
    ("copies", |_, other| other),
    ("beats the last throw", |_, other| other.up()),
    ("keeps a winner", |own, other| if own.beats(other) { own } else { own.up() }),
];

/// The predictor's wins less its losses, per throw.
fn edge(duels: u64, throws: u32, player: impl Fn(&[Throws], &mut Chance) -> Throw) -> f64 {
    let mut lead = 0;
    for duel in 0..duels {
        let chance = &mut Chance::at(duel, Stream::Bots, 0);
        let (mut predictor, mut history) = (Predictor::default(), Vec::new());
        for _ in 0..throws {
            let (theirs, ours) = (player(&history, chance), predictor.choose(chance));
            lead += i32::from(ours.beats(theirs)) - i32::from(theirs.beats(ours));
            history.push(Throws([theirs, ours]));
            predictor.observe(Throws([theirs, ours]));
        }
    }
    f64::from(lead) / f64::from(throws) / duels as f64
}

fn average_person(history: &[Throws], chance: &mut Chance) -> Throw {
    let Some((last, outcome, moved)) = situation(history) else { return Throw::random(chance) };
    let [same, up, down] = HABITS[outcome][moved].map(u32::from);
    let roll = chance.below(same + up + down);
    last.stepped(usize::from(roll >= same) + usize::from(roll >= same + up))
}

/// Follows the habit three times in five, and otherwise throws at random.
fn loosely(habit: Habit) -> impl Fn(&[Throws], &mut Chance) -> Throw {
    move |history, chance| match history.last() {
        Some(&Throws([own, other])) if chance.percent(60) => habit(own, other),
        _ => Throw::random(chance),
    }
}

#[test]
fn an_edge_is_wins_less_losses() {
    let belief = Bearing::of_odds([0.5, 0.3, 0.2]);
    for (throw, edge) in Throw::ALL.into_iter().zip([-0.1, 0.3, -0.2]) {
        assert!((belief.edge_of(throw) - edge).abs() < 1e-6, "{throw:?}");
    }
    assert_eq!(belief.answer(), Bearing::of(Throw::Paper));
    assert_eq!(Bearing::default().answer(), Bearing::default());
}

#[test]
fn the_first_throw_is_uniform() {
    let mut counts = [0_u32; 3];
    for seed in 0..3000 {
        counts[Predictor::default().choose(&mut Chance::at(seed, Stream::Bots, 0)) as usize] += 1;
    }
    assert!(counts.iter().all(|count| count.abs_diff(1000) < 90), "{counts:?}");
}

#[test]
fn it_is_ahead_of_people_within_a_duel() {
    assert!(edge(400, 15, average_person) > 0.08);
    for (name, habit) in HABITS_OF_ONE {
        let edge = edge(100, 15, loosely(habit));
        assert!(edge > 0.14, "{name}: {edge}");
    }
}

#[test]
fn it_learns_long_patterns_and_counters_and_follows_a_change() {
    let pattern: Player =
        |history, _| Throw::ALL[[0, 0, 1, 2, 1, 0, 2, 2, 2, 1, 0][history.len() % 11]];
    let counter: Player = |history, _| {
        let count = |throw: &Throw| history.iter().filter(|turn| turn.0[1] == *throw).count();
        Throw::ALL.into_iter().max_by_key(count).unwrap().up()
    };
    let fickle: Player = |history, _| match history.last() {
        Some(&Throws([own, other])) => HABITS_OF_ONE[history.len() / 60].1(own, other),
        None => Throw::Rock,
    };
    for (index, player) in [pattern, counter, fickle].into_iter().enumerate() {
        let edge = edge(3, 300, player);
        assert!(edge > 0.6, "player {index}: {edge}");
    }
}

#[test]
fn it_forgets_old_turns_and_still_wins() {
    let mut predictor = Predictor::default();
    let chance = &mut Chance::at(1, Stream::Bots, 0);
    for turn in 0..TURNS_IN_MIND + 20 {
        let (theirs, ours) = (Throw::ALL[turn * turn % 7 % 3], predictor.choose(chance));
        assert!(turn < 200 || ours.beats(theirs), "turn {turn}");
        predictor.observe(Throws([theirs, ours]));
    }
    assert_eq!(predictor.history.len(), TURNS_IN_MIND / 2 + 20);
}

#[test]
#[ignore = "a benchmark"]
fn bench_predictor_against_simulated_people() {
    println!("Edge per throw over the first 15 throws and over 150, 10,000 and 1,000 duels");
    let report = |name, short: f64, long: f64| println!("{name:<22}{short:.2}  {long:.2}");
    report("average person", edge(10_000, 15, average_person), edge(1000, 150, average_person));
    for (name, habit) in HABITS_OF_ONE {
        report(name, edge(10_000, 15, loosely(habit)), edge(1000, 150, loosely(habit)));
    }
}

#[test]
#[ignore = "a benchmark"]
fn bench_time_of_a_throw() {
    let mut times = vec![f64::MAX; 10_000];
    for _ in 0..3 {
        let (mut predictor, chance) = (Predictor::default(), &mut Chance::at(1, Stream::Bots, 0));
        for time in &mut times {
            let start = Instant::now();
            let throws = Throws([Throw::random(chance), predictor.choose(chance)]);
            predictor.observe(throws);
            *time = time.min(start.elapsed().as_secs_f64() * 1e3);
        }
    }
    let (mean, worst) = (times.iter().sum::<f64>() / 1e4, times.into_iter().fold(0.0, f64::max));
    println!(
        "Milliseconds over 10,000 throws, each the least of 3 runs: {mean:.2}, worst {worst:.2}"
    );
}
