//! The cards themselves, and the language of [`Effect`] that charms and foes share with them.
//! The duel that plays them is in `cards`.

mod card;
mod effect;
mod powers;
mod status;

pub use card::{Build, CARDS, Card, CardEntry, CardId, Line, Rarity};
pub use effect::{Act, Effect, Measure};
pub use powers::{Powers, Rule, Trigger, When};
pub use status::Status;

/// The first ruleset that has cards.
pub const RULESET: u32 = 2;
