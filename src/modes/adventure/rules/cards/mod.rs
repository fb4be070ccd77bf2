//! The card duel of ruleset 2: a deck of throws, against a foe who shows what it might play.
//!
//! Cards, foes, charms and potions are data in `assets/rules/2`, all written in the language of
//! [`Effect`]. A [`Table`] is what both sides can see, and resolves a turn with no chance in it, so
//! a preview is that same turn played on a copy. A [`CardDuel`] adds the secrets.

mod acts;
mod duel;
mod event;
mod fighter;
mod foe;
mod habit;
mod played;
mod table;
#[cfg(test)]
mod tests;
mod turn;
mod view;
mod weapon;

pub use duel::{CardDuel, Opening, Refusal};
pub use event::{Event, Source};
pub use fighter::{FADE, Fighter};
pub use foe::{FOES, FoeId, Rank};
pub use habit::{HABIT_PERCENT, Habit};
pub use played::{Outcome, Played};
pub use table::{DOG_BITE, DOG_EVERY, FLOW_PERCENT, MOST_FLOW, Table, Terms};
pub use turn::{FATIGUE, FATIGUE_FROM};
pub use view::{DuelView, Numbers, Preview};
pub use weapon::{SMALLEST_DECK, WEAPONS, Weapon};

pub use super::deck::{
    Act, Build, CARDS, Card, CardId, Effect, Line, Measure, Powers, RULESET, Rarity, Rule, Status,
    Trigger, When,
};
pub use super::{Charm, Potion};
