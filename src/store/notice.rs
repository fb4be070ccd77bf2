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
    /// Another copy had saved where this one was about to, so this one saved in `file`.
    BothKept {
        file: PathBuf,
    },
    /// An abandoned game's save holds another copy's moves.
    OtherKept,
    SaveGone,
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
            | Self::BothKept { file }
            | Self::CannotRead { file, .. }
            | Self::CannotWrite { file, .. }
            | Self::BadSetting { file, .. } => Some(file),
            Self::WritingAgain | Self::OtherKept | Self::SaveGone => None,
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
        let show = |path: &Path| show(path, in_full);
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
            Self::BothKept { .. } => say!(texts, "store-both-kept"),
            Self::OtherKept => say!(texts, "store-other-kept"),
            Self::SaveGone => say!(texts, "store-save-gone"),
            Self::BadSetting { file, fault } => because("store-bad-setting", file, fault),
        }
    }
}

fn show(path: &Path, in_full: bool) -> String {
    let name = path.file_name().filter(|_| !in_full).map_or(path, Path::new);
    printable(&name.to_string_lossy())
}

/// A change that is not on disk, and why.
#[derive(Clone, Debug)]
pub struct Unsaved {
    pub(super) file: PathBuf,
    pub(super) fault: Fault,
}

impl Unsaved {
    pub fn cause(&self, texts: &Texts, in_full: bool) -> String {
        format!("{}: {}", show(&self.file, in_full), self.fault.sentence(texts))
    }

    /// With which the window and the terminal exit.
    pub fn last_words(&self, texts: &Texts) -> String {
        say!(texts, "cli-not-saved", cause = self.cause(texts, true))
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
        use Notice::{BothKept, CannotWrite, OtherKept, SaveGone, WritingAgain};
        let comes_and_goes = matches!(
            notice,
            CannotWrite { .. } | WritingAgain | BothKept { .. } | OtherKept | SaveGone
        );
        if comes_and_goes || !log.told.contains(&notice) {
            log.told.push(notice.clone());
            log.untold.push(notice);
        }
    }

    pub fn take(&self) -> Vec<Notice> {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner).untold)
    }
}
