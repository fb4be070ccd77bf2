//! How her deck grows and changes: cards to choose from, and cards to sharpen, remove or copy.

use std::ops::RangeInclusive;

use super::{FULL_OFFER, Journey, Phase};
use crate::game::chance::Stream;
use crate::modes::adventure::rules::cards::{Card, CardId, Rarity, SMALLEST_DECK};
use crate::modes::adventure::rules::{Change, DeckWork, Event, Refusal, Region, Stat, Ware};

pub const REROLL_PRICE: u32 = 2;

/// A choice that awaits her before she is back on the road.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Due {
    /// None is commoner than this.
    Cards(Rarity),
    /// One for each of her weapon's ways to win.
    FirstCards,
    Charms(usize),
    /// Charms that shape a whole journey.
    FirstCharms,
    Work(DeckWork),
}

impl Due {
    /// As it is promised ahead.
    pub(super) fn promise(self) -> Change {
        match self {
            Self::Cards(rarity) => Change::Offer(rarity),
            Self::FirstCards => Change::Offer(Rarity::Common),
            Self::Charms(_) | Self::FirstCharms => Change::AnyCharm,
            Self::Work(work) => Change::Work(work),
        }
    }
}

/// What an offer of cards makes sure of.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lean {
    None,
    EveryStyle,
    /// One is of the style that she has most of.
    HerStyle,
}

impl Journey {
    /// The reward's.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// Where she returns to, at no cost, if she does no work on her deck.
    pub fn way_back(&self) -> Option<Phase> {
        self.came_from
    }

    /// How many cards she has yet to choose for this work, counting the one at hand.
    pub fn work_left(&self, work: DeckWork) -> usize {
        1 + self.due.iter().filter(|&&due| due == Due::Work(work)).count()
    }

    /// Opens the next choice that has anything to choose from, if she is free for one.
    pub(super) fn open_due(&mut self) {
        while self.phase == Phase::Map && !self.due.is_empty() {
            match self.due.remove(0) {
                Due::Cards(least) => self.offer_cards(least, false),
                Due::FirstCards => self.offer_cards(Rarity::Common, true),
                Due::Charms(count) => self.offer_charms(count),
                Due::FirstCharms => {
                    let first = self.map.charms.iter().copied().filter(|charm| charm.opening);
                    self.offer = first.take(FULL_OFFER).collect();
                    self.map.charms.sort_by_key(|charm| self.offer.contains(charm));
                    self.phase = if self.offer.is_empty() { Phase::Map } else { Phase::Loot };
                }
                Due::Work(work) if self.can_do(work) => self.phase = Phase::Deck(work),
                Due::Work(_) => {}
            }
        }
    }

    fn offer_cards(&mut self, least: Rarity, one_a_build: bool) {
        let count = FULL_OFFER + self.pack.bonus(Stat::WiderRewards) as usize;
        let count = count.min(FULL_OFFER + 1) - usize::from(self.trail.fewer_cards);
        let sharp = self.pack.bonus(Stat::SharpRewards) as usize;
        // She begins with the simplest cards.
        let most = match Region::of(self.step()) {
            _ if one_a_build => Rarity::Common,
            Region::Meadow if least == Rarity::Common => Rarity::Uncommon,
            _ => Rarity::Rare,
        };
        let lean = match least {
            _ if one_a_build => Lean::EveryStyle,
            Rarity::Common => Lean::None,
            _ => Lean::HerStyle,
        };
        let drawn = self.draw_cards(count, least..=most, lean);
        self.cards =
            drawn.into_iter().zip(0..).map(|(kind, at)| Card { kind, sharp: at < sharp }).collect();
        self.reward = (least, one_a_build);
        self.phase = if self.cards.is_empty() { Phase::Map } else { Phase::Reward };
    }

