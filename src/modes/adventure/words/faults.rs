//! Why a move or a map is refused.

use crate::i18n::{Texts, say};
use crate::modes::adventure::rules::{Flaw, Map, Pack, Refusal, cards};
use crate::modes::cave::words as cave;
use crate::modes::rescue::words as rescue;

pub fn refusal(texts: &Texts, refusal: Refusal) -> String {
    let (id, count) = match refusal {
        Refusal::Over => ("over", 0),
        Refusal::NotNow => ("not-now", 0),
        Refusal::NoRoad => ("no-road", 0),
        Refusal::NotOffered => ("not-offered", 0),
        Refusal::TooDear(short) => ("too-dear", short as usize),
        Refusal::TooWeak => ("too-weak", 0),
        Refusal::NoDog => ("no-dog", 0),
        Refusal::NoPotion => ("no-potion", 0),
        Refusal::BeltFull => ("belt-full", Pack::MOST_POTIONS),
        Refusal::Unhurt => ("unhurt", 0),
        Refusal::AlreadyDrunk => ("already-drunk", 0),
        Refusal::OnlyInDuel => ("only-in-duel", 0),
        Refusal::CantSharpen => ("cant-sharpen", 0),
        Refusal::SmallestDeck => ("smallest-deck", cards::SMALLEST_DECK),
        Refusal::AllKnown => ("all-known", 0),
        Refusal::Cards(cards::Refusal::Over) => ("not-now", 0),
        Refusal::Cards(cards::Refusal::NoSuchCard) => ("no-such-card", 0),
        Refusal::Cards(cards::Refusal::Webbed) => ("webbed", 0),
        Refusal::Naps(watches) => ("naps", watches),
        Refusal::Roll(roll) => return say!(texts, "arena-refusal-roll", roll = roll),
        Refusal::Ruin(refusal) => return cave::refusal(texts, refusal),
        Refusal::Night(refusal) => return rescue::refusal(texts, refusal),
    };
    say!(texts, format!("adventure-refusal-{id}"), count = count)
}

pub fn flaw(texts: &Texts, flaw: Flaw) -> String {
    match flaw {
        Flaw::Length => say!(texts, "adventure-flaw-length", steps = Map::STEPS),
        Flaw::Width(_) => say!(texts, "adventure-flaw-width", lanes = Map::LANES),
        Flaw::Misplaced(..) => say!(texts, "adventure-flaw-misplaced"),
        Flaw::Numbers(..) => {
            let (rank, explorers) = (Map::TOP_RANK, Map::MOST_EXPLORERS);
            say!(texts, "adventure-flaw-numbers", rank = rank, explorers = explorers)
        }
        Flaw::Foreign(_) => say!(texts, "adventure-flaw-foreign"),
        Flaw::Roads(..) => say!(texts, "adventure-flaw-roads"),
        Flaw::RepeatedCharm(_) => say!(texts, "adventure-flaw-charm"),
    }
}
