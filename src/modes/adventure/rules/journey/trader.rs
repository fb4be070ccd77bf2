//! What is for sale, at a trader's stall and at the edge of the camp.

use super::rewards::Lean;
use super::{Journey, Phase};
use crate::game::chance::Stream;
use crate::modes::adventure::rules::cards::Rarity;
use crate::modes::adventure::rules::{Change, DeckWork, Event, Pack, Potion, Refusal, Stat, Ware};

const CHARMS_FOR_SALE: usize = 3;
/// With cards, there is room for fewer of the rest.
const CARDS_CHARMS_POTIONS: [usize; 3] = [3, 2, 2];
const REMOVAL_PRICE: u32 = 6;
const CLUE_PRICE: u32 = 3;

impl Journey {
    pub(super) fn stock_trader(&mut self) -> Vec<Ware> {
        if !self.has_cards() {
            let charms = self.draw_charms(CHARMS_FOR_SALE).into_iter().map(Ware::Charm);
            return charms.chain(Potion::all(self.ruleset).into_iter().map(Ware::Potion)).collect();
        }
        let [cards, charms, potions] = CARDS_CHARMS_POTIONS;
        let cards = self
            .draw_cards(cards, Rarity::Common..=Rarity::Rare, Lean::HerStyle)
            .into_iter()
            .map(Ware::Card);
        let charms = self.draw_charms(charms).into_iter().map(Ware::Charm);
        cards.chain(charms).chain(self.some_potions(potions)).chain([Ware::Removal]).collect()
    }

    /// So that her last gems have a use.
    pub(super) fn stock_camp(&self) -> Vec<Ware> {
        self.some_potions(3).chain([Ware::Clue]).filter(|_| self.has_cards()).collect()
    }

    fn some_potions(&self, count: usize) -> impl Iterator<Item = Ware> + use<> {
        let mut potions = Potion::all(self.ruleset);
        self.chance(Stream::Layout, 0).shuffle(&mut potions);
        potions.into_iter().take(count).map(Ware::Potion)
    }

    /// A discount is rounded in the trader's favour.
    pub fn price(&self, ware: Ware) -> u32 {
        let asked = self.full_price(ware);
        asked - asked * self.pack.bonus(Stat::Discount).min(100) / 100
    }

    fn full_price(&self, ware: Ware) -> u32 {
        let listed = match ware {
            Ware::Charm(charm) => charm.price,
            Ware::Potion(potion) => potion.price,
            Ware::Card(card) if card.rarity == Rarity::Rare => 10,
            Ware::Card(card) if card.rarity == Rarity::Uncommon => 7,
            Ware::Card(_) => 5,
            Ware::Removal => REMOVAL_PRICE,
            Ware::Clue => CLUE_PRICE,
        };
        listed + self.trail.markup
    }

    pub(super) fn can_buy(&self, ware: Ware) -> Result<(), Refusal> {
        match ware {
            _ if !self.wares.contains(&ware) => Err(Refusal::NotOffered),
            Ware::Potion(_) if self.pack.potions.len() == Pack::MOST_POTIONS => {
                Err(Refusal::BeltFull)
            }
            Ware::Removal if !self.can_do(DeckWork::Remove) => Err(Refusal::SmallestDeck),
            Ware::Clue if self.pack.clues == Pack::MOST_CLUES => Err(Refusal::AllKnown),
            _ => self.pack.can_pay(self.price(ware)),
        }
    }

    pub(super) fn buy(&mut self, ware: Ware) -> Vec<Event> {
        let bought = match ware {
            Ware::Charm(charm) => Change::Charm(charm),
            Ware::Potion(potion) => Change::Potion(potion),
            Ware::Card(card) => Change::Card(card.into()),
            Ware::Clue => Change::Clues(1),
            Ware::Removal => {
                (self.came_from, self.phase) = (Some(self.phase), Phase::Deck(DeckWork::Remove));
                return Vec::new();
            }
        };
        [self.pay_for(ware), self.apply(bought)].concat()
    }

    pub(super) fn pay_for(&mut self, ware: Ware) -> Vec<Event> {
        self.wares.retain(|&left| left != ware || left == Ware::Clue);
        let (full, price) = (self.full_price(ware), self.price(ware));
        self.pack.pay(Change::Gems, full, price, Stat::Discount)
    }
}
