//! One thing that a stop gives her or takes from her.

use serde::{Deserialize, Serialize};

use super::deck::{Card, Rarity};
use super::{Charm, Potion, named};

named! {
    DeckWork { Sharpen = "sharpen", Remove = "remove", Copy = "copy" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Hp(i32),
    /// A gain heals as much.
    MaxHp(i32),
    Gems(i32),
    Clues(u32),
    #[serde(skip_deserializing)]
    Points(u32),
    #[serde(skip_deserializing)]
    Charm(Charm),
    /// In an encounter: whichever charm comes next.
    AnyCharm,
    Potion(Potion),
    DogLeaves,
    /// It joins her deck.
    Card(Card),
    /// The card as it now is.
    #[serde(skip_deserializing)]
    Sharpened(Card),
    #[serde(skip_deserializing)]
    Removed(Card),
    /// A choice of cards, none commoner than this.
    Offer(Rarity),
    /// On a card of her choice.
    Work(DeckWork),
}

impl Change {
    pub fn is_loss(self) -> bool {
        matches!(self, Self::Hp(..0) | Self::MaxHp(..0) | Self::Gems(..0) | Self::DogLeaves)
            || matches!(self, Self::Card(card) if card.rarity() == Rarity::Curse)
    }

    pub(super) fn healing(hp: u32) -> Self {
        Self::Hp(hp as i32)
    }

    pub(super) fn growth(max_hp: u32) -> Self {
        Self::MaxHp(max_hp.try_into().unwrap_or(i32::MAX))
    }
}
