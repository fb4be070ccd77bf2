//! A duel with its secrets: the order of her cards, the foe's habit, and the card that it has chosen.

use super::{Card, Charm, Event, Fighter, FoeId, HABIT_PERCENT, Habit, Played, Potion};
use super::{Powers, Rule, Source, Status, Table, Terms, Weapon};
use crate::duel::{Class, Side, Throw};
use crate::game::chance::{Chance, Stream};

const TELL_PERCENT: u8 = 16;
/// A liar talks this much more too.
const MORE_TELLS_PERCENT: u8 = 25;
/// How often a foe must keep to its habit before she has read it.
const TIMES_TO_READ: u32 = 2;

/// All that a duel begins with.
#[derive(Clone, Debug)]
pub struct Opening {
    pub class: Class,
    /// With any head start that she has.
    pub annalyn: Fighter,
    pub deck: Vec<Card>,
    pub charms: Vec<Charm>,
    pub gems: u32,
    pub dog: bool,
    pub foe: FoeId,
    pub foe_hp: u32,
    pub habit: Habit,
    /// How often she has seen it keep to that habit.
    pub times_seen: u32,
    /// What the trail gives every foe.
    pub hardships: &'static Powers,
    /// Every shuffle and every choice of the foe's follows from this.
    pub luck: u64,
}

