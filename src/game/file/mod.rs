//! The JSON form of a game, which serves saves, replays and bug reports alike.

#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::i18n::Texts;
use crate::json::{self, Cause, Fault};
use crate::modes::{Mode, adventure, arena, cave, rescue};

const FORMAT: u64 = 1;

/// A mode's file. It has no `format` or `mode` field, as `GameFile` adds and checks both, and
/// it must let unknown keys pass.
pub trait Game: Serialize + DeserializeOwned {
    const MODE: Mode;

    /// Plays the file through the rules, up to the first move that they forbid.
    fn replay(&self, texts: &Texts) -> Result<Replay, Fault>;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// The game move by move, a line each.
    pub story: Vec<String>,
    /// The state reached, as `replay --json` prints it.
    pub state: serde_json::Value,
}

/// A game of any mode. It keeps the text as read, so that a fault can name its line.
#[derive(Clone, Debug, PartialEq)]
pub struct GameFile {
    mode: Mode,
    text: Arc<str>,
}

impl GameFile {
    pub fn new<G: Game>(game: &G) -> Self {
        #[derive(Serialize)]
        struct Tagged<'a, G> {
            format: u64,
            mode: Mode,
            #[serde(flatten)]
            game: &'a G,
        }
        let text = json::write(&Tagged { format: FORMAT, mode: G::MODE, game });
        Self { mode: G::MODE, text: text.into() }
    }

    pub fn read(path: &Path) -> Result<Self, Fault> {
        Self::from_text(&json::read(path, json::MAX_BYTES)?)
    }

    /// Checks the syntax, `format` and `mode`. `parse` checks the rest.
    pub fn from_text(text: &str) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Tag {
            mode: Mode,
        }
        json::require_format(text, FORMAT)?;
        Ok(Self { mode: json::parse::<Tag>(text)?.mode, text: text.into() })
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn parse<G: Game>(&self) -> Result<G, Fault> {
        if self.mode != G::MODE {
            let cause =
                Cause::NotOneOf { found: self.mode.id().into(), valid: G::MODE.id().into() };
            return Err(Fault::new("mode", cause));
        }
        json::parse(&self.text)
    }

    pub fn replay(&self, texts: &Texts) -> Result<Replay, Fault> {
        match self.mode {
            Mode::Arena => self.parse::<arena::file::ArenaFile>()?.replay(texts),
            Mode::Cave => self.parse::<cave::file::CaveFile>()?.replay(texts),
            Mode::Rescue => self.parse::<rescue::file::RescueFile>()?.replay(texts),
            Mode::Adventure => self.parse::<adventure::file::AdventureFile>()?.replay(texts),
        }
    }
}
