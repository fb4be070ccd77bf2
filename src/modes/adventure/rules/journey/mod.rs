//! One run: where she is and what she has. `play` takes her moves, and each kind of stop has a file.

mod camp;
mod card_duels;
mod duels;
mod feats;
mod gains;
mod last_duel;
mod play;
mod rewards;
mod road;
mod ruin;
mod trader;

use card_duels::Meeting;
pub use duels::GROWTH;
pub use last_duel::{FORESIGHT_PER_SPY, GUARD_PER_WATCH, LastDuel};
use rewards::Due;
pub use rewards::REROLL_PRICE;
pub use ruin::{GROWTH_PER_GEM, RUIN_PRIZES, RUIN_RULES};

use super::cards::{self, Card, CardDuel, CardId, Rarity};
use super::{
    Charm, DeckWork, Encounter, Ending, Feat, Fight, Flaw, Map, Pack, Place, Region, Score, Trail,
    Ware,
};
use crate::duel::Class;
use crate::game::chance::{Chance, Stream};
use crate::modes::cave::rules as cave;
use crate::modes::rescue::rules::Night;

/// How many charms she chooses from at home, and after a guardian.
pub(super) const FULL_OFFER: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// She takes one charm of the offer.
    Loot,
    Map,
    Duel,
    CardDuel,
    /// She takes one of the cards, or none.
    Reward,
    /// She chooses a card of her deck.
    Deck(DeckWork),
    Ruin,
    Trader,
    Encounter(Encounter),
    /// At the edge of the camp, where she decides about the dog.
    Approach,
    Night,
    Over(Ending),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journey {
    ruleset: u32,
    pub(super) trail: Trail,
    /// Its decks lose what she finds.
    pub(super) map: Map,
    pub(super) route: Vec<usize>,
    pub(super) phase: Phase,
    pub(super) pack: Pack,
    pub(super) score: Score,
    pub(super) offer: Vec<Charm>,
    wares: Vec<Ware>,
    pub(super) fights: Vec<Fight>,
    ruins: Vec<cave::History>,
    night: Option<Night>,
    dog_is_ahead: bool,
    // The rest is used only with cards.
    card_duel: Option<CardDuel>,
    meetings: Vec<Meeting>,
    due: Vec<Due>,
    cards: Vec<Card>,
    /// How those cards were drawn: the least rarity, and whether one for each build.
    reward: (Rarity, bool),
    rares_offered: Vec<CardId>,
    /// How often cards have been drawn at this stop.
    draws: usize,
    /// Where she goes back to if she does no work on her deck.
    came_from: Option<Phase>,
    depth: usize,
    removals: u32,
    feats: Vec<Feat>,
}

impl Journey {
    pub fn new(ruleset: u32, class: Class, trail: Trail, map: Map) -> Result<Self, Flaw> {
        map.check()?;
        let (map, trail) =
            (map.under(ruleset)?, trail.under(ruleset).ok_or(Flaw::Foreign("trail"))?);
        let mut journey = Self {
            ruleset,
            trail,
            map,
            route: Vec::new(),
            phase: Phase::Map,
            pack: Pack::new(ruleset, class),
            score: Score::default(),
            offer: Vec::new(),
            wares: Vec::new(),
            fights: Vec::new(),
            ruins: Vec::new(),
            night: None,
            dog_is_ahead: false,
            card_duel: None,
            meetings: Vec::new(),
            due: Vec::new(),
            cards: Vec::new(),
            reward: (Rarity::Common, false),
            rares_offered: Vec::new(),
            draws: 0,
            came_from: None,
            depth: 0,
            removals: 0,
            feats: Vec::new(),
        };
        journey.pack.deck.extend(&trail.curses);
        // With cards, her first charm waits until a duel has shown what charms are about.
        if !journey.has_cards() {
            journey.offer_charms(FULL_OFFER);
        }
        Ok(journey)
    }

    /// What a player may know: no decks, and the night with every unknown nap at its worst.
    pub fn without_secrets(&self) -> Self {
        let mut seen = self.clone();
        (seen.map.charms, seen.map.encounters, seen.map.luck) = (Vec::new(), Vec::new(), 0);
        seen.card_duel = self.card_duel.as_ref().map(CardDuel::without_secrets);
        seen.night = self.night.as_ref().map(|night| night.view().night().clone());
        seen
    }

    pub fn ruleset(&self) -> u32 {
        self.ruleset
    }

    /// Whether its duels are fought with cards.
    pub fn has_cards(&self) -> bool {
        self.ruleset >= cards::RULESET
    }

    pub fn trail(&self) -> Trail {
        self.trail
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The lane of each step taken.
    pub fn route(&self) -> &[usize] {
        &self.route
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn offer(&self) -> &[Charm] {
        &self.offer
    }

    /// What the trader has left.
    pub fn wares(&self) -> &[Ware] {
        &self.wares
    }

    /// Every duel begun, in order.
    pub fn fights(&self) -> &[Fight] {
        &self.fights
    }

    /// Every ruin entered, in order.
    pub fn ruins(&self) -> &[cave::History] {
        &self.ruins
    }

    pub fn night(&self) -> Option<&Night> {
        self.night.as_ref()
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Phase::Over(ending) = self.phase { Some(ending) } else { None }
    }

    /// The step of the latest stop, from 0.
    pub fn step(&self) -> usize {
        self.route.len().saturating_sub(1)
    }

    /// The latest stop's; nothing while she is still at home.
    pub fn place(&self) -> Option<Place> {
        Some(self.map.steps[self.step()][*self.route.last()?].place)
    }

    /// On the map, that of her next stop; otherwise that of the present one.
    pub fn region(&self) -> Region {
        Region::of(if self.phase == Phase::Map { self.route.len() } else { self.step() })
    }

    /// The lanes of the next step that she can reach.
    pub fn open_lanes(&self) -> Vec<usize> {
        match self.route.last() {
            Some(&lane) => self.map.steps[self.step()][lane].next.clone(),
            None => (0..self.map.steps[0].len()).collect(),
        }
    }

    pub fn forget_past_cards(&mut self) {
        self.ruins.last_mut().into_iter().for_each(cave::History::forget_past);
    }

    /// The ruin that she is at.
    pub fn ruin(&self) -> Option<&cave::History> {
        self.ruins.last().filter(|_| self.phase == Phase::Ruin)
    }

    /// With cards: chance that follows from the map's luck and the stop.
    fn chance(&self, stream: Stream, count: usize) -> Chance {
        let stop = self.route.len() * Map::LANES + self.route.last().unwrap_or(&0);
        Chance::at(self.map.luck.into(), stream, (stop as u64) << 32 | count as u64)
    }
}
