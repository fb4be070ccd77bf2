//! How rules and cards are spelt in a file.

use std::fmt;

use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::modes::cave::rules::{Advanced, Card, Hazard, Round, Rules, Scoring};

const LOST_TREASURE: &str = "lost_treasure";
const CARD_NAMES: &[&str] = &[LOST_TREASURE, "rockslide", "snakes", "mummies", "spiders", "fire"];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RulesForm {
    #[serde(deserialize_with = "one_or_five")]
    cycles: u8,
    #[serde(deserialize_with = "one_or_five")]
    hazards: u8,
    lost_treasure: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    deck: Option<DeckName>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    scoring: Option<Scoring>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum DeckName {
    BoardGame,
}

fn one_or_five<'de, D: Deserializer<'de>>(reader: D) -> Result<u8, D::Error> {
    match i64::deserialize(reader)? {
        count @ (1 | 5) => Ok(count as u8),
        other => Err(D::Error::unknown_variant(&other.to_string(), &["1", "5"])),
    }
}

impl RulesForm {
    pub fn new(rules: Rules) -> Self {
        Self {
            cycles: rules.cycles(),
            hazards: rules.hazards().len() as u8,
            lost_treasure: rules.has_lost_treasure(),
            deck: rules.scoring().map(|_| DeckName::BoardGame),
            scoring: rules.scoring(),
        }
    }

    /// None when the deck, the scoring and the other rules don't go together.
    pub fn rules(self) -> Option<Rules> {
        let endless = Rules::Endless(Advanced {
            five_cycles: self.cycles == 5,
            five_hazards: self.hazards == 5,
            lost_treasure: self.lost_treasure,
        });
        let rules = self.scoring.map_or(endless, Rules::BoardGame);
        (Self::new(rules) == self).then_some(rules)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundForm {
    card: CardForm,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    value: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub leave: Vec<usize>,
}

impl RoundForm {
    pub fn new(round: &Round) -> Self {
        let value = if let Card::LostTreasure(value) = round.card { value } else { None };
        let leave = round.departure.iter().flat_map(|departure| departure.leavers.iter());
        Self { card: CardForm(round.card), value, leave: leave.collect() }
    }

    pub fn card(&self) -> Card {
        match self.card.0 {
            Card::LostTreasure(_) => Card::LostTreasure(self.value),
            card => card,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CardForm(pub Card);

impl Serialize for CardForm {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Card::Treasure(gems) => writer.serialize_u32(gems),
            Card::Hazard(hazard) => writer.serialize_str(hazard.id()),
            Card::LostTreasure(_) => writer.serialize_str(LOST_TREASURE),
        }
    }
}

impl<'de> Deserialize<'de> for CardForm {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_any(CardVisitor).map(Self)
    }
}

struct CardVisitor;

impl Visitor<'_> for CardVisitor {
    type Value = Card;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "1, 2, 3, …, {}", CARD_NAMES.join(", "))
    }

    fn visit_u64<E: Error>(self, gems: u64) -> Result<Card, E> {
        let too_large = |_| E::invalid_value(Unexpected::Unsigned(gems), &self);
        u32::try_from(gems).map(Card::Treasure).map_err(too_large)
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Card, E> {
        let hazard = Hazard::ALL.into_iter().find(|hazard| hazard.id() == name).map(Card::Hazard);
        let lost = (name == LOST_TREASURE).then_some(Card::LostTreasure(None));
        hazard.or(lost).ok_or_else(|| E::unknown_variant(name, CARD_NAMES))
    }
}
