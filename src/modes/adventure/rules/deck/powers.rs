//! Effects that wait for their moment, and changes to the rules of a duel.

use serde::Deserialize;

use super::Effect;
use crate::duel::Throw;
use crate::game::content::Check;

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
        check.that(!self.effects().any(Effect::is_hit), "only a card hits: use a sting")?;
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
    /// A card of no build doesn't end her flow.
    LastingFlow,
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
