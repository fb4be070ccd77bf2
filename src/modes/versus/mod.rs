//! Versus: two people pick their classes and their throws in secret, duel after duel.

mod file;
#[cfg(test)]
mod tests;
mod view;

pub use file::{BestOf, SetUp};
use file::{DuelEntry, VersusFile};
use serde::{Deserialize, Serialize};
use serde_json::json;
pub use view::View;

use crate::duel::predictor::Predictor;
use crate::duel::rival::{Cue, Gender};
use crate::duel::{self, Class, Duel, Fighter, Side, Throw, Throws, Turn, words};
use crate::game::chance::{Chance, Stream};
use crate::game::{Choices, Mode, Played, Score};
use crate::i18n::{Texts, say};
use crate::json::Fault;
use crate::name::Name;
use crate::store::{ModeId, Record};

/// Nothing in a match is hidden but the choices that are pending, which `Game` holds.
#[derive(Clone)]
pub struct Versus {
    shown: View,
    seed: u64,
    turns: u64,
    /// Where its file has the duels.
    list: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Command {
    Class(Class),
    Throw(Throw),
}

#[derive(Clone, Copy)]
pub enum Move {
    Begin([Class; 2]),
    Turn(Turn),
}

#[derive(Debug)]
pub enum Refusal {
    MatchOver,
    StillFighting,
    Duel(duel::Refusal),
}

pub fn default_name(side: Side, texts: &Texts) -> Name {
    say!(texts, "versus-player", number = side as u8 + 1).into()
}

impl Versus {
    fn new(names: Option<[Name; 2]>, best_of: Option<BestOf>, seed: u64, texts: &Texts) -> Self {
        let names = names.unwrap_or_else(|| Side::BOTH.map(|side| default_name(side, texts)));
        let names = Name::told_apart(&names).try_into().unwrap_or(names);
        let shown = View { names, best_of, wins: [0; 2], duel: None, side: Side::Player };
        Self { shown, seed, turns: 0, list: "duels" }
    }

    fn names(&self) -> [&str; 2] {
        self.shown.names.each_ref().map(Name::as_str)
    }
}

impl Mode for Versus {
    const ID: ModeId = ModeId::new("versus");

    type SetUp = SetUp;
    type File = VersusFile;
    type Command = Command;
    type Move = Move;
    type Event = duel::Event;
    type Refusal = Refusal;
    type View = View;

    fn start(set_up: SetUp, _ruleset: u32, seed: u64, texts: &Texts) -> Result<Self, Fault> {
        Ok(Self::new(set_up.names, Some(set_up.best_of), seed, texts))
    }

    fn open(mut file: VersusFile, _: u32, texts: &Texts) -> Result<(Self, Vec<Move>), Fault> {
        let (seed, nested) = (file.seed, file.versus.take());
        let list = if nested.is_some() { "versus.duels" } else { "duels" };
        let VersusFile { names, best_of, duels, .. } = nested.map_or(file, |nested| *nested);
        let moves = duels.into_iter().flat_map(|DuelEntry { classes, turns }| {
            std::iter::once(Move::Begin(classes)).chain(turns.into_iter().map(Move::Turn))
        });
        Ok((Self { list, ..Self::new(names, best_of, seed, texts) }, moves.collect()))
    }

    fn file(&self, log: &[Move]) -> VersusFile {
        let mut duels = Vec::<DuelEntry>::new();
        for played in log {
            match (*played, duels.last_mut()) {
                (Move::Begin(classes), _) => duels.push(DuelEntry { classes, turns: Vec::new() }),
                (Move::Turn(turn), duel) => duel.into_iter().for_each(|it| it.turns.push(turn)),
            }
        }
        let (names, best_of) = (Some(self.shown.names.clone()), self.shown.best_of);
        VersusFile { names, seed: self.seed, best_of, duels, versus: None }
    }

    fn legal(&self, seat: usize) -> Vec<Command> {
        match self.shown.fighting() {
            _ if seat >= Side::BOTH.len() || self.is_over() => Vec::new(),
            Some(_) => Throw::ALL.map(Command::Throw).into(),
            None => Class::ALL.map(Command::Class).into(),
        }
    }

