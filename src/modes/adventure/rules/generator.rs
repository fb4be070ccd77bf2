//! Lays out a map. Every region offers every kind of stop, and no road forces a ruin.

use super::{Charm, Encounter, Guardian, Map, Place, Potion, Prize, Region, Stop};
use crate::duel::Class;
use crate::game::chance::Chance;

#[derive(Clone, Copy)]
enum Kind {
    Duel,
    Ruin,
    Just(Place),
}

const TRADER: Kind = Kind::Just(Place::Trader);
const CAMPFIRE: Kind = Kind::Just(Place::Campfire);
const ENCOUNTER: Kind = Kind::Just(Place::Encounter);
/// A region's steps. The middle three come in any order, and a narrow step drops its last stop.
const PLAN: [[Kind; Map::LANES]; Region::STEPS - 1] = [
    [Kind::Duel, Kind::Duel, Kind::Duel],
    [Kind::Ruin, ENCOUNTER, Kind::Duel],
    [Kind::Duel, Kind::Duel, Kind::Duel],
    [ENCOUNTER, Kind::Ruin, TRADER],
    [CAMPFIRE, TRADER, ENCOUNTER],
];
const NARROW_PERCENT: u8 = 35;
/// The lowest and highest rank of rival, by region.
const RANKS: [(u32, u32); 3] = [(1, 2), (2, 4), (3, 5)];

pub fn generate(ruleset: u32, chance: &mut Chance) -> Map {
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
    let link = |(step, here): (usize, &Vec<Place>)| {
        let roads = match places.get(step + 1) {
            Some(ahead) => lay_roads(here.len(), ahead, chance),
            None => vec![Vec::new()],
        };
        here.iter().zip(roads).map(|(&place, next)| Stop { place, next }).collect()
    };
    let steps = places.iter().enumerate().map(link).collect();
    let (mut charms, mut encounters) = (Charm::all(ruleset), Encounter::all(ruleset));
    encounters.retain(|encounter| !encounter.is_campfire());
    chance.shuffle(&mut charms);
    chance.shuffle(&mut encounters);
    Map { steps, charms, encounters }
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
        Kind::Duel => lay_duel(region, class, met, chance),
        Kind::Ruin => Place::Ruin { explorers: 3 + u8::from(chance.percent(30)) },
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

/// Walks down both steps at once, so that roads reach every stop and never cross.
fn lay_roads(width: usize, ahead: &[Place], chance: &mut Chance) -> Vec<Vec<usize>> {
    loop {
        let mut roads = vec![Vec::new(); width];
        let (mut from, mut to) = (0, 0);
        roads[from].push(to);
        while (from + 1, to + 1) != (width, ahead.len()) {
            let (down, across) = [(1, 0), (0, 1), (1, 0), (0, 1), (1, 1)][chance.below(5) as usize];
            let (next_from, next_to) = (from + down, to + across);
            let is_steep = width == ahead.len() && next_from.abs_diff(next_to) > 1;
            if next_from < width && next_to < ahead.len() && !is_steep {
                (from, to) = (next_from, next_to);
                roads[from].push(to);
            }
        }
        if roads.iter().all(|next| next.iter().any(|&lane| !ahead[lane].is_ruin())) {
            return roads;
        }
    }
}
