//! The JSON form of a game, which serves saves, replays and bug reports alike.

use std::num::NonZeroU32;
use std::path::Path;
use std::sync::Arc;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::mode_id::ModeId;
use crate::json::{self, Cause, Fault};

const FORMAT: u64 = 1;

/// A game of any mode. It keeps the text as read, so that a fault can name its line.
#[derive(Clone, Debug, PartialEq)]
pub struct GameFile {
    mode: ModeId,
    ruleset: u32,
    text: Arc<str>,
}

impl GameFile {
    pub fn of(mode: ModeId, ruleset: u32, game: &impl Serialize) -> Self {
        #[derive(Serialize)]
        struct Tagged<'a, G> {
            format: u64,
            mode: ModeId,
            ruleset: u32,
            #[serde(flatten)]
            game: &'a G,
        }
        let text = json::write(&Tagged { format: FORMAT, mode, ruleset, game });
        Self { mode, ruleset, text: text.into() }
    }

    pub fn read(path: &Path) -> Result<Self, Fault> {
        Self::from_text(&json::read(path, json::MAX_BYTES)?)
    }

    /// Checks the syntax and the tags. `read_as` checks the rest.
    pub fn from_text(text: &str) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Tags {
            mode: ModeId,
            ruleset: Option<NonZeroU32>,
            versus: Option<IgnoredAny>,
        }
        json::require_format(text, FORMAT)?;
        let Tags { mode, ruleset, versus } = json::parse(text)?;
        // The first release kept a Versus match under this key of an Arena file.
        let mode =
            if versus.is_some() && mode.id() == "arena" { ModeId::new("versus") } else { mode };
        Ok(Self { mode, ruleset: ruleset.map_or(1, NonZeroU32::get), text: text.trim_end().into() })
    }

    pub fn mode(&self) -> ModeId {
        self.mode
    }

    pub fn ruleset(&self) -> u32 {
        self.ruleset
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// As the file of `mode`, whose rulesets go up to `newest`.
    pub fn read_as<F: DeserializeOwned>(&self, mode: ModeId, newest: u32) -> Result<F, Fault> {
        if self.mode != mode {
            let cause = Cause::NotOneOf { found: self.mode.to_string(), valid: mode.to_string() };
            return Err(Fault::new("mode", cause));
        }
        if self.ruleset > newest {
            return Err(Fault::new(
                "ruleset",
                Cause::Newer { key: "ruleset", number: self.ruleset.into() },
            ));
        }
        json::parse(&self.text)
    }
}
