//! What the player must be told about their files.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use crate::i18n::{Texts, say};
use crate::json::{Cause, Fault};
use crate::name::printable;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Damaged {
        file: PathBuf,
        kept_as: PathBuf,
        fault: Fault,
        restored: bool,
    },
    /// The file was missing, and its last good copy was not.
    Restored {
        file: PathBuf,
    },
    Newer {
        file: PathBuf,
    },
    CannotRead {
        file: PathBuf,
        fault: Fault,
    },
    CannotWrite {
        file: PathBuf,
        fault: Fault,
    },
    WritingAgain,
    BadSetting {
        file: PathBuf,
        fault: Fault,
    },
}

impl Notice {
    pub(super) fn unreadable(file: &Path, fault: Fault) -> Self {
        let file = file.to_owned();
        match fault.cause {
            Cause::Newer { .. } => Self::Newer { file },
            _ => Self::CannotRead { file, fault },
        }
    }

    pub(super) fn file(&self) -> Option<&PathBuf> {
        match self {
            Self::Damaged { file, .. }
            | Self::Restored { file }
            | Self::Newer { file }
            | Self::CannotRead { file, .. }
            | Self::CannotWrite { file, .. }
            | Self::BadSetting { file, .. } => Some(file),
            Self::WritingAgain => None,
        }
    }

    /// For the window: short, with files by their names alone.
    pub fn sentence(&self, texts: &Texts) -> String {
        self.tell(texts, false)
    }

    /// For the terminal: with whole paths, and with the place of any damage.
    pub fn in_full(&self, texts: &Texts) -> String {
        self.tell(texts, true)
    }

    fn tell(&self, texts: &Texts, in_full: bool) -> String {
        let show = |path: &Path| {
            let name = path.file_name().filter(|_| !in_full).map_or(path, Path::new);
            printable(&name.to_string_lossy())
        };
        let because = |id, file, fault: &Fault| {
            say!(texts, id, file = show(file), cause = fault.sentence(texts))
        };
        match self {
            Self::Damaged { file, kept_as, fault, restored } => {
                let id = if *restored { "store-damaged-restored" } else { "store-damaged" };
                let sentence = say!(texts, id, file = show(file), kept = show(kept_as));
                if in_full { format!("{sentence} ({})", fault.sentence(texts)) } else { sentence }
            }
            Self::Restored { file } => say!(texts, "store-restored", file = show(file)),
            Self::Newer { file } => say!(texts, "store-newer", file = show(file)),
            Self::CannotRead { file, fault } => because("store-cannot-read", file, fault),
            Self::CannotWrite { file, fault } => because("store-cannot-write", file, fault),
            Self::WritingAgain => say!(texts, "store-writing-again"),
            Self::BadSetting { file, fault } => because("store-bad-setting", file, fault),
        }
    }
}

/// The notices of both threads.
#[derive(Clone, Default)]
pub struct Notices(Arc<Mutex<Log>>);

#[derive(Default)]
struct Log {
    told: Vec<Notice>,
    untold: Vec<Notice>,
}

impl Notices {
    /// Trouble that lasts is told once.
    pub fn post(&self, notice: Notice) {
        let mut log = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let comes_and_goes = matches!(notice, Notice::CannotWrite { .. } | Notice::WritingAgain);
        if comes_and_goes || !log.told.contains(&notice) {
            log.told.push(notice.clone());
            log.untold.push(notice);
        }
    }

    pub fn take(&self) -> Vec<Notice> {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner).untold)
    }
}
