use super::Cave;
use super::bots::Strength;
use super::cast::computer_explorer;
use super::rules::{Choice, Rules, Scoring};
use super::setup::{Explorer, Options, Setup};
use crate::game::{Game, Mode, Refusal, Seats};
use crate::i18n::{Language, Texts};
use crate::store::Store;

/// Two people of one name, and a computer explorer.
fn expedition(rules: Rules, seed: u64, texts: &Texts) -> Game<Cave> {
    let person = || Explorer { name: "Ana".into(), computer: None };
    let explorers = vec![person(), person(), computer_explorer(2, Strength::Novice)];
    let setup = Setup { explorers, rules, options: Options::default() };
    Game::start((&setup).into(), 1, seed, texts).unwrap()
}

fn step(game: &mut Game<Cave>) {
    for seat in game.waiting().iter() {
        let content = game.view(seat).game.table().haul() > 4 + 6 * seat as u32;
        game.choose(game.question(), seat, Choice::BOTH[usize::from(content)]).unwrap();
    }
    game.advance().unwrap().unwrap();
}

fn finished(mut game: Game<Cave>) -> Game<Cave> {
    while !game.is_over() {
        step(&mut game);
    }
    game
}

#[test]
fn a_game_resumed_before_every_move_is_the_same_game() {
    let texts = Texts::embedded(Language::English);
    let rule_sets = [Rules::BASIC, Rules::FULL, Rules::BoardGame(Scoring::Printed)];
    for (seed, rules) in (0..12).zip(rule_sets.into_iter().cycle()) {
        let mut resumed = expedition(rules, seed, &texts);
        while !resumed.is_over() {
            resumed = Game::open(&resumed.file(), &texts).unwrap();
            step(&mut resumed);
        }
        assert_eq!(resumed.file(), finished(expedition(rules, seed, &texts)).file());
    }
}

#[test]
fn a_pending_choice_reaches_no_file_or_view_and_can_change_until_the_last_is_in() {
    let texts = Texts::embedded(Language::English);
    let mut game = expedition(Rules::FULL, 1, &texts);
    step(&mut game);
    let (file, view) = (game.file(), serde_json::json!(game.view(1)));
    game.choose(1, 0, Choice::Leave).unwrap();
    assert!(game.advance().unwrap().is_none());
    assert_eq!((game.file(), serde_json::json!(game.view(1))), (file.clone(), view));
    assert_eq!(game.waiting(), Seats::only(1));
    assert_eq!(Game::<Cave>::open(&file, &texts).unwrap().waiting(), Seats::first(2));
    game.choose(1, 0, Choice::GoOn).unwrap();
    game.choose(1, 1, Choice::Leave).unwrap();
    game.advance().unwrap().unwrap();
    assert_eq!(game.view(0).game.table().inside() & Seats::first(2), Seats::only(0));
}

#[test]
fn a_late_choice_or_one_for_a_computer_is_refused() {
    let mut game = expedition(Rules::FULL, 1, &Texts::embedded(Language::English));
    step(&mut game);
    assert_eq!(game.choose(0, 0, Choice::Leave), Err(Refusal::Late));
    assert_eq!(game.choose(1, 2, Choice::Leave), Err(Refusal::NotAsked));
    assert_eq!(game.choose(1, 99, Choice::Leave), Err(Refusal::NotAsked));
}

#[test]
fn people_are_recorded_and_computer_explorers_are_not() {
    let game = finished(expedition(Rules::FULL, 3, &Texts::embedded(Language::English)));
    let mut store = Store::temporary();
    assert_eq!(game.save(&mut store).len(), 2);
    let records = store.wait_for_records().board(Cave::ID, "full");
    for (seat, name) in ["Ana", "Ana 2"].into_iter().enumerate() {
        let record = records.iter().find(|record| record.name.as_str() == name).unwrap();
        assert_eq!((record.score, record.won), (game.score(seat).points, game.score(seat).won));
    }
}
