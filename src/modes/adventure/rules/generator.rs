//! Lays out a map. Every region offers every kind of stop, and no road forces a ruin or an elite.

use super::cards::{self, CardId, FoeId, Rank, Rarity};
use super::{Charm, Encounter, Guardian, Map, Place, Potion, Prize, Region, Stop};
use crate::duel::Class;
use crate::game::chance::Chance;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Duel,
    Elite,
    Ruin,
    Just(Place),
}

type Plan = [[Kind; Map::LANES]; Region::STEPS - 1];

const TRADER: Kind = Kind::Just(Place::Trader);
const CAMPFIRE: Kind = Kind::Just(Place::Campfire);
const ENCOUNTER: Kind = Kind::Just(Place::Encounter);
/// A region's steps. The middle three come in any order, and a narrow step drops its last stop.
const PLAN: Plan = [
    [Kind::Duel, Kind::Duel, Kind::Duel],
    [Kind::Ruin, ENCOUNTER, Kind::Duel],
    [Kind::Duel, Kind::Duel, Kind::Duel],
    [ENCOUNTER, Kind::Ruin, TRADER],
    [CAMPFIRE, TRADER, ENCOUNTER],
];
/// With cards, each region follows another of these.
const PLANS_WITH_CARDS: [Plan; 4] = [
    [
        [Kind::Duel, Kind::Duel, Kind::Duel],
        [Kind::Ruin, Kind::Duel, ENCOUNTER],
        [Kind::Elite, Kind::Duel, Kind::Duel],
        [ENCOUNTER, TRADER, Kind::Ruin],
        [CAMPFIRE, TRADER, CAMPFIRE],
    ],
    [
        [Kind::Duel, Kind::Duel, Kind::Duel],
        [Kind::Duel, Kind::Ruin, Kind::Duel],
        [Kind::Elite, ENCOUNTER, Kind::Duel],
        [Kind::Duel, TRADER, ENCOUNTER],
        [CAMPFIRE, ENCOUNTER, CAMPFIRE],
    ],
    [
        [Kind::Duel, Kind::Duel, Kind::Duel],
        [Kind::Duel, ENCOUNTER, Kind::Duel],
        [Kind::Elite, Kind::Duel, ENCOUNTER],
        [Kind::Ruin, Kind::Duel, CAMPFIRE],
        [CAMPFIRE, TRADER, TRADER],
    ],
    [
        [Kind::Duel, Kind::Duel, Kind::Duel],
        [Kind::Duel, Kind::Duel, Kind::Ruin],
        [Kind::Elite, Kind::Duel, TRADER],
        [Kind::Ruin, ENCOUNTER, ENCOUNTER],
        [CAMPFIRE, TRADER, CAMPFIRE],
    ],
];
const NARROW_PERCENT: u8 = 35;
/// The lowest and highest rank of rival, by region.
const RANKS: [(u32, u32); 3] = [(1, 2), (2, 4), (3, 5)];

pub fn generate(ruleset: u32, chance: &mut Chance) -> Map {
    let has_cards = ruleset >= cards::RULESET;
    let places =
        if has_cards { lay_with_cards(ruleset, chance) } else { lay_plain(ruleset, chance) };
    let link = |(step, here): (usize, &Vec<Place>)| {
        let roads = match places.get(step + 1) {
            Some(ahead) => lay_roads(here.len(), ahead, has_cards, chance),
            None => vec![Vec::new()],
        };
        here.iter().zip(roads).map(|(&place, next)| Stop { place, next }).collect()
    };
    let steps = places.iter().enumerate().map(link).collect();
    let (mut charms, mut encounters) = (Charm::all(ruleset), Encounter::all(ruleset));
    encounters.retain(|encounter| !encounter.is_campfire());
    chance.shuffle(&mut charms);
    chance.shuffle(&mut encounters);
    let mut cards = CardId::all(ruleset);
    cards.retain(|card| (Rarity::Common..=Rarity::Rare).contains(&card.rarity));
    let luck = if has_cards { chance.seed() as u32 } else { 0 };
    Map { steps, charms, encounters, cards, studied: Vec::new(), luck }
}

fn lay_ruin(chance: &mut Chance) -> Place {
    Place::Ruin { explorers: 3 + u8::from(chance.percent(30)) }
}

