mod duels;
mod maps;
mod stops;

use super::*;
use crate::duel::Class;
use crate::game::chance::Stream;

/// As if she had found it before the first step.
pub fn with_charm(journey: &mut Journey, charm: Charm) {
    without_charm(journey, charm);
    journey.pack.charms.push(charm);
}

pub fn at_encounter(journey: &mut Journey, encounter: Encounter) {
    journey.phase = Phase::Encounter(encounter);
}

/// Puts it on every lane of her next step.
pub fn with_ahead(journey: &mut Journey, place: Place) {
    journey.map.steps[journey.route.len()].iter_mut().for_each(|stop| stop.place = place);
}

/// Takes it out of a journey that has not begun.
pub fn without_charm(journey: &mut Journey, charm: Charm) {
    journey.map.charms.retain(|&other| other != charm);
    if journey.offer.contains(&charm) {
        journey.phase = Phase::Map;
        journey.offer_charms(journey::FULL_OFFER);
    }
}

/// Standing before the first step, with these charms and no other, and `place` straight ahead.
fn before(class: Class, charms: &[Charm], place: Place) -> Journey {
    let mut journey = Journey::new(1, class, Trail::named("fresh"), map(1, 0)).unwrap();
    journey.leave_with(&[]);
    charms.iter().for_each(|&charm| with_charm(&mut journey, charm));
    journey.map.steps[0][0].place = place;
    journey
}

fn at(class: Class, charms: &[Charm], place: Place) -> Journey {
    let mut journey = before(class, charms, place);
    journey.play(Move::Go(0)).unwrap();
    journey
}

fn map(ruleset: u32, seed: u64) -> Map {
    generate(ruleset, &mut Seed::from_chance(seed).chance(Stream::Layout, 0))
}

pub fn charm(id: &str) -> Charm {
    Charm::named(id)
}

fn amount(charm: Charm) -> u32 {
    Item::Charm(charm).amounts().next().unwrap()
}

fn hp(journey: &Journey) -> u32 {
    journey.pack.annalyn.hp()
}
