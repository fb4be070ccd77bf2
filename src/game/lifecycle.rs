//! One game of any mode: it gathers the seats' commands, keeps them secret until all are in,
//! applies the move and logs it.

use std::rc::Rc;

use super::chance::Chance;
use super::choices::Choices;
use super::mode::{Mode, Played, Score};
use super::refusal::Refusal;
use super::seats::{MAX_SEATS, Seats};
use crate::i18n::Texts;
use crate::json::Fault;
use crate::name::Name;
use crate::store::GameFile;

#[derive(Clone)]
pub struct Game<M: Mode> {
    pub(super) state: M,
    pub(super) log: Vec<M::Move>,
    chosen: Choices<M::Command>,
    /// In a replay, where the moves come from.
    pub(super) recording: Option<Rc<Recording<M>>>,
}

pub(super) struct Recording<M: Mode> {
    pub start: M,
    pub moves: Vec<M::Move>,
}

impl<M: Mode> Game<M> {
    pub fn start(set_up: M::SetUp, ruleset: u32, seed: u64, texts: &Texts) -> Result<Self, Fault> {
        M::start(set_up, ruleset, seed, texts).map(Self::at)
    }

    /// A game whose first move is due in `state`.
    pub fn at(state: M) -> Self {
        Self { state, log: Vec::new(), chosen: Choices::default(), recording: None }
    }

    /// The game as far as its file goes. No file holds a pending choice, so all choose afresh.
    pub fn open(file: &GameFile, texts: &Texts) -> Result<Self, Fault> {
        let Recording { mut start, moves } = Recording::read(file, texts)?;
        play_through(&mut start, &moves, texts, |_, _| {})?;
        Ok(Self { log: moves, ..Self::at(start) })
    }

    pub fn file(&self) -> GameFile {
        GameFile::of(M::ID, self.state.ruleset(), &self.state.file(&self.log))
    }

    /// Counts the moves so far, and so names the question that is open.
    pub fn question(&self) -> usize {
        self.log.len()
    }

    /// A replay asks nobody.
    pub fn legal(&self, seat: usize) -> Vec<M::Command> {
        if self.recording.is_some() { Vec::new() } else { self.state.legal(seat) }
    }

    /// The people who have a say in the next move.
    pub fn asked(&self) -> Seats {
        (0..MAX_SEATS).filter(|&seat| !self.legal(seat).is_empty()).collect()
    }

    /// Those of them who have yet to choose.
    pub fn waiting(&self) -> Seats {
        self.asked() - self.chosen.made()
    }

    /// A seat may change its mind until the move is played.
    pub fn choose(
        &mut self,
        question: usize,
        seat: usize,
        command: M::Command,
    ) -> Result<(), Refusal<M::Refusal>> {
        let legal = self.legal(seat);
        if question != self.question() {
            Err(Refusal::Late)
        } else if legal.is_empty() {
            Err(Refusal::NotAsked)
        } else if !legal.contains(&command) {
            Err(Refusal::NotLegal)
        } else {
            self.chosen.set(seat, Some(command));
            Ok(())
        }
    }

    /// Undoes a choice that is still secret, and tells whether there was one.
    pub fn take_back(&mut self, seat: usize) -> bool {
        let had_chosen = self.chosen.of(seat).is_some();
        self.chosen.set(seat, None);
        had_chosen
    }

    pub fn people(&self) -> Vec<Option<(Name, usize)>> {
        self.state.people()
    }

    /// Plays the next move, unless somebody has yet to choose or none is left.
    pub fn advance(&mut self) -> Result<Option<Played<M>>, Refusal<M::Refusal>> {
        let next = match &self.recording {
            Some(recording) => recording.moves.get(self.log.len()).cloned(),
            None if self.is_over() || !self.waiting().is_empty() => None,
            None => self.state.decide(&std::mem::take(&mut self.chosen)),
        };
        let Some(what) = next else { return Ok(None) };
        let events = self.state.apply(&what).map_err(Refusal::Rules)?;
        self.log.push(what.clone());
        if let Some(recording) = &self.recording {
            self.state.replaying(recording.moves.get(self.log.len()));
        }
        Ok(Some(Played { what, events }))
    }

    /// Changes what is no move, such as a name. The file must open as the changed game.
    pub fn amend(&mut self, change: impl FnOnce(&mut M)) {
        change(&mut self.state);
    }

    pub fn is_over(&self) -> bool {
        self.state.is_over()
    }

    pub fn view(&self, seat: usize) -> M::View {
        self.state.view(seat)
    }

    pub fn advice(&self, seat: usize, chance: &mut Chance) -> Option<M::Command> {
        M::advise(&self.view(seat), &self.legal(seat), chance)
    }

    pub fn score(&self, seat: usize) -> Score {
        self.state.score(seat)
    }

    /// All that there is to know, which only a test may.
    #[cfg(test)]
    pub fn state(&self) -> &M {
        &self.state
    }

    /// Chooses for seat 0, and plays the move.
    #[cfg(test)]
    pub fn play(&mut self, command: M::Command) -> Result<Played<M>, Refusal<M::Refusal>> {
        self.choose(self.question(), 0, command)?;
        self.advance()?.ok_or(Refusal::NotAsked)
    }
}

impl<M: Mode> Recording<M> {
    pub fn read(file: &GameFile, texts: &Texts) -> Result<Self, Fault> {
        let (start, moves) = M::open(file.read_as(M::ID, M::RULESET)?, file.ruleset(), texts)?;
        Ok(Self { start, moves })
    }
}

/// Plays `moves` up to the first that the rules forbid, and shows `see` the state after each.
pub(super) fn play_through<M: Mode>(
    state: &mut M,
    moves: &[M::Move],
    texts: &Texts,
    mut see: impl FnMut(&mut M, &Played<M>),
) -> Result<(), Fault> {
    for (count, what) in moves.iter().enumerate() {
        match state.apply(what) {
            Ok(events) => see(state, &Played { what: what.clone(), events }),
            Err(refusal) => {
                let place = state.place_in_file(what, count, &refusal);
                return Err(Fault::at(place, M::explain(&refusal, texts)));
            }
        }
    }
    Ok(())
}
