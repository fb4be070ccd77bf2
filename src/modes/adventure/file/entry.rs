//! How a move is spelt in a file.

use serde::{Deserialize, Serialize};

use crate::duel::Turn;
use crate::modes::adventure::rules::{Charm, Event, Journey, Move, Potion, Refusal, Ware};
use crate::modes::cave::file::CardForm;
use crate::modes::cave::rules::{self as cave, MAX_SEATS};
use crate::modes::rescue::rules::{Action, Awake};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Go(usize),
    Drink(Potion),
    Take(Charm),
    Buy(Ware),
    MoveOn,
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
    Delve {
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        leave: Vec<usize>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        card: Option<CardForm>,
    },
    Act(Action),
}

impl Entry {
    pub fn to_move(&self) -> Move {
        match *self {
            Self::Go(lane) => Move::Go(lane),
            Self::Drink(potion) => Move::Drink(potion),
            Self::Take(charm) => Move::Take(charm),
            Self::Buy(ware) => Move::Buy(ware),
            Self::MoveOn => Move::Leave,
            Self::Pick { option, roll } => Move::Pick { option, roll },
            Self::Approach { dog, ref naps } => Move::Approach { dog, naps: naps.clone() },
            Self::Throw(turn) => Move::Throw { throws: turn.throws(), roll: turn.roll },
            Self::Delve { ref leave, card } => {
                Move::Delve { leavers: leave.iter().copied().collect(), card: card.map(|it| it.0) }
            }
            Self::Act(action) => Move::Act(action),
        }
    }

    pub fn play(&self, journey: &mut Journey) -> Result<Vec<Event>, Refusal> {
        // A set of seats has no room for such a seat, and would drop it without a word.
        if let Self::Delve { leave, .. } = self
            && let Some(&seat) = leave.iter().find(|&&seat| seat >= MAX_SEATS)
        {
            return Err(Refusal::Ruin(cave::Refusal::NotInside(seat)));
        }
        journey.play(self.to_move())
    }
}
