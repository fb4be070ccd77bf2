//! A game from a file, to be watched or told.

use std::rc::Rc;

use super::lifecycle::{Game, Recording, play_through};
use super::mode::Mode;
use crate::i18n::Texts;
use crate::json::Fault;
use crate::store::GameFile;

impl<M: Mode> Game<M> {
    /// A sound file before its first move. `advance` plays the recorded ones.
    pub fn watch(file: &GameFile, texts: &Texts) -> Result<Self, Fault> {
        let recording = Recording::<M>::read(file, texts)?;
        play_through(&mut recording.start.clone(), &recording.moves, texts, |_, _| {})?;
        Ok(Self::rewound(Rc::new(recording)))
    }

    fn rewound(recording: Rc<Recording<M>>) -> Self {
        let mut game = Self::at(recording.start.clone());
        game.state.replaying(recording.moves.first());
        game.recording = Some(recording);
        game
    }

    /// How many moves a replay has.
    pub fn length(&self) -> Option<usize> {
        self.recording.as_ref().map(|recording| recording.moves.len())
    }

    /// The same replay after so many moves.
    pub fn after(&self, moves: usize) -> Option<Self> {
        let mut game = Self::rewound(self.recording.clone()?);
        while game.question() < moves && matches!(game.advance(), Ok(Some(_))) {}
        Some(game)
    }
}

/// Checks a file against the rules, and gives the state that it reaches.
pub(super) fn state_of<M: Mode>(
    file: &GameFile,
    texts: &Texts,
) -> Result<serde_json::Value, Fault> {
    let Recording::<M> { start: mut state, moves } = Recording::read(file, texts)?;
    play_through(&mut state, &moves, texts, |state, _| state.forget_past())?;
    Ok(state.state())
}

/// Tells a file move by move, without ever holding the whole story.
pub(super) fn tell<M: Mode>(
    file: &GameFile,
    texts: &Texts,
    say: &mut dyn FnMut(String),
) -> Result<(), Fault> {
    let Recording::<M> { start: mut state, moves } = Recording::read(file, texts)?;
    state.replaying(None);
    state.tell_start(texts).into_iter().for_each(&mut *say);
    play_through(&mut state, &moves, texts, |state, played| {
        state.tell(played, texts).into_iter().for_each(&mut *say);
        state.forget_past();
    })?;
    state.tell_standing(texts).into_iter().for_each(say);
    Ok(())
}
