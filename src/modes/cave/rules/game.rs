//! The table and how it came to be. All of it is public knowledge.

use super::{Card, Departure, Effect, Phase, Refusal, Rules, Seats, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// While choices are due, it means that everybody inside went on.
    Draw(Card),
    Leave(Seats),
}

/// One card and the choices after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// The table that the explorers chose at; for a card that ended the cycle, the one it hit.
    pub table: Table,
    pub card: Card,
    pub effect: Effect,
    /// None while the choices are pending, and after a collapse.
    pub departure: Option<Departure>,
}

impl Round {
    pub fn collapsed(&self) -> bool {
        matches!(self.effect, Effect::Collapsed { .. })
    }

    pub fn ends_cycle(&self) -> bool {
        self.collapsed() || self.departure.is_some_and(|departure| departure.stayers.is_empty())
    }

    /// Which card of its cycle this is, from 1.
    pub fn number(&self) -> u32 {
        self.table.depth() + u32::from(self.collapsed())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    table: Table,
    rounds: Vec<Round>,
}

impl Game {
    pub fn new(rules: Rules, seats: usize) -> Result<Self, Refusal> {
        Ok(Self { table: Table::new(rules, seats)?, rounds: Vec::new() })
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Every round so far, on through the cycles.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// A refused move changes nothing.
    pub fn play(&mut self, played: Move) -> Result<(), Refusal> {
        match played {
            Move::Leave(_) if self.rounds.last().is_some_and(Round::collapsed) => {
                Err(Refusal::LeavesAfterCollapse)
            }
            Move::Leave(leavers) => self.reveal(leavers).map(drop),
            Move::Draw(card) => {
                if self.table.phase() == Phase::ChoicesDue {
                    let mut trial = self.table;
                    trial.reveal(Seats::NONE).and_then(|_| trial.draw(card))?;
                    self.reveal(Seats::NONE)?;
                }
                self.draw(card).map(drop)
            }
        }
    }

    pub fn draw(&mut self, card: Card) -> Result<Effect, Refusal> {
        let before = self.table;
        let effect = self.table.draw(card)?;
        let table = if matches!(effect, Effect::Collapsed { .. }) { before } else { self.table };
        self.rounds.push(Round { table, card, effect, departure: None });
        Ok(effect)
    }

    pub fn reveal(&mut self, leavers: Seats) -> Result<Departure, Refusal> {
        let departure = self.table.reveal(leavers)?;
        if let Some(round) = self.rounds.last_mut() {
            round.departure = Some(departure);
        }
        Ok(departure)
    }
}
