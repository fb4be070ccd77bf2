//! Annalyn's journey along the kidnappers' trail. It plays the duel, the cave and the night by
//! their own rules, and lays charms over what they answer.

pub mod cards;
mod change;
mod charms;
mod deck;
mod encounters;
mod feats;
mod fight;
mod generator;
mod guardians;
mod id;
mod journey;
mod map;
mod moves;
mod pack;
mod picture;
mod region;
mod score;
mod seed;
#[cfg(test)]
pub mod tests;
mod trail;
mod unlocks;
mod ware;

pub use change::{Change, DeckWork};
pub use charms::{CHARMS, Charm, Effect, EffectKind, Item, POTIONS, Potion, Stat, Trigger};
pub use encounters::{Choice, ENCOUNTERS, Encounter};
pub use feats::{CRUSHING_BLOW, Feat, LEAN_REMOVALS};
pub use fight::{Fight, Foe};
pub use generator::generate;
pub use guardians::{GUARDIANS, Guardian, GuardianHabit};
pub use id::NEWEST_RULESET;
pub use journey::{
    FORESIGHT_PER_SPY, GROWTH, GROWTH_PER_GEM, GUARD_PER_WATCH, Journey, LastDuel, Phase,
    REROLL_PRICE, RUIN_PRIZES, RUIN_RULES,
};
pub use map::{Flaw, Map, Place, Prize, Stop};
pub use moves::{ANNALYN_SEAT, Command, Event, Move, Refusal};
pub use pack::Pack;
pub use picture::{Figure, Look, Motion, Picture};
pub use region::Region;
pub use score::{Ending, POINTS_PER_STEP, Part, Score};
pub use seed::Seed;
pub use trail::{TRAILS, Trail};
pub use ware::Ware;

/// Declares an enum whose variants have names in files, which `id` gives. `with ALL` adds their list.
macro_rules! named {
    ($(#[$about:meta])* $name:ident with ALL { $($variant:ident = $id:literal),+ $(,)? }) => {
        crate::modes::adventure::rules::named! { $(#[$about])* $name { $($variant = $id),+ } }

        impl $name {
            pub const ALL: [Self; [$($id),+].len()] = [$(Self::$variant),+];
        }
    };
    ($(#[$about:meta])* $name:ident { $($variant:ident = $id:literal),+ $(,)? }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $(#[serde(rename = $id)] $variant),+
        }

        impl $name {
            pub fn id(self) -> &'static str {
                [$($id),+][self as usize]
            }
        }
    };
}
use named;