#[cfg(test)]
impl Opening {
    pub fn sample(class: Class, foe: &str, luck: u64) -> Self {
        let (weapon, foe) = (Weapon::of(class), FoeId::named(foe));
        Self {
            class,
            annalyn: Fighter::new(weapon.hp, weapon.hp),
            deck: weapon.deck.iter().map(|&kind| kind.into()).collect(),
            charms: Vec::new(),
            gems: 5,
            dog: true,
            foe,
            foe_hp: foe.hp,
            habit: Habit::ALL[luck as usize % Habit::ALL.len()],
            times_seen: 0,
            hardships: const { &Powers { triggers: Vec::new(), rules: Vec::new() } },
            luck,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    NoSuchCard,
    Webbed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardDuel {
    pub(super) terms: Terms,
    pub(super) table: Table,
    /// She draws from its end.
    pub(super) draw_pile: Vec<Card>,
    pub(super) discards: Vec<Card>,
    pub(super) spent: Vec<Card>,
    pub(super) history: Vec<Played>,
    pub(super) passed_over: Vec<Option<Card>>,
    pub(super) edge: Option<(Side, Class)>,
    habit: Habit,
    times_seen: u32,
    luck: u64,
    shuffles: u64,
}

impl CardDuel {
    /// Also returns what happens before the first turn.
    pub fn begin(opening: Opening) -> (Self, Vec<Event>) {
        let Opening { class, foe, foe_hp, habit, times_seen, luck, .. } = opening;
        let mut terms = Terms::new(foe, opening.dog);
        let edge = foe.class.and_then(|theirs| {
            let sides = [(Side::Player, class, theirs), (Side::Rival, theirs, class)];
            sides.into_iter().find(|it| it.1.outranks(it.2)).map(|(side, class, _)| (side, class))
        });
        if let Some((side, class)) = edge {
            terms.add(side, Source::Edge(side), &Weapon::of(class).entry().edge);
        }
        terms.add(Side::Rival, Source::Trail, opening.hardships);
        for charm in opening.charms {
            terms.add(Side::Player, Source::Charm(charm), &charm.entry().powers);
        }
        let mut duel = Self {
            terms,
            table: Table::new(opening.annalyn, Fighter::new(foe_hp, foe_hp), opening.gems),
            draw_pile: Vec::new(),
            discards: opening.deck,
            spent: Vec::new(),
            history: Vec::new(),
            passed_over: Vec::new(),
            edge,
            habit,
            times_seen,
            luck,
            shuffles: 0,
        };
        let mut events = Vec::new();
        duel.table.begin(&duel.terms, &mut events);
        duel.move_cards(&mut events);
        (duel, events)
    }

    /// With a weapon's first deck, and the dog.
    #[cfg(test)]
    pub fn sample(class: Class, foe: &str, luck: u64) -> Self {
        Self::begin(Opening::sample(class, foe, luck)).0
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn foe(&self) -> FoeId {
        self.terms.foe
    }

    /// It still knows which cards she can play, and nothing that a view doesn't.
    pub fn without_secrets(&self) -> Self {
        let mut seen = Self { habit: Habit::ALL[0], luck: 0, times_seen: 0, ..self.clone() };
        seen.draw_pile.sort_by_key(Card::order);
        seen
    }

    pub fn times_seen(&self) -> u32 {
        self.times_seen
    }

    pub fn check(&self, slot: usize) -> Result<(), Refusal> {
        if self.table.winner().is_some() {
            Err(Refusal::Over)
        } else if self.table.hand.get(slot).is_none_or(Option::is_none) {
            Err(Refusal::NoSuchCard)
        } else if !self.table.can_play(&self.terms, slot) {
            Err(Refusal::Webbed)
        } else {
            Ok(())
        }
    }

    pub fn play(&mut self, slot: usize) -> Result<Vec<Event>, Refusal> {
        self.check(slot)?;
        let (shown, was_read) = (self.shown(), self.read_habit().is_some());
        let chosen = self.chosen(&shown);
        let foe = *shown.get(chosen).ok_or(Refusal::NoSuchCard)?;
        self.times_seen += u32::from(self.habit.pick(&shown, self.table.last) == Some(chosen));
        let mut events = Vec::new();
        self.table.play(&self.terms, slot, foe, &mut events);
        self.history.extend(self.table.last);
        self.passed_over.push(shown.iter().copied().find(|card| *card != foe));
        self.move_cards(&mut events);
        let is_news = !was_read && self.table.winner().is_none();
        events.extend(self.read_habit().filter(|_| is_news).map(Event::HabitRead));
        Ok(events)
    }

    /// It takes no turn.
    pub fn drink(&mut self, potion: Potion) -> Result<Vec<Event>, Refusal> {
        if self.table.winner().is_some() {
            return Err(Refusal::Over);
        }
        let mut events = Vec::new();
        self.table.drink(&self.terms, potion, &mut events);
        self.move_cards(&mut events);
        Ok(events)
    }

    /// Puts away the cards that these events name, and fills her hand.
    fn move_cards(&mut self, events: &mut Vec<Event>) {
        let spends = !self.terms.has(Rule::NothingSpent);
        for &event in events.iter() {
            match event {
                Event::Played { card, .. } if card.kind.once && spends => self.spent.push(card),
                Event::Played { card, .. } | Event::Discarded { card, .. } => {
                    self.discards.push(card);
                }
                Event::Cursed(card) => {
                    let place = self.shuffler().below(self.draw_pile.len() as u32 + 1);
                    self.draw_pile.insert(place as usize, card);
                }
                _ => {}
            }
        }
        for slot in 0..self.terms.hand_size() {
            if self.table.hand[slot].is_none() && self.table.winner().is_none() {
                self.draw(slot, events);
            }
        }
    }

    /// With nothing else left to draw, even her spent cards come back.
    fn draw(&mut self, slot: usize, events: &mut Vec<Event>) {
        if self.draw_pile.is_empty() {
            let pile = if self.discards.is_empty() { &mut self.spent } else { &mut self.discards };
            self.draw_pile = std::mem::take(pile);
            self.shuffler().shuffle(&mut self.draw_pile);
            events.push(Event::Shuffled);
        }
        if let Some(place) = self.next_draw() {
            let card = self.draw_pile.remove(place);
            self.table.deal(slot, card);
            events.push(Event::Drew { slot, card });
        }
    }

    /// The top card, unless it would fill her hand with one throw and the pile has another.
    fn next_draw(&self) -> Option<usize> {
        let held: Vec<Throw> = self.table.hand.iter().flatten().map(|it| it.card.throw()).collect();
        let has_room = held.len() + 1 < self.terms.hand_size();
        let varies = |card: &Card| has_room || held.iter().any(|&throw| throw != card.throw());
        self.draw_pile.iter().rposition(varies).or(self.draw_pile.len().checked_sub(1))
    }

    fn shuffler(&mut self) -> Chance {
        self.shuffles += 1;
        Chance::at(self.luck, Stream::Rules, self.shuffles)
    }

    /// The foe's cards in a turn, if its phase and its stun stay as they are.
    pub(super) fn shown_in(&self, turn: u32) -> Vec<Card> {
        let (table, chance) =
            (&self.table, &mut Chance::at(self.luck, Stream::Layout, turn.into()));
        let mut pair = self.foe().pair(table.phase, table.heavy_in(&self.terms, turn) == 0, chance);
        if table.fighter(Side::Rival).has(Status::Stunned) > turn - table.turn {
            pair.truncate(1);
        }
        pair
    }

    pub(super) fn shown(&self) -> Vec<Card> {
        self.shown_in(self.table.turn)
    }

    /// It follows from the luck and the turn, so it is fixed before she chooses.
    pub(super) fn chosen(&self, shown: &[Card]) -> usize {
        let chance = &mut Chance::at(self.luck, Stream::Bots, self.table.turn.into());
        match self.habit.pick(shown, self.table.last) {
            Some(place) if chance.percent(HABIT_PERCENT) => place,
            Some(place) => 1 - place,
            None => chance.below(shown.len() as u32) as usize,
        }
    }

    pub(super) fn tell(&self, shown: &[Card]) -> Option<Throw> {
        let has = |rule| self.table.has_rule(&self.terms, rule);
        let talkers = [Rule::MoreTells, Rule::Lies].into_iter().filter(|&rule| has(rule)).count();
        let percent = TELL_PERCENT + talkers as u8 * MORE_TELLS_PERCENT;
        let chance = &mut Chance::at(self.luck, Stream::Bots, 1 << 32 | u64::from(self.table.turn));
        let speaks = chance.percent(percent / (1 + u8::from(has(Rule::Wary))));
        let named = shown.get(self.chosen(shown) ^ usize::from(has(Rule::Lies)))?;
        (speaks && shown.len() > 1 && !has(Rule::NoTells)).then_some(named.throw())
    }

    /// How many more times it must keep to its habit.
    pub(super) fn to_read(&self) -> u32 {
        let wary = self.table.has_rule(&self.terms, Rule::Wary);
        let times = if self.terms.has(Rule::HabitsKnown) { 0 } else { TIMES_TO_READ };
        (times * (1 + u32::from(wary))).saturating_sub(self.times_seen)
    }

    pub(super) fn read_habit(&self) -> Option<Habit> {
        (self.to_read() == 0).then_some(self.habit)
    }
}
