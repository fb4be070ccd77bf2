//! Plays what the rules have already decided, one beat after another.

use std::collections::VecDeque;

#[derive(Clone, Debug)]
pub struct Timeline<B> {
    beats: VecDeque<(B, f32)>,
    /// Seconds into the first beat; None until it has been reported as begun.
    elapsed: Option<f32>,
}

impl<B> Default for Timeline<B> {
    fn default() -> Self {
        Self { beats: VecDeque::new(), elapsed: None }
    }
}

impl<B: Clone> Timeline<B> {
    pub fn push(&mut self, beat: B, seconds: f32) {
        self.beats.push_back((beat, seconds));
    }

    pub fn is_idle(&self) -> bool {
        self.beats.is_empty()
    }

    /// The beat being played, and its progress from 0 to 1.
    pub fn current(&self) -> Option<(&B, f32)> {
        let (beat, seconds) = self.beats.front()?;
        Some((beat, super::ease::span(self.elapsed.unwrap_or(0.0), 0.0, *seconds)))
    }

    /// Moves on, and returns the beats that began. Each beat is returned once, here or by `skip`.
    pub fn advance(&mut self, mut seconds: f32) -> Vec<B> {
        let mut begun = Vec::new();
        while let Some((beat, length)) = self.beats.front() {
            if self.elapsed.is_none() {
                begun.push(beat.clone());
            }
            let elapsed = self.elapsed.take().unwrap_or(0.0) + seconds;
            if elapsed < *length {
                self.elapsed = Some(elapsed);
                break;
            }
            seconds = elapsed - length;
            self.beats.pop_front();
        }
        begun
    }

    /// Jumps to the end, and returns the beats that had not begun.
    pub fn skip(&mut self) -> Vec<B> {
        self.advance(f32::INFINITY)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_beat_begins_once_whether_played_or_skipped() {
        let mut timeline = Timeline::default();
        for (beat, seconds) in [('a', 1.0), ('b', 0.0), ('c', 1.0), ('d', 1.0)] {
            timeline.push(beat, seconds);
        }
        assert_eq!(timeline.advance(0.5), ['a']);
        assert_eq!(timeline.advance(0.75), ['b', 'c']);
        assert_eq!(timeline.current(), Some((&'c', 0.25)));
        assert_eq!(timeline.skip(), ['d']);
        assert!(timeline.is_idle());
    }
}
