//! Chance, in streams that can't disturb each other.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    /// Cards and ability rolls.
    Rules = 1,
    /// What computer opponents decide.
    Bots = 2,
    /// Sparks and sound variants, which never touch a result.
    Effects = 3,
    /// Challengers, nights, maps, and the seeds of new games.
    Layout = 4,
    /// What a computer player would do in a person's place.
    Advice = 5,
}

/// The seed of a sitting's next game.
pub fn new_seed(sitting: &mut Chance) -> u64 {
    // Larger numbers lose digits in many JSON readers.
    sitting.seed() >> 11
}

#[derive(Clone, Debug)]
pub struct Chance(Xoshiro256PlusPlus);

impl Chance {
    /// The chance for one step of a game. It follows from the seed and the step alone, so a
    /// save needs no generator state and reloading can't change what comes next.
    pub fn at(seed: u64, stream: Stream, step: u64) -> Self {
        let mix = |value: u64| Xoshiro256PlusPlus::seed_from_u64(value).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(mix(mix(seed) ^ stream as u64) ^ step))
    }

    /// Uniform in `0..bound`; 0 when the bound is.
    pub fn below(&mut self, bound: u32) -> u32 {
        self.0.random_range(0..bound.max(1))
    }

    /// Uniform in `low..=high`.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below(high.saturating_sub(low) + 1)
    }

    /// A roll of 0 to 99.
    pub fn roll(&mut self) -> u8 {
        self.below(100) as u8
    }

    pub fn percent(&mut self, percentage: u8) -> bool {
        self.roll() < percentage
    }

    /// Uniform in `0.0..1.0`.
    pub fn unit(&mut self) -> f64 {
        self.0.random()
    }

    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_stream_and_step_each_change_the_draws() {
        let draw = |seed, stream, step| Chance::at(seed, stream, step).seed();
        let first = draw(1, Stream::Rules, 2);
        assert_eq!(first, draw(1, Stream::Rules, 2));
        for other in
            [draw(2, Stream::Rules, 1), draw(1, Stream::Bots, 2), draw(1, Stream::Rules, 3)]
        {
            assert_ne!(first, other);
        }
    }

    #[test]
    fn first_rolls_of_successive_steps_are_uniform() {
        let mut tenths = [0_u32; 10];
        for step in 0..400_000 {
            tenths[usize::from(Chance::at(7, Stream::Rules, step).roll() / 10)] += 1;
        }
        assert!(tenths.iter().all(|count| count.abs_diff(40_000) < 800), "{tenths:?}");
    }
}
