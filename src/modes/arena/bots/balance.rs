//! Simulated runs. The levels were tuned on seeds below `FRESH_SEEDS`.

use std::ops::Range;

use super::*;
use crate::duel::Class;
use crate::duel::rival::{Difficulty, RIVALS};
use crate::game::chance::Stream;
use crate::game::{Game, Mode};
use crate::modes::arena::{Arena, SetUp};

const FRESH_SEEDS: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// Knows each rival's tell and reaction, as a full journal has them.
    Veteran,
    /// Meets every rival for the first time, and weighs every tell and reaction that exists.
    Attentive,
    /// Attentive, but one throw in five is made at random.
    Distracted,
    /// Is told the habit and the tell, and goes on answering them whatever the rival's mood.
    Stubborn,
    /// Repeats the throw that last won, and draws another when that loses.
    Repeater,
    Random,
}

fn choose(style: Style, game: &Game<Arena>, chance: &mut Chance) -> Option<Command> {
    let view = game.view(0);
    let Some(duel) = view.duel.as_ref().filter(|_| view.challengers.is_empty()) else {
        return advise(&view, chance);
    };
    let (known, roster) = (Guesses::of(duel), RIVALS.of(Arena::RULESET));
    let guesses = match style {
        Style::Veteran => known,
        Style::Stubborn => {
            let habits = vec![game.state().meetings.last()?.habit];
            Guesses { habits, reactions: vec![None], ..known }
        }
        Style::Repeater => {
            let last = duel.turns.last().filter(|last| last.is_won());
            return Some(Command::Throw(last.map_or(Throw::random(chance), |it| it.turn.player)));
        }
        _ if style == Style::Random || style == Style::Distracted && chance.percent(20) => {
            return Some(Command::Throw(Throw::random(chance)));
        }
        _ => Guesses {
            reactions: roster.iter().map(|rival| Some(rival.wariness?.reaction)).collect(),
            tells: roster.iter().map(|rival| rival.tell).collect(),
            ..known
        },
    };
    Some(Command::Throw(guesses.best(duel, chance)))
}

/// Every style takes the safer challenger.
pub fn play_run(set_up: SetUp, style: Style, seed: u64) -> Game<Arena> {
    let mut game = Game::at(Arena::new(set_up, Arena::RULESET, seed));
    let mut chance = Chance::at(seed, Stream::Effects, 0);
    while !game.is_over() {
        game.play(choose(style, &game, &mut chance).unwrap()).unwrap();
    }
    game
}

/// The percentage of runs cleared.
fn cleared(class: Class, difficulty: Difficulty, style: Style, seeds: Range<u64>) -> f64 {
    let set_up = SetUp { class, difficulty, ..SetUp::default() };
    let won = seeds.clone().filter(|&seed| play_run(set_up.clone(), style, seed).score(0).won);
    100.0 * won.count() as f64 / seeds.count() as f64
}

#[test]
#[ignore = "a benchmark"]
fn bench_arena_balance() {
    use Style::*;
    let styles = [Veteran, Attentive, Distracted, Stubborn, Repeater, Random];
    println!("percent of runs cleared by {styles:?}");
    for difficulty in Difficulty::ALL {
        for class in Class::ALL {
            let seeds = FRESH_SEEDS..FRESH_SEEDS + 1_000;
            let figures = styles.map(|style| cleared(class, difficulty, style, seeds.clone()));
            println!("{difficulty:?}, {class:?}: {figures:.1?}");
            let [veteran, attentive, _, stubborn, repeater, random] = figures;
            if difficulty == Difficulty::Normal {
                assert!([veteran, attentive].iter().all(|it| (55.0..=85.0).contains(it)));
                assert!(stubborn.max(repeater) <= attentive - 30.0 && random <= 10.0);
            }
        }
    }
}
