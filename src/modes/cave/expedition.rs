//! The cave as a `Mode`.

use super::bots;
use super::file::{CaveFile, CaveSetUp};
use super::rules::{Card, Choice, History, Move, Phase, Refusal, Round};
use super::setup::{Computer, Explorer, Setup};
use super::view::{View, table_as_json};
use super::words::{self, Narrator};
use crate::game::chance::{Chance, Stream};
use crate::game::{Choices, MAX_SEATS, Mode, Played, Score, Seats};
use crate::i18n::{Texts, say};
use crate::json::Fault;
use crate::name::Name;
use crate::store::{ModeId, Record};

#[derive(Clone)]
pub struct Cave {
    /// As the file has them, where two may be the same.
    players: Vec<Name>,
    setup: Setup,
    seed: u64,
    game: History,
    /// The host has asked to end it.
    ending: bool,
}

/// Each holds its round as it then stood.
pub enum Event {
    Drew(Round),
    Revealed(Round),
}

impl Cave {
    /// Before the first card. `latecomers` has the first cycle of each of the last seats.
    pub fn new(setup: Setup, latecomers: &[u8], seed: u64, texts: &Texts) -> Result<Self, Fault> {
        let at = |place| move |refusal| Fault::at(place, words::refusal(texts, refusal));
        let punctual = setup.explorers.len().saturating_sub(latecomers.len());
        let mut game = History::new(setup.rules, punctual).map_err(at("players"))?;
        for &cycle in latecomers {
            game.seat_latecomer(cycle).map_err(at("latecomers"))?;
        }
        let players = setup.names().cloned().collect();
        Ok(Self { players, setup: setup.told_apart(), seed, game, ending: false })
    }

    /// Who plays each seat, and how. The seats and the rules stay.
    pub fn change_table(&mut self, setup: Setup) {
        if (setup.explorers.len(), setup.rules) == (self.players.len(), self.setup.rules) {
            self.setup = setup.told_apart();
            self.players = self.setup.names().cloned().collect();
        }
    }

    /// They play from the next cycle, if there is one.
    pub fn seat_latecomer(&mut self, explorer: Explorer) {
        if self.game.next_entry().is_some_and(|cycle| self.game.seat_latecomer(cycle).is_ok()) {
            let mut setup = self.setup.clone();
            self.players.push(explorer.name.clone());
            setup.explorers.push(explorer);
            self.change_table(setup);
        }
    }

    /// Nobody is asked any more, and the game ends as soon as it can.
    pub fn end_early(&mut self) {
        self.ending = true;
    }

    /// The card that comes next, whoever leaves.
    pub fn next_card(&self) -> Card {
        let step = self.game.rounds().len() as u64;
        self.game.table().pick_card(&mut Chance::at(self.seed, Stream::Rules, step))
    }

    /// A computer explorer makes its choice without sight of the people's.
    fn choice_of(&self, seat: usize, chosen: &Choices<Choice>) -> Option<Choice> {
        let Some(computer) = self.setup.explorers[seat].computer else {
            return chosen.of(seat).copied();
        };
        let step = (self.game.rounds().len() * MAX_SEATS + seat) as u64;
        let chance = &mut Chance::at(self.seed, Stream::Bots, step);
        let (masters, Computer { temperament, strength }) = (self.setup.masters(), computer);
        Some(bots::choose_beside(masters, &self.game, seat, temperament, strength, chance))
    }

    /// Those inside, while their choices are due.
    fn choosers(&self) -> Seats {
        let table = self.game.table();
        if table.phase() == Phase::ChoicesDue { table.inside() } else { Seats::NONE }
    }

    fn narrator<'a>(&self, texts: &'a Texts) -> Narrator<'a> {
        Narrator::new(texts, self.setup.names()).hiding_banked(self.setup.options.hide_banked)
    }
}

impl Mode for Cave {
    const ID: ModeId = ModeId::new("cave");

    type SetUp = CaveSetUp;
    type File = CaveFile;
    type Command = Choice;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;

    fn start(set_up: CaveSetUp, _ruleset: u32, seed: u64, texts: &Texts) -> Result<Self, Fault> {
        Self::new(set_up.read(texts)?.told_apart(), &[], seed, texts)
    }

    fn open(file: CaveFile, _ruleset: u32, texts: &Texts) -> Result<(Self, Vec<Move>), Fault> {
        Ok((Self::new(file.setup(texts)?, &file.latecomers, file.seed, texts)?, file.moves(texts)?))
    }

    fn file(&self, _log: &[Move]) -> CaveFile {
        CaveFile::new(&self.setup, self.seed, &self.game)
    }

