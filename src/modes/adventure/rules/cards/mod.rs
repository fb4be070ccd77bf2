//! The card duel of ruleset 2: a deck of throws, against a foe who shows what it might play.
//!
//! Cards, foes, charms and potions are data in `assets/rules/2`, all written in the language of
//! [`Effect`]. A [`Table`] is what both sides can see, and resolves a turn with no chance in it, so
//! a preview is that same turn played on a copy. A [`CardDuel`] adds the secrets.

mod acts;
mod card;
mod duel;
mod effect;
mod event;
mod foe;
mod habit;
mod status;
mod table;
#[cfg(test)]
mod tests;
mod turn;
mod view;
mod weapon;

pub use card::{CARDS, Card, CardId, Line, Rarity};
pub use duel::{CardDuel, Opening, Refusal};
pub use effect::{Act, Effect, Measure, Powers, Rule, Trigger, When};
pub use event::{Event, Outcome, Played, Source};
pub use foe::{FOES, FoeId, Rank};
pub use habit::{HABIT_PERCENT, Habit};
pub use status::{FADE, Fighter, Status};
pub use table::{DOG_BITE, DOG_EVERY, Table, Terms};
pub use turn::{FATIGUE, FATIGUE_FROM};
pub use view::{Dog, DuelView, FoeView, HandCard, Preview};
pub use weapon::{SMALLEST_DECK, WEAPONS, Weapon};

pub use super::{Charm, Potion};

/// The first ruleset that has it.
pub const RULESET: u32 = 2;
