//! The three parts of the road.

use super::named;

named! {
    Region with ALL { Meadow = "meadow", Jungle = "jungle", Forest = "forest" }
}

impl Region {
    pub const STEPS: usize = 6;

    pub fn of(step: usize) -> Self {
        Self::ALL[(step / Self::STEPS).min(Self::ALL.len() - 1)]
    }
}
