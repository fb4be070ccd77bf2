//! Two people, duel after duel.

use crate::name::Name;
use crate::rules::chance::{Chance, Stream};
use crate::rules::duel::{Class, Duel, Event, Fighter, Refusal, Throws};

#[derive(Clone, Debug)]
pub struct Versus {
    names: [Name; 2],
    duel: Duel,
    wins: [u32; 2],
    seed: u64,
    turns: u64,
}

fn fresh_duel([first, second]: [Class; 2]) -> Duel {
    Duel::new(Fighter::new(first), Fighter::new(second))
}

impl Versus {
    pub fn new(names: [Name; 2], classes: [Class; 2], seed: u64) -> Self {
        let names = Name::told_apart(&names).try_into().unwrap_or(names);
        Self { names, duel: fresh_duel(classes), wins: [0; 2], seed, turns: 0 }
    }

    pub fn names(&self) -> &[Name; 2] {
        &self.names
    }

    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    /// The running score, in duels won.
    pub fn wins(&self) -> [u32; 2] {
        self.wins
    }

    /// Takes both throws at once, so a lone secret is never held here.
    pub fn play(&mut self, throws: Throws) -> Result<Vec<Event>, Refusal> {
        let events =
            self.duel.play(throws, Chance::at(self.seed, Stream::Rules, self.turns).roll())?;
        self.turns += 1;
        if let Some(winner) = self.duel.winner() {
            self.wins[winner as usize] += 1;
        }
        Ok(events)
    }

    /// Starts another duel at full health, and keeps the score.
    pub fn rematch(&mut self, classes: [Class; 2]) {
        self.duel = fresh_duel(classes);
    }
}
