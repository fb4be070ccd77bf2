//! The book and the generator, measured by playing the nights themselves.

use std::time::Instant;

use super::measures::*;
use super::*;
use crate::game::chance::{Chance, Stream};
use crate::modes::rescue::content::puzzles;
use crate::modes::rescue::rules::Action::{FastAttack, FreePrisoner, SignalPrisoner, Spy, Wait};
use crate::modes::rescue::rules::{
    Action, Change, Clock, Effect, Night, Puzzle, Search, Sleeper, Terms, solve,
};

fn night(terms: &Terms, dog: bool) -> Night {
    Night::new(terms.clone(), dog, Vec::new())
}

fn numbered(number: usize, dog: bool, actions: &[Action]) -> Night {
    let mut night = night(&puzzles()[number - 1].terms, dog);
    actions.iter().for_each(|&action| night.act(action).unwrap());
    night
}

/// Plays every line to its end, without the solver. Returns the chance that picking at random
/// wins, and adds each line that does.
fn play_all(night: &mut Night, wins: &mut Vec<Vec<Action>>) -> f64 {
    if night.ending().is_some() {
        wins.extend(night.is_rescued().then(|| night.deeds().to_vec()));
        return f64::from(u8::from(night.is_rescued()));
    }
    let mut odds = Vec::new();
    for action in Action::ALL {
        if night.act(action).is_ok() {
            odds.push(play_all(night, wins));
            night.undo();
        }
    }
    odds.iter().sum::<f64>() / odds.len() as f64
}

struct Measured {
    dog: bool,
    shortest: Vec<Vec<Action>>,
    random: f64,
    guessing: f64,
}

fn measure(terms: &Terms) -> Measured {
    let (dog, _) = best_line(terms).unwrap();
    let (mut night, mut shortest) = (night(terms, dog), Vec::new());
    let random = play_all(&mut night, &mut shortest);
    let par = shortest.iter().map(Vec::len).min();
    shortest.retain(|line| Some(line.len()) == par);
    Measured { dog, shortest, random, guessing: odds_of_guessing(&Search::of(&night).unwrap()) }
}

#[test]
fn each_change_moves_its_row_as_it_says() {
    let cases = [
        (Change::Wake, ["####..##", "........"]),
        (Change::Lull, ["#..###..", "........"]),
        (Change::Delay, ["###..###", "........"]),
        (Change::Hurry, ["#..###..", "........"]),
        (Change::Stun, ["####..##", "........"]),
        (Change::Swap, ["#.......", ".#..###."]),
        (Change::Flip, ["#.##...#", "........"]),
    ];
    let knight = Clock { awake: 3, asleep: 2, is_awake: true, left: 2 };
    let sleeper = Clock { awake: 0, asleep: 1, is_awake: false, left: 1 };
    for (change, expected) in cases {
        let effects = vec![Effect { on: Spy, who: Sleeper::Knight, change }];
        let clocks = [knight, sleeper, sleeper];
        let puzzle = Puzzle { par: 1, attacks: 0, locks: 1, dog: false, clocks, effects };
        let terms = Terms { watches: 8, puzzle: Some(puzzle.into()), ..Terms::default() };
        let mut night = night(&terms, false);
        let row = |night: &Night, who| -> String {
            night.naps().iter().map(|it| if it.has(who) { '#' } else { '.' }).collect()
        };
        night.act(Spy).unwrap();
        assert_eq!([Sleeper::Knight, Sleeper::Archer].map(|who| row(&night, who)), expected);
        night.undo();
        assert_eq!(row(&night, Sleeper::Knight), "##..###.");
    }
}

#[test]
fn every_puzzle_has_its_par_and_the_later_twelve_take_thought() {
    assert_eq!(puzzles().len(), 24);
    for (entry, number) in puzzles().iter().zip(1..) {
        let Measured { dog, shortest, random, guessing } = measure(&entry.terms);
        assert_eq!(entry.id, format!("puzzle-{number}"));
        assert_eq!(shortest[0].len(), entry.terms.puzzle.as_ref().unwrap().par, "{number}");
        assert!(shortest.len() <= 2 && shortest.contains(&best_line(&entry.terms).unwrap().1));
        assert_eq!(solve(&night(&entry.terms, !dog)), None, "{number}");
        if number > 12 {
            assert!(shortest.iter().all(|it| tools_in(it) >= 4 && 3 * waits_in(it) <= it.len()));
            assert!(random < 0.02 && guessing < 0.02, "{number}: {random} {guessing}");
            assert!(!is_won_by_rote(&Search::of(&night(&entry.terms, dog)).unwrap()), "{number}");
        }
    }
}

