//! A night together with the duel of its fast attack.

use super::{Action, Event, Night, Phase, Refusal};
use crate::duel::{self, Duel, Side, Throws};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Act(Action),
    Throw {
        throws: Throws,
        roll: u8,
    },
    /// Stands for a won duel whose throws are told elsewhere, or not at all.
    WinUntold,
}

/// What a move led to: first in the duel, then in the night.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub duel: Vec<duel::Event>,
    pub night: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    night: Night,
    duel: Duel,
}

impl Attempt {
    /// Starts `night` from its first watch.
    pub fn new(night: &Night) -> Self {
        Self { night: night.afresh(night.dog()), duel: night.terms().duel() }
    }

    pub fn night(&self) -> &Night {
        &self.night
    }

    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    pub fn play(&mut self, next: Move) -> Result<Outcome, Refusal> {
        let mut outcome = Outcome::default();
        match next {
            Move::Act(action) => outcome.night = self.night.act(action)?,
            Move::WinUntold => outcome.night = self.night.settle_fight(true)?,
            Move::Throw { .. } if self.night.phase() != Phase::Fighting => {
                return Err(Refusal::NoFight);
            }
            Move::Throw { throws, roll } => {
                outcome.duel = self.duel.play(throws, roll).map_err(|_| Refusal::Roll(roll))?;
                if let Some(winner) = self.duel.winner() {
                    outcome.night = self.night.settle_fight(winner == Side::Player)?;
                }
            }
        }
        Ok(outcome)
    }
}
