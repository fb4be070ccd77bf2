//! The games in progress, for Continue. A save is a plain game file.

use std::path::{Path, PathBuf};

use super::Store;
use super::folders::Folders;
use super::game_file::GameFile;
use super::kept::Kept;
use super::mode_id::ModeId;
use super::notice::Notice;
use super::notice::Unsaved;
use super::records_file::Finished;
use super::slot::{SharedSlot, Slot};
use super::writer::{Change, Job};
use crate::json::{Cause, Fault};

#[derive(Default)]
pub struct Saves {
    /// The latest is last. A mode has several only after two copies have played it at once.
    list: Vec<Save>,
    /// Games that are over, whose files may not be gone yet.
    ended: Vec<SharedSlot>,
    /// Sound as far as we know, but not for these rules.
    passed_over: Vec<GameFile>,
    ticks: u64,
}

struct Save {
    file: GameFile,
    slot: SharedSlot,
    /// Whether it is the one that its mode offered. A new game replaces no other.
    is_offered: bool,
}

impl Store {
    /// Call it after each move.
    pub fn save_game(&mut self, file: GameFile) {
        let slot = self.take_slot(file.mode()).unwrap_or_default();
        self.writer.send(Job::Save(slot.clone(), Change::Write(file.clone())));
        self.saves.list.push(Save { file, slot, is_offered: true });
    }

    /// Call it when a game is abandoned.
    pub fn clear_save(&mut self, mode: ModeId) {
        if let Some(slot) = self.take_slot(mode) {
            self.end(slot, Change::Clear);
        }
    }

    pub(super) fn take_slot(&mut self, mode: ModeId) -> Option<SharedSlot> {
        let list = &mut self.saves.list;
        let place = list.iter().position(|save| save.is_offered && save.file.mode() == mode)?;
        Some(list.remove(place).slot)
    }

    pub(super) fn end(&mut self, slot: SharedSlot, change: Change) {
        self.saves.ended.retain(SharedSlot::is_unwritten);
        self.saves.ended.push(slot.clone());
        self.writer.send(Job::Save(slot, change));
    }

    pub fn has_save(&self, mode: ModeId) -> bool {
        self.saves.list.iter().any(|save| save.file.mode() == mode)
    }

    /// The mode that Continue resumes.
    pub fn latest_save(&self) -> Option<ModeId> {
        self.saves.list.last().map(|save| save.file.mode())
    }

    /// Looks at the disk again, where another copy may have played. Never call it during a game,
    /// whose next move would then replace whatever was found.
    pub fn refresh_saves(&mut self) {
        let (unwritten, stale): (Vec<_>, _) =
            self.saves.list.drain(..).partition(|save| save.slot.is_unwritten());
        self.saves.ended.retain(SharedSlot::is_unwritten);
        let found = {
            // While they are locked, the writer can't move them to other files.
            let ours = unwritten.iter().map(|save| &save.slot).chain(&self.saves.ended);
            let ours: Vec<_> = ours.map(SharedSlot::lock).collect();
            let is_ours = |kept: &Kept| {
                ours.iter().any(|slot| slot.seen.as_ref().is_some_and(|(own, _)| own == kept))
            };
            let others = self.folders.saves().into_iter().filter(|kept| !is_ours(kept));
            let load = |kept: Kept| Some((kept.load(&self.notices, GameFile::from_text)?, kept));
            others.filter_map(load).collect::<Vec<_>>()
        };
        found.into_iter().for_each(|(file, kept)| self.take_in(kept, file));
        self.saves.list.extend(unwritten);
        let modes: Vec<_> = self.saves.list.iter().map(|save| save.file.mode()).collect();
        for (place, save) in self.saves.list.iter_mut().enumerate() {
            save.is_offered = !modes[place + 1..].contains(&modes[place]);
        }
        if stale.iter().any(|save| !modes.contains(&save.file.mode())) {
            self.notices.post(Notice::SaveGone);
        }
    }

    /// For a menu to call on every tick.
    pub fn refresh_saves_now_and_then(&mut self) {
        self.saves.ticks += 1;
        if self.saves.ticks.is_multiple_of(60) {
            self.refresh_saves();
        }
    }

    fn take_in(&mut self, kept: Kept, file: GameFile) {
        if !(self.can_play)(&file) {
            self.notices.post(Notice::Newer { file: kept.path });
        } else if let Some(game) = Finished::left_in(&file) {
            self.end(SharedSlot::new(Slot::at(kept, file)), Change::Finish(game));
        } else if !self.saves.passed_over.contains(&file) {
            let slot = SharedSlot::new(self.move_home(kept, &file));
            self.saves.list.push(Save { file, slot, is_offered: false });
        }
    }

    /// The first release saved a Versus match in the Arena's file.
    fn move_home(&self, kept: Kept, file: &GameFile) -> Slot {
        let is_home = self.folders.saves_of(file.mode()).any(|home| home == kept);
        let (mut old, mut home) = (Slot::at(kept, file.clone()), Slot::default());
        if is_home || home.write(file, &self.folders, &self.notices).is_err() {
            return old;
        }
        if let Err(Unsaved { file, fault }) = old.clear(&self.notices).map_err(|it| *it) {
            self.notices.post(Notice::CannotWrite { file, fault });
        }
        home
    }

    /// Hands `start` the mode's save, as it is on disk now. One that it refuses counts as
    /// damaged: it is set aside with a notice, and its last good copy is tried.
    pub fn resume_game<T>(
        &mut self,
        mode: ModeId,
        start: impl Fn(&GameFile) -> Result<T, Fault>,
    ) -> Option<T> {
        self.refresh_saves();
        let place = self.saves.list.iter().rposition(|save| save.file.mode() == mode)?;
        let fault = match start(&self.saves.list[place].file) {
            Ok(game) => return Some(game),
            Err(fault) => fault,
        };
        self.flush();
        let Save { file, slot, .. } = self.saves.list.remove(place);
        let (kept, _) = slot.lock().seen.clone()?;
        // Under a mod, it may only be that the save was made with another.
        if self.folders.is_modded || matches!(fault.cause, Cause::Newer { .. }) {
            self.notices.post(Notice::unreadable(&kept.path, fault));
            self.saves.passed_over.push(file);
            return None;
        }
        let (game, file) = kept.load(&self.notices, |text| {
            let file = GameFile::from_text(text)?;
            Ok((start(&file)?, file))
        })?;
        let slot = SharedSlot::new(Slot::at(kept, file.clone()));
        self.saves.list.insert(place, Save { file, slot, is_offered: true });
        Some(game)
    }
}

/// The save that was written last, found without opening the store.
pub fn latest_save_file(data_dir: Option<&Path>, is_modded: bool) -> Option<PathBuf> {
    Folders::find(data_dir).modded(is_modded).saves().pop().map(|kept| kept.path)
}
