//! What cards, charms and stops are worth to the planner, in HP.

use crate::modes::adventure::cards::{Card, Rank, Rarity};
use crate::modes::adventure::rules::{
    Change, Charm, Choice, DeckWork, Journey, Map, Pack, Place, Region, Ware,
};

const GEM: f64 = 12.0;
const POTION: f64 = 75.0;
const CLUE: f64 = 30.0;
/// For each card of the same build that she has found.
const SYNERGY: f64 = 22.0;
/// For each card by which her deck is short of a third of that throw.
const BALANCE: f64 = 20.0;

/// Against a deck without it. A card's own `worth` was measured by simulation.
pub fn of_card(pack: &Pack, card: Card) -> f64 {
    let count = |is: &dyn Fn(&Card) -> bool| pack.deck.iter().filter(|it| is(it)).count() as f64;
    let build = card.kind.build;
    let allies =
        count(&|it| build.is_some() && it.kind.build == build && it.rarity() > Rarity::Starter);
    let shortage = pack.deck.len() as f64 / 3.0 - count(&|it| it.throw() == card.throw());
    if card.needs_dog() && !pack.dog {
        return -100.0;
    }
    f64::from(card.kind.worth)
        + SYNERGY * allies.min(4.0)
        + BALANCE * shortage
        + 50.0 * f64::from(u8::from(card.sharp))
        - 15.0 * count(&|it| it.kind == card.kind)
        - 6.0 * (pack.deck.len() as f64 - 10.0)
}

/// Worth less, the less road is left for it to work on.
pub fn of_charm(journey: &Journey, charm: Charm) -> f64 {
    let ahead = 1.0 - journey.step() as f64 / Map::STEPS as f64;
    let is_for_the_road =
        charm.powers == Default::default() && charm.regions.is_some_and(|it| it[0] == 0);
    (120.0 + f64::from(charm.worth)) * if is_for_the_road { 1.3 * ahead } else { 1.0 }
}

/// The place in her deck where this work does most good, and how much.
pub fn best_work(journey: &Journey, work: DeckWork) -> Option<(usize, f64)> {
    let pack = journey.pack();
    let gain = |card: Card| match work {
        DeckWork::Sharpen => card.sharpened().map(|_| 70.0 + of_card(pack, card) / 4.0),
        DeckWork::Remove => Some(20.0 - of_card(pack, card)),
        DeckWork::Copy => Some(of_card(pack, card)),
    };
    let places =
        pack.deck.iter().enumerate().filter_map(|(place, &card)| Some((place, gain(card)?)));
    places.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| journey.can_do(work))
}

/// Lost HP weighs more when little is left.
fn frailty(pack: &Pack) -> f64 {
    (500.0 / f64::from(pack.annalyn.hp().max(1))).clamp(0.6, 3.0)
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
        Change::AnyCharm => 170.0,
        Change::Potion(_) => POTION,
        Change::DogLeaves => {
            -200.0 - 100.0 * pack.deck.iter().filter(|it| it.needs_dog()).count() as f64
        }
        Change::Card(card) => of_card(pack, card),
        Change::Offer(Rarity::Rare) => 150.0,
        Change::Offer(_) => 100.0,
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
            let toll = if foe.rank == Rank::Elite { 330.0 } else { 140.0 };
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
