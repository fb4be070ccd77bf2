//! What a player can ask for, what then happens, and why it may be refused.

use serde::{Deserialize, Serialize};

use super::cards::{self, CardId};
use super::{Change, Charm, Encounter, Ending, Item, Potion, Ware};
use crate::duel::{self, Throw, Turn};
use crate::modes::cave::file::CardForm;
use crate::modes::cave::rules::{self as cave, Choice};
use crate::modes::rescue::rules::{self as rescue, Action, Awake};

/// In every ruin.
pub const ANNALYN_SEAT: usize = 0;

/// A player's decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// To this lane of the next step.
    Go(usize),
    Drink(Potion),
    Take(Charm),
    Buy(Ware),
    /// The card in this slot of her hand.
    Play(usize),
    /// Takes this card of a reward.
    Card(CardId),
    /// Pays to see other cards.
    Reroll,
    /// The card at this place in her deck.
    Choose(usize),
    /// Leaves the trader, takes no card, or does no work on her deck.
    #[serde(rename = "move_on")]
    Leave,
    /// One of an encounter's options.
    Pick(usize),
    Approach {
        dog: bool,
    },
    #[serde(untagged)]
    Throw(Throw),
    #[serde(untagged)]
    Delve(Choice),
    #[serde(untagged)]
    Act(Action),
}

/// A decision together with all that chance and the other side added to it, as a file holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Go(usize),
    Drink(Potion),
    Take(Charm),
    Buy(Ware),
    Play(usize),
    Card(CardId),
    Reroll,
    Choose(usize),
    #[serde(rename = "move_on")]
    Leave,
    Pick {
        option: usize,
        #[serde(default)]
        roll: u8,
    },
    Approach {
        dog: bool,
        naps: Vec<Awake>,
    },
    Throw(Turn),
    /// The seats that leave, if choices are due, and then the next card, unless nobody is left.
    Delve {
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        leave: Vec<usize>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        card: Option<CardForm>,
    },
    Act(Action),
}

impl Move {
    /// A file names a charm or a potion by its id, which two rulesets may share.
    pub(super) fn under(mut self, ruleset: u32) -> Self {
        match &mut self {
            Self::Take(it) | Self::Buy(Ware::Charm(it)) => *it = it.under(ruleset).unwrap_or(*it),
            Self::Drink(it) | Self::Buy(Ware::Potion(it)) => *it = it.under(ruleset).unwrap_or(*it),
            _ => {}
        }
        self
    }

    pub fn command(&self) -> Command {
        match *self {
            Self::Go(lane) => Command::Go(lane),
            Self::Drink(potion) => Command::Drink(potion),
            Self::Take(charm) => Command::Take(charm),
            Self::Buy(ware) => Command::Buy(ware),
            Self::Play(slot) => Command::Play(slot),
            Self::Card(card) => Command::Card(card),
            Self::Reroll => Command::Reroll,
            Self::Choose(place) => Command::Choose(place),
            Self::Leave => Command::Leave,
            Self::Pick { option, .. } => Command::Pick(option),
            Self::Approach { dog, .. } => Command::Approach { dog },
            Self::Throw(turn) => Command::Throw(turn.player),
            Self::Delve { ref leave, .. } if leave.contains(&ANNALYN_SEAT) => {
                Command::Delve(Choice::Leave)
            }
            Self::Delve { .. } => Command::Delve(Choice::GoOn),
            Self::Act(action) => Command::Act(action),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Chose {
        encounter: Encounter,
        option: usize,
        lucky: bool,
    },
    Duel(duel::Event),
    Cards(cards::Event),
    /// The event after it is this charm's or potion's doing.
    Fired(Item),
    /// The event after it is the work of the foe's might.
    Might,
    Drank(Potion),
    /// What really changed, once the limits have had their say.
    Changed(Change),
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    /// The move belongs to another kind of stop.
    NotNow,
    NoRoad,
    NotOffered,
    /// She is this many gems short.
    TooDear(u32),
    TooWeak,
    NoDog,
    NoPotion,
    BeltFull,
    Unhurt,
    AlreadyDrunk,
    OnlyInDuel,
    CantSharpen,
    SmallestDeck,
    /// She has every clue.
    AllKnown,
    Cards(cards::Refusal),
    Roll(u8),
    /// The night needs this many watches.
    Naps(usize),
    Ruin(cave::Refusal),
    Night(rescue::Refusal),
}
