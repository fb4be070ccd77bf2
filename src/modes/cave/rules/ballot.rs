//! Secret choices. A ballot tells who has chosen, and what only once everybody has.

use super::{Refusal, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Choice {
    GoOn,
    Leave,
}

/// It has no `Debug` or `PartialEq`, as either would give a choice away.
#[derive(Clone, Default)]
pub struct Ballot {
    voters: Seats,
    ready: Seats,
    leavers: Seats,
}

impl Ballot {
    pub fn new(voters: Seats) -> Self {
        Self { voters, ..Self::default() }
    }

    /// A later choice of the same seat replaces the earlier one.
    pub fn cast(&mut self, seat: usize, choice: Choice) -> Result<(), Refusal> {
        if !self.voters.contains(seat) {
            return Err(Refusal::NotInside(seat));
        }
        self.ready = self.ready.with(seat);
        self.leavers = match choice {
            Choice::GoOn => self.leavers - Seats::only(seat),
            Choice::Leave => self.leavers.with(seat),
        };
        Ok(())
    }

    /// Those who have yet to choose.
    pub fn waiting(&self) -> Seats {
        self.voters - self.ready
    }

    /// The leavers, once the last choice is in.
    pub fn open(&self) -> Option<Seats> {
        self.waiting().is_empty().then_some(self.leavers)
    }
}
