//! The commands that need no display. They write with `writeln!`, as `println!` panics when
//! its pipe is closed.

pub mod bot;
pub mod cave;
pub mod play;
pub mod records;
pub mod replay;
mod streams;

use std::io::{self, BufRead, Read, Write};
use std::path::PathBuf;

pub use streams::{input, output, wrapped};

use crate::i18n::Texts;
use crate::json::{MAX_BYTES, MEBIBYTE};
use crate::name::printable;
use crate::store::Store;

pub struct Context {
    pub texts: Texts,
    /// From `--seed`, or else from the system's randomness.
    pub seed: u64,
    data_dir: Option<PathBuf>,
}

/// Ends a command with exit status 1, unless it is only that the reader has gone.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Told(String),
    /// A flag's value won't do, which is status 2.
    #[error("{0}")]
    Usage(String),
    /// Standard input or output failed.
    #[error(transparent)]
    Stream(#[from] io::Error),
}

impl Context {
    pub fn new(texts: Texts, seed: u64, data_dir: Option<PathBuf>) -> Self {
        Self { texts, seed, data_dir }
    }

    /// Only commands that need the player's files open them.
    pub fn open_store(&self) -> Store {
        crate::modes::open_store(self.data_dir.as_deref())
    }

    /// Prints the store's notices.
    pub fn report(&self, store: &mut Store) {
        store.poll().iter().for_each(|notice| warn(&notice.in_full(&self.texts)));
    }

    /// Fails if something could not be saved.
    pub fn close(&self, mut store: Store) -> Result<(), Failure> {
        let unsaved = store.why_unsaved();
        self.report(&mut store);
        unsaved.map_or(Ok(()), |unsaved| Err(Failure::Told(unsaved.last_words(&self.texts))))
    }
}

pub fn warn(message: &str) {
    // With standard error gone too, there is nobody left to tell.
    let message = format!("ptp-rpg: {}", printable(message));
    let _ = writeln!(io::stderr(), "{}", wrapped(&message, io::stderr()));
}

/// The next line without the space around it, or nothing at the end of the input.
pub fn read_line(input: &mut impl BufRead) -> Result<Option<String>, Failure> {
    let mut bytes = Vec::new();
    let length = input.take(MAX_BYTES + 1).read_until(b'\n', &mut bytes)?;
    if length as u64 > MAX_BYTES {
        let cause = format!("a line is longer than the limit of {} MiB", MAX_BYTES / MEBIBYTE);
        return Err(io::Error::other(cause).into());
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok((length > 0).then(|| line.trim_start_matches('\u{feff}').trim().to_owned()))
}
