//! Where a replay stands, and how fast it goes.

use super::scene::ShowAfter;

pub const SPEEDS: [u8; 3] = [1, 2, 4];
/// Time to take in one move before the next.
const REST_SECONDS: f32 = 0.7;

pub struct Playback {
    pub ended: bool,
    /// The moves played, of `length`.
    pub at: usize,
    pub length: usize,
    show_after: ShowAfter,
    pub paused: bool,
    pub speed: usize,
    pub steps_asked: u32,
    rested: f32,
}

impl Playback {
    pub fn new(length: usize, show_after: ShowAfter) -> Self {
        let (ended, at, paused, speed, steps_asked, rested) = Default::default();
        Self { ended, at, length, show_after, paused, speed, steps_asked, rested }
    }

    pub fn seek(&mut self, moves: usize) -> ShowAfter {
        (self.at, self.ended, self.rested) = (moves.min(self.length), false, 0.0);
        self.show_after.clone()
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed].into()
    }

    pub fn take_move(&mut self, seconds: f32) -> bool {
        self.rested += seconds;
        let due = self.steps_asked > 0 || !self.paused && self.rested >= REST_SECONDS;
        if due {
            (self.steps_asked, self.rested) = (self.steps_asked.saturating_sub(1), 0.0);
        }
        due
    }
}
