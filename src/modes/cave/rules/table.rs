//! All that the explorers can see. It is `Copy` and never allocates, so bots can roll it out.

use super::deck::Deck;
use super::{Card, Hazard, MAX_SEATS, MIN_SEATS, Refusal, Rules, Scoring, Seats};
use crate::game::chance::Chance;

const EARLY_WORTH: u32 = 5;
const LATE_WORTH: u32 = 10;
/// How many cycles, or under classic scoring lost treasures, go for `EARLY_WORTH`.
const EARLY: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    CardDue,
    ChoicesDue,
    Over,
}

/// What a card did to those inside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Shared {
        each: u32,
        remainder: u32,
    },
    /// The first hazard of its kind.
    Warned(Hazard),
    /// The second, which ends the cycle.
    Collapsed {
        hazard: Hazard,
        lost_each: u32,
    },
    /// A lost treasure adds `worth` to what a lone leaver would take.
    Found {
        worth: u32,
    },
}

/// What the revealed choices did. The amounts are for each leaver.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Departure {
    pub leavers: Seats,
    pub stayers: Seats,
    pub carried: u32,
    pub from_path: u32,
    pub lost_treasures: u8,
    pub lost_worth: u32,
}

impl Departure {
    pub fn banked_each(&self) -> u32 {
        self.carried + self.from_path + self.lost_worth
    }
}

/// When a cycle ends, the table is at once that of the next cycle before its first card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    rules: Rules,
    seats: u8,
    cycle: u8,
    phase: Phase,
    deck: Deck,
    depth: u32,
    inside: Seats,
    /// Those inside entered together and shared alike, so one number serves them all.
    haul: u32,
    path: u32,
    lost_on_path: u8,
    lost_worth: u32,
    banked: [u32; MAX_SEATS],
    lost_taken: [u8; MAX_SEATS],
}