    fn decide(&self, chosen: &Choices<Command>) -> Option<Move> {
        match (*chosen.of(0)?, *chosen.of(1)?) {
            (Command::Class(left), Command::Class(right)) => Some(Move::Begin([left, right])),
            (Command::Throw(left), Command::Throw(right)) => {
                let roll = Chance::at(self.seed, Stream::Rules, self.turns).roll();
                Some(Move::Turn(Turn::new(Throws([left, right]), roll, Cue::default())))
            }
            _ => None,
        }
    }

    fn apply(&mut self, played: &Move) -> Result<Vec<duel::Event>, Refusal> {
        match *played {
            Move::Begin(_) if self.is_over() => Err(Refusal::MatchOver),
            Move::Begin(_) if self.shown.fighting().is_some() => Err(Refusal::StillFighting),
            Move::Begin([left, right]) => {
                self.shown.duel = Some(Duel::new(Fighter::new(left), Fighter::new(right)));
                Ok(Vec::new())
            }
            Move::Turn(turn) => {
                let duel = self.shown.duel.as_mut().ok_or(Refusal::Duel(duel::Refusal::Over))?;
                let events = duel.play(turn.throws(), turn.roll).map_err(Refusal::Duel)?;
                duel.winner().into_iter().for_each(|side| self.shown.wins[side as usize] += 1);
                self.turns += 1;
                Ok(events)
            }
        }
    }

    fn is_over(&self) -> bool {
        self.shown.winner().is_some()
    }

    fn view(&self, seat: usize) -> View {
        View { side: Side::BOTH[seat.min(1)], ..self.shown.clone() }
    }

    fn people(&self) -> Vec<Option<(Name, usize)>> {
        self.shown.names.iter().cloned().zip(0..).map(Some).collect()
    }

    /// No class is safer than another, and the champions' predictor picks the throws.
    fn advise(view: &View, legal: &[Command], chance: &mut Chance) -> Option<Command> {
        let Some(duel) = view.fighting() else { return chance.pick(legal).copied() };
        let mut predictor = Predictor::default();
        for throws in duel.history() {
            predictor.observe(Throws([view.side.other(), view.side].map(|side| throws.of(side))));
        }
        Some(Command::Throw(predictor.choose(chance)))
    }

    fn score(&self, seat: usize) -> Score {
        let side = Side::BOTH[seat.min(1)];
        Score { points: self.shown.wins[side as usize], won: self.shown.winner() == Some(side) }
    }

    fn state(&self) -> serde_json::Value {
        let [player, rival] = Side::BOTH.map(|side| self.shown.health(side));
        json!({"wins": self.shown.wins, "over": self.is_over(), "player": player, "rival": rival})
    }

    fn records(&self) -> Vec<Record> {
        Vec::new()
    }

    fn explain(refusal: &Refusal, texts: &Texts) -> String {
        match refusal {
            Refusal::MatchOver => say!(texts, "versus-refusal-over"),
            Refusal::StillFighting => say!(texts, "versus-refusal-fighting"),
            Refusal::Duel(refusal) => words::refusal(texts, *refusal),
        }
    }

    fn place_in_file(&self, next: &Move, _count: usize, _refusal: &Refusal) -> String {
        let begun = self.shown.number() - u32::from(self.shown.fighting().is_none());
        let turns = self.shown.duel.as_ref().map_or(0, |duel| duel.history().len());
        match next {
            Move::Begin(_) => format!("{}[{begun}]", self.list),
            Move::Turn(_) => format!("{}[{}].turns[{turns}]", self.list, begun.saturating_sub(1)),
        }
    }

    fn tell(&self, played: &Played<Self>, texts: &Texts) -> Vec<String> {
        let (names, number) = (self.names(), self.shown.number() as usize);
        let line = |duel| match played.what {
            Move::Begin(_) => words::match_up(texts, names, Gender::default(), duel, number),
            Move::Turn(turn) => {
                format!("  {}", words::turn(texts, names, duel, turn.throws(), &played.events))
            }
        };
        self.shown.duel.iter().map(line).collect()
    }

    fn tell_standing(&self, texts: &Texts) -> Vec<String> {
        let [left, right] =
            [0, 1].map(|it| format!("{}, {}", self.names()[it], self.shown.wins[it]));
        vec![say!(texts, "versus-standing", left = left, right = right)]
    }
}
