//! The command line, and the exit status: 0 for success, 2 for wrong usage, 1 for the rest.

use std::io::ErrorKind;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::builder::PossibleValuesParser;
use clap::{CommandFactory, Parser, Subcommand};
use rand::TryRng;

use crate::assets::Assets;
use crate::game::content;
use crate::i18n::{Language, Texts, say};
use crate::json::Fault;
use crate::terminal::{self, Context, Failure};
use crate::{modes, platform, store};

/// Duels by rock, paper, scissors, a push-your-luck temple and a night rescue.
///
/// With no command, opens the game's window.
#[derive(Debug, Parser)]
#[command(name = "ptp-rpg", version, propagate_version = true, args_override_self = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// The same seed and the same choices give the same game
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true, value_parser = seed)]
    seed: Option<u64>,
    /// The language, such as en or pt-BR, whatever the setting says
    #[arg(long, global = true)]
    lang: Option<String>,
    /// Keep records, settings and saves in DIR
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Prefer the pictures, sounds, fonts and texts in DIR to the built-in ones
    #[arg(long, global = true, value_name = "DIR")]
    assets: Option<PathBuf>,
    /// Let phones join the cave and Versus at this IP address and port; port 0 picks a free one
    #[arg(long, global = true, value_name = "ADDRESS", value_parser = crate::phones::parse_address)]
    phones: Option<std::net::SocketAddr>,
    /// Start in fullscreen
    #[arg(long, global = true)]
    fullscreen: bool,
    /// Play no sound
    #[arg(long, global = true)]
    mute: bool,
    /// What draws the window; auto takes the GPU where there is one
    #[arg(long, global = true, value_enum, default_value = "auto")]
    renderer: platform::Renderer,
    /// Write the microseconds that each frame took to FILE
    #[arg(long, global = true, value_name = "FILE")]
    frame_times: Option<PathBuf>,
    /// Print JSON (records and replay)
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Print the records
    Records,
    /// Check a game file against the rules, and tell it move by move
    Replay {
        /// A save or a finished game; - is standard input
        file: PathBuf,
    },
    /// Play the cave expedition in the terminal
    Cave,
    /// Play one game of any mode as lines of JSON, for programs
    Play {
        #[arg(value_parser = mode_names())]
        mode: String,
        /// Change the defaults, with the game file's own keys
        #[arg(long, value_name = "JSON", default_value = "{}")]
        set_up: String,
        /// Add the strongest computer player's pick to each question
        #[arg(long)]
        advise: bool,
    },
    /// Play the strongest computer opponent over standard input and output
    #[command(subcommand)]
    Bot(Bot),
}

#[derive(Debug, Subcommand)]
enum Bot {
    /// Print rock, paper or scissors, read the opponent's throw, and repeat
    Duel,
    /// Read a line {"seat": N, "game": GAME}, print stay or leave, and repeat
    Cave,
}

fn mode_names() -> PossibleValuesParser {
    PossibleValuesParser::new(modes::ALL.iter().map(|mode| mode.id.id()))
}

fn seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    if arguments.json
        && !matches!(arguments.command, Some(Command::Records | Command::Replay { .. }))
    {
        let remark = "'--json' goes with 'records' or 'replay'";
        Arguments::command().error(clap::error::ErrorKind::ArgumentConflict, remark).exit();
    }
    // Unhandled, a limit on file size would end the game instead of failing one write.
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
    match arguments.survive_panic(|| arguments.run()) {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader, such as `head`, has all that it wants.
        Err(Failure::Stream(error)) if error.kind() == ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Stream(error)) => {
            let texts = arguments.texts(&Assets::default());
            let cause = Fault::from(error).sentence(&texts);
            terminal::warn(&say!(texts, "cli-stream-failed", cause = cause));
        }
        Err(Failure::Told(message)) => terminal::warn(&message),
        Err(Failure::Usage(message)) => {
            terminal::warn(&message);
            return ExitCode::from(2);
        }
    }
    ExitCode::FAILURE
}