    /// Her weapon's cards come three times as often as the others. If it can be helped, none is on
    /// offer now, no three share a throw, and no rare one has been offered before.
    pub(super) fn draw_cards(
        &mut self,
        count: usize,
        rarities: RangeInclusive<Rarity>,
        lean: Lean,
    ) -> Vec<CardId> {
        self.draws += 1;
        let one_a_build = lean == Lean::EveryStyle;
        let favoured = self.pack.leading_build().filter(|_| lean == Lean::HerStyle);
        let (class, mut chance) =
            (self.pack.annalyn.class(), self.chance(Stream::Layout, self.draws));
        let suits = |card: &CardId| {
            rarities.contains(&card.rarity)
                && card.class.map_or(!one_a_build, |only| only == class)
                && (self.pack.dog || !Card::from(*card).needs_dog())
        };
        let copies = |card: CardId| {
            let by_rarity = [5, 4, 2][card.rarity as usize - Rarity::Common as usize];
            std::iter::repeat_n(card, by_rarity * if card.class.is_some() { 3 } else { 1 })
        };
        let mut pile: Vec<CardId> =
            self.map.cards.iter().copied().filter(suits).flat_map(copies).collect();
        chance.shuffle(&mut pile);
        let is_on_offer = |card: CardId| self.cards.iter().any(|it| it.kind == card);
        let mut drawn: Vec<CardId> = Vec::new();
        for _ in 0..count {
            let clashes = |card: CardId| {
                drawn.iter().any(|&other| other == card || one_a_build && other.build == card.build)
            };
            let is_third =
                |card: CardId| drawn.iter().filter(|it| it.throw == card.throw).count() > 1;
            let open = pile.iter().copied().filter(|&card| !clashes(card));
            let lateness = |card: &CardId| {
                let misses_style = drawn.is_empty() && favoured.is_some() && card.build != favoured;
                (
                    is_on_offer(*card),
                    misses_style,
                    is_third(*card),
                    self.rares_offered.contains(card),
                )
            };
            drawn.extend(open.min_by_key(lateness));
        }
        chance.shuffle(&mut drawn);
        self.rares_offered.extend(drawn.iter().filter(|card| card.rarity == Rarity::Rare));
        drawn
    }

    pub(super) fn take_card(&mut self, kind: CardId) -> Vec<Event> {
        let card = self.cards.iter().find(|card| card.kind == kind).copied();
        self.leave_with(card.map(Change::Card).as_slice())
    }

    pub(super) fn reroll(&mut self) -> Vec<Event> {
        let paid = self.apply(Change::Gems(-(REROLL_PRICE as i32)));
        self.offer_cards(self.reward.0, self.reward.1);
        paid
    }

    /// She takes no card, does no work, or is done with the trader.
    pub(super) fn move_on(&mut self) -> Vec<Event> {
        if let Some(phase) = self.came_from.take() {
            self.phase = phase;
            self.due.clear();
            return Vec::new();
        }
        let skips = self.phase == Phase::Reward;
        self.leave_with(&[]);
        if skips { self.pack.use_bonus(Stat::GrowthPerSkip, Change::growth) } else { Vec::new() }
    }

    /// Whether any card of her deck is fit for it.
    pub fn can_do(&self, work: DeckWork) -> bool {
        (0..self.pack.deck.len()).any(|place| self.can_work(work, place).is_ok())
    }

    pub(super) fn can_work(&self, work: DeckWork, place: usize) -> Result<(), Refusal> {
        let card = self.pack.deck.get(place).ok_or(Refusal::NotOffered)?;
        match work {
            DeckWork::Sharpen if card.sharpened().is_none() => Err(Refusal::CantSharpen),
            DeckWork::Remove if self.pack.deck.len() <= SMALLEST_DECK => Err(Refusal::SmallestDeck),
            _ => Ok(()),
        }
    }

    /// A trader is paid only now, so that she can back out for nothing.
    pub(super) fn work_on(&mut self, place: usize) -> Result<Vec<Event>, Refusal> {
        let (Phase::Deck(work), Some(&card)) = (self.phase, self.pack.deck.get(place)) else {
            return Err(Refusal::NotNow);
        };
        let mut events = match self.came_from.take() {
            Some(Phase::Trader) => {
                self.phase = Phase::Trader;
                self.pay_for(Ware::Removal)
            }
            _ => self.leave_with(&[]),
        };
        events.extend(self.apply(match work {
            DeckWork::Sharpen => Change::Sharpened(Card { sharp: true, ..card }),
            DeckWork::Remove => Change::Removed(card),
            DeckWork::Copy => Change::Card(card),
        }));
        Ok(events)
    }
}
