mod board_game;
mod endless;
mod properties;

use super::Hazard::{Fire, Mummies, Rockslide, Snakes, Spiders};
use super::*;

const LOST: Card = Card::LostTreasure(None);

fn gems(gems: u32) -> Card {
    Card::Treasure(gems)
}

fn hazard(hazard: Hazard) -> Card {
    Card::Hazard(hazard)
}

fn seats(seats: &[usize]) -> Seats {
    seats.iter().copied().collect()
}

/// Draws each card, and has its seats leave unless it ended the cycle.
fn play(table: &mut Table, rounds: &[(Card, &[usize])]) {
    for &(card, leavers) in rounds {
        table.draw(card).unwrap();
        if table.phase() == Phase::ChoicesDue {
            table.reveal(seats(leavers)).unwrap();
        }
    }
}

fn after(rules: Rules, explorers: usize, rounds: &[(Card, &[usize])]) -> Table {
    let mut table = Table::new(rules, explorers).unwrap();
    play(&mut table, rounds);
    table
}

fn banked(table: &Table) -> Vec<u32> {
    (0..table.seats()).map(|seat| table.banked(seat)).collect()
}

/// The refusal of a card, which must leave the table as it was.
fn refusal(mut table: Table, card: Card) -> Refusal {
    let before = table;
    let refusal = table.draw(card).unwrap_err();
    assert_eq!(table, before);
    refusal
}

#[test]
fn seats_list_in_order_and_ignore_seats_that_no_table_has() {
    assert_eq!(seats(&[7, 0, 3, 8, 500]).iter().collect::<Vec<_>>(), [0, 3, 7]);
    assert_eq!(Seats::first(8).len(), 8);
}

#[test]
fn a_game_keeps_the_table_that_each_round_was_decided_at() {
    let mut game = History::new(Rules::FULL, 2).unwrap();
    for (card, leavers) in [(gems(7), seats(&[])), (hazard(Fire), seats(&[1]))] {
        game.draw(card).unwrap();
        game.reveal(leavers).unwrap();
    }
    game.draw(hazard(Fire)).unwrap();
    assert_eq!(game.reveal(Seats::NONE), Err(Refusal::CardDue));
    let told = |round: &Round| (round.number(), round.table.inside().len(), round.ends_cycle());
    let rounds: Vec<_> = game.rounds().iter().map(told).collect();
    assert_eq!(rounds, [(1, 2, false), (2, 2, false), (3, 1, true)]);
    assert_eq!(game.rounds()[2].departure, None);
}

#[test]
fn statistics_name_their_leaders() {
    let mut game = History::new(Rules::FULL, 3).unwrap();
    assert_eq!(game.leaders(Statistic::MostLost), None);
    let first = [(gems(10), &[][..]), (LOST, &[1]), (hazard(Fire), &[]), (hazard(Fire), &[])];
    let second = [(gems(6), &[0, 1][..]), (hazard(Snakes), &[]), (hazard(Snakes), &[])];
    for (card, leavers) in first.into_iter().chain(second) {
        if !matches!(game.draw(card).unwrap(), Effect::Collapsed { .. }) {
            game.reveal(seats(leavers)).unwrap();
        }
    }
    let expected = [(&[0, 2][..], 4), (&[1], 9), (&[2], 5), (&[1], 1)];
    let expected = expected.map(|(leaders, figure)| Some((seats(leaders), figure)));
    assert_eq!(Statistic::ALL.map(|statistic| game.leaders(statistic)), expected);
    assert_eq!([1, 2].map(|cycle| game.banked_in(cycle, 1)), [9, 2]);
    assert_eq!(game.ranking(), [1, 0, 2]);
}
