//! Modes and games without their types, for the front ends that speak JSON.

use serde::Deserialize;
use serde_json::{Value, json};

use super::chance::Chance;
use super::lifecycle::Game;
use super::mode::{Mode, Score};
use super::replay;
use super::seats::Seats;
use crate::i18n::Texts;
use crate::json::{self, Cause, Fault};
use crate::name::Name;
use crate::store::{GameFile, ModeId};

type Say<'a> = &'a mut dyn FnMut(String);
type Start = fn(&str, u64, &Texts) -> Result<Box<dyn AnyGame>, Fault>;

#[derive(Clone, Copy)]
pub struct AnyMode {
    pub id: ModeId,
    /// The newest.
    pub ruleset: u32,
    /// A new game, from a set-up in JSON and a seed.
    pub start: Start,
    /// Checks a file against the rules, and gives the state that it reaches.
    pub state_of: fn(&GameFile, &Texts) -> Result<Value, Fault>,
    pub tell: fn(&GameFile, &Texts, Say) -> Result<(), Fault>,
    pub board_title: fn(&str, &Texts) -> Option<String>,
}

impl AnyMode {
    pub const fn of<M: Mode>() -> Self {
        Self {
            id: M::ID,
            ruleset: M::RULESET,
            start: start::<M>,
            state_of: replay::state_of::<M>,
            tell: replay::tell::<M>,
            board_title: M::board_title,
        }
    }
}

fn start<M: Mode>(set_up: &str, seed: u64, texts: &Texts) -> Result<Box<dyn AnyGame>, Fault> {
    #[derive(Deserialize)]
    struct Rules {
        ruleset: Option<u32>,
    }
    let ruleset = json::parse::<Rules>(set_up)?.ruleset.unwrap_or(M::RULESET);
    let known = 1..=M::RULESET;
    if !known.contains(&ruleset) {
        let valid = known.map(|number| number.to_string()).collect::<Vec<_>>().join(", ");
        return Err(Fault::new("ruleset", Cause::NotOneOf { found: ruleset.to_string(), valid }));
    }
    Ok(Box::new(Game::<M>::start(json::parse(set_up)?, ruleset, seed, texts)?))
}

/// A `Game` of any mode. Its refusals come as sentences.
pub trait AnyGame {
    fn question(&self) -> usize;
    fn people(&self) -> Vec<Option<(Name, usize)>>;
    fn asked(&self) -> Seats;
    fn waiting(&self) -> Seats;
    fn view(&self, seat: usize) -> Value;
    fn legal(&self, seat: usize) -> Vec<Value>;
    fn advice(&self, seat: usize, chance: &mut Chance) -> Value;
    fn choose(
        &mut self,
        question: usize,
        seat: usize,
        command: &Value,
        texts: &Texts,
    ) -> Result<(), String>;
    fn take_back(&mut self, seat: usize) -> bool;
    /// Plays the next move if it is due, and tells it.
    fn advance(&mut self, texts: &Texts) -> Result<Option<Vec<String>>, String>;
    fn tell_start(&self, texts: &Texts) -> Vec<String>;
    fn is_over(&self) -> bool;
    fn score(&self, seat: usize) -> Score;
    fn file(&self) -> GameFile;
}

impl<M: Mode> AnyGame for Game<M> {
    fn question(&self) -> usize {
        self.question()
    }

    fn people(&self) -> Vec<Option<(Name, usize)>> {
        self.people()
    }

    fn asked(&self) -> Seats {
        self.asked()
    }

    fn waiting(&self) -> Seats {
        self.waiting()
    }

    fn take_back(&mut self, seat: usize) -> bool {
        self.take_back(seat)
    }

    fn view(&self, seat: usize) -> Value {
        json!(self.view(seat))
    }

    fn legal(&self, seat: usize) -> Vec<Value> {
        self.legal(seat).iter().map(|command| json!(command)).collect()
    }

    fn advice(&self, seat: usize, chance: &mut Chance) -> Value {
        json!(self.advice(seat, chance))
    }

    fn choose(
        &mut self,
        question: usize,
        seat: usize,
        command: &Value,
        texts: &Texts,
    ) -> Result<(), String> {
        let command = self.legal(seat).into_iter().find(|legal| json!(legal) == *command);
        let command = command.ok_or(super::refusal::Refusal::NotLegal);
        let chosen = command.and_then(|command| self.choose(question, seat, command));
        chosen.map_err(|refusal| refusal.sentence::<M>(texts))
    }

    fn advance(&mut self, texts: &Texts) -> Result<Option<Vec<String>>, String> {
        let played = self.advance().map_err(|refusal| refusal.sentence::<M>(texts))?;
        Ok(played.map(|played| self.state.tell(&played, texts)))
    }

    fn tell_start(&self, texts: &Texts) -> Vec<String> {
        self.state.tell_start(texts)
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }

    fn score(&self, seat: usize) -> Score {
        self.score(seat)
    }

    fn file(&self) -> GameFile {
        self.file()
    }
}
