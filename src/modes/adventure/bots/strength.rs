//! How strong the planner takes a deck to be. Each card's figures are fitted to simulated duels.

use crate::duel::Throw;
use crate::modes::adventure::cards::Card;
use crate::modes::adventure::rules::{Charm, Pack};

/// Figures are what a card adds to a deck of this size.
const USUAL_SIZE: f64 = 15.0;
/// Sharpening adds this much, and this share of the card's worth.
const SHARP: (f64, f64) = (35.0, 0.35);
/// Synergy counts for more than it gives today, as more of the build will turn up.
const HOPE: f64 = 1.6;
/// The HP that a point of these figures saves over the rest of a journey.
const HP_PER_POINT: f64 = 0.6;
/// For each charm that suits the card.
const CHARMED: f64 = 25.0;
/// For the square of each throw's distance from a third of the deck, in cards.
const LOPSIDED: f64 = 12.0;
const DOGLESS: f64 = -100.0;

pub fn suits(charm: Charm, card: Card) -> bool {
    charm.suits.is_some_and(|it| {
        [card.throw().id(), card.rarity().id()].contains(&it)
            || card.kind.build.is_some_and(|build| build.id() == it)
    })
}

/// In HP saved over a journey. It is a mean, so a card that is worse than the rest lowers it.
pub fn strength(pack: &Pack, deck: &[Card]) -> f64 {
    let scale = USUAL_SIZE / deck.len() as f64;
    let count = |is: &dyn Fn(&Card) -> bool| deck.iter().filter(|it| is(it)).count() as f64;
    let worth = |&card: &Card| {
        if card.needs_dog() && !pack.dog {
            return DOGLESS;
        }
        let build = card.kind.build;
        let allies = (count(&|it| build.is_some() && it.kind.build == build) - 1.0).max(0.0);
        let plain =
            f64::from(card.kind.worth) + f64::from(card.kind.synergy) * allies * scale * HOPE;
        let charms = pack.charms.iter().filter(|&&charm| suits(charm, card)).count() as f64;
        plain + CHARMED * charms + if card.sharp { SHARP.0 + SHARP.1 * plain } else { 0.0 }
    };
    let excess = |throw| count(&|it| it.throw() == throw) * scale - USUAL_SIZE / 3.0;
    let lopsided: f64 = Throw::ALL.into_iter().map(|throw| excess(throw).powi(2)).sum();
    HP_PER_POINT * (deck.iter().map(worth).sum::<f64>() * scale - LOPSIDED * lopsided)
}
