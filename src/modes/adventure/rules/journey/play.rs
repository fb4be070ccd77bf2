//! Which move may come next, and which stop plays it.

use super::{Journey, Phase, REROLL_PRICE};
use crate::duel::Throw;
use crate::modes::adventure::rules::cards::Table;
use crate::modes::adventure::rules::{ANNALYN_SEAT, Change, Command, Event, Move, Refusal, Stat};
use crate::modes::cave::rules as cave;
use crate::modes::rescue::rules::Action;

impl Journey {
    /// All that she can choose now. A ruin goes on by itself until she has a say.
    pub fn legal(&self) -> Vec<Command> {
        let mut all: Vec<Command> = match self.phase {
            Phase::Loot => self.offer.iter().copied().map(Command::Take).collect(),
            Phase::Map => self.open_lanes().into_iter().map(Command::Go).collect(),
            Phase::Duel => Throw::ALL.map(Command::Throw).into(),
            Phase::CardDuel => (0..Table::SLOTS).map(Command::Play).collect(),
            Phase::Reward => {
                let cards = self.cards.iter().map(|card| Command::Card(card.kind));
                cards.chain([Command::Leave, Command::Reroll]).collect()
            }
            Phase::Deck(_) => {
                (0..self.pack.deck.len()).map(Command::Choose).chain([Command::Leave]).collect()
            }
            Phase::Ruin if self.is_choosing_in_ruin(ANNALYN_SEAT) => {
                [cave::Choice::GoOn, cave::Choice::Leave].map(Command::Delve).into()
            }
            Phase::Trader => {
                self.wares.iter().copied().map(Command::Buy).chain([Command::Leave]).collect()
            }
            Phase::Encounter(it) => (0..it.options().len()).map(Command::Pick).collect(),
            Phase::Approach => {
                let ways = [false, true].map(|dog| Command::Approach { dog });
                ways.into_iter().chain(self.wares.iter().copied().map(Command::Buy)).collect()
            }
            Phase::Night => Action::ALL.map(Command::Act).into(),
            Phase::Ruin | Phase::Over(_) => Vec::new(),
        };
        for drink in self.pack.potions.iter().copied().map(Command::Drink) {
            all.extend(Some(drink).filter(|drink| !all.contains(drink)));
        }
        all.retain(|&command| self.check(command).is_ok());
        all
    }

    /// Whether she can do this now, and if not, why.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        let require = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
        match (self.phase, command) {
            (Phase::Over(_), _) => Err(Refusal::Over),
            (Phase::Duel | Phase::Ruin | Phase::Night, Command::Drink(_)) => Err(Refusal::NotNow),
            (Phase::CardDuel, Command::Drink(potion)) => {
                require(self.pack.potions.contains(&potion), Refusal::NoPotion)
            }
            (Phase::CardDuel, Command::Play(slot)) => {
                self.card_duel.as_ref().ok_or(Refusal::NotNow)?.check(slot).map_err(Refusal::Cards)
            }
            (Phase::Reward, Command::Card(kind)) => {
                require(self.cards.iter().any(|card| card.kind == kind), Refusal::NotOffered)
            }
            (Phase::Reward, Command::Reroll) => self.pack.can_pay(REROLL_PRICE),
            (Phase::Deck(work), Command::Choose(place)) => self.can_work(work, place),
            (_, Command::Drink(potion)) => self.pack.can_drink(potion),
            (Phase::Map, Command::Go(lane)) => {
                require(self.open_lanes().contains(&lane), Refusal::NoRoad)
            }
            (Phase::Loot, Command::Take(charm)) => {
                require(self.offer.contains(&charm), Refusal::NotOffered)
            }
            (Phase::Trader | Phase::Approach, Command::Buy(ware)) => self.can_buy(ware),
            (Phase::Encounter(encounter), Command::Pick(option)) => {
                self.can_pick(encounter, option)
            }
            (Phase::Approach, Command::Approach { dog }) => {
                require(self.pack.dog || !dog, Refusal::NoDog)
            }
            (Phase::Night, Command::Act(action)) => {
                self.night().ok_or(Refusal::NotNow)?.check(action).map_err(Refusal::Night)
            }
            (Phase::Trader | Phase::Reward | Phase::Deck(_), Command::Leave)
            | (Phase::Duel, Command::Throw(_))
            | (Phase::Ruin, Command::Delve(_)) => Ok(()),
            _ => Err(Refusal::NotNow),
        }
    }

    /// A refusal changes nothing.
    pub fn play(&mut self, next: Move) -> Result<Vec<Event>, Refusal> {
        let next = next.under(self.ruleset);
        self.check(next.command())?;
        let was_at_stop = !self.is_between_stops();
        let mut events = self.resolve(next)?;
        self.open_due();
        if was_at_stop && self.is_between_stops() {
            events.extend(self.pack.use_bonus(Stat::HealingPerStop, Change::healing));
        }
        Ok(events)
    }

    fn is_between_stops(&self) -> bool {
        self.phase == Phase::Map || self.phase == Phase::Loot && !self.has_cards()
    }

    fn resolve(&mut self, next: Move) -> Result<Vec<Event>, Refusal> {
        match next {
            Move::Go(lane) => self.go(lane),
            Move::Play(slot) => self.play_card(slot),
            Move::Card(card) => Ok(self.take_card(card)),
            Move::Reroll => Ok(self.reroll()),
            Move::Choose(place) => self.work_on(place),
            Move::Drink(potion) if self.phase == Phase::CardDuel => self.drink_in_duel(potion),
            Move::Drink(potion) => Ok(self.pack.drink(potion)),
            Move::Take(charm) => Ok(self.leave_with(&[Change::Charm(charm)])),
            Move::Buy(ware) => Ok(self.buy(ware)),
            Move::Leave => Ok(self.move_on()),
            Move::Pick { option, roll } => self.pick(option, roll),
            Move::Approach { dog, naps } => self.approach(dog, naps),
            Move::Throw(turn) => self.throw(turn),
            Move::Delve { leave, card } => self.delve(&leave, card.map(|card| card.0)),
            Move::Act(action) => self.act(action),
        }
    }
}
