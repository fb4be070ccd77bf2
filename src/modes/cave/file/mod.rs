//! An expedition's file. It never holds a choice that has yet to be revealed.

mod form;
#[cfg(test)]
mod tests;

use form::RulesForm;
pub use form::{CardForm, RoundForm};
use serde::{Deserialize, Serialize};

use super::cast::default_person;
use super::rules::{History, MIN_SEATS, Move, Refusal, Rules};
use super::setup::Computer;
pub use super::setup::{Explorer, Options, Setup};
use super::words::refusal;
use crate::game::{MAX_SEATS, Seats};
use crate::i18n::{Texts, say};
use crate::json::Fault;
use crate::name::Name;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CaveFile {
    players: Vec<Name>,
    rules: RulesForm,
    #[serde(default)]
    pub seed: u64,
    /// By seat; null for a person.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    computers: Vec<Option<Computer>>,
    #[serde(default)]
    options: Options,
    #[serde(default)]
    rounds: Vec<RoundForm>,
    /// For the last seats, the cycle in which each joined.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub latecomers: Vec<u8>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    ended_early: bool,
}

/// The keys of a file that come before its first card. By default, two people and the full rules.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct CaveSetUp {
    players: Option<Vec<Name>>,
    rules: Option<RulesForm>,
    computers: Vec<Option<Computer>>,
    options: Options,
}

impl From<&Setup> for CaveSetUp {
    fn from(setup: &Setup) -> Self {
        let CaveFile { players, rules, computers, options, .. } = CaveFile::of_table(setup);
        Self { players: Some(players), rules: Some(rules), computers, options }
    }
}

impl CaveSetUp {
    pub fn read(self, texts: &Texts) -> Result<Setup, Fault> {
        let Self { players, rules, computers, options } = self;
        let unnamed =
            (0..computers.len().max(MIN_SEATS)).map(|seat| default_person(texts, seat, ""));
        let players = players.unwrap_or_else(|| unnamed.map(|person| person.name).collect());
        let rules = rules.unwrap_or(RulesForm::new(Rules::FULL));
        CaveFile::unplayed(players, rules, computers, options).setup(texts)
    }
}

impl CaveFile {
    fn unplayed(
        players: Vec<Name>,
        rules: RulesForm,
        computers: Vec<Option<Computer>>,
        options: Options,
    ) -> Self {
        let (seed, rounds, latecomers, ended_early) = Default::default();
        Self { players, rules, seed, computers, options, rounds, latecomers, ended_early }
    }

    /// A game with no rounds.
    pub fn of_table(setup: &Setup) -> Self {
        let mut computers: Vec<_> = setup.explorers.iter().map(|seat| seat.computer).collect();
        if computers.iter().all(Option::is_none) {
            computers.clear();
        }
        let players = setup.names().cloned().collect();
        Self::unplayed(players, RulesForm::new(setup.rules), computers, setup.options)
    }

    pub fn new(setup: &Setup, seed: u64, game: &History) -> Self {
        Self {
            seed,
            rounds: game.rounds().iter().map(RoundForm::new).collect(),
            latecomers: game.latecomers().into(),
            ended_early: game.was_stopped(),
            ..Self::of_table(setup)
        }
    }

    /// Who plays it, and how.
    pub fn setup(&self, texts: &Texts) -> Result<Setup, Fault> {
        let mixed = || Fault::at("rules", say!(texts, "cave-fault-mixed-rules"));
        let rules = self.rules.rules().ok_or_else(mixed)?;
        if !(MIN_SEATS..=MAX_SEATS).contains(&self.players.len()) {
            return Err(Fault::at(
                "players",
                refusal(texts, Refusal::Explorers(self.players.len())),
            ));
        }
        let seated = |(seat, name): (usize, &Name)| Explorer {
            name: name.clone(),
            computer: self.computers.get(seat).copied().flatten(),
        };
        let explorers = self.players.iter().enumerate().map(seated).collect();
        Ok(Setup { explorers, rules, options: self.options })
    }

    /// A last round that nobody leaves still awaits its choices.
    pub fn moves(&self, texts: &Texts) -> Result<Vec<Move>, Fault> {
        let mut moves = Vec::with_capacity(self.rounds.len());
        for (index, round) in self.rounds.iter().enumerate() {
            let leavers = leavers(&round.leave, texts)
                .map_err(|cause| Fault::at(format!("rounds[{index}].leave"), cause))?;
            moves.push(Move::Draw(round.card()));
            moves.extend((!leavers.is_empty()).then_some(Move::Leave(leavers)));
        }
        moves.extend(self.ended_early.then_some(Move::Stop));
        Ok(moves)
    }
}

/// A set of seats would drop a repeated or impossible one without a word.
fn leavers(listed: &[usize], texts: &Texts) -> Result<Seats, String> {
    listed.iter().try_fold(Seats::NONE, |leavers, &seat| match seat {
        MAX_SEATS.. => Err(refusal(texts, Refusal::NotInside(seat))),
        _ if leavers.contains(seat) => Err(say!(texts, "cave-fault-leaves-twice", seat = seat)),
        _ => Ok(leavers.with(seat)),
    })
}
