//! A night together with the duel of its fast attack.

use super::rules::{Action, Night, Phase, Refusal};
use crate::duel::{self, Duel, Side, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Act(Action),
    /// A fast attack and its won duel, of which a file has no turns.
    UntoldAttack,
    Throw(Turn),
    /// A streak goes on.
    NextNight(Box<Night>),
    /// The player ends a streak.
    Stop,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub night: Night,
    pub duel: Duel,
    pub turns: Vec<Turn>,
}

impl Attempt {
    pub fn new(night: Night) -> Self {
        Self { duel: night.terms().duel(), night, turns: Vec::new() }
    }

    pub fn attack_untold(&mut self) -> Result<(), Refusal> {
        self.night.act(Action::FastAttack)?;
        if self.night.phase() == Phase::Fighting { self.night.settle_fight(true) } else { Ok(()) }
    }

    pub fn throw(&mut self, turn: Turn) -> Result<Vec<duel::Event>, Refusal> {
        if self.night.phase() != Phase::Fighting {
            return Err(Refusal::NoFight);
        }
        let events = self.duel.play(turn.throws(), turn.roll).or(Err(Refusal::Roll(turn.roll)))?;
        self.turns.push(turn);
        if let Some(winner) = self.duel.winner() {
            self.night.settle_fight(winner == Side::Player)?;
        }
        Ok(events)
    }
}
