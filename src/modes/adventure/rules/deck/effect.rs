//! The one language in which cards, foes, charms, potions and trails say what they do.

use serde::Deserialize;

use super::Status;

/// `{"do": "hit", "n": [80, 110], "more": 40, "per": "combo"}`: 80, or 110 once sharpened, and 40
/// more for each point of combo.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    #[serde(rename = "do")]
    pub act: Act,
    #[serde(default)]
    pub n: Amount,
    #[serde(default)]
    pub more: Amount,
    pub per: Option<Measure>,
    #[serde(default = "once")]
    pub times: Amount,
}

/// A number, or a plain and a sharpened one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged)]
pub enum Amount {
    Fixed(u16),
    Sharpens(u16, u16),
}

impl Default for Amount {
    fn default() -> Self {
        Self::Fixed(0)
    }
}

fn once() -> Amount {
    Amount::Fixed(1)
}

impl Amount {
    pub fn at(self, sharp: bool) -> u32 {
        match self {
            Self::Sharpens(_, amount) if sharp => amount.into(),
            Self::Fixed(amount) | Self::Sharpens(amount, _) => amount.into(),
        }
    }
}

/// Each is said of whoever owns the effect.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Hit,
    /// A hit that heals half of the HP that it takes.
    Drain,
    /// The other loses HP. It is no hit, so nothing changes or stops it.
    Sting,
    /// The dog bites, for this percentage of its bite.
    Bite,
    Heal,
    /// Loses HP, but never the last.
    Pay,
    /// Max HP, for good.
    Grow,
    Gain(Status),
    Give(Status),
    /// Loses all of it.
    Lose(Status),
    /// The other loses all of it.
    Strip(Status),
    /// Loses every harmful status.
    Cleanse,
    /// Annalyn finds gems, or a foe steals them.
    Gems,
    /// Puts this card into her draw pile, for the duel.
    Curse(String),
    /// Discards her hand.
    Redraw,
    /// The cards in her hand count as held for this many more turns.
    Age,
}

/// What an effect's `more` is multiplied by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    Combo,
    /// Turns that the card has spent in her hand.
    Held,
    /// Other cards of its throw in her hand.
    Kin,
    Gems,
    Turn,
    /// Throws that she has lost in this duel.
    Losses,
    // These three are 1 or 0.
    /// She knows which card the foe plays.
    Known,
    /// The other has half of its HP or less.
    Bloodied,
    /// The other has fallen.
    Fatal,
    // Of the rest, `more` is a percentage.
    Guard,
    /// The other's.
    Poison,
    /// Missing HP.
    Wounds,
    /// The damage of the other's card.
    Blow,
    Bite,
}

impl Measure {
    pub fn is_share(self) -> bool {
        matches!(self, Self::Guard | Self::Poison | Self::Wounds | Self::Blow | Self::Bite)
    }
}

impl Effect {
    pub fn is_hit(&self) -> bool {
        matches!(self.act, Act::Hit | Act::Drain)
    }

    /// Flow makes no cost bigger. Nor does it add turns, or foresight would never run out.
    pub fn flows(&self) -> bool {
        match self.act {
            Act::Pay => false,
            Act::Gain(status) if status.is_harmful() => false,
            Act::Gain(status) | Act::Give(status) => !Status::TIMED.contains(&status),
            _ => true,
        }
    }

    pub fn deals_damage(&self) -> bool {
        self.is_hit() || matches!(self.act, Act::Sting | Act::Bite)
    }

    pub(super) fn needs_dog(&self) -> bool {
        matches!(self.act, Act::Bite | Act::Gain(Status::Fierce | Status::Frenzy))
            || self.per == Some(Measure::Bite)
    }

    /// Those that it names.
    pub fn statuses(&self) -> impl Iterator<Item = Status> {
        let acted = match self.act {
            Act::Gain(status) | Act::Give(status) | Act::Lose(status) | Act::Strip(status) => {
                Some(status)
            }
            _ => None,
        };
        let measured = match self.per {
            Some(Measure::Combo) => Some(Status::Combo),
            Some(Measure::Guard) => Some(Status::Guard),
            Some(Measure::Poison) => Some(Status::Poison),
            _ => None,
        };
        acted.into_iter().chain(measured)
    }
}
