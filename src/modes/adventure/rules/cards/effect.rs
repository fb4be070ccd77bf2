//! The one language in which cards, foes, charms, potions and trails say what they do.

use serde::Deserialize;

use super::{CARDS, Status};
use crate::duel::Throw;
use crate::game::content::Check;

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

    pub(super) fn needs_dog(&self) -> bool {
        matches!(self.act, Act::Bite | Act::Gain(Status::Fierce | Status::Frenzy))
            || self.per == Some(Measure::Bite)
    }

    pub fn check(&self, check: &Check) -> Result<(), String> {
        for sharp in [false, true] {
            check.range("n", self.n.at(sharp), 0..=2000)?;
            check.range("more", self.more.at(sharp), 0..=1000)?;
            check.range("times", self.times.at(sharp), 1..=10)?;
        }
        let Act::Curse(ref card) = self.act else { return Ok(()) };
        check.that(self.n.at(true) <= 5 && self.per.is_none(), "a curse adds up to 5 cards")?;
        check.reference(&CARDS, card)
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

/// What a charm, a foe, an edge or a trail brings to a duel.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Powers {
    pub triggers: Vec<Trigger>,
    pub rules: Vec<Rule>,
}

impl Powers {
    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.triggers.iter().flat_map(|trigger| &trigger.effects)
    }

    pub fn check(&self, check: &Check) -> Result<(), String> {
        self.effects().try_for_each(|effect| effect.check(check))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    pub when: When,
    pub effects: Vec<Effect>,
}

/// All but `Start` come after the cards have acted. Wins and losses are the owner's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum When {
    /// Of the duel, or of a foe's phase.
    Start,
    /// Turns.
    Every(u32),
    /// The foe's heavy card comes next turn.
    BeforeHeavy,
    Win,
    Tie,
    Loss,
    WinWith(Throw),
    /// A win straight after a win.
    Streak,
    /// Annalyn plays this throw.
    Plays(Throw),
    /// She plays the same throw as in the turn before.
    Repeat,
    /// Her last three throws all differ.
    AllThree,
    /// She plays a curse.
    Curse,
}

/// A change to how the duel is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    BiggerHand,
    SmallerHand,
    /// "Once" cards are discarded like any other.
    NothingSpent,
    RockWinsTies,
    ScissorsNeverLose,
    PaperTiesInFull,
    HabitsKnown,
    MoreTells,
    DoublePotions,
    LastingPoison,
    /// A loss doesn't end her combo.
    LastingCombo,
    FastAgeing,
    // The rest are the foe's.
    Lies,
    NoTells,
    TiesInFull,
    /// Its heavy card comes every second turn.
    Restless,
    HidesNext,
    /// Its habit takes longer to read, and it gives half the tells.
    Wary,
}
