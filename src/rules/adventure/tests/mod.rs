use super::*;

/// As if she had found it before the first step.
pub fn with_charm(journey: &mut Journey, charm: Charm) {
    without_charm(journey, charm);
    journey.pack.charms.push(charm);
}

/// Takes it out of a journey that has not begun.
pub fn without_charm(journey: &mut Journey, charm: Charm) {
    journey.map.charms.retain(|&other| other != charm);
    if journey.offer.contains(&charm) {
        journey.phase = Phase::Map;
        journey.offer_charms(journey::FULL_OFFER);
    }
}
