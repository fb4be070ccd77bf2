//! Annalyn's journey along the kidnappers' trail. It plays the duel, the cave and the night by
//! their own rules, and lays charms over what they answer.

mod camp;
mod card_duels;
pub mod cards;
mod charms;
mod duels;
mod encounters;
mod feats;
mod fight;
mod generator;
mod guardians;
mod id;
mod journey;
mod last_duel;
mod map;
mod moves;
mod pack;
mod picture;
mod rewards;
mod road;
mod ruin;
mod score;
mod seed;
#[cfg(test)]
pub mod tests;
mod trader;
mod trail;

pub use camp::WATCHES_PER_CLUE;
pub use charms::{CHARMS, Charm, Effect, EffectKind, Item, POTIONS, Potion, Stat, Trigger};
pub use duels::GROWTH;
pub use encounters::{Choice, ENCOUNTERS, Encounter};
pub use feats::{CRUSHING_BLOW, Feat, LEAN_REMOVALS};
pub use fight::{Fight, Foe};
pub use generator::generate;
pub use guardians::{GUARDIANS, Guardian, GuardianHabit};
pub use id::NEWEST_RULESET;
pub use journey::{Journey, Phase};
pub use last_duel::{FORESIGHT_PER_SPY, GUARD_PER_WATCH, LastDuel};
pub use map::{Flaw, Map, Place, Prize, Region, Stop};
pub use moves::{Command, Event, Move, Refusal};
pub use pack::{Change, Pack};
pub use picture::{Figure, Look, Motion, Picture};
pub use rewards::{DeckWork, REROLL_PRICE};
pub use ruin::{ANNALYN_SEAT, GROWTH_PER_GEM, RUIN_PRIZES, RUIN_RULES};
pub use score::{Ending, Part, Score};
pub use seed::Seed;
pub use trader::Ware;
pub use trail::{TRAILS, Trail};

/// Declares an enum whose variants have names in files, with `ALL` and `id`.
macro_rules! named {
    ($(#[$about:meta])* $name:ident { $($variant:ident = $id:literal),+ $(,)? }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $(#[serde(rename = $id)] $variant),+
        }

        impl $name {
            pub const ALL: [Self; [$($id),+].len()] = [$(Self::$variant),+];

            pub fn id(self) -> &'static str {
                [$($id),+][self as usize]
            }
        }
    };
}
use named;
