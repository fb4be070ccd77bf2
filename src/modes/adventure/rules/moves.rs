//! What a player can ask for, what then happens, and why it may be refused.

use super::{Aid, Change, Charm, Encounter, Ending, Potion, Ware};
use crate::duel::{self, Side, Throw, Throws};
use crate::modes::cave::rules::{self as cave, Card, Seats};
use crate::modes::rescue::rules::{self as rescue, Action, Awake};

/// A player's decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// To this lane of the next step.
    Go(usize),
    Drink(Potion),
    Take(Charm),
    Buy(Ware),
    /// Leaves the trader.
    Leave,
    /// One of an encounter's options.
    Pick(usize),
    Approach {
        dog: bool,
    },
    Throw(Throw),
    /// A ruin's next round. It goes on without her once she has left.
    Delve {
        leave: bool,
    },
    Act(Action),
}

/// A decision together with all that chance and the other side added to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Go(usize),
    Drink(Potion),
    Take(Charm),
    Buy(Ware),
    Leave,
    Pick {
        option: usize,
        roll: u8,
    },
    Approach {
        dog: bool,
        naps: Vec<Awake>,
    },
    Throw {
        throws: Throws,
        roll: u8,
    },
    /// The choices, if any are due, and then the next card, unless nobody is left.
    Delve {
        leavers: Seats,
        card: Option<Card>,
    },
    Act(Action),
}

impl Move {
    pub fn command(&self) -> Command {
        match *self {
            Self::Go(lane) => Command::Go(lane),
            Self::Drink(potion) => Command::Drink(potion),
            Self::Take(charm) => Command::Take(charm),
            Self::Buy(ware) => Command::Buy(ware),
            Self::Leave => Command::Leave,
            Self::Pick { option, .. } => Command::Pick(option),
            Self::Approach { dog, .. } => Command::Approach { dog },
            Self::Throw { throws, .. } => Command::Throw(throws.of(Side::Player)),
            Self::Delve { leavers, .. } => {
                Command::Delve { leave: leavers.contains(super::ANNALYN_SEAT) }
            }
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
    /// The event after it is this charm's or potion's doing.
    Fired(Aid),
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
    Roll(u8),
    /// The night needs this many watches.
    Naps(usize),
    Ruin(cave::Refusal),
    Night(rescue::Refusal),
}
