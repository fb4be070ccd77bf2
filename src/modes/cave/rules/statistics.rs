//! What the rounds of a game add up to.

use super::{History, Round, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statistic {
    /// The most cards faced in one cycle.
    Deepest,
    /// The most points banked at once.
    BestHaul,
    /// Gems lost to hazards, in all.
    MostLost,
    LostTreasures,
}

impl Statistic {
    pub const ALL: [Self; 4] = [Self::Deepest, Self::BestHaul, Self::MostLost, Self::LostTreasures];

    pub fn id(self) -> &'static str {
        match self {
            Self::Deepest => "deepest",
            Self::BestHaul => "best-haul",
            Self::MostLost => "most-lost",
            Self::LostTreasures => "lost-treasures",
        }
    }
}

impl Round {
    pub fn banked_by(&self, seat: usize) -> u32 {
        let left = self.departure.filter(|departure| departure.leavers.contains(seat));
        left.map_or(0, |departure| departure.banked_each())
    }

    pub fn lost_by(&self, seat: usize) -> u32 {
        if self.collapsed() { self.table.carried(seat) } else { 0 }
    }
}

impl History {
    pub fn rounds_of(&self, cycle: u8) -> impl Iterator<Item = &Round> {
        self.rounds().iter().filter(move |round| round.table.cycle() == cycle)
    }

    pub fn banked_in(&self, cycle: u8, seat: usize) -> u32 {
        self.rounds_of(cycle).map(|round| round.banked_by(seat)).sum()
    }

    pub fn caught_in(&self, cycle: u8, seat: usize) -> bool {
        self.rounds_of(cycle).any(|round| round.collapsed() && round.table.inside().contains(seat))
    }

    /// Every seat, best first.
    pub fn ranking(&self) -> Vec<usize> {
        let mut seats: Vec<usize> = (0..self.table().seats()).collect();
        seats.sort_by_key(|&seat| self.table().place(seat));
        seats
    }

    fn figure(&self, statistic: Statistic, seat: usize) -> u32 {
        let faced = self.rounds().iter().filter(|round| round.table.inside().contains(seat));
        match statistic {
            Statistic::Deepest => faced.map(Round::number).max().unwrap_or(0),
            Statistic::BestHaul => faced.map(|round| round.banked_by(seat)).max().unwrap_or(0),
            Statistic::MostLost => faced.map(|round| round.lost_by(seat)).sum(),
            Statistic::LostTreasures => self.table().lost_taken(seat).into(),
        }
    }

    /// Who leads a statistic, and with what figure. None while all stand at 0.
    pub fn leaders(&self, statistic: Statistic) -> Option<(Seats, u32)> {
        let seats = 0..self.table().seats();
        let best = seats.clone().map(|seat| self.figure(statistic, seat)).max()?;
        let leaders = seats.filter(|&seat| self.figure(statistic, seat) == best);
        (best > 0).then(|| (leaders.collect(), best))
    }
}
