//! What cards, charms and stops are worth to the planner, in HP.

use super::strength::{strength, suits};
use crate::duel::Throw;
use crate::modes::adventure::cards::{Card, Rank, Rarity};
use crate::modes::adventure::rules::{
    Change, Charm, Choice, DeckWork, Journey, Map, Pack, Place, Region, Ware,
};

const GEM: f64 = 12.0;
const CHARM: f64 = 170.0;
const POTION: f64 = 75.0;
const CLUE: f64 = 30.0;
/// A card in a reward is worth about this much, and a rare one twice that.
const CARD: f64 = 100.0;
/// For each card that a charm suits.
const SUITED: f64 = 22.0;

/// What a card adds to her deck.
pub fn of_card(pack: &Pack, card: Card) -> f64 {
    let mut deck = pack.deck.clone();
    match deck.iter().position(|&it| Some(it) == pack.displaced_by(card)) {
        Some(place) => deck[place] = card,
        None => deck.push(card),
    }
    strength(pack, &deck) - strength(pack, &pack.deck)
}

/// One for the road is worth less, the less road is left.
pub fn of_charm(journey: &Journey, charm: Charm) -> f64 {
    let deck = &journey.pack().deck;
    let is_for_a_throw = Throw::ALL.iter().any(|throw| charm.suits == Some(throw.id()));
    let usual = if is_for_a_throw { deck.len() as f64 / 3.0 } else { 0.0 };
    let allies = deck.iter().filter(|&&card| suits(charm, card)).count() as f64 - usual;
    let is_for_the_road = charm.regions.is_some_and(|it| it[0] == 0);
    let ahead = 1.5 * (1.0 - journey.step() as f64 / Map::STEPS as f64);
    (CHARM + f64::from(charm.worth) + SUITED * allies) * if is_for_the_road { ahead } else { 1.0 }
}

/// The place in her deck where this work does most good, and how much.
pub fn best_work(journey: &Journey, work: DeckWork) -> Option<(usize, f64)> {
    let pack = journey.pack();
    let gain = |place: usize| {
        let mut deck = pack.deck.clone();
        match work {
            DeckWork::Sharpen => deck[place] = deck[place].sharpened()?,
            DeckWork::Remove => _ = deck.remove(place),
            DeckWork::Copy => deck.push(deck[place]),
        }
        Some((place, strength(pack, &deck) - strength(pack, &pack.deck)))
    };
    let places = (0..pack.deck.len()).filter_map(gain);
    places.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| journey.can_do(work))
}

/// Lost HP weighs more when little is left.
fn frailty(pack: &Pack) -> f64 {
    (650.0 / f64::from(pack.annalyn.hp().max(1))).clamp(0.8, 3.0)
}

fn of_change(journey: &Journey, change: Change) -> f64 {
    let pack = journey.pack();
    let missing = f64::from(pack.annalyn.max_hp() - pack.annalyn.hp());
    match change {
        Change::Hp(hp) => f64::from(hp).min(missing) * frailty(pack) * 0.7,
        Change::MaxHp(hp) => f64::from(hp),
        Change::Gems(gems) => f64::from(gems) * GEM,
        Change::Clues(clues) => f64::from(clues.min(Pack::MOST_CLUES - pack.clues)) * CLUE,
        Change::Charm(charm) => of_charm(journey, charm),
        Change::AnyCharm => CHARM,
        Change::Potion(_) => POTION,
        Change::DogLeaves => {
            -200.0 - 100.0 * pack.deck.iter().filter(|it| it.needs_dog()).count() as f64
        }
        Change::Card(card) => of_card(pack, card),
        Change::Offer(Rarity::Rare) => 2.0 * CARD,
        Change::Offer(_) => CARD,
        Change::Work(work) => best_work(journey, work).map_or(0.0, |best| best.1),
        Change::Points(_) | Change::Sharpened(_) | Change::Removed(_) => 0.0,
    }
}

fn of_changes(journey: &Journey, changes: &[Change]) -> f64 {
    changes.iter().map(|&change| of_change(journey, change)).sum()
}

pub fn of_choice(journey: &Journey, choice: &Choice) -> f64 {
    let luck = f64::from(choice.percent) / 100.0;
    luck * of_changes(journey, &choice.lucky) + (1.0 - luck) * of_changes(journey, &choice.unlucky)
}

/// Less its price. Near the camp, gems are only worth spending.
pub fn of_ware(journey: &Journey, ware: Ware) -> f64 {
    let change = match ware {
        Ware::Charm(charm) => Change::Charm(charm),
        Ware::Potion(potion) => Change::Potion(potion),
        Ware::Card(card) => Change::Card(card.into()),
        Ware::Removal => Change::Work(DeckWork::Remove),
        Ware::Clue => Change::Clues(1),
    };
    let gem = if journey.step() + 1 == Map::STEPS { 1.0 } else { 0.7 * GEM };
    of_change(journey, change) - gem * f64::from(journey.price(ware))
}

fn of_place(journey: &Journey, step: usize, place: Place) -> f64 {
    let pack = journey.pack();
    match place {
        Place::Foe { foe, .. } => {
            let toll = if foe.rank == Rank::Elite { 290.0 } else { 150.0 };
            of_changes(journey, &journey.spoils_at(step, place)) - toll * frailty(pack)
        }
        Place::Ruin { .. } => 170.0 - 50.0 * frailty(pack),
        Place::Trader => f64::from(pack.gems) * GEM * 0.6,
        Place::Campfire => {
            let choices = journey.campfire_at(step).options().iter();
            choices.map(|choice| of_choice(journey, choice)).fold(0.0, f64::max) + 40.0
        }
        _ => 90.0,
    }
}

/// The lane that begins the best road to the region's end.
pub fn best_lane(journey: &Journey) -> Option<usize> {
    let first = journey.route().len();
    let mut beyond = [0.0; Map::LANES];
    for step in (first..(first + 1).next_multiple_of(Region::STEPS)).rev() {
        let mut here = [0.0; Map::LANES];
        for (worth, stop) in here.iter_mut().zip(journey.map().steps.get(step)?) {
            let onward = stop.next.iter().map(|&lane| beyond[lane]).reduce(f64::max);
            *worth = of_place(journey, step, stop.place) + 0.9 * onward.unwrap_or(0.0);
        }
        beyond = here;
    }
    journey.open_lanes().into_iter().max_by(|&a, &b| beyond[a].total_cmp(&beyond[b]))
}
