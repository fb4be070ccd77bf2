//! The Arena as a mode of the game.

use super::command::Command;
use super::file::{ArenaFile, Move};
use super::journal::Journal;
use super::rules::{Outcome, Refusal};
use super::set_up::SetUp;
use super::state::Arena;
use super::view::View;
use super::{bots, words};
use crate::duel::rival::Cue;
use crate::duel::{Side, Throw};
use crate::game::chance::Chance;
use crate::game::{Choices, Mode, Played, Score};
use crate::i18n::Texts;
use crate::json::Fault;
use crate::store::{ModeId, Record, Store};

impl Mode for Arena {
    const ID: ModeId = ModeId::new("arena");
    const RULESET: u32 = 2;

    type SetUp = SetUp;
    type File = ArenaFile;
    type Command = Command;
    type Move = Move;
    type Event = Outcome;
    type Refusal = Refusal;
    type View = View;

    fn start(set_up: SetUp, ruleset: u32, seed: u64, _texts: &Texts) -> Result<Self, Fault> {
        Ok(Self::new(set_up, ruleset, seed))
    }

    fn open(file: ArenaFile, ruleset: u32, _texts: &Texts) -> Result<(Self, Vec<Move>), Fault> {
        let (set_up, seed, moves) = file.into_parts();
        Ok((Self::new(set_up, ruleset, seed), moves))
    }

    fn file(&self, log: &[Move]) -> ArenaFile {
        ArenaFile::new(self.set_up.clone(), self.seed, log)
    }

    fn ruleset(&self) -> u32 {
        self.ruleset
    }

    fn legal(&self, seat: usize) -> Vec<Command> {
        match self.run.fighting() {
            _ if seat > 0 => Vec::new(),
            Some(_) => Throw::ALL.map(Command::Throw).into(),
            None => self.challengers().into_iter().map(Command::challenge).collect(),
        }
    }

    fn decide(&self, chosen: &Choices<Command>) -> Option<Move> {
        match chosen.of(0)? {
            Command::Throw(throw) => self.draw_turn(*throw).map(Move::Turn),
            Command::Challenge { challenge } => {
                let rival = self.challengers().into_iter().find(|it| it.id == challenge)?;
                Some(Move::Challenge(Box::new(self.draw_duel(rival))))
            }
        }
    }

    fn apply(&mut self, played: &Move) -> Result<Vec<Outcome>, Refusal> {
        match played {
            Move::Challenge(entry) => self.begin_duel(entry).map(|()| Vec::new()),
            Move::Turn(turn) => self.play_turn(*turn).map(|outcome| vec![outcome]),
        }
    }

    fn is_over(&self) -> bool {
        self.run.is_over()
    }

    fn view(&self, _seat: usize) -> View {
        self.player_view()
    }

    fn replaying(&mut self, next: Option<&Move>) {
        self.recorded_cue = Some(match next {
            Some(Move::Turn(turn)) => turn.cue(),
            _ => Cue::default(),
        });
    }

    fn advise(view: &View, _legal: &[Command], chance: &mut Chance) -> Option<Command> {
        bots::advise(view, chance)
    }

    fn score(&self, _seat: usize) -> Score {
        Score { points: self.run.score(), won: self.run.is_cleared() }
    }

    fn state(&self) -> serde_json::Value {
        serde_json::json!(self.run)
    }

    fn records(&self) -> Vec<Record> {
        let (run, name) = (&self.run, self.set_up.name.clone().unwrap_or_else(|| "".into()));
        let mut record = Record::new(self.set_up.board(), name, run.score(), run.is_cleared())
            .with_tie_break(run.throws().count() as u32)
            .with_figure("wins", run.wins() as u32);
        for throws in run.throws() {
            record = record.with_figure(throws.of(Side::Player).id(), 1);
        }
        for duel in run.duels() {
            let class = duel.fighter(Side::Rival).class().id();
            record = record
                .with_figure(format!("met-{class}"), 1)
                .with_figure(format!("beat-{class}"), (duel.winner() == Some(Side::Player)).into());
        }
        vec![record]
    }

    fn remember(&self, _played: &Played<Self>, store: &mut Store) {
        store.change_document(|journal: &mut Journal| journal.note(self));
    }

    fn explain(refusal: &Refusal, texts: &Texts) -> String {
        words::refusal(texts, *refusal)
    }

    fn place_in_file(&self, next: &Move, _count: usize, _refusal: &Refusal) -> String {
        let duels = self.meetings.len();
        match (next, self.meetings.last()) {
            (Move::Turn(_), Some(it)) => format!("duels[{}].turns[{}]", duels - 1, it.turns.len()),
            _ => format!("duels[{duels}]"),
        }
    }

    fn tell(&self, played: &Played<Self>, texts: &Texts) -> Vec<String> {
        words::latest_move(texts, self, played.events.first()).unwrap_or_default()
    }

    fn tell_standing(&self, texts: &Texts) -> Vec<String> {
        vec![words::standing(texts, &self.run)]
    }

    fn board_title(board: &str, texts: &Texts) -> Option<String> {
        words::board(texts, board)
    }
}
