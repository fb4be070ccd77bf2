use super::*;
use crate::game::file::GameFile;
use crate::modes::Mode;
use crate::modes::cave::bots::Strength;
use crate::modes::cave::file::{Explorer, Options};
use crate::modes::cave::rules::{Rules, Scoring};
use crate::store::Store;

/// Two people of one name, and a computer explorer.
fn expedition(rules: Rules, seed: u64) -> Expedition {
    let person = || Explorer { name: "Ana".into(), computer: None };
    let explorers = vec![person(), person(), computer_explorer(2, Strength::Novice)];
    Expedition::new(Setup { explorers, rules, options: Options::default() }, seed).unwrap()
}

fn step(expedition: &mut Expedition) {
    if expedition.table().phase() == Phase::CardDue {
        return expedition.deal();
    }
    for seat in expedition.waiting().iter() {
        let content = expedition.table().haul() > 4 + 6 * seat as u32;
        expedition.choose(seat, if content { Choice::Leave } else { Choice::GoOn }).unwrap();
    }
    expedition.reveal().unwrap();
}

fn finished(mut expedition: Expedition) -> Expedition {
    while !expedition.table().is_over() {
        step(&mut expedition);
    }
    expedition
}

#[test]
fn a_game_resumed_before_every_move_is_the_same_game() {
    let rule_sets = [Rules::BASIC, Rules::FULL, Rules::BoardGame(Scoring::Printed)];
    for (seed, rules) in (0..12).zip(rule_sets.into_iter().cycle()) {
        let mut resumed = expedition(rules, seed);
        while !resumed.table().is_over() {
            resumed = Expedition::resume(GameFile::new(&resumed.file()).parse().unwrap()).unwrap();
            step(&mut resumed);
        }
        let straight = finished(expedition(rules, seed));
        assert_eq!((resumed.game(), resumed.setup()), (straight.game(), straight.setup()));
    }
}

#[test]
fn a_pending_choice_reaches_neither_the_file_nor_the_next_card() {
    let mut expedition = expedition(Rules::FULL, 1);
    expedition.deal();
    let (file, card) = (expedition.file(), expedition.next_card());
    expedition.choose(0, Choice::Leave).unwrap();
    assert_eq!(expedition.reveal(), Err(Refusal::ChoicesDue));
    assert_eq!(expedition.choose(2, Choice::Leave), Err(Refusal::NotInside(2)));
    assert_eq!((expedition.file(), expedition.waiting()), (file.clone(), Seats::only(1)));
    assert_eq!(Expedition::resume(file).unwrap().waiting(), Seats::first(2));
    expedition.choose(1, Choice::GoOn).unwrap();
    expedition.reveal().unwrap();
    assert_eq!(expedition.game().rounds()[1].card, card);
}

#[test]
fn people_are_recorded_and_computer_explorers_are_not() {
    let (expedition, mut store) = (finished(expedition(Rules::FULL, 3)), Store::temporary());
    assert_eq!(expedition.record(&mut store).len(), 2);
    let (table, records) = (expedition.table(), store.wait_for_records().board(Mode::Cave, "full"));
    for (seat, name) in ["Ana", "Ana 2"].into_iter().enumerate() {
        let record = records.iter().find(|record| record.name.as_str() == name).unwrap();
        assert_eq!((record.score, record.won), (table.banked(seat), table.place(seat) == 1));
    }
}
