//! Two people, duel after duel.

use crate::duel::Turn;
use crate::duel::rival::{Cue, Difficulty};
use crate::duel::{Class, Duel, Event, Refusal, Side, Throws};
use crate::game::chance::{Chance, Stream};
use crate::modes::arena::file::{ArenaFile, Forbidden, VersusDuel, VersusFile};
use crate::modes::arena::rules as arena;
use crate::name::Name;

#[derive(Clone, Debug)]
pub struct Versus {
    file: VersusFile,
    duel: Duel,
    wins: [u32; 2],
    seed: u64,
}

impl Versus {
    pub fn new(names: [Name; 2], classes: [Class; 2], seed: u64) -> Self {
        let first = VersusDuel { classes, turns: Vec::new() };
        let duel = first.opening();
        let file = VersusFile { names: names.clone(), duels: vec![first] };
        let mut versus = Self { file, duel, wins: [0; 2], seed };
        versus.rename(names);
        versus
    }

    pub fn resume(file: VersusFile, seed: u64) -> Result<Self, Forbidden> {
        let (duel, wins) = file.standing()?;
        let empty = || Forbidden { path: "versus.duels".into(), refusal: arena::Refusal::NoDuel };
        Ok(Self { duel: duel.ok_or_else(empty)?, file, wins, seed })
    }

    pub fn file(&self) -> ArenaFile {
        ArenaFile {
            class: self.classes()[0],
            name: None,
            seed: self.seed,
            difficulty: Difficulty::default(),
            classic: false,
            duels: Vec::new(),
            versus: Some(self.file.clone()),
        }
    }

    pub fn names(&self) -> &[Name; 2] {
        &self.file.names
    }

    pub fn rename(&mut self, names: [Name; 2]) {
        self.file.names = Name::told_apart(&names).try_into().unwrap_or(names);
    }

    pub fn classes(&self) -> [Class; 2] {
        Side::BOTH.map(|side| self.duel.fighter(side).class())
    }

    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    /// The running score, in duels won.
    pub fn wins(&self) -> [u32; 2] {
        self.wins
    }

    /// Takes both throws at once, so a lone secret is never held here, nor saved.
    pub fn play(&mut self, throws: Throws) -> Result<Vec<Event>, Refusal> {
        let step = self.file.duels.iter().map(|entry| entry.turns.len() as u64).sum();
        let roll = Chance::at(self.seed, Stream::Rules, step).roll();
        let events = self.duel.play(throws, roll)?;
        if let Some(entry) = self.file.duels.last_mut() {
            entry.turns.push(Turn::new(throws, roll, Cue::default()));
        }
        if let Some(winner) = self.duel.winner() {
            self.wins[winner as usize] += 1;
        }
        Ok(events)
    }

    /// After a duel, starts another at full health, and keeps the score.
    pub fn rematch(&mut self, classes: [Class; 2]) {
        if self.duel.winner().is_some() {
            let entry = VersusDuel { classes, turns: Vec::new() };
            self.duel = entry.opening();
            self.file.duels.push(entry);
        }
    }
}
