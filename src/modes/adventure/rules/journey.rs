//! One run: where she is, and which move may come next.

use super::card_duels::Meeting;
use super::cards::{Card, CardDuel, Rarity, Table};
use super::rewards::Due;
use super::score::{HP_PER_POINT, POINTS_PER_GEM_LEFT, POINTS_PER_POTION_LEFT};
use super::{
    ANNALYN_SEAT, Change, Charm, Command, Encounter, Ending, Event, Fight, Flaw, Map, Move, Pack,
    Part, Place, Refusal, Region, Score, Stat, Trail, Ware,
};
use super::{DeckWork, Feat, REROLL_PRICE};
use crate::duel::{Class, Throw};
use crate::game::chance::{Chance, Stream};
use crate::modes::cave::rules as cave;
use crate::modes::rescue::rules::{Action, Night};

/// How many charms she chooses from at home, and after a guardian.
pub(super) const FULL_OFFER: usize = 3;
/// With cards, what she gets for a potion that her belt has no room for.
const GEMS_FOR_A_POTION: i32 = 2;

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
    // The rest is used only with cards.
    pub(super) card_duel: Option<CardDuel>,
    pub(super) meetings: Vec<Meeting>,
    pub(super) due: Vec<Due>,
    pub(super) cards: Vec<Card>,
    /// How those cards were drawn: the least rarity, and whether one for each build.
    pub(super) reward: (Rarity, bool),
    /// How often cards have been drawn at this stop.
    pub(super) draws: usize,
    /// Where she goes back to if she does no work on her deck.
    pub(super) came_from: Option<Phase>,
    pub(super) depth: usize,
    pub(super) removals: u32,
    pub(super) feats: Vec<Feat>,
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
            card_duel: None,
            meetings: Vec::new(),
            due: Vec::new(),
            cards: Vec::new(),
            reward: (Rarity::Common, false),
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

    pub fn forget_past_cards(&mut self) {
        self.ruins.last_mut().into_iter().for_each(cave::Game::forget_past);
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

    /// Ends a stop with these changes.
    pub(super) fn leave_with(&mut self, changes: &[Change]) -> Vec<Event> {
        (self.phase, self.offer, self.wares) = (Phase::Map, Vec::new(), Vec::new());
        self.cards.clear();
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
            Change::Potion(potion) if self.has_cards() => {
                let has_room = self.pack.potions.len() < Pack::MOST_POTIONS;
                let kept = potion.under(self.ruleset).filter(|_| has_room);
                self.pack.apply(kept.map_or(Change::Gems(GEMS_FOR_A_POTION), Change::Potion))
            }
            Change::Offer(rarity) => self.put_off(Due::Cards(rarity)),
            Change::Work(work) => self.put_off(Due::Work(work)),
            Change::Removed(_) => {
                self.note_removal();
                self.pack.apply(change)
            }
            _ => self.pack.apply(change),
        }
    }

    fn put_off(&mut self, due: Due) -> Vec<Event> {
        self.due.push(due);
        Vec::new()
    }

    /// With cards: chance that follows from the map's luck and the stop.
    pub(super) fn chance(&self, stream: Stream, count: usize) -> Chance {
        let stop = self.route.len() * Map::LANES + self.route.last().unwrap_or(&0);
        Chance::at(self.map.luck.into(), stream, (stop as u64) << 32 | count as u64)
    }

    /// The next charms of use to her. They go to the bottom of the deck until she takes one.
    pub(super) fn draw_charms(&mut self, count: usize) -> Vec<Charm> {
        let (ahead, class) = (Region::of(self.route.len()), self.pack.annalyn.class());
        let is_useful =
            |it: &&Charm| (self.pack.dog || !it.needs_dog) && it.is_found_in(ahead, class);
        let useful = self.map.charms.iter().filter(is_useful);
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
        if self.has_cards() {
            let gems = self.pack.gems.saturating_mul(POINTS_PER_GEM_LEFT);
            self.score.add(Part::Leftovers, gems);
            self.score
                .add(Part::Leftovers, self.pack.potions.len() as u32 * POINTS_PER_POTION_LEFT);
        }
        self.note_ending(ending);
        Event::Ended(ending)
    }
}
