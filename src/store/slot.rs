//! Where one game is saved, as the writer's thread sees it.
//!
//! A copy of the game replaces or removes only a save that it has seen. If it finds another
//! there, it leaves that alone and goes on in the mode's next free file.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::folders::Folders;
use super::game_file::GameFile;
use super::kept::Kept;
use super::notice::{Notice, Notices, Unsaved};
use crate::json::{Cause, Fault};

#[derive(Default)]
pub struct Slot {
    /// The file, and what this copy last read or wrote there. A new game has none yet.
    pub seen: Option<(Kept, GameFile)>,
    /// Whether another copy has been playing the same game.
    pub is_shared: bool,
}

impl Slot {
    pub fn at(kept: Kept, file: GameFile) -> Self {
        Self { seen: Some((kept, file)), is_shared: false }
    }

    /// A failure names its file.
    pub fn write(
        &mut self,
        file: &GameFile,
        folders: &Folders,
        notices: &Notices,
    ) -> Result<(), Box<Unsaved>> {
        let own = self.seen.iter().map(|(kept, _)| kept.clone());
        let mut is_beside_another = false;
        for kept in own.chain(folders.saves_of(file.mode())).collect::<Vec<_>>() {
            let seen = self.seen.as_ref().filter(|(own, _)| *own == kept).map(|(_, seen)| seen);
            let written = kept.update(notices, GameFile::from_text, |found| {
                self.is_shared |= seen.is_some() && seen != found.as_ref();
                let other = found.filter(|found| Some(found) != seen && found != file);
                is_beside_another |=
                    other.as_ref().is_some_and(|it| it.ruleset() <= file.ruleset());
                other.is_none().then(|| file.text().to_owned())
            });
            match written {
                Ok(false) | Err(Fault { cause: Cause::Newer { .. }, .. }) => {}
                Err(fault) => return Err(kept.unsaved(fault)),
                Ok(true) => {
                    if is_beside_another {
                        notices.post(Notice::BothKept { file: kept.path.clone() });
                    }
                    folders.note_latest(&kept);
                    self.seen = Some((kept, file.clone()));
                    return Ok(());
                }
            }
        }
        Err(folders.save(file.mode()).unsaved(Cause::TooManySaves.into()))
    }

    pub fn clear(&mut self, notices: &Notices) -> Result<(), Box<Unsaved>> {
        let Some((kept, seen)) = self.seen.clone() else { return Ok(()) };
        match kept.remove_if(notices, GameFile::from_text, |found| *found == seen) {
            Ok(true) | Err(Fault { cause: Cause::Newer { .. }, .. }) => {}
            Ok(false) => notices.post(Notice::OtherKept),
            Err(fault) => return Err(kept.unsaved(fault)),
        }
        self.seen = None;
        Ok(())
    }
}

/// The writer holds it too, for as long as a change to it is unwritten.
#[derive(Clone, Default)]
pub struct SharedSlot(Arc<Mutex<Slot>>);

impl SharedSlot {
    pub fn new(slot: Slot) -> Self {
        Self(Arc::new(Mutex::new(slot)))
    }

    pub fn lock(&self) -> MutexGuard<'_, Slot> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub fn is_unwritten(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }
}