    fn legal(&self, seat: usize) -> Vec<Choice> {
        let is_asked = (self.choosers() & self.setup.people()).contains(seat);
        if is_asked && !self.ending { Choice::BOTH.into() } else { Vec::new() }
    }

    fn decide(&self, chosen: &Choices<Choice>) -> Option<Move> {
        if self.ending && (self.game.table().depth() == 0 || !self.choosers().is_empty()) {
            return Some(Move::Stop);
        }
        let leaves = |&seat: &usize| self.choice_of(seat, chosen) == Some(Choice::Leave);
        let leavers: Seats = self.choosers().iter().filter(leaves).collect();
        Some(if leavers.is_empty() { Move::Draw(self.next_card()) } else { Move::Leave(leavers) })
    }

    fn apply(&mut self, played: &Move) -> Result<Vec<Event>, Refusal> {
        let reveals = !self.choosers().is_empty();
        self.game.play(*played)?;
        let mut rounds = self.game.rounds().iter().rev().copied();
        let drew = matches!(played, Move::Draw(_)).then(|| rounds.next()).flatten();
        let revealed = rounds.next().filter(|_| reveals);
        Ok(revealed.map(Event::Revealed).into_iter().chain(drew.map(Event::Drew)).collect())
    }

    fn is_over(&self) -> bool {
        self.game.table().is_over()
    }

    fn view(&self, seat: usize) -> View {
        View { seat, setup: self.setup.clone(), game: self.game.clone(), ending: self.ending }
    }

    fn people(&self) -> Vec<Option<(Name, usize)>> {
        self.setup.people_by_seat()
    }

    fn replaying(&mut self, _next: Option<&Move>) {
        self.setup.options.hide_banked = false;
    }

    fn forget_past(&mut self) {
        self.game.forget_past();
    }

    fn advise(view: &View, _legal: &[Choice], chance: &mut Chance) -> Option<Choice> {
        Some(view.masters_choice(chance))
    }

    fn score(&self, seat: usize) -> Score {
        let table = self.game.table();
        Score { points: table.banked(seat), won: table.champions().contains(seat) }
    }

    fn state(&self) -> serde_json::Value {
        table_as_json(self.players.iter(), self.game.table(), |_| true)
    }

    fn records(&self) -> Vec<Record> {
        let table = self.game.table();
        let record = |seat: usize| {
            let caught = (1..=table.cycle()).filter(|&cycle| self.game.caught_in(cycle, seat));
            let Score { points, won } = self.score(seat);
            Record::new(table.rules().id(), self.setup.explorers[seat].name.clone(), points, won)
                .with_figure("players", table.seats() as u32)
                .with_figure("cycles", table.cycle().into())
                .with_figure("caught", caught.count() as u32)
                .with_figure("lost-treasures", table.lost_taken(seat).into())
        };
        // A shortened game is not on equal terms with the others.
        self.setup.people().iter().filter(|_| !self.game.was_stopped()).map(record).collect()
    }

    fn explain(refusal: &Refusal, texts: &Texts) -> String {
        words::refusal(texts, *refusal)
    }

    fn place_in_file(&self, next: &Move, _count: usize, _refusal: &Refusal) -> String {
        let rounds = self.game.cards_drawn();
        match next {
            Move::Draw(_) => format!("rounds[{rounds}].card"),
            Move::Leave(_) => format!("rounds[{}].leave", rounds.saturating_sub(1)),
            Move::Stop => "ended_early".into(),
        }
    }

    fn tell(&self, played: &Played<Self>, texts: &Texts) -> Vec<String> {
        let (narrator, mut lines) = (self.narrator(texts), Vec::new());
        for event in &played.events {
            match event {
                Event::Revealed(round) => lines.extend(narrator.choices(round)),
                Event::Drew(round) => {
                    lines.extend(
                        (round.number() == 1).then(|| words::cycle_name(texts, &round.table)),
                    );
                    lines.push(narrator.card(round));
                }
            }
        }
        lines.extend((played.what == Move::Stop).then(|| say!(texts, "cave-ended-early")));
        lines
    }

    fn tell_standing(&self, texts: &Texts) -> Vec<String> {
        let narrator = self.narrator(texts);
        narrator
            .standings(&self.game)
            .into_iter()
            .chain(narrator.verdict(self.game.table()))
            .collect()
    }

    fn board_title(board: &str, texts: &Texts) -> Option<String> {
        let id = format!("cave-rules-{board}");
        texts.has(&id).then(|| say!(texts, id))
    }
}
