//! The table and how it came to be. All of it is public knowledge.

use super::{Card, Departure, Effect, MAX_SEATS, Phase, Refusal, Rules, Seats, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// While choices are due, it means that everybody inside went on.
    Draw(Card),
    Leave(Seats),
    /// The host ends the game early. Those inside leave together first.
    Stop,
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
pub struct History {
    table: Table,
    rounds: Vec<Round>,
    /// How many rounds `forget_past` has let go.
    forgotten: usize,
    /// The first cycle of each latecomer. They have the last seats.
    latecomers: Vec<u8>,
    stopped: bool,
}

impl History {
    pub fn new(rules: Rules, seats: usize) -> Result<Self, Refusal> {
        let table = Table::new(rules, seats)?;
        Ok(Self { table, rounds: Vec::new(), forgotten: 0, latecomers: Vec::new(), stopped: false })
    }

    /// The first cycle that has not begun, if there is one and a seat is free.
    pub fn next_entry(&self) -> Option<u8> {
        let cycle = self.table.cycle() + u8::from(self.table.depth() > 0);
        let has_room = self.table.seats() < MAX_SEATS && !self.table.is_over();
        (has_room && cycle <= self.table.rules().cycles()).then_some(cycle)
    }

    /// Adds a seat that plays from `cycle` on.
    pub fn seat_latecomer(&mut self, cycle: u8) -> Result<(), Refusal> {
        if self.next_entry().is_none_or(|next| cycle < next || cycle > self.table.rules().cycles())
        {
            return Err(Refusal::NoEntry(cycle));
        }
        self.latecomers.push(cycle);
        self.table.add_seat();
        self.admit();
        Ok(())
    }

    pub fn latecomers(&self) -> &[u8] {
        &self.latecomers
    }

    pub fn first_cycle(&self, seat: usize) -> u8 {
        let late = seat.checked_sub(self.table.seats() - self.latecomers.len());
        late.and_then(|late| self.latecomers.get(late)).copied().unwrap_or(1)
    }

    fn admit(&mut self) {
        let has_come = |&seat: &usize| self.first_cycle(seat) <= self.table.cycle();
        self.table.admit((0..self.table.seats()).filter(has_come).collect());
    }

    /// Whether it ended with cycles unplayed.
    pub fn was_stopped(&self) -> bool {
        self.stopped
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Every round so far, on through the cycles.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn cards_drawn(&self) -> usize {
        self.forgotten + self.rounds.len()
    }

    /// Keeps only the last round, which is all that the rules need. A round is ten times the size
    /// of its text in a file.
    pub fn forget_past(&mut self) {
        self.forgotten += self.rounds.drain(..self.rounds.len().saturating_sub(1)).len();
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
            Move::Stop if self.table.is_over() => Err(Refusal::Over),
            Move::Stop => {
                if self.table.depth() > 0 {
                    self.reveal(self.table.inside())?;
                }
                self.stopped = !self.table.is_over();
                self.table.stop();
                Ok(())
            }
        }
    }

    pub fn draw(&mut self, card: Card) -> Result<Effect, Refusal> {
        let before = self.table;
        let effect = self.table.draw(card)?;
        let table = if matches!(effect, Effect::Collapsed { .. }) { before } else { self.table };
        self.rounds.push(Round { table, card, effect, departure: None });
        self.admit();
        Ok(effect)
    }

    pub fn reveal(&mut self, leavers: Seats) -> Result<Departure, Refusal> {
        let departure = self.table.reveal(leavers)?;
        if let Some(round) = self.rounds.last_mut() {
            round.departure = Some(departure);
        }
        self.admit();
        Ok(departure)
    }
}
