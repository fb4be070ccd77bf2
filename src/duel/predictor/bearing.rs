//! Throws as three directions in a plane, a third of a turn apart. A belief about a throw is
//! then one point, and "they expect that, and go one better" is a rotation.

use std::ops::{Add, Mul};

use crate::duel::Throw;

/// A complex number. Its direction is the throw expected, and its length the confidence.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bearing(f32, f32);

const SINE: f32 = 0.866_025_4;

impl Bearing {
    /// As a factor, it changes nothing.
    pub const STRAIGHT: Self = Self(1.0, 0.0);

    pub fn of(throw: Throw) -> Self {
        [Self::STRAIGHT, Self(-0.5, SINE), Self(-0.5, -SINE)][throw as usize]
    }

    /// The mean of throws that come with these chances.
    pub fn of_odds([rock, paper, scissors]: [f32; 3]) -> Self {
        Self(rock - (paper + scissors) / 2.0, (paper - scissors) * SINE)
    }

    /// The opposite rotation.
    pub fn mirrored(self) -> Self {
        Self(self.0, -self.1)
    }

    pub fn length_squared(self) -> f32 {
        self.0 * self.0 + self.1 * self.1
    }

    /// The chance that `throw` wins against this belief, less the chance that it loses.
    pub fn edge_of(self, throw: Throw) -> f32 {
        (Self::of(throw) * self.mirrored()).1 / SINE
    }

    /// The throw that someone with this belief would make, or nothing if they have no belief.
    pub fn answer(self) -> Self {
        let (mut best, mut answer) = (1e-4, Self::default());
        for throw in Throw::ALL {
            let edge = self.edge_of(throw);
            if edge > best + 1e-5 {
                (best, answer) = (edge, Self::of(throw));
            }
        }
        answer
    }
}

impl Add for Bearing {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Mul<f32> for Bearing {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

impl Mul for Bearing {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0 - self.1 * other.1, self.0 * other.1 + self.1 * other.0)
    }
}
