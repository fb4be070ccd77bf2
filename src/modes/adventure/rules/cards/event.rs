//! What happens in a duel, in order.

use super::{Card, Charm, Habit, Outcome, Potion, Status};
use crate::duel::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The card that this side has just played.
    Card(Side),
    Held(Card),
    Charm(Charm),
    Potion(Potion),
    Status(Side, Status),
    Dog,
    FoeRule,
    Edge(Side),
    Trail,
    Fatigue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Played {
        slot: usize,
        card: Card,
        foe: Card,
        outcome: Outcome,
    },
    /// What follows is its doing.
    Acts(Source),
    /// `side` loses `damage` HP and `blocked` guard.
    Hurt {
        side: Side,
        damage: u32,
        blocked: u32,
    },
    Dodged {
        side: Side,
    },
    Healed {
        side: Side,
        hp: u32,
    },
    /// It adds as much HP.
    Grew {
        side: Side,
        max_hp: u32,
    },
    Status {
        side: Side,
        status: Status,
        change: i32,
        now: u32,
    },
    Gems(i32),
    /// It goes into her draw pile, for this duel.
    Cursed(Card),
    Aged(u32),
    Discarded {
        slot: usize,
        card: Card,
    },
    Rose {
        side: Side,
        hp: u32,
    },
    Phase(usize),
    Fell {
        side: Side,
    },
    Shuffled,
    Drew {
        slot: usize,
        card: Card,
    },
    HabitRead(Habit),
}
