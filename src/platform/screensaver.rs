//! Lets the screensaver run, except during play that the desktop can't notice.

use std::time::{Duration, Instant};

/// The screen stays on for this long after such play.
const GRACE: Duration = Duration::from_secs(300);
/// A move this long after the last key or click came from elsewhere: a phone, or a replay.
const AWAY: Duration = Duration::from_secs(30);

pub struct Screensaver {
    desk_used: Instant,
    held_until: Instant,
}

impl Screensaver {
    pub fn new(now: Instant) -> Self {
        Self { desk_used: now, held_until: now }
    }

    pub fn note_key_or_mouse(&mut self, now: Instant) {
        *self = Self::new(now);
    }

    pub fn note_pad(&mut self, now: Instant) {
        self.held_until = now + GRACE;
    }

    pub fn note_move(&mut self, now: Instant) {
        if now > self.desk_used + AWAY {
            self.held_until = now + GRACE;
        }
    }

    pub fn may_run(&self, now: Instant) -> bool {
        now >= self.held_until
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_play_away_from_the_desk_holds_it_off_and_only_for_a_while() {
        let start = Instant::now();
        let at = |seconds| start + Duration::from_secs(seconds);
        let mut saver = Screensaver::new(start);
        saver.note_move(at(5));
        assert!(saver.may_run(at(5)));
        saver.note_pad(at(10));
        assert!(!saver.may_run(at(309)) && saver.may_run(at(310)));
        saver.note_move(at(400));
        assert!(!saver.may_run(at(401)));
        saver.note_key_or_mouse(at(402));
        assert!(saver.may_run(at(402)));
    }
}
