//! How often the planner takes each card and charm, and what taking it does to the chance of a win.

use std::ops::Range;

use super::trip::Trip;
use super::{bench_seeds, percent};
use crate::duel::Class;
use crate::modes::adventure::bots::Style;
use crate::modes::adventure::cards::{CardId, RULESET, Rarity};
use crate::modes::adventure::rules::{Charm, Trail, Ware};

/// For each time that it was offered: whether it was taken, and whether the journey was won.
fn offers_of(ware: Ware, trips: &[Trip]) -> Vec<(bool, bool)> {
    let in_trip = trips.iter().flat_map(|trip| {
        let offers = trip.offers.iter().filter(move |offer| offer.0 == ware);
        offers.map(|&(_, taken)| (taken, trip.is_won()))
    });
    in_trip.collect()
}

/// In points of win rate, against passing it over, and the standard error of that. The offers
/// must be of a player who picks at random, so that nothing else sets the two groups apart.
fn effect(offers: &[(bool, bool)]) -> (f64, f64) {
    let [(with, one), (without, other)] = [true, false].map(|taken| {
        let group = offers.iter().filter(|offer| offer.0 == taken);
        let won = percent(group.clone().map(|offer| offer.1));
        (won, won * (100.0 - won) / group.count().max(1) as f64)
    });
    (with - without, (one + other).sqrt())
}

/// Returns those that the planner always or never takes.
pub fn measure_picks(seeds: Range<u64>) -> Vec<&'static str> {
    let [planned, tried] = [Style::Attentive, Style::RandomPicks].map(|style| {
        let trips = |class| Trip::many(class, Trail::first(RULESET), style, seeds.clone());
        Class::ALL.into_iter().flat_map(trips).collect::<Vec<_>>()
    });
    let mut cards = CardId::all(RULESET);
    cards.retain(|card| (Rarity::Common..=Rarity::Rare).contains(&card.rarity));
    let cards = cards.into_iter().map(|it| (Ware::Card(it), it.id(), it.rarity.id()));
    let charms = Charm::all(RULESET).into_iter().map(|it| (Ware::Charm(it), it.id(), "charm"));
    let mut foregone = Vec::new();
    for (ware, id, kind) in cards.chain(charms) {
        let offers = offers_of(ware, &planned);
        let (times, taken) = (offers.len(), percent(offers.iter().map(|offer| offer.0)));
        let (gain, error) = effect(&offers_of(ware, &tried));
        println!(
            "{id:15} {kind:9} taken {taken:4.1}% of {times:4}; {gain:+5.1} ±{error:.1} points"
        );
        foregone.extend((!(0.5..=99.5).contains(&taken)).then_some(id));
    }
    foregone
}

#[test]
#[ignore = "a full simulation"]
fn bench_adventure_picks() {
    assert_eq!(measure_picks(bench_seeds(1000)), [""; 0]);
}