#[test]
fn some_puzzles_need_the_dog_and_none_offers_an_action_that_it_can_do_without() {
    let needs_dog = |number: &usize| best_line(&puzzles()[number - 1].terms).unwrap().0;
    assert_eq!((1..=24).filter(needs_dog).collect::<Vec<_>>(), [13, 14, 16, 19]);
    for entry in puzzles() {
        let (mut unarmed, terms) = (entry.terms.clone(), entry.terms.clone());
        unarmed.puzzle.as_mut().unwrap().attacks = 0;
        let [blind, mute] = [Terms { spies: 0, ..terms.clone() }, Terms { signals: 0, ..terms }];
        for without in [unarmed, blind, mute].iter().filter(|&it| *it != entry.terms) {
            assert_eq!(best_line(without), None, "{}", entry.id);
        }
    }
}

#[test]
fn a_hint_is_one_step_or_the_way_back() {
    assert_eq!(hint(&numbered(1, false, &[])), Hint::Take(Wait));
    assert_eq!(hint(&numbered(1, false, &[Wait])), Hint::Take(SignalPrisoner));
    assert_eq!(hint(&numbered(1, false, &[Wait; 4])), Hint::GoBack(1));
    assert_eq!(hint(&numbered(13, false, &[Spy])), Hint::Dog(true));
    assert_eq!(hint(&numbered(15, true, &[])), Hint::Dog(false));
}

#[test]
fn a_lost_position_is_called_so_only_once_anyone_could_see_it() {
    assert!(!is_plainly_lost(&numbered(1, false, &[Wait; 3])));
    assert!(is_plainly_lost(&numbered(1, false, &[Wait; 4])));
    assert!(!is_plainly_lost(&numbered(9, false, &[FastAttack, FastAttack])));
    assert!(!is_plainly_lost(&numbered(9, false, &[FastAttack, FastAttack, Wait, FreePrisoner])));
}

fn dealt(level: Level, seed: u64) -> Terms {
    deal(level, &mut Chance::at(seed, Stream::Layout, 0))
}

fn meets(level: Level, terms: &Terms) -> bool {
    let (night, standard) = (night(terms, false), level.standard());
    let (line, search) = (solve(&night).unwrap(), Search::of(&night).unwrap());
    assert_eq!((terms.check(), line.len()), (Ok(()), night.puzzle().unwrap().par));
    (standard.par[0]..=standard.par[1]).contains(&line.len())
        && 3 * waits_in(&line) <= line.len()
        && tools_in(&line) >= standard.tools
        && odds_of_guessing(&search) < standard.odds
}

#[test]
fn dealt_puzzles_meet_their_level_and_follow_from_the_seed() {
    for level in Level::ALL {
        assert!((0..6).all(|seed| meets(level, &dealt(level, seed))), "{level:?}");
        assert_eq!(dealt(level, 1), dealt(level, 1));
        assert_ne!(dealt(level, 1), dealt(level, 2));
    }
}

#[test]
#[ignore = "a benchmark"]
fn bench_rescue_puzzles() {
    println!(
        "Rescue: puzzle, par/watches, actions, waits, shortest lines, dog, % random, % guessing"
    );
    for entry in puzzles() {
        let Measured { dog, shortest, random, guessing } = measure(&entry.terms);
        let (line, watches, lines) = (&shortest[0], entry.terms.watches, shortest.len());
        let (par, tools, waits) = (line.len(), tools_in(line), waits_in(line));
        let [random, guessing] = [random, guessing].map(|odds| 100.0 * odds);
        let id = entry.id;
        println!(
            "{id:9} {par}/{watches:<2} {tools} {waits} {lines} {dog:5} {random:5.2} {guessing:5.2}"
        );
    }
}

#[test]
#[ignore = "a benchmark"]
fn bench_rescue_dealing() {
    const COUNT: u64 = 500;
    println!("Rescue: {COUNT} dealt puzzles a level");
    for level in Level::ALL {
        let (mut times, mut pars) = (Vec::new(), 0);
        for seed in 0..COUNT {
            let start = Instant::now();
            let terms = dealt(level, seed);
            times.push(start.elapsed());
            assert!(meets(level, &terms), "{level:?} {seed}");
            pars += terms.puzzle.unwrap().par;
        }
        times.sort();
        let (median, most, par) =
            (times[times.len() / 2], times[times.len() - 1], pars as f64 / COUNT as f64);
        println!("{:6} mean par {par:.1}, median {median:.1?}, most {most:.1?}", level.id());
    }
}
