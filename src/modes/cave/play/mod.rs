//! An expedition in progress: people and computer explorers at one table.

mod cast;
mod lineup;
mod records;
#[cfg(test)]
mod tests;

pub use cast::{computer_explorer, default_person, remember_name};
pub use lineup::Lineup;

use super::bots;
use crate::game::chance::{Chance, Stream};
use crate::modes::cave::file::{Breach, CaveFile, Setup};
use crate::modes::cave::rules::{
    Ballot, Card, Choice, Game, MAX_SEATS, Phase, Refusal, Seats, Table,
};

#[derive(Clone)]
pub struct Expedition {
    setup: Setup,
    seed: u64,
    game: Game,
    /// The people's choices. Computer explorers make theirs at the reveal, without sight of it.
    ballot: Ballot,
}

impl Expedition {
    /// Before the first card, which `deal` draws.
    pub fn new(setup: Setup, seed: u64) -> Result<Self, Refusal> {
        let game = Game::new(setup.rules, setup.explorers.len())?;
        Ok(Self::at(setup.told_apart(), seed, game))
    }

    /// Choices that were pending are in no file, so everyone inside chooses afresh.
    pub fn resume(file: CaveFile) -> Result<Self, Breach> {
        let (setup, game) = file.open()?;
        let mut expedition = Self::at(setup, file.seed, game);
        expedition.deal_within_cycle();
        Ok(expedition)
    }

    fn at(setup: Setup, seed: u64, game: Game) -> Self {
        let mut expedition = Self { setup, seed, game, ballot: Ballot::default() };
        expedition.call_for_choices();
        expedition
    }

    pub fn file(&self) -> CaveFile {
        CaveFile::new(&self.setup, self.seed, &self.game)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn table(&self) -> &Table {
        self.game.table()
    }

    /// The card that comes next, whoever leaves. No explorer may see it without a charm.
    pub fn next_card(&self) -> Card {
        let step = self.game.rounds().len() as u64;
        self.table().pick_card(&mut Chance::at(self.seed, Stream::Rules, step))
    }

    /// Draws the first card of a cycle, if one is due. `reveal` draws the others.
    pub fn deal(&mut self) {
        if self.game.draw(self.next_card()).is_ok() {
            self.call_for_choices();
        }
    }

    fn deal_within_cycle(&mut self) {
        if self.table().depth() > 0 {
            self.deal();
        }
    }

    fn call_for_choices(&mut self) {
        let due = self.table().phase() == Phase::ChoicesDue;
        self.ballot = Ballot::new(if due { self.people_inside() } else { Seats::NONE });
    }

    pub fn people_inside(&self) -> Seats {
        self.table().inside() & self.setup.people()
    }

    /// The people who have yet to choose.
    pub fn waiting(&self) -> Seats {
        self.ballot.waiting()
    }

    /// A person's secret choice, which they may change until the reveal.
    pub fn choose(&mut self, seat: usize, choice: Choice) -> Result<(), Refusal> {
        self.ballot.cast(seat, choice)
    }

    /// Shows every choice, and draws the next card unless the cycle is over. As both happen at
    /// once, no save can let anyone choose again after seeing what the others did.
    pub fn reveal(&mut self) -> Result<(), Refusal> {
        if self.table().phase() != Phase::ChoicesDue {
            return Err(Refusal::CardDue);
        }
        let people = self.ballot.open().ok_or(Refusal::ChoicesDue)?;
        let computers = self.table().inside().iter().filter(|&seat| self.computer_leaves(seat));
        self.game.reveal(people.iter().chain(computers).collect())?;
        self.call_for_choices();
        self.deal_within_cycle();
        Ok(())
    }

    /// One move: a cycle's first card, or else the reveal, in which these people leave.
    pub fn advance(&mut self, leavers: Seats) {
        for seat in self.people_inside().iter() {
            let choice = if leavers.contains(seat) { Choice::Leave } else { Choice::GoOn };
            // Refused only while a card is due, and then nobody has a choice.
            let _ = self.choose(seat, choice);
        }
        if self.reveal().is_err() {
            self.deal();
        }
    }

    fn computer_leaves(&self, seat: usize) -> bool {
        self.setup.explorers[seat].computer.is_some_and(|computer| {
            let step = (self.game.rounds().len() * MAX_SEATS + seat) as u64;
            let chance = &mut Chance::at(self.seed, Stream::Bots, step);
            bots::choose(&self.game, seat, computer.temperament, computer.strength, chance)
                == Choice::Leave
        })
    }
}
