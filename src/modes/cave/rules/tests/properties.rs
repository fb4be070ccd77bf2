use std::collections::HashMap;

use super::*;
use crate::game::chance::{Chance, Stream};

fn every_rule_set() -> Vec<Rules> {
    let endless = (0..8).map(|bits| {
        let [five_cycles, five_hazards, lost_treasure] = [1, 2, 4].map(|bit| bits & bit != 0);
        Rules::Endless(Advanced { five_cycles, five_hazards, lost_treasure })
    });
    endless.chain([Scoring::Classic, Scoring::Printed].map(Rules::BoardGame)).collect()
}

#[test]
fn treasure_is_conserved_in_every_rule_set() {
    for (seed, rules) in (0..2_000).zip(every_rule_set().into_iter().cycle()) {
        let mut chance = Chance::at(seed, Stream::Rules, 0);
        let mut table = Table::new(rules, chance.between(2, 8) as usize).unwrap();
        let in_cave = |t: &Table| t.haul() * t.inside().len() as u32 + t.path() + t.lost_worth();
        let (mut found, mut buried) = (0, 0);
        while !table.is_over() {
            let (before, card) = (table, table.pick_card(&mut chance));
            match (card, table.draw(card).unwrap()) {
                (Card::Treasure(worth), _) | (_, Effect::Found { worth }) => found += worth,
                (_, Effect::Collapsed { .. }) => buried += in_cave(&before),
                _ => {}
            }
            let before = table;
            let leavers: Seats = table.inside().iter().filter(|_| chance.percent(20)).collect();
            if table.reveal(leavers).is_ok() && leavers == before.inside() {
                let unclaimed = if leavers.len() > 1 { before.lost_worth() } else { 0 };
                buried += before.path() % leavers.len() as u32 + unclaimed;
            }
            let held = banked(&table).iter().sum::<u32>() + in_cave(&table);
            assert_eq!(found, held + buried, "seed {seed}");
        }
        assert!(!table.winners().is_empty());
    }
}

/// Each card must come within four standard deviations of its share, and no other card at all.
fn assert_frequencies(table: Table, shares: impl IntoIterator<Item = (Card, f64)>) {
    const DRAWS: u32 = 100_000;
    let mut chance = Chance::at(1, Stream::Rules, 0);
    let mut counts = HashMap::<Card, f64>::new();
    for _ in 0..DRAWS {
        *counts.entry(table.pick_card(&mut chance)).or_default() += 1.0;
    }
    for (card, share) in shares {
        let (count, expected) = (counts.remove(&card).unwrap(), share * f64::from(DRAWS));
        assert!((count - expected).abs() < 4.0 * expected.sqrt(), "{card:?}: {count}");
    }
    assert_eq!(counts, HashMap::new());
}

#[test]
fn endless_draws_have_their_frequencies() {
    let treasures = |share: f64| (1..=15).map(move |value| (gems(value), share / 15.0));
    let hazards = |share: f64| Hazard::ALL.map(|kind| (hazard(kind), share / 5.0));
    let basic = treasures(0.5).chain([(hazard(Rockslide), 0.5)]);
    assert_frequencies(after(Rules::BASIC, 2, &[]), basic);
    let full = treasures(0.45).chain(hazards(0.45)).chain([(LOST, 0.1)]);
    assert_frequencies(after(Rules::FULL, 2, &[]), full);
    assert_frequencies(after(Rules::FULL, 2, &[(LOST, &[0])]), treasures(0.5).chain(hazards(0.5)));
}

#[test]
fn board_game_draws_follow_what_is_left_in_the_deck() {
    let rounds = [hazard(Fire), hazard(Fire), hazard(Snakes), gems(5), gems(17)];
    let table = after(Rules::BoardGame(Scoring::Printed), 2, &rounds.map(|card| (card, &[][..])));
    let singles = [1, 2, 3, 4, 5, 9, 13, 14, 15].map(gems).into_iter();
    let singles = singles.chain([5, 7].map(|value| Card::LostTreasure(Some(value))));
    let pairs = [gems(7), gems(11), hazard(Fire), hazard(Snakes)].map(|card| (card, 2.0));
    let triples = [Rockslide, Mummies, Spiders].map(|kind| (hazard(kind), 3.0));
    let copies = singles.map(|card| (card, 1.0)).chain(pairs).chain(triples);
    assert_frequencies(table, copies.map(|(card, copies)| (card, copies / 28.0)));
}
