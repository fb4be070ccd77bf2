//! What the store keeps of a game: its save while it lasts, and then its records.

use super::content;
use super::lifecycle::Game;
use super::mode::{Mode, Played};
use crate::i18n::Texts;
use crate::store::{Rank, Store};

impl<M: Mode> Game<M> {
    /// Makes this new game the mode's saved one.
    pub fn begin_saving(&self, store: &mut Store) -> Vec<Rank> {
        self.save(store)
    }

    /// The mode's saved game. The store reports one that can't be opened.
    pub fn resume(store: &mut Store, texts: &Texts) -> Option<Self> {
        store.resume_game(M::ID, |file| Self::open(file, texts))
    }

    /// Call it after each move, before any of it is shown, so that quitting takes nothing back.
    pub fn save_move(&self, played: &Played<M>, store: &mut Store) -> Vec<Rank> {
        if self.recording.is_none() {
            self.state.remember(played, store);
        }
        self.save(store)
    }

    /// A finished game is recorded instead, and gives its records' ranks.
    pub fn save(&self, store: &mut Store) -> Vec<Rank> {
        if self.recording.is_some() {
            Vec::new()
        } else if self.is_over() {
            let records = if content::is_modded() { Vec::new() } else { self.state.records() };
            store.finish_game(self.file(), records)
        } else {
            store.save_game(self.file());
            Vec::new()
        }
    }
}
