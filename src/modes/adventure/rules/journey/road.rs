//! Arriving at a stop, and the encounters that are settled by one choice.

use super::{Journey, Phase, RUIN_RULES};
use crate::modes::adventure::rules::score::POINTS_PER_STEP;
use crate::modes::adventure::rules::{
    Change, Encounter, Event, Part, Place, Refusal, Region, Stat,
};
use crate::modes::cave::rules as cave;

impl Journey {
    pub(super) fn go(&mut self, lane: usize) -> Result<Vec<Event>, Refusal> {
        let step = self.route.len();
        let place = self.map.steps[step][lane].place;
        if let Place::Ruin { explorers } = place {
            self.ruins
                .push(cave::History::new(RUIN_RULES, explorers.into()).map_err(Refusal::Ruin)?);
        }
        self.route.push(lane);
        (self.card_duel, self.draws, self.depth) = (None, 0, 0);
        self.score.add(Part::Road, POINTS_PER_STEP);
        self.phase = match place {
            Place::Foe { foe, .. } => return Ok(self.begin_card_duel(foe, self.foe_hp(foe), &[])),
            Place::Duel { .. } | Place::Guardian(_) => Phase::Duel,
            Place::Ruin { .. } => Phase::Ruin,
            Place::Trader => Phase::Trader,
            Place::Campfire => Phase::Encounter(self.campfire_at(step)),
            Place::Encounter => Phase::Encounter(self.draw_encounter()),
            Place::Camp => Phase::Approach,
        };
        if let Some((foe, fighter)) = self.foe_at(step, place) {
            self.begin_fight(foe, fighter);
        }
        match place {
            Place::Trader => self.wares = self.stock_trader(),
            Place::Camp => self.wares = self.stock_camp(),
            Place::Campfire => {
                return Ok(self.pack.use_bonus(Stat::GrowthPerCampfire, Change::growth));
            }
            _ => {}
        }
        Ok(Vec::new())
    }

    /// It waits by the cage, and takes no part in what happens there.
    pub fn dog_is_ahead(&self) -> bool {
        self.dog_is_ahead
    }

    pub fn campfire_at(&self, step: usize) -> Encounter {
        Encounter::campfire(self.ruleset, Region::of(step))
    }

    /// None comes twice. Should the deck run out, she lights a fire instead. With cards, clues are
    /// kept for the last region, where they mean something.
    fn draw_encounter(&mut self) -> Encounter {
        let is_near_camp = Region::of(self.step()) == Region::Forest;
        let place = self.map.encounters.iter().position(|encounter| {
            (self.pack.dog || !encounter.needs_dog)
                && (!self.has_cards() || encounter.gives_clues() == is_near_camp)
        });
        place.map_or(self.campfire_at(self.step()), |place| self.map.encounters.remove(place))
    }

    pub(super) fn can_pick(&self, encounter: Encounter, option: usize) -> Result<(), Refusal> {
        let choice = encounter.options().get(option).ok_or(Refusal::NotOffered)?;
        if choice.needs_dog && !self.pack.dog {
            return Err(Refusal::NoDog);
        }
        for change in &choice.lucky {
            if let Change::Work(work) = *change
                && !self.can_do(work)
            {
                return self.can_work(work, 0);
            }
        }
        self.pack.can_bear(&choice.lucky).and(self.pack.can_bear(&choice.unlucky))
    }

    pub(super) fn pick(&mut self, option: usize, roll: u8) -> Result<Vec<Event>, Refusal> {
        let Phase::Encounter(encounter) = self.phase else { return Err(Refusal::NotNow) };
        if roll > 99 {
            return Err(Refusal::Roll(roll));
        }
        let choice = &encounter.options()[option];
        let lucky = roll < choice.percent;
        // Work that costs nothing can be thought better of.
        let is_only_work = choice.lucky.iter().all(|it| matches!(it, Change::Work(_)));
        if choice.percent == 100 && is_only_work && !choice.lucky.is_empty() {
            self.came_from = Some(self.phase);
        }
        // A dog that leaves for clues has gone to the camp to find them.
        self.dog_is_ahead |= matches!(choice.lucky[..], [Change::DogLeaves, Change::Clues(_)]);
        let changes = self.leave_with(if lucky { &choice.lucky } else { &choice.unlucky });
        Ok([vec![Event::Chose { encounter, option, lucky }], changes].concat())
    }
}
