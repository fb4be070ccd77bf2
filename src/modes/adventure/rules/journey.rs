//! One run: where she is, and which move may come next.

use super::score::HP_PER_POINT;
use super::{
    ANNALYN_SEAT, Change, Charm, Command, Encounter, Ending, Event, Fight, Flaw, Map, Move, Pack,
    Part, Place, Refusal, Region, Score, Stat, Trail, Ware,
};
use crate::duel::{Class, Throw};
use crate::modes::cave::rules as cave;
use crate::modes::rescue::rules::{Action, Night};

/// How many charms she chooses from at home, and after a guardian.
pub(super) const FULL_OFFER: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// She takes one charm of the offer.
    Loot,
    Map,
    Duel,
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
    pub(super) ruleset: u32,
    pub(super) trail: Trail,
    /// Its decks lose what she finds.
    pub(super) map: Map,
    pub(super) route: Vec<usize>,
    pub(super) phase: Phase,
    pub(super) pack: Pack,
    pub(super) score: Score,
    pub(super) offer: Vec<Charm>,
    pub(super) wares: Vec<Ware>,
    pub(super) fights: Vec<Fight>,
    pub(super) ruins: Vec<cave::Game>,
    pub(super) night: Option<Night>,
}

impl Journey {
    pub fn new(ruleset: u32, class: Class, trail: Trail, map: Map) -> Result<Self, Flaw> {
        map.check()?;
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
        };
        journey.offer_charms(FULL_OFFER);
        Ok(journey)
    }

    /// What a player may know: no decks, and the night with every unknown nap at its worst.
    pub fn without_secrets(&self) -> Self {
        let mut seen = self.clone();
        (seen.map.charms, seen.map.encounters) = (Vec::new(), Vec::new());
        seen.night = self.night.as_ref().map(|night| night.view().night().clone());
        seen
    }

    pub fn ruleset(&self) -> u32 {
        self.ruleset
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
    pub fn ruins(&self) -> &[cave::Game] {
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

    /// The ruin that she is at.
    pub fn ruin(&self) -> Option<&cave::Game> {
        self.ruins.last().filter(|_| self.phase == Phase::Ruin)
    }

    /// All that she can choose now. A ruin goes on by itself until she has a say.
    pub fn legal(&self) -> Vec<Command> {
        let mut all: Vec<Command> = match self.phase {
            Phase::Loot => self.offer.iter().copied().map(Command::Take).collect(),
            Phase::Map => self.open_lanes().into_iter().map(Command::Go).collect(),
            Phase::Duel => Throw::ALL.map(Command::Throw).into(),
            Phase::Ruin if self.is_choosing_in_ruin(ANNALYN_SEAT) => {
                [cave::Choice::GoOn, cave::Choice::Leave].map(Command::Delve).into()
            }
            Phase::Trader => {
                self.wares.iter().copied().map(Command::Buy).chain([Command::Leave]).collect()
            }
            Phase::Encounter(it) => (0..it.options().len()).map(Command::Pick).collect(),
            Phase::Approach => [false, true].map(|dog| Command::Approach { dog }).into(),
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
            (_, Command::Drink(potion)) => self.pack.can_drink(potion),
            (Phase::Map, Command::Go(lane)) => {
                require(self.open_lanes().contains(&lane), Refusal::NoRoad)
            }
            (Phase::Loot, Command::Take(charm)) => {
                require(self.offer.contains(&charm), Refusal::NotOffered)
            }
            (Phase::Trader, Command::Buy(ware)) => self.can_buy(ware),
            (Phase::Encounter(encounter), Command::Pick(option)) => {
                let choice = encounter.options().get(option).ok_or(Refusal::NotOffered)?;
                require(self.pack.dog || !choice.needs_dog, Refusal::NoDog)?;
                self.pack.can_bear(&choice.lucky).and(self.pack.can_bear(&choice.unlucky))
            }
            (Phase::Approach, Command::Approach { dog }) => {
                require(self.pack.dog || !dog, Refusal::NoDog)
            }
            (Phase::Night, Command::Act(action)) => {
                self.night().ok_or(Refusal::NotNow)?.check(action).map_err(Refusal::Night)
            }
            (Phase::Trader, Command::Leave)
            | (Phase::Duel, Command::Throw(_))
            | (Phase::Ruin, Command::Delve(_)) => Ok(()),
            _ => Err(Refusal::NotNow),
        }
    }

    /// A refusal changes nothing.
    pub fn play(&mut self, next: Move) -> Result<Vec<Event>, Refusal> {
        self.check(next.command())?;
        let was_at_stop = !self.is_between_stops();
        let mut events = self.resolve(next)?;
        if was_at_stop && self.is_between_stops() {
            events.extend(self.pack.use_bonus(Stat::HealingPerStop, Change::healing));
        }
        Ok(events)
    }

    fn is_between_stops(&self) -> bool {
        matches!(self.phase, Phase::Map | Phase::Loot)
    }

    fn resolve(&mut self, next: Move) -> Result<Vec<Event>, Refusal> {
        match next {
            Move::Go(lane) => self.go(lane),
            Move::Drink(potion) => Ok(self.pack.drink(potion)),
            Move::Take(charm) => Ok(self.leave_with(&[Change::Charm(charm)])),
            Move::Buy(ware) => Ok(self.buy(ware)),
            Move::Leave => Ok(self.leave_with(&[])),
            Move::Pick { option, roll } => self.pick(option, roll),
            Move::Approach { dog, naps } => self.approach(dog, naps),
            Move::Throw(turn) => self.throw(turn),
            Move::Delve { leave, card } => self.delve(&leave, card.map(|card| card.0)),
            Move::Act(action) => self.act(action),
        }
    }

    /// Ends a stop with these changes.
    pub(super) fn leave_with(&mut self, changes: &[Change]) -> Vec<Event> {
        (self.phase, self.offer, self.wares) = (Phase::Map, Vec::new(), Vec::new());
        changes.iter().flat_map(|&change| self.apply(change)).collect()
    }

    pub(super) fn apply(&mut self, change: Change) -> Vec<Event> {
        match change {
            Change::AnyCharm => {
                let drawn = self.draw_charms(1).pop();
                drawn.map_or_else(Vec::new, |charm| self.apply(Change::Charm(charm)))
            }
            Change::Charm(charm) => {
                self.map.charms.retain(|&left| left != charm);
                self.pack.apply(change)
            }
            _ => self.pack.apply(change),
        }
    }

    /// The next charms of use to her. They go to the bottom of the deck until she takes one.
    pub(super) fn draw_charms(&mut self, count: usize) -> Vec<Charm> {
        let useful = self.map.charms.iter().filter(|charm| self.pack.dog || !charm.needs_dog);
        let drawn: Vec<Charm> = useful.copied().take(count).collect();
        self.map.charms.sort_by_key(|charm| drawn.contains(charm));
        drawn
    }

    pub(super) fn offer_charms(&mut self, count: usize) {
        self.offer = self.draw_charms(count);
        if !self.offer.is_empty() {
            self.phase = Phase::Loot;
        }
    }

    pub(super) fn earn(&mut self, part: Part, points: u32) -> Option<Event> {
        self.score.add(part, points);
        (points > 0).then_some(Event::Changed(Change::Points(points)))
    }

    pub(super) fn end(&mut self, ending: Ending) -> Event {
        self.phase = Phase::Over(ending);
        self.score.add(Part::Rescue, ending.points());
        if ending.is_won() {
            self.score.add(Part::Health, self.pack.annalyn.hp() / HP_PER_POINT);
        }
        Event::Ended(ending)
    }
}
