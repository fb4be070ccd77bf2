//! Arriving at a stop, and the stops that are settled by a choice: traders and encounters.

use serde::{Deserialize, Serialize};

use super::score::POINTS_PER_STEP;
use super::{
    Change, Charm, Encounter, Event, Journey, Pack, Part, Phase, Place, Potion, RUIN_RULES,
    Refusal, Stat,
};
use crate::modes::cave::rules as cave;

const CHARMS_FOR_SALE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ware {
    Charm(Charm),
    Potion(Potion),
}

impl Journey {
    pub(super) fn go(&mut self, lane: usize) -> Result<Vec<Event>, Refusal> {
        let step = self.route.len();
        let place = self.map.steps[step][lane].place;
        if let Place::Ruin { explorers } = place {
            self.ruins.push(cave::Game::new(RUIN_RULES, explorers.into()).map_err(Refusal::Ruin)?);
        }
        self.route.push(lane);
        self.score.add(Part::Road, POINTS_PER_STEP);
        let mut events = Vec::new();
        self.phase = match place {
            Place::Duel { .. } | Place::Guardian(_) => Phase::Duel,
            Place::Ruin { .. } => Phase::Ruin,
            Place::Trader => {
                let charms = self.draw_charms(CHARMS_FOR_SALE).into_iter().map(Ware::Charm);
                self.wares =
                    charms.chain(Potion::all(self.ruleset).into_iter().map(Ware::Potion)).collect();
                Phase::Trader
            }
            Place::Campfire => {
                events = self.pack.use_bonus(Stat::GrowthPerCampfire, Change::growth);
                Phase::Encounter(Encounter::campfire(self.ruleset))
            }
            Place::Encounter => Phase::Encounter(self.draw_encounter()),
            Place::Camp => Phase::Approach,
        };
        if let Some((foe, fighter)) = self.foe_at(step, place) {
            self.begin_fight(foe, fighter);
        }
        Ok(events)
    }

    /// None comes twice. Should the deck run out, she lights a fire instead.
    fn draw_encounter(&mut self) -> Encounter {
        let deck = &mut self.map.encounters;
        let place = deck.iter().position(|encounter| self.pack.dog || !encounter.needs_dog);
        place.map_or(Encounter::campfire(self.ruleset), |place| deck.remove(place))
    }

    pub(super) fn pick(&mut self, option: usize, roll: u8) -> Result<Vec<Event>, Refusal> {
        let Phase::Encounter(encounter) = self.phase else { return Err(Refusal::NotNow) };
        if roll > 99 {
            return Err(Refusal::Roll(roll));
        }
        let choice = &encounter.options()[option];
        let lucky = roll < choice.percent;
        let changes = self.leave_with(if lucky { &choice.lucky } else { &choice.unlucky });
        Ok([vec![Event::Chose { encounter, option, lucky }], changes].concat())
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
        };
        listed + self.trail.markup
    }

    pub(super) fn can_buy(&self, ware: Ware) -> Result<(), Refusal> {
        if !self.wares.contains(&ware) {
            Err(Refusal::NotOffered)
        } else if matches!(ware, Ware::Potion(_)) && self.pack.potions.len() == Pack::MOST_POTIONS {
            Err(Refusal::BeltFull)
        } else {
            self.pack.can_pay(self.price(ware))
        }
    }

    pub(super) fn buy(&mut self, ware: Ware) -> Vec<Event> {
        self.wares.retain(|&left| left != ware);
        let bought = match ware {
            Ware::Charm(charm) => Change::Charm(charm),
            Ware::Potion(potion) => Change::Potion(potion),
        };
        let (full, price) = (self.full_price(ware), self.price(ware));
        let paid = self.pack.pay(Change::Gems, full, price, Stat::Discount);
        [paid, self.apply(bought)].concat()
    }
}
