//! What she can buy.

use serde::{Deserialize, Serialize};

use super::deck::CardId;
use super::{Charm, Potion};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ware {
    Charm(Charm),
    Potion(Potion),
    Card(CardId),
    /// Of a card from her deck.
    Removal,
    /// It doesn't run out.
    Clue,
}