/// A region's foes come in a shuffled round, so that none is back before all have come.
fn lay_with_cards(ruleset: u32, chance: &mut Chance) -> Vec<Vec<Place>> {
    let (mut places, mut plans) = (Vec::new(), PLANS_WITH_CARDS);
    chance.shuffle(&mut plans);
    for (region, mut plan) in Region::ALL.into_iter().zip(plans) {
        let mut foes = FoeId::all(ruleset);
        foes.retain(|foe| foe.region == region as usize);
        chance.shuffle(&mut foes);
        let mut lay_foe = |rank: Rank, chance: &mut Chance| {
            let next = foes.iter().position(|foe| foe.rank == rank)?;
            let foe = foes.remove(next);
            foes.push(foe);
            let prize = match chance.roll() {
                0..35 => chance.pick(&Potion::all(ruleset)).copied().map(Prize::Potion),
                35..80 if region == Region::Forest => Some(Prize::Clue),
                _ => None,
            };
            let gems = chance.between(2, 3) as u8 + 3 * rank as u8 + 2 * u8::from(prize.is_none());
            Some(Place::Foe { foe, gems, prize })
        };
        chance.shuffle(&mut plan[1..4]);
        // Her first deck is no match for an elite.
        if region == Region::Meadow && plan[1].contains(&Kind::Elite) {
            plan.swap(1, 3);
        }
        for kinds in plan {
            let width = Map::LANES - usize::from(chance.percent(NARROW_PERCENT));
            let lay = |kind| match kind {
                Kind::Duel => lay_foe(Rank::Common, chance).unwrap_or(Place::Encounter),
                Kind::Elite => lay_foe(Rank::Elite, chance).unwrap_or(Place::Encounter),
                Kind::Ruin => lay_ruin(chance),
                Kind::Just(place) => place,
            };
            let mut step: Vec<Place> = kinds.into_iter().take(width).map(lay).collect();
            chance.shuffle(&mut step);
            places.push(step);
        }
        let guardian = lay_foe(Rank::Guardian, chance).filter(|_| region != Region::Forest);
        places.push(vec![guardian.unwrap_or(Place::Camp)]);
    }
    places
}

fn lay_plain(ruleset: u32, chance: &mut Chance) -> Vec<Vec<Place>> {
    let mut guardians = Guardian::all(ruleset);
    chance.shuffle(&mut guardians);
    let closers = [Place::Guardian(guardians[0]), Place::Guardian(guardians[1]), Place::Camp];
    let (mut places, mut met) = (Vec::new(), Vec::new());
    for (region, closer) in Region::ALL.into_iter().zip(closers) {
        let mut plan = PLAN;
        chance.shuffle(&mut plan[1..4]);
        places.extend(plan.map(|kinds| lay_step(region, kinds, &mut met, chance)));
        places.push(vec![closer]);
    }
    places
}

/// The duels of one step are with different classes. `met` keeps a rival from coming back early.
fn lay_step(
    region: Region,
    kinds: [Kind; Map::LANES],
    met: &mut Vec<(Class, u8)>,
    chance: &mut Chance,
) -> Vec<Place> {
    let width = Map::LANES - usize::from(chance.percent(NARROW_PERCENT));
    let mut classes = Class::ALL;
    chance.shuffle(&mut classes);
    let lay = |(kind, class)| match kind {
        Kind::Duel | Kind::Elite => lay_duel(region, class, met, chance),
        Kind::Ruin => lay_ruin(chance),
        Kind::Just(place) => place,
    };
    let mut places: Vec<Place> = kinds.into_iter().zip(classes).take(width).map(lay).collect();
    chance.shuffle(&mut places);
    places
}

fn lay_duel(
    region: Region,
    class: Class,
    met: &mut Vec<(Class, u8)>,
    chance: &mut Chance,
) -> Place {
    let (lowest, highest) = RANKS[region as usize];
    let mut ranks: Vec<u8> = (lowest as u8..=highest as u8).collect();
    chance.shuffle(&mut ranks);
    let rank = ranks
        .iter()
        .min_by_key(|&&rank| met.iter().rposition(|&it| it == (class, rank)))
        .unwrap_or(&ranks[0]);
    met.push((class, *rank));
    let prize = match chance.roll() {
        0..15 => Some(Prize::Charm),
        15..35 => chance.pick(&Potion::all(1)).copied().map(Prize::Potion),
        35..55 => Some(Prize::Clue),
        _ => None,
    };
    let gems = chance.between(1, 2) as u8 + u8::from(prize.is_none());
    Place::Duel { class, rank: *rank, gems, prize }
}

/// Walks down both steps at once, so that roads reach every stop and never cross. With
/// `most_forks` it moves down only one at a time, which leaves as many roads as there can be.
fn lay_roads(
    width: usize,
    ahead: &[Place],
    most_forks: bool,
    chance: &mut Chance,
) -> Vec<Vec<usize>> {
    loop {
        let mut roads = vec![Vec::new(); width];
        let (mut from, mut to) = (0, 0);
        roads[from].push(to);
        while (from + 1, to + 1) != (width, ahead.len()) {
            let stride = chance.below(5 - u32::from(most_forks)) as usize;
            let (down, across) = [(1, 0), (0, 1), (1, 0), (0, 1), (1, 1)][stride];
            let (next_from, next_to) = (from + down, to + across);
            let is_steep = width == ahead.len() && next_from.abs_diff(next_to) > 1;
            if next_from < width && next_to < ahead.len() && !is_steep {
                (from, to) = (next_from, next_to);
                roads[from].push(to);
            }
        }
        if roads.iter().all(|next| next.iter().any(|&lane| !ahead[lane].is_a_dare())) {
            return roads;
        }
    }
}
