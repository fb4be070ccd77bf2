//! Charms and potions, and the ways in which they can act. No rule asks for one by name.

use serde::{Deserialize, Serialize};

use super::deck::{self, Powers};
use super::id::listed;
use super::{Feat, Region};
use crate::duel::{Class, Throw};
use crate::game::content::{Check, Entry};

listed!(Charm, CharmEntry, CHARMS);
listed!(Potion, PotionEntry, POTIONS);

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CharmEntry {
    id: &'static str,
    pub price: u32,
    /// Such a charm does nothing, and is not offered, while the dog is away.
    #[serde(default)]
    pub needs_dog: bool,
    #[serde(default)]
    effects: Vec<Effect>,
    #[serde(default)]
    bonuses: Vec<Bonus>,
    // The rest is for the card duel's rulesets, which have no use for `effects`.
    #[serde(default)]
    pub powers: Powers,
    /// It is gone once she has risen.
    #[serde(default)]
    pub breaks: bool,
    /// Only this class finds it.
    pub class: Option<Class>,
    /// The feat that adds it to the pool.
    pub unlock: Option<Feat>,
    /// The first and the last region in which it is offered, from 0.
    pub regions: Option<[usize; 2]>,
    /// It may be one of the three that she chooses from first.
    #[serde(default)]
    pub opening: bool,
    /// How much simulated players want it. No rule reads this.
    #[serde(default)]
    pub worth: i32,
    /// The build, the throw or the rarity of the cards that make them want it more.
    pub suits: Option<&'static str>,
}

/// Its effects and bonuses last until the end of the next duel.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PotionEntry {
    id: &'static str,
    pub price: u32,
    #[serde(default)]
    pub healing: u32,
    /// She sets out with one for each time that her class stands here.
    #[serde(default)]
    pub packed_by: Vec<Class>,
    /// What it does in a card duel, at once.
    #[serde(default)]
    pub in_duel: Vec<deck::Effect>,
    #[serde(default)]
    effects: Vec<Effect>,
    #[serde(default)]
    bonuses: Vec<Bonus>,
}

/// Acts in a duel, once the duel's own rules have had their say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    pub when: Trigger,
    pub does: EffectKind,
    pub amount: u32,
}

/// Adds to a number that the journey looks up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    pub to: Stat,
    pub amount: u32,
}

/// A hit is Annalyn's attack that did damage; a blow is any damage to her.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    FirstTurn,
    Tie,
    Hit,
    FirstHit,
    HitWith(Throw),
    HitAfterHit,
    /// On the class that outranks hers.
    HitUpwards,
    FirstBlow,
    Fall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EffectKind {
    Damage,
    /// Damage for each gem that she carries, up to `most`.
    DamagePerGem {
        most: u32,
    },
    Heal,
    Gems,
    /// Takes this much off a blow.
    Soften,
    /// She gets up with this much HP, and the charm is gone.
    Rise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    /// Rivals don't bluff.
    TrueHints,
    /// The percentage of turns without a hint that get one.
    Chatter,
    /// Taken off every foe's might.
    Daunt,
    /// She is told whether a ruin's next card is a hazard.
    Nose,
    /// The percentage of a collapse's damage that she is spared.
    Shelter,
    /// The percentage of her haul that she keeps in a collapse.
    Salvage,
    /// The percentage added to what she banks.
    Yield,
    /// More max HP for each gem that she brings out of a ruin.
    GrowthPerGem,
    /// The percentage off a trader's prices.
    Discount,
    GrowthPerCampfire,
    /// As she leaves a stop.
    HealingPerStop,
    CluesPerDuel,
    Spies,
    SpyReach,
    Signals,
    /// More cards to choose from in a reward.
    WiderRewards,
    SharpRewards,
    /// Max HP for taking no card of a reward.
    GrowthPerSkip,
    /// She sharpens a card after beating an elite or a guardian.
    SharpenPerElite,
}

/// A charm or a potion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Charm(Charm),
    Potion(Potion),
}

impl Item {
    pub fn effects(self) -> &'static [Effect] {
        match self {
            Self::Charm(charm) => &charm.entry().effects,
            Self::Potion(potion) => &potion.entry().effects,
        }
    }

    pub fn bonuses(self) -> &'static [Bonus] {
        match self {
            Self::Charm(charm) => &charm.entry().bonuses,
            Self::Potion(potion) => &potion.entry().bonuses,
        }
    }

    /// Those of its effects, and then those of its bonuses.
    pub fn amounts(self) -> impl Iterator<Item = u32> {
        let effects = self.effects().iter().map(|effect| effect.amount);
        effects.chain(self.bonuses().iter().map(|bonus| bonus.amount))
    }

    pub fn is_for_duels(self) -> bool {
        !self.effects().is_empty() || self.adds_to([Stat::TrueHints, Stat::Chatter, Stat::Daunt])
    }

    pub fn is_for_the_night(self) -> bool {
        self.adds_to([Stat::Spies, Stat::SpyReach, Stat::Signals])
    }

    fn adds_to(self, stats: [Stat; 3]) -> bool {
        self.bonuses().iter().any(|bonus| stats.contains(&bonus.to))
    }
}

impl CharmEntry {
    pub(super) fn is_found_in(&self, region: Region, class: Class) -> bool {
        self.class.is_none_or(|only| only == class)
            && self.regions.is_none_or(|[first, last]| (first..=last).contains(&(region as usize)))
    }
}

impl PotionEntry {
    /// Whether it does more than heal.
    pub fn lasts(&self) -> bool {
        !self.effects.is_empty() || !self.bonuses.is_empty()
    }
}

const MOST_AMOUNT: u32 = 1000;

fn check_item(
    check: &Check,
    (kind, id, price): (&str, &str, u32),
    effects: &[Effect],
    bonuses: &[Bonus],
) -> Result<(), String> {
    check.range("price", price, 1..=999)?;
    let amounts = effects.iter().map(|it| it.amount).chain(bonuses.iter().map(|it| it.amount));
    for amount in amounts {
        check.range("amount", amount, 1..=MOST_AMOUNT)?;
    }
    check.text(&format!("adventure-{kind}-{id}-name"))?;
    // With cards, its sentence is put together from the entry.
    if check.ruleset < deck::RULESET {
        check.text(&format!("adventure-{kind}-{id}"))?;
    }
    check.file(&format!("sprites/{kind}s/{id}.png"))
}

impl Entry for CharmEntry {
    const KIND: &'static str = "charms";

    fn id(&self) -> &str {
        self.id
    }

    fn check(&self, check: &Check) -> Result<(), String> {
        self.powers.check(check)?;
        check_item(check, ("charm", self.id, self.price), &self.effects, &self.bonuses)
    }
}

impl Entry for PotionEntry {
    const KIND: &'static str = "potions";

    fn id(&self) -> &str {
        self.id
    }

    fn check(&self, check: &Check) -> Result<(), String> {
        check.range("healing", self.healing, 0..=MOST_AMOUNT)?;
        self.in_duel.iter().try_for_each(|effect| effect.check(check))?;
        check_item(check, ("potion", self.id, self.price), &self.effects, &self.bonuses)
    }
}
