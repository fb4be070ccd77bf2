//! Simulated runs. The levels were tuned on seeds below `FRESH_SEEDS`.

use std::ops::Range;

use super::*;
use crate::duel::Class;
use crate::duel::rival::Difficulty;
use crate::game::Game;
use crate::game::chance::Stream;
use crate::modes::arena::SetUp;

const FRESH_SEEDS: Range<u64> = 1_000_000..1_001_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// Knows each rival's tell and reaction, as a full journal has them.
    Veteran,
    /// The advice: it meets every rival for the first time.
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
    let (attentive, rival) = (Guesses::of(duel), duel.rival);
    let (tells, reactions) = (vec![rival.tell], vec![rival.wariness.map(|it| it.reaction)]);
    let guesses = match style {
        Style::Veteran => Guesses { tells, reactions, ..attentive },
        Style::Stubborn => {
            let habits = vec![game.state().meetings.last()?.habit];
            Guesses { habits, reactions: vec![None], tells }
        }
        Style::Repeater => {
            let last = duel.turns.last().filter(|last| last.is_won());
            return Some(Command::Throw(last.map_or(Throw::random(chance), |it| it.turn.player)));
        }
        _ if style == Style::Random || style == Style::Distracted && chance.percent(20) => {
            return Some(Command::Throw(Throw::random(chance)));
        }
        _ => attentive,
    };
    Some(Command::Throw(guesses.best(duel, chance)))
}

fn play_under(ruleset: u32, set_up: SetUp, style: Style, seed: u64) -> Game<Arena> {
    let mut game = Game::at(Arena::new(set_up, ruleset, seed));
    let mut chance = Chance::at(seed, Stream::Effects, 0);
    while !game.is_over() {
        game.play(choose(style, &game, &mut chance).unwrap()).unwrap();
    }
    game
}

/// Every style takes the safer challenger.
pub fn play_run(set_up: SetUp, style: Style, seed: u64) -> Game<Arena> {
    play_under(Arena::RULESET, set_up, style, seed)
}

/// The percentage of runs cleared.
fn cleared(ruleset: u32, class: Class, difficulty: Difficulty, style: Style) -> f64 {
    let set_up = SetUp { class, difficulty, ..SetUp::default() };
    let won =
        FRESH_SEEDS.filter(|&seed| play_under(ruleset, set_up.clone(), style, seed).score(0).won);
    100.0 * won.count() as f64 / FRESH_SEEDS.count() as f64
}

#[test]
#[ignore = "a benchmark"]
fn bench_arena_balance() {
    use Style::*;
    let styles = [Veteran, Attentive, Distracted, Stubborn, Repeater, Random];
    println!("percent of runs cleared by {styles:?}");
    for class in Class::ALL {
        let [easy, normal, hard] = Difficulty::ALL.map(|difficulty| {
            let figures = styles.map(|style| cleared(Arena::RULESET, class, difficulty, style));
            println!("{class:?}, {difficulty:?}: {figures:.1?}");
            figures
        });
        let [_, attentive, _, stubborn, repeater, random] = normal;
        assert!((55.0..=85.0).contains(&attentive));
        assert!(stubborn.max(repeater) <= attentive - 30.0 && random <= 10.0);
        assert!(easy[1] > attentive && attentive > hard[1]);

        let released = cleared(1, class, Difficulty::Easy, Distracted);
        println!("{class:?}, Easy, Distracted, under ruleset 1: {released:.1}");
        assert!(easy[2] >= released - 2.0, "Easy must stay as gentle as it was");
    }
}
