//! `ptp-rpg cave`: the whole expedition in plain lines.

mod console;
mod echo;
mod report;
mod set_up;

use std::io;

use console::Console;
use report::Reporter;

use super::{Context, Failure};
use crate::game::chance::{Chance, Stream};
use crate::game::{Game, Mode, Refusal};
use crate::i18n::say;
use crate::modes::cave::Cave;
use crate::modes::cave::cast::{recent_guests, remember_names};
use crate::modes::cave::rules::{self, Choice};
use crate::modes::cave::setup::Setup;
use crate::store::Store;

pub fn run(context: &Context) -> Result<(), Failure> {
    let console = Console::new(&context.texts)?;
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
        let mut game = self.first_game()?;
        loop {
            // Hidden for the whole game, so that a choice typed ahead of its question is too.
            self.console.echo.hide()?;
            self.play(&mut game)?;
            self.console.echo.restore()?;
            if !self.console.confirm("cave-terminal-again", false)? {
                return Ok(());
            }
            game = self.new_game(&game.view(0).setup)?;
        }
    }

    fn first_game(&mut self) -> io::Result<Game<Cave>> {
        loop {
            self.settle();
            let guests = recent_guests(&mut self.store);
            let (last_name, saved) =
                (&self.store.settings().last_name, self.store.has_save(Cave::ID));
            if let Some(setup) = set_up::ask(&self.console, last_name, guests, saved)? {
                remember_names(&mut self.store, self.console.texts, &setup);
                return self.new_game(&setup);
            }
            if let Some(game) = Game::resume(&mut self.store, self.console.texts) {
                return Ok(game);
            }
        }
    }

    fn new_game(&mut self, setup: &Setup) -> io::Result<Game<Cave>> {
        let texts = self.console.texts;
        let game = Game::start(setup.into(), Cave::RULESET, self.seeds.seed(), texts)
            .map_err(|fault| io::Error::other(fault.sentence(texts)))?;
        game.begin_saving(&mut self.store);
        Ok(game)
    }

    fn failure(&self, refusal: Refusal<rules::Refusal>) -> io::Error {
        io::Error::other(refusal.sentence::<Cave>(self.console.texts))
    }

    fn play(&mut self, game: &mut Game<Cave>) -> io::Result<()> {
        let mut reporter = Reporter::new(self.console.texts, &game.view(0));
        self.console.tell(reporter.introduction().join("\n"))?;
        let mut ranks = if game.is_over() { game.save(&mut self.store) } else { Vec::new() };
        loop {
            self.settle();
            let view = game.view(0);
            for line in reporter.news(&view.game) {
                self.console.tell(line)?;
            }
            if game.is_over() {
                let ranks: Vec<_> = view.setup.people().iter().zip(ranks).collect();
                return self.console.tell(reporter.ending(&view.game, &ranks).join("\n"));
            }
            self.take_choices(game, &view.setup)?;
            if let Some(played) = game.advance().map_err(|refusal| self.failure(refusal))? {
                ranks = game.save_move(&played, &mut self.store);
            }
        }
    }

    fn take_choices(&self, game: &mut Game<Cave>, setup: &Setup) -> io::Result<()> {
        let texts = self.console.texts;
        let valid = say!(texts, "cave-terminal-valid-choice");
        for seat in game.waiting().iter() {
            let name = setup.explorers[seat].name.as_str();
            let question = say!(texts, "cave-terminal-choose", name = name);
            let choice = self.console.ask(&question, &valid, |answer| match answer {
                "1" => Some(Choice::GoOn),
                "2" => Some(Choice::Leave),
                _ => None,
            })?;
            game.choose(game.question(), seat, choice).map_err(|refusal| self.failure(refusal))?;
        }
        Ok(())
    }

    /// Gets all on disk before the next question, as Ctrl-C ends the program on the spot.
    fn settle(&mut self) {
        self.store.flush();
        self.context.report(&mut self.store);
    }
}
