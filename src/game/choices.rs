//! The seats' commands, while they are secret.

use super::seats::{MAX_SEATS, Seats};

/// It has no `Debug` or `PartialEq`, as either would give a choice away.
#[derive(Clone)]
pub struct Choices<C>([Option<C>; MAX_SEATS]);

impl<C> Default for Choices<C> {
    fn default() -> Self {
        Self(std::array::from_fn(|_| None))
    }
}

impl<C> Choices<C> {
    pub fn of(&self, seat: usize) -> Option<&C> {
        self.0.get(seat)?.as_ref()
    }

    pub(super) fn set(&mut self, seat: usize, command: Option<C>) {
        if let Some(place) = self.0.get_mut(seat) {
            *place = command;
        }
    }

    pub(super) fn made(&self) -> Seats {
        (0..MAX_SEATS).filter(|&seat| self.of(seat).is_some()).collect()
    }
}
