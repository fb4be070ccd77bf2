use super::*;

/// As if she had found it before the first step.
pub fn with_charm(journey: &mut Journey, charm: Charm) {
    without_charm(journey, charm);
    journey.pack.charms.push(charm);
}

/// Takes it out of a journey that has not begun.
pub fn without_charm(journey: &mut Journey, charm: Charm) {
    journey.map.charms.retain(|&other| other != charm);
    if let Some(place) = journey.offer.iter().position(|&other| other == charm) {
        journey.offer[place] = journey.draw_charms(1)[0];
    }
}
