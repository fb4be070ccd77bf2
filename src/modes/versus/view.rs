//! What both sides of a match know.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::file::BestOf;
use crate::duel::{Duel, Side};
use crate::name::Name;

#[derive(Clone)]
pub struct View {
    /// Whose view it is.
    pub side: Side,
    pub names: [Name; 2],
    pub best_of: Option<BestOf>,
    /// Duels won.
    pub wins: [u32; 2],
    /// The one that is on, or else the last.
    pub duel: Option<Duel>,
}

impl View {
    pub fn fighting(&self) -> Option<&Duel> {
        self.duel.as_ref().filter(|duel| duel.winner().is_none())
    }

    /// Of the whole match.
    pub fn winner(&self) -> Option<Side> {
        let needed = self.best_of?.wins_needed();
        Side::BOTH.into_iter().find(|&side| self.wins[side as usize] >= needed)
    }

    /// The duel that is on, or else the next, from 1.
    pub fn number(&self) -> u32 {
        self.wins[0] + self.wins[1] + 1
    }

    pub(super) fn health(&self, side: Side) -> Option<Value> {
        let fighter = self.duel.as_ref()?.fighter(side);
        Some(json!({"class": fighter.class(), "hp": fighter.hp(), "max_hp": fighter.max_hp()}))
    }
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        let duel = self.fighting().map(|duel| {
            let throws: Vec<_> = duel.history().iter().map(|throws| throws.0).collect();
            json!({"fighters": Side::BOTH.map(|side| self.health(side)), "throws": throws})
        });
        let winners = Vec::from_iter(self.winner().map(|side| side as usize));
        json!({"names": self.names, "best_of": self.best_of, "wins": self.wins, "duel": duel, "over": !winners.is_empty(), "winners": winners})
            .serialize(writer)
    }
}
