//! A card, hers or a foe's.

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

use super::{Act, Effect};
use crate::duel::{Class, Throw};
use crate::game::content::{Check, Entry};
use crate::modes::adventure::rules::id::listed;
use crate::modes::adventure::rules::{Feat, named};

listed!(CardId, CardEntry, CARDS);

named! {
    #[derive(PartialOrd, Ord)]
    Rarity {
        Starter = "starter", Common = "common", Uncommon = "uncommon", Rare = "rare",
        Curse = "curse", Foe = "foe",
    }
}

impl Rarity {
    /// The prefix of such a card's texts, and the folder of its picture.
    pub fn homes(self) -> (&'static str, &'static str) {
        if self == Self::Foe { ("foe-", "foe-cards") } else { ("", "deck") }
    }
}

named! {
    /// A weapon's way to win, which the screen calls a style.
    #[derive(PartialOrd, Ord)]
    Build {
        Combo = "combo", Guard = "guard", Might = "might", Poison = "poison", Aim = "aim",
        Dog = "dog", Counter = "counter", Patience = "patience", Sight = "sight",
    }
}

named! {
    /// When a part of a card acts. In a tie, `Win` acts at half, rounded up.
    Line with ALL { Always = "always", Win = "win", Tie = "tie", Loss = "lose", Held = "held" }
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardEntry {
    id: &'static str,
    pub throw: Throw,
    #[serde(default = "a_foes")]
    pub rarity: Rarity,
    /// Only this class finds it.
    pub class: Option<Class>,
    pub build: Option<Build>,
    /// The feat that adds it to the pool.
    pub unlock: Option<Feat>,
    /// A collapse by this hazard adds it to her deck.
    pub hazard: Option<&'static str>,
    /// How much the planner wants it: more than a starter card, and more for each other card of
    /// its build. No rule reads these.
    #[serde(default)]
    pub worth: i16,
    #[serde(default)]
    pub synergy: i16,
    /// It leaves for the rest of the duel when played.
    #[serde(default)]
    pub once: bool,
    #[serde(default)]
    pub wins_ties: bool,
    /// A foe shows it on every third turn, and on no other.
    #[serde(default)]
    pub heavy: bool,
    #[serde(default)]
    always: Vec<Effect>,
    #[serde(default)]
    win: Vec<Effect>,
    #[serde(default)]
    tie: Vec<Effect>,
    #[serde(default)]
    lose: Vec<Effect>,
    #[serde(default)]
    held: Vec<Effect>,
}

fn a_foes() -> Rarity {
    Rarity::Foe
}

impl Entry for CardEntry {
    const KIND: &'static str = "cards";

    fn id(&self) -> &str {
        self.id
    }

    fn check(&self, check: &Check) -> Result<(), String> {
        let lines = [&self.always, &self.win, &self.tie, &self.lose, &self.held];
        lines.into_iter().flatten().try_for_each(|effect| effect.check(check))?;
        let (owner, folder) = self.rarity.homes();
        check.file(&format!("sprites/{folder}/{}.png", self.id))?;
        check.text(&format!("{owner}card-{}-name", self.id))
    }
}

// It stands here because a curse names a card.
impl Effect {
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "CardId")]
pub struct Card {
    pub kind: CardId,
    pub sharp: bool,
}

impl From<CardId> for Card {
    fn from(kind: CardId) -> Self {
        Self { kind, sharp: false }
    }
}

impl Card {
    pub fn id(self) -> &'static str {
        self.kind.id()
    }

    pub fn throw(self) -> Throw {
        self.kind.throw
    }

    pub fn rarity(self) -> Rarity {
        self.kind.rarity
    }

    pub fn is_heavy(self) -> bool {
        self.kind.heavy
    }

    /// A starter of no build, as she first had it.
    pub fn is_plain(self) -> bool {
        self.rarity() == Rarity::Starter && self.kind.build.is_none() && !self.sharp
    }

    /// Its sprite.
    pub fn picture(self) -> String {
        format!("{}/{}", self.rarity().homes().1, self.id())
    }

    /// Nothing for a curse, or a card that is sharp already.
    pub fn sharpened(self) -> Option<Self> {
        (!self.sharp && self.rarity() < Rarity::Curse).then_some(Self { sharp: true, ..self })
    }

    pub fn line(self, line: Line) -> &'static [Effect] {
        let entry = self.kind.entry();
        match line {
            Line::Always => &entry.always,
            Line::Win => &entry.win,
            Line::Tie => &entry.tie,
            Line::Loss => &entry.lose,
            Line::Held => &entry.held,
        }
    }

    pub fn effects(self) -> impl Iterator<Item = &'static Effect> {
        Line::ALL.into_iter().flat_map(move |line| self.line(line))
    }

    pub fn needs_dog(self) -> bool {
        self.effects().any(Effect::needs_dog)
    }

    /// What its winning hits deal, with this much might and nothing else.
    pub fn damage(self, might: u32) -> u32 {
        let hits = self.line(Line::Win).iter().filter(|effect| effect.is_hit());
        hits.map(|hit| (hit.n.at(self.sharp) + might) * hit.times.at(self.sharp)).sum()
    }

    /// For lists that must not give an order away.
    pub fn order(&self) -> (Throw, &'static str, bool) {
        (self.throw(), self.id(), self.sharp)
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("id", self.id())?;
        map.serialize_entry("throw", &self.throw())?;
        if self.sharp {
            map.serialize_entry("sharp", &true)?;
        }
        map.end()
    }
}
