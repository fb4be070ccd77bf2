//! Where a replay stands, and how fast it goes.

pub const SPEEDS: [u8; 3] = [1, 2, 4];
/// Time to take in one move before the next.
const REST_SECONDS: f32 = 0.7;

#[derive(Default)]
pub struct Playback {
    pub ended: bool,
    /// The moves played, of `length`.
    pub at: usize,
    pub length: usize,
    pub paused: bool,
    pub speed: usize,
    pub steps_asked: u32,
    rested: f32,
}

impl Playback {
    pub fn new(length: usize) -> Self {
        Self { length, ..Self::default() }
    }

    pub fn seek(&mut self, moves: usize) {
        (self.at, self.ended, self.rested) = (moves.min(self.length), false, 0.0);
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
