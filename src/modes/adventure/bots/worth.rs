//! What things are worth to the attentive player, in hundreds of HP.

use crate::duel::Class;
use crate::modes::adventure::rules::{Change, Choice, Journey, Map, Pack, Place, Prize};

const GEM: f64 = 0.22;
const CHARM: f64 = 3.0;
const CLUE: f64 = 0.8;
const POTION: f64 = 1.6;
/// How many steps it looks along the map, and how much each further one counts.
const HORIZON: usize = 3;
const FADE: f64 = 0.8;

pub fn missing_hp(pack: &Pack) -> u32 {
    pack.annalyn.max_hp() - pack.annalyn.hp()
}

/// No trader comes after this one.
pub fn is_last_call(journey: &Journey) -> bool {
    journey.step() + 2 >= Map::STEPS
}

fn of_change(pack: &Pack, change: Change) -> f64 {
    match change {
        Change::Hp(hp) if hp > 0 => f64::from(missing_hp(pack).min(hp as u32)) / 100.0,
        Change::Hp(hp) => f64::from(hp) / 100.0 * frailty(pack),
        Change::MaxHp(hp) => f64::from(hp) / 60.0,
        Change::Gems(gems) => f64::from(gems) * GEM,
        Change::Clues(clues) => f64::from(clues.min(Pack::MOST_CLUES - pack.clues)) * CLUE,
        Change::Charm(_) | Change::AnyCharm => CHARM,
        Change::Potion(_) => POTION,
        Change::DogLeaves => -2.5,
        _ => 0.0,
    }
}

/// Lost HP weighs more when little is left.
fn frailty(pack: &Pack) -> f64 {
    (600.0 / f64::from(pack.annalyn.hp())).clamp(0.7, 3.0)
}

pub fn of_choice(pack: &Pack, choice: &Choice) -> f64 {
    let sum = |changes: &[Change]| changes.iter().map(|&it| of_change(pack, it)).sum::<f64>();
    let luck = f64::from(choice.percent) / 100.0;
    luck * sum(&choice.lucky) + (1.0 - luck) * sum(&choice.unlucky)
}

fn of_place(pack: &Pack, place: Place) -> f64 {
    let own = pack.annalyn.class();
    match place {
        Place::Duel { class, gems, prize, .. } => {
            let toll = match (own.outranks(class), class.outranks(own)) {
                (true, _) => -0.5 - f64::from(missing_hp(pack).min(300)) / 100.0,
                // A Mage's drain is the worst that can meet her.
                (_, true) if class == Class::Mage => 5.0 * frailty(pack),
                (_, true) => 3.0 * frailty(pack),
                _ => 1.8 * frailty(pack),
            };
            let prize = prize.map_or(0.0, |prize| match prize {
                Prize::Charm => CHARM,
                Prize::Clue => CLUE,
                Prize::Potion(_) => POTION,
            });
            f64::from(gems) * GEM + prize - toll
        }
        Place::Ruin { .. } => 3.0 - 0.5 * frailty(pack),
        Place::Trader => f64::from(pack.gems) * GEM * 0.8,
        Place::Campfire => of_change(pack, Change::Hp(350)).max(1.7),
        Place::Encounter => 1.6,
        Place::Foe { .. } | Place::Guardian(_) | Place::Camp => 0.0,
    }
}

pub fn best_lane(journey: &Journey, enters_ruins: bool) -> usize {
    let step = journey.route().len();
    best_of(journey, enters_ruins, step, &journey.open_lanes(), HORIZON).0
}

fn best_of(
    journey: &Journey,
    ruins: bool,
    step: usize,
    lanes: &[usize],
    depth: usize,
) -> (usize, f64) {
    let worth = |&lane: &usize| {
        let stop = &journey.map().steps[step][lane];
        let onward = if depth > 1 { &stop.next[..] } else { &[] };
        let beyond = best_of(journey, ruins, step + 1, onward, depth.saturating_sub(1)).1;
        let here = of_place(journey.pack(), stop.place) + FADE * beyond;
        (ruins || !stop.place.is_ruin()).then_some((lane, here))
    };
    lanes.iter().filter_map(worth).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((0, 0.0))
}
