//! What lasts from one journey to the next.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::cards::{self, CardId, FoeId};
use super::rules::{Charm, Ending, Feat, Journey, NEWEST_RULESET, Potion, Trail, Ware};
use super::set_up::SetUp;
use crate::duel::Class;
use crate::store::Document;

/// A set, kept as a map so that two copies of the game merge what they found.
type Found = BTreeMap<String, bool>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The last choices, as the next run's defaults.
    pub class: Class,
    pub ruleset: u32,
    /// In ruleset 1: the trail last chosen, and the hardest that is open.
    pub trail: Trail,
    pub unlocked: Trail,
    /// With cards: the trail last chosen, and those won.
    card_trail: Trail,
    card_trails_won: Found,
    endings: Found,
    feats: Found,
    /// Cards, charms, potions and foes, as `card-cleave`.
    met: Found,
    /// The daily runs begun, by ruleset and day, as `2-2026-03-14`.
    dailies: Found,
}

impl Default for Progress {
    fn default() -> Self {
        let SetUp { class, trail, .. } = SetUp::default();
        Self {
            class,
            ruleset: NEWEST_RULESET,
            trail,
            unlocked: trail,
            card_trail: trail,
            card_trails_won: Found::new(),
            endings: Found::new(),
            feats: Found::new(),
            met: Found::new(),
            dailies: Found::new(),
        }
    }
}

impl Document for Progress {
    const NAME: &'static str = "adventure-progress";
}

impl Progress {
    pub fn last_trail(&self, ruleset: u32) -> Trail {
        let trail = if ruleset < cards::RULESET { self.trail } else { self.card_trail };
        trail.under(ruleset).unwrap_or(Trail::first(ruleset))
    }

    /// The hardest that is open.
    pub fn hardest_trail(&self, ruleset: u32) -> Trail {
        let is_won = |trail: &Trail| self.card_trails_won.contains_key(trail.id());
        let open = match Trail::all(ruleset).into_iter().rfind(is_won) {
            _ if ruleset < cards::RULESET => self.unlocked.under(ruleset),
            won => won.map(|trail| trail.next(ruleset).unwrap_or(trail)),
        };
        open.unwrap_or(Trail::first(ruleset))
    }

    pub fn has_seen(&self, ending: Ending) -> bool {
        self.endings.contains_key(ending.id())
    }

    pub fn has_feat(&self, feat: Feat) -> bool {
        self.feats.contains_key(feat.id())
    }

    pub fn has_met_card(&self, card: CardId) -> bool {
        self.has_met("card", card.id())
    }

    pub fn has_met_charm(&self, charm: Charm) -> bool {
        self.has_met("charm", charm.id())
    }

    pub fn has_met_potion(&self, potion: Potion) -> bool {
        self.has_met("potion", potion.id())
    }

    pub fn has_met_foe(&self, foe: FoeId) -> bool {
        self.has_met("foe", foe.id())
    }

    fn has_met(&self, kind: &str, id: &str) -> bool {
        self.met.contains_key(&format!("{kind}-{id}"))
    }

    /// If so, another run of that day is only practice.
    pub fn has_begun_daily(&self, ruleset: u32, day: Date) -> bool {
        self.dailies.contains_key(&format!("{ruleset}-{day}"))
    }

    /// Adds what her earlier journeys mean for this one. A run that others can play too, by its
    /// day or by a typed seed, has the whole pool.
    pub fn shape(&self, set_up: SetUp, ruleset: u32, seed_is_typed: bool) -> SetUp {
        let practice = set_up.daily.is_some_and(|day| self.has_begun_daily(ruleset, day));
        let feats = Feat::ALL.into_iter().filter(|&feat| self.has_feat(feat)).collect();
        SetUp { practice, feats: (!seed_is_typed).then_some(feats), ..set_up }.settled()
    }

    pub(super) fn learn(&mut self, set_up: &SetUp, journey: &Journey) {
        (self.class, self.ruleset) = (set_up.class, journey.ruleset());
        match set_up.daily {
            Some(day) => _ = self.dailies.insert(format!("{}-{day}", journey.ruleset()), true),
            None if journey.has_cards() => self.card_trail = set_up.trail,
            None => self.trail = set_up.trail,
        }
        self.feats.extend(journey.feats().iter().map(|feat| (feat.id().into(), true)));
        self.met.extend(in_sight(journey).map(|(kind, id)| (format!("{kind}-{id}"), true)));
        let Some(ending) = journey.ending() else { return };
        self.endings.insert(ending.id().into(), true);
        let next = journey.trail().next(journey.ruleset());
        if ending.is_won() && journey.has_cards() {
            self.card_trails_won.insert(journey.trail().id().into(), true);
        } else if let Some(trail) =
            next.filter(|it| ending.is_won() && it.number > self.unlocked.number)
        {
            self.unlocked = trail;
        }
    }
}

/// All that she holds, is offered or has fought, by kind and id.
fn in_sight(journey: &Journey) -> impl Iterator<Item = (&'static str, &'static str)> {
    let pack = journey.pack();
    let cards = pack.deck.iter().chain(journey.cards()).map(|card| ("card", card.id()));
    let charms = pack.charms.iter().chain(journey.offer()).map(|charm| ("charm", charm.id()));
    let potions = pack.potions.iter().map(|potion| ("potion", potion.id()));
    let foes = journey.meetings().iter().map(|meeting| ("foe", meeting.foe.id()));
    let wares = journey.wares().iter().filter_map(|ware| match *ware {
        Ware::Card(card) => Some(("card", card.id())),
        Ware::Charm(charm) => Some(("charm", charm.id())),
        Ware::Potion(potion) => Some(("potion", potion.id())),
        Ware::Removal | Ware::Clue => None,
    });
    cards.chain(charms).chain(potions).chain(foes).chain(wares).filter(|_| journey.has_cards())
}
