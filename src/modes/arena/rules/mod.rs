//! A run of up to ten duels, with HP carried from one to the next.

#[cfg(test)]
mod tests;

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::duel::{self, Class, Duel, Fighter, Gain, Side, Throws};

pub const DUELS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    StillFighting,
    NoDuel,
    Duel(duel::Refusal),
}

/// What a won duel pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spoils {
    pub points: u32,
    pub reward: Option<Gain>,
}

/// What one turn led to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub throws: Throws,
    pub events: Vec<duel::Event>,
    pub spoils: Option<Spoils>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// Rewards included, whereas a finished duel keeps the HP of its last blow.
    player: Fighter,
    duels: Vec<Duel>,
    score: u32,
}

impl Run {
    pub fn new(class: Class) -> Self {
        Self { player: Fighter::new(class), duels: Vec::new(), score: 0 }
    }

    pub fn player(&self) -> &Fighter {
        &self.player
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    /// Every duel begun, in order.
    pub fn duels(&self) -> &[Duel] {
        &self.duels
    }

    /// The duel that awaits a throw.
    pub fn fighting(&self) -> Option<&Duel> {
        self.duels.last().filter(|duel| duel.winner().is_none())
    }

    pub fn wins(&self) -> usize {
        self.duels.iter().filter(|duel| duel.winner() == Some(Side::Player)).count()
    }

    /// Every turn of the run, in order.
    pub fn throws(&self) -> impl Iterator<Item = Throws> {
        self.duels.iter().flat_map(Duel::history).copied()
    }

    pub fn is_cleared(&self) -> bool {
        self.wins() == DUELS
    }

    pub fn is_over(&self) -> bool {
        self.player.is_down() || self.is_cleared()
    }

    /// Begins the next duel, against a fresh fighter of this class.
    pub fn challenge(&mut self, rival: Class) -> Result<Duel, Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        if self.fighting().is_some() {
            return Err(Refusal::StillFighting);
        }
        let duel = Duel::new(self.player, Fighter::new(rival));
        self.duels.push(duel.clone());
        Ok(duel)
    }

    pub fn play(&mut self, throws: Throws, roll: u8) -> Result<Outcome, Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        let duel = self.duels.last_mut().ok_or(Refusal::NoDuel)?;
        let events = duel.play(throws, roll).map_err(Refusal::Duel)?;
        self.player = *duel.fighter(Side::Player);
        let rival = duel.fighter(Side::Rival).class();
        let spoils = (duel.winner() == Some(Side::Player)).then(|| Spoils {
            points: self.player.class().points_for(rival),
            reward: self.player.take_reward(rival),
        });
        self.score += spoils.map_or(0, |spoils| spoils.points);
        Ok(Outcome { throws, events, spoils })
    }
}

/// Where the run stands. `rival` is the last one met.
impl Serialize for Run {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let health = |fighter: &Fighter| json!({"hp": fighter.hp(), "max_hp": fighter.max_hp()});
        let state = json!({
            "score": self.score,
            "wins": self.wins(),
            "over": self.is_over(),
            "player": health(&self.player),
            "rival": self.duels.last().map(|duel| health(duel.fighter(Side::Rival))),
        });
        state.serialize(serializer)
    }
}
