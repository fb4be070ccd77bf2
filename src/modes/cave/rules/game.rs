//! The table and how it came to be. All of it is public knowledge.

use super::{Card, Departure, Effect, Phase, Refusal, Rules, Seats, Table};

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

    /// The same game before its first card.
    pub fn rewound(&self) -> Self {
        let start = Table::new(self.table.rules(), self.table.seats());
        Self { table: start.unwrap_or(self.table), rounds: Vec::new() }
    }

    /// Plays the next move of `whole`, of which this is the beginning: a cycle's first card, or
    /// a reveal and the card after it. Past its end, nothing.
    pub fn follow(&mut self, whole: &Self) -> Option<()> {
        if self.table.phase() == Phase::ChoicesDue {
            let departure = whole.rounds.get(self.rounds.len() - 1)?.departure?;
            if self.reveal(departure.leavers).ok()?.stayers.is_empty() {
                return Some(());
            }
        }
        self.draw(whole.rounds.get(self.rounds.len())?.card).ok().map(drop)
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
