//! How a journey ends, and what it scores.

use super::named;

named! {
    Ending with ALL {
        Silent = "silent", Duel = "duel", Dog = "dog",
        Dawn = "dawn", Captured = "captured", Fallen = "fallen", Buried = "buried",
    }
}

impl Ending {
    pub fn is_won(self) -> bool {
        self.points() > 0
    }

    pub fn points(self) -> u32 {
        match self {
            Self::Silent => 2000,
            Self::Duel => 1200,
            Self::Dog => 800,
            Self::Dawn | Self::Captured | Self::Fallen | Self::Buried => 0,
        }
    }
}

named! {
    Part with ALL {
        Road = "road", Duels = "duels", Treasure = "treasure", Rescue = "rescue", Health = "health",
        Leftovers = "leftovers",
    }
}

pub const POINTS_PER_STEP: u32 = 25;
pub(super) const POINTS_PER_GEM: u32 = 15;
/// After a rescue, this much HP is worth a point.
pub(super) const HP_PER_POINT: u32 = 2;
/// With cards, for each that she still has at the end.
pub(super) const POINTS_PER_GEM_LEFT: u32 = 10;
pub(super) const POINTS_PER_POTION_LEFT: u32 = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score([u32; Part::ALL.len()]);

impl Score {
    pub fn total(self) -> u32 {
        self.parts().map(|(_, points)| points).fold(0, u32::saturating_add)
    }

    /// Leftovers show only if there are any, as ruleset 1 has none.
    pub fn parts(self) -> impl Iterator<Item = (Part, u32)> {
        Part::ALL.into_iter().zip(self.0).filter(|&part| part != (Part::Leftovers, 0))
    }

    pub(super) fn add(&mut self, part: Part, points: u32) {
        self.0[part as usize] = self.0[part as usize].saturating_add(points);
    }
}
