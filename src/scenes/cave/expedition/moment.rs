//! The game as far as the screen has told it. The rules are always ahead.

use super::script::{Beat, Cue};
use crate::modes::cave::rules::{Departure, Effect, Hazard, History, Round, Seats, Table};
use crate::ui::ease::span;

pub struct Moment<'a> {
    /// The cycle's rounds before the present one.
    pub earlier: &'a [Round],
    pub round: &'a Round,
    pub beat: Beat,
    pub progress: f32,
}

/// `amount` as a share of it arrives.
fn share(amount: u32, arrived: f32) -> u32 {
    (amount as f32 * arrived).round() as u32
}

impl<'a> Moment<'a> {
    pub fn new(game: &'a History, ((index, beat), progress): (Cue, f32)) -> Option<Self> {
        let round = game.rounds().get(index)?;
        let earlier =
            game.rounds().get((index + 1).checked_sub(round.number() as usize)?..index)?;
        Some(Self { earlier, round, beat, progress })
    }

    pub fn table(&self) -> &Table {
        &self.round.table
    }

    pub fn during(&self, beat: Beat) -> Option<f32> {
        (self.beat == beat && self.progress < 1.0).then_some(self.progress)
    }

    /// 0 before a beat, its progress during it, and 1 after.
    pub fn through(&self, beat: Beat) -> f32 {
        if self.beat == beat { self.progress } else { f32::from(u8::from(self.beat > beat)) }
    }

    pub fn departure(&self) -> Departure {
        self.round.departure.unwrap_or_default()
    }

    /// Those who have not yet been seen to leave.
    pub fn inside(&self) -> Seats {
        let gone = if self.banking() >= 1.0 { self.departure().leavers } else { Seats::NONE };
        self.table().inside() - gone
    }

    fn banking(&self) -> f32 {
        span(self.through(Beat::Leave), 0.4, 0.8)
    }

    /// The gems of this card that are still in the air: for each explorer, and for the path.
    fn in_flight(&self) -> (u32, u32) {
        let Effect::Shared { each, remainder } = self.round.effect else { return (0, 0) };
        let flying = 1.0 - span(self.through(Beat::Strike), 0.55, 0.95);
        (share(each, flying), share(remainder, flying))
    }

    pub fn haul(&self) -> u32 {
        let kept = 1.0 - span(self.through(Beat::Collapse), 0.1, 0.6);
        share(
            self.table().haul() - self.in_flight().0,
            if self.round.collapsed() { kept } else { 1.0 },
        )
    }

    pub fn carried(&self, seat: usize) -> u32 {
        let banking = if self.departure().leavers.contains(seat) { self.banking() } else { 0.0 };
        if self.table().inside().contains(seat) { share(self.haul(), 1.0 - banking) } else { 0 }
    }

    pub fn banked(&self, seat: usize) -> u32 {
        self.table().banked(seat) + share(self.round.banked_by(seat), self.banking())
    }

    pub fn path(&self) -> u32 {
        let Departure { leavers, from_path, .. } = self.departure();
        let taken = share(from_path * leavers.len() as u32, self.banking());
        self.table().path() - self.in_flight().1 - taken
    }

    /// The table as far as its card has been shown; none before a cycle's first.
    pub fn told(&self) -> Option<&Table> {
        let round = if self.beat < Beat::Strike { self.earlier.last()? } else { self.round };
        Some(&round.table)
    }

    /// How many lost treasures lie on the path, and their worth.
    pub fn lost(&self) -> (u8, u32) {
        let leaving = match self.beat {
            Beat::Leave => Some(self.round),
            Beat::Deeper | Beat::Turn => self.earlier.last(),
            _ => None,
        };
        let taken =
            leaving.and_then(|round| round.departure).is_some_and(|left| left.lost_treasures > 0);
        let table = self.told().filter(|_| !taken);
        table.map_or((0, 0), |table| (table.lost_on_path(), table.lost_worth()))
    }

    /// How often a hazard has come in this cycle.
    pub fn times_seen(&self, hazard: Hazard) -> usize {
        let again = self.striking() == Some(hazard) && self.round.collapsed();
        usize::from(self.told().is_some_and(|table| table.has_seen(hazard))) + usize::from(again)
    }

    /// The hazard of the present card, once it is out.
    pub fn striking(&self) -> Option<Hazard> {
        match self.round.effect {
            _ if self.beat < Beat::Strike => None,
            Effect::Warned(hazard) | Effect::Collapsed { hazard, .. } => Some(hazard),
            _ => None,
        }
    }

    pub fn collapse_percent(&self) -> u32 {
        self.told().map_or(0, crate::modes::cave::words::collapse_percent)
    }
}