impl Table {
    pub fn new(rules: Rules, seats: usize) -> Result<Self, Refusal> {
        if !(MIN_SEATS..=MAX_SEATS).contains(&seats) {
            return Err(Refusal::Explorers(seats));
        }
        Ok(Self {
            rules,
            seats: seats as u8,
            cycle: 1,
            phase: Phase::CardDue,
            deck: Deck::new(rules),
            depth: 0,
            inside: Seats::first(seats),
            haul: 0,
            path: 0,
            lost_on_path: 0,
            lost_worth: 0,
            banked: [0; MAX_SEATS],
            lost_taken: [0; MAX_SEATS],
        })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn seats(&self) -> usize {
        usize::from(self.seats)
    }

    /// From 1.
    pub fn cycle(&self) -> u8 {
        self.cycle
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    /// Cards drawn in this cycle.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    pub fn inside(&self) -> Seats {
        self.inside
    }

    /// What each explorer inside carries.
    pub fn haul(&self) -> u32 {
        self.haul
    }

    pub fn carried(&self, seat: usize) -> u32 {
        if self.inside.contains(seat) { self.haul } else { 0 }
    }

    pub fn banked(&self, seat: usize) -> u32 {
        self.banked.get(seat).copied().unwrap_or(0)
    }

    /// Lost treasures that `seat` has carried out.
    pub fn lost_taken(&self, seat: usize) -> u8 {
        self.lost_taken.get(seat).copied().unwrap_or(0)
    }

    pub fn path(&self) -> u32 {
        self.path
    }

    pub fn lost_on_path(&self) -> u8 {
        self.lost_on_path
    }

    /// What the lost treasures on the path would bring a lone leaver.
    pub fn lost_worth(&self) -> u32 {
        self.lost_worth
    }

    pub fn has_seen(&self, hazard: Hazard) -> bool {
        self.deck.has_seen(hazard)
    }

    /// False once the board-game deck has run out of this hazard.
    pub fn can_bring(&self, hazard: Hazard) -> bool {
        self.deck.can_bring(hazard)
    }

    /// How many cards of the board-game deck are face down. The other decks have no end.
    pub fn cards_left(&self) -> Option<u32> {
        self.rules.scoring().map(|_| self.deck.pile_size())
    }

    /// How many of those are this hazard.
    pub fn copies_left(&self, hazard: Hazard) -> Option<u8> {
        self.rules.scoring().map(|_| self.deck.copies(hazard))
    }

    pub fn hazards_seen(&self) -> impl Iterator<Item = Hazard> {
        Hazard::ALL.into_iter().filter(|&hazard| self.has_seen(hazard))
    }

    /// The chance, 0 to 1, that the next card ends the cycle.
    pub fn collapse_chance(&self) -> f64 {
        self.deck.collapse_chance()
    }

    /// A next card at random, which `draw` will accept. Who leaves has no bearing on it.
    pub fn pick_card(&self, chance: &mut Chance) -> Card {
        self.deck.pick(chance)
    }

    /// 1 for the leaders; those who tie share a place.
    pub fn place(&self, seat: usize) -> usize {
        let tie_break = |seat| self.rules.scoring().map(|_| self.lost_taken(seat));
        let merit = |seat| (self.banked(seat), tie_break(seat));
        1 + (0..self.seats()).filter(|&other| merit(other) > merit(seat)).count()
    }

    /// Nobody until the game is over.
    pub fn winners(&self) -> Seats {
        (0..self.seats()).filter(|&seat| self.is_over() && self.place(seat) == 1).collect()
    }

    /// The winners, unless nobody brought anything out.
    pub fn champions(&self) -> Seats {
        self.winners().iter().filter(|&seat| self.banked(seat) > 0).collect()
    }

    fn expect(&self, phase: Phase) -> Result<(), Refusal> {
        match self.phase {
            present if present == phase => Ok(()),
            Phase::CardDue => Err(Refusal::CardDue),
            Phase::ChoicesDue => Err(Refusal::ChoicesDue),
            Phase::Over => Err(Refusal::Over),
        }
    }

    pub fn draw(&mut self, card: Card) -> Result<Effect, Refusal> {
        self.expect(Phase::CardDue)?;
        let repeated = matches!(card, Card::Hazard(hazard) if self.has_seen(hazard));
        self.deck.take(card)?;
        self.depth += 1;
        self.phase = Phase::ChoicesDue;
        Ok(match card {
            Card::Treasure(gems) => {
                let explorers = self.inside.len() as u32;
                let (each, remainder) = (gems / explorers, gems % explorers);
                self.haul += each;
                self.path += remainder;
                Effect::Shared { each, remainder }
            }
            Card::Hazard(hazard) if repeated => {
                let lost_each = self.haul;
                self.end_cycle();
                Effect::Collapsed { hazard, lost_each }
            }
            Card::Hazard(hazard) => Effect::Warned(hazard),
            Card::LostTreasure(printed) => {
                let worth = printed.unwrap_or_else(|| self.next_unprinted_worth());
                self.lost_on_path += 1;
                self.lost_worth += worth;
                Effect::Found { worth }
            }
        })
    }

    /// Those on the path are carried out together or never, so their order is known already.
    fn next_unprinted_worth(&self) -> u32 {
        let number = match self.rules.scoring() {
            Some(Scoring::Classic) => self.lost_taken.iter().sum::<u8>() + self.lost_on_path + 1,
            _ => self.cycle,
        };
        if number <= EARLY { EARLY_WORTH } else { LATE_WORTH }
    }

    /// Shows all choices at once: `leavers` leave, and the others inside go on.
    pub fn reveal(&mut self, leavers: Seats) -> Result<Departure, Refusal> {
        self.expect(Phase::ChoicesDue)?;
        if let Some(seat) = (leavers - self.inside).iter().next() {
            return Err(Refusal::NotInside(seat));
        }
        self.phase = Phase::CardDue;
        self.inside = self.inside - leavers;
        let mut departure = Departure { leavers, stayers: self.inside, ..Departure::default() };
        if leavers.is_empty() {
            return Ok(departure);
        }
        departure.carried = self.haul;
        departure.from_path = self.path / leavers.len() as u32;
        self.path %= leavers.len() as u32;
        if leavers.len() == 1 {
            departure.lost_treasures = std::mem::take(&mut self.lost_on_path);
            departure.lost_worth = std::mem::take(&mut self.lost_worth);
        }
        for seat in leavers.iter() {
            self.banked[seat] += departure.banked_each();
            self.lost_taken[seat] += departure.lost_treasures;
        }
        if self.inside.is_empty() {
            self.end_cycle();
        }
        Ok(departure)
    }

    /// A new seat, whose explorer is not inside.
    pub(super) fn add_seat(&mut self) {
        self.seats += 1;
    }

    /// Before a cycle's first card, says who goes in.
    pub(super) fn admit(&mut self, party: Seats) {
        if self.depth == 0 && !self.is_over() {
            self.inside = party;
        }
    }

    /// Between two cycles, makes the one just played the last.
    pub(super) fn stop(&mut self) {
        if !self.is_over() {
            (self.phase, self.inside) = (Phase::Over, Seats::NONE);
            self.cycle = (self.cycle - 1).max(1);
        }
    }

    fn end_cycle(&mut self) {
        (self.depth, self.haul, self.path, self.lost_on_path, self.lost_worth) = (0, 0, 0, 0, 0);
        if self.cycle == self.rules.cycles() {
            (self.phase, self.inside) = (Phase::Over, Seats::NONE);
        } else {
            (self.phase, self.inside) = (Phase::CardDue, Seats::first(self.seats()));
            self.cycle += 1;
        }
        self.deck.reshuffle(self.cycle);
    }
}
