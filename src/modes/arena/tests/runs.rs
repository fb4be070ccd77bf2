use serde_json::{Value, json};

use super::*;
use crate::duel::Throw::{Paper, Rock, Scissors};
use crate::duel::rival::{Cue, Difficulty, Tell};
use crate::duel::{Class, Side, Throws};
use crate::modes::arena::bots::balance::{Style, play_run};
use crate::modes::arena::rules::DUELS;
use crate::modes::arena::{Reading, Response, Situation};

const MAGE: SetUp =
    SetUp { class: Class::Mage, name: None, difficulty: Difficulty::Easy, classic: false };

fn as_json(game: &Game<Arena>) -> Value {
    serde_json::from_str(game.file().text()).unwrap()
}

/// What the player chose in a game file.
fn commands(file: &Value) -> Vec<Command> {
    let of_duel = |duel: &Value| {
        let throws = duel["turns"].as_array().unwrap().iter().map(|turn| turn["player"].clone());
        [json!({"challenge": duel["who"]})].into_iter().chain(throws).collect::<Vec<_>>()
    };
    let all = file["duels"].as_array().unwrap().iter().flat_map(of_duel);
    all.map(|command| serde_json::from_value(command).unwrap()).collect()
}

#[test]
fn released_runs_go_on_as_they_did_and_classic_ones_under_every_ruleset() {
    let corpus = include_str!("../../../../tests/fixtures/ruleset-1/arena.jsonl");
    let files = corpus.lines().map(|it| serde_json::from_str::<Value>(it).unwrap()["game"].take());
    let mut classics = 0;
    for file in files.filter(|file| file["seed"].is_u64()) {
        let set_up: SetUp = serde_json::from_value(file.clone()).unwrap();
        classics += u32::from(set_up.classic);
        for ruleset in 1..=if set_up.classic { Arena::RULESET } else { 1 } {
            let seed = file["seed"].as_u64().unwrap();
            let mut game = Game::at(Arena::new(set_up.clone(), ruleset, seed));
            commands(&file).into_iter().for_each(|command| _ = game.play(command).unwrap());
            assert_eq!(as_json(&game)["duels"], file["duels"], "seed {seed}, ruleset {ruleset}");
        }
    }
    assert!(classics >= 3);
}

#[test]
fn two_challengers_of_different_classes_lead_up_to_the_champions() {
    for seed in 0..27 {
        let (class, difficulty) = (Class::ALL[seed % 3], Difficulty::ALL[seed / 3 % 3]);
        let mut game = new_run(SetUp { class, difficulty, ..MAGE }, seed as u64);
        for duel in 0..DUELS {
            // A Mage's counters can fell an Archer who wins every throw.
            if game.is_over() {
                break;
            }
            let view = game.view(0);
            let [first, second] = view.challengers[..] else { panic!("seed {seed}") };
            assert_ne!(first.class, second.class);
            assert_eq!(view.prey_away == 0, [first.class, second.class].contains(&class.prey()));
            for rival in [first, second] {
                assert_eq!(rival.is_champion(), duel == DUELS - 1);
                assert!(duel >= 3 || !matches!(rival.tell, Tell::Bluffs(_)));
            }
            // Always taking one class is what could use its rivals up.
            if duel < DUELS - 1 {
                win_duel(&mut game, if second.class == class { second } else { first });
            }
        }
    }
}

#[test]
fn classic_has_one_challenger_even_throws_and_no_tells() {
    let (mut classes, mut throws) = ([0_u32; 3], [0_u32; 3]);
    for seed in 0..300 {
        let mut game = new_run(SetUp { classic: true, ..MAGE }, seed);
        while let [rival] = game.view(0).challengers[..] {
            classes[rival.class as usize] += 1;
            win_duel(&mut game, rival);
        }
        assert!(game.score(0).won && !game.view(0).was_read());
        for past in game.state().meetings.iter().flat_map(|meeting| &meeting.turns) {
            assert_eq!(past.turn.cue(), Cue::default());
            throws[past.turn.rival as usize] += 1;
        }
    }
    assert!(classes.iter().all(|count| count.abs_diff(1_000) < 90), "{classes:?}");
    assert!(throws.iter().all(|count| count.abs_diff(6_000) < 250), "{throws:?}");
}

#[test]
fn reloading_at_any_move_changes_nothing_that_follows() {
    let set_up = SetUp { difficulty: Difficulty::Normal, ..MAGE };
    let whole = play_run(set_up.clone(), Style::Veteran, 1);
    let mut game = new_run(set_up, 1);
    for command in commands(&as_json(&whole)) {
        game = open(&as_json(&game));
        game.play(command).unwrap();
    }
    assert_eq!(game.file(), whole.file());
}

#[test]
fn the_rivals_throw_does_not_depend_on_the_players() {
    for seed in 0..30 {
        let game = facing("quilla", "normal", seed);
        let met = Throw::ALL.map(|throw| {
            game.clone().play(Command::Throw(throw)).unwrap().events[0].throws.of(Side::Rival)
        });
        assert_eq!(met, [met[0]; 3]);
    }
}

#[test]
fn a_record_has_its_board_its_throws_and_its_match_ups() {
    let mut game = facing("rumi", "easy", 1);
    while let Some(throw) = secret_throw(&game) {
        game.play(Command::Throw(throw.up())).unwrap();
    }
    let record = &game.state().records()[0];
    assert_eq!((record.board.as_str(), record.score, record.tie_break), ("mage-easy", 200, 7));
    assert_eq!(
        ["met-warrior", "beat-warrior", "met-mage"].map(|key| record.figure(key)),
        [1, 1, 0]
    );
    assert_eq!(Throw::ALL.map(|throw| record.figure(throw.id())).iter().sum::<u32>(), 7);
    assert_eq!(SetUp { classic: true, ..MAGE }.board(), "mage-classic");
}

#[test]
fn a_reading_counts_what_the_player_did() {
    let turns = [[Rock, Paper], [Paper, Paper], [Scissors, Rock], [Paper, Rock]].map(Throws);
    let readings = Reading::all(&turns.repeat(4));
    let situation = Situation::AfterResult(Some(Side::Rival));
    assert_eq!(
        readings[0],
        Reading { situation, response: Response::Threw(Paper), times: 8, of: 8 }
    );
    assert_eq!(Reading::all(&turns), []);
}
