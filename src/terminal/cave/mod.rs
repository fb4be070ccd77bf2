//! `ptp-rpg cave`: the whole expedition in plain lines.

mod console;
mod echo;
mod report;
mod set_up;

use std::io;

use console::Console;
use echo::Echo;
use report::Reporter;

use super::{Context, Failure};
use crate::game::chance::{Chance, Stream};
use crate::i18n::say;
use crate::modes::Mode;
use crate::modes::cave::file::Setup;
use crate::modes::cave::play::{Expedition, remember_name};
use crate::modes::cave::rules::{Choice, Refusal};
use crate::modes::cave::words::refusal;
use crate::store::Store;

pub fn run(context: &Context) -> Result<(), Failure> {
    let console = Console { texts: &context.texts, echo: Echo::new()? };
    let seeds = Chance::at(context.seed, Stream::Layout, 0);
    let mut sitting = Sitting { context, console, store: context.open_store(), seeds };
    match sitting.play_games() {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {}
        result => result?,
    }
    sitting.console.tell(say!(context.texts, "cave-terminal-goodbye"))?;
    context.close(sitting.store)
}

struct Sitting<'a> {
    context: &'a Context,
    console: Console<'a>,
    store: Store,
    seeds: Chance,
}

impl Sitting<'_> {
    fn play_games(&mut self) -> io::Result<()> {
        self.console.tell(say!(self.console.texts, "mode-cave"))?;
        let mut expedition = self.first_game()?;
        loop {
            // Hidden for the whole game, so that a choice typed ahead of its question is too.
            self.console.echo.hide()?;
            self.play(&mut expedition)?;
            self.console.echo.restore()?;
            if !self.console.confirm("cave-terminal-again", false)? {
                return Ok(());
            }
            expedition = self.new_game(expedition.setup().clone())?;
        }
    }

    fn first_game(&mut self) -> io::Result<Expedition> {
        loop {
            self.settle();
            let (last_name, saved) =
                (&self.store.settings().last_name, self.store.has_save(Mode::Cave));
            if let Some(setup) = set_up::ask(&self.console, last_name, saved)? {
                remember_name(&mut self.store, self.console.texts, &setup);
                return self.new_game(setup);
            }
            if let Some(expedition) = self.store.resume(Expedition::resume) {
                return Ok(expedition);
            }
        }
    }

    fn new_game(&mut self, setup: Setup) -> io::Result<Expedition> {
        Expedition::new(setup, self.seeds.seed()).map_err(|refused| self.failure(refused))
    }

    fn failure(&self, refused: Refusal) -> io::Error {
        io::Error::other(refusal(self.console.texts, refused))
    }

    fn play(&mut self, expedition: &mut Expedition) -> io::Result<()> {
        let mut reporter = Reporter::new(self.console.texts, expedition);
        self.console.tell(reporter.introduction().join("\n"))?;
        while !expedition.table().is_over() {
            expedition.deal();
            self.store.save(&expedition.file());
            self.settle();
            self.console.tell(reporter.news(expedition.game()).join("\n"))?;
            if expedition.table().depth() > 0 {
                self.take_choices(expedition)?;
            }
        }
        let ranks = expedition.record(&mut self.store);
        self.store.clear_save(Mode::Cave);
        self.settle();
        let lines = [reporter.news(expedition.game()), reporter.ending(expedition.game(), &ranks)];
        self.console.tell(lines.concat().join("\n"))
    }

    fn take_choices(&self, expedition: &mut Expedition) -> io::Result<()> {
        let texts = self.console.texts;
        let valid = say!(texts, "cave-terminal-valid-choice");
        for seat in expedition.waiting().iter() {
            let name = expedition.setup().explorers[seat].name.as_str();
            let question = say!(texts, "cave-terminal-choose", name = name);
            let choice = self.console.ask(&question, &valid, |answer| match answer {
                "1" => Some(Choice::GoOn),
                "2" => Some(Choice::Leave),
                _ => None,
            })?;
            expedition.choose(seat, choice).map_err(|refused| self.failure(refused))?;
        }
        expedition.reveal().map_err(|refused| self.failure(refused))
    }

    /// Gets all on disk before the next question, as Ctrl-C ends the program on the spot.
    fn settle(&mut self) {
        self.store.flush();
        self.context.report(&mut self.store);
    }
}