impl Arguments {
    fn run(&self) -> Result<(), Failure> {
        let assets = self.assets()?;
        self.require_language(&assets);
        let seed = self.seed.map_or_else(|| rand::rngs::SysRng.try_next_u64(), Ok);
        let seed = seed.map_err(|error| Failure::Told(error.to_string()))?;
        let Some(command) = &self.command else { return self.open_window(assets, seed) };
        let context = Context::new(self.texts(&assets), seed, self.data_dir.clone());
        match command {
            Command::Records => terminal::records::run(&context, self.json),
            Command::Replay { file } => terminal::replay::run(&context, file, self.json),
            Command::Cave => terminal::cave::run(&context),
            Command::Play { mode, set_up, advise } => {
                let mode =
                    modes::find(mode).map_err(|it| Failure::Usage(it.sentence(&context.texts)))?;
                terminal::play::run(&context, mode, set_up, *advise)
            }
            Command::Bot(Bot::Duel) => terminal::bot::duel(&context),
            Command::Bot(Bot::Cave) => terminal::bot::cave(&context),
        }
    }

    fn open_window(&self, assets: Assets, seed: u64) -> Result<(), Failure> {
        let options = platform::Options {
            seed,
            language: self.language(&assets),
            data_dir: self.data_dir.clone(),
            assets,
            fullscreen: self.fullscreen,
            mute: self.mute,
            phones: self.phones,
            renderer: self.renderer,
            frame_times: self.frame_times.clone(),
        };
        platform::run(options).map_err(Failure::Told)
    }

    fn assets(&self) -> Result<Assets, Failure> {
        let Some(folder) = &self.assets else { return Ok(Assets::default()) };
        let assets = Assets::in_folder(folder).map_err(|error| {
            let cause = Fault::from(error).sentence(&self.texts(&Assets::default()));
            Failure::Told(format!("--assets {}: {cause}", folder.display()))
        })?;
        self.texts(&assets).faults().iter().for_each(|fault| terminal::warn(fault));
        content::load_all(modes::CONTENT, &assets).map_err(Failure::Told)?;
        Ok(assets)
    }

    fn language(&self, assets: &Assets) -> Option<Language> {
        Language::find(&Language::all(assets), self.lang.as_ref()?)
    }

    /// Parsing the flags can't check `--lang`, as `--assets` may add languages.
    fn require_language(&self, assets: &Assets) {
        if let (Some(lang), None) = (&self.lang, self.language(assets)) {
            let tags: Vec<_> = Language::all(assets).into_iter().map(Language::tag).collect();
            let tags = Texts::load(assets, Language::FALLBACK).list(&tags);
            let remark = format!("invalid value {lang:?} for '--lang': the languages are {tags}");
            Self::command().error(clap::error::ErrorKind::InvalidValue, remark).exit();
        }
    }

    fn texts(&self, assets: &Assets) -> Texts {
        // `play` reads no stored file.
        let setting = || match self.command {
            Some(Command::Play { .. }) => None,
            _ => store::chosen_language(self.data_dir.as_deref()),
        };
        Texts::load(assets, Language::choose(assets, self.language(assets).or_else(setting)))
    }

    /// Unwinding drops the store, which writes what is pending; then the save can be named.
    fn survive_panic(&self, run: impl FnOnce() -> Result<(), Failure>) -> Result<(), Failure> {
        panic::catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|_| {
            let texts = self.texts(&Assets::default());
            Err(Failure::Told(
                match store::latest_save_file(self.data_dir.as_deref(), content::is_modded()) {
                    Some(file) => {
                        say!(texts, "cli-crashed-in-game", file = file.display().to_string())
                    }
                    None => say!(texts, "cli-crashed"),
                },
            ))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::GameFile;

    #[test]
    fn a_panic_leaves_the_save_whole_and_says_where_it_is() {
        let folder = tempfile::tempdir().unwrap();
        let line = ["ptp-rpg", "--data-dir", folder.path().to_str().unwrap()];
        let game = r#"{"format": 1, "mode": "arena", "class": "mage", "duels": []}"#;
        let game = GameFile::from_text(game).unwrap();
        let ended = Arguments::parse_from(line).survive_panic(|| {
            let mut store = store::Store::open(Some(folder.path()));
            store.save_game(game.clone());
            panic!("a bug");
        });
        let save = folder.path().join("saves/arena.json");
        assert!(matches!(ended, Err(Failure::Told(text)) if text.contains(save.to_str().unwrap())));
        assert_eq!(GameFile::read(&save).unwrap().text().trim(), game.text());
    }
}
