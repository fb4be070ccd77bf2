//! Deeds that add cards and charms to the pool of her later journeys.

use super::named;

/// The damage in one turn that is a feat.
pub const CRUSHING_BLOW: u32 = 1500;
/// How many removed cards are one.
pub const LEAN_REMOVALS: u32 = 3;

named! {
    #[derive(PartialOrd, Ord)]
    Feat with ALL {
        Guardian = "guardian", Delver = "delver", Crusher = "crusher", Untouched = "untouched",
        Lean = "lean", Rescue = "rescue", Warrior = "warrior", Archer = "archer", Mage = "mage",
        Silent = "silent",
    }
}
