//! The ways into each mode.

use super::{Context, Next, adventure, arena, cave, rescue};
use crate::game::file::GameFile;
use crate::json::Fault;
use crate::modes::Mode;

pub struct ModeScenes {
    /// Pushes the mode's first screen.
    pub start: fn(&mut Context) -> Next,
    /// Pushes the saved game. A save that can't be opened is reported by the store.
    pub resume: fn(&mut Context) -> Next,
    /// Answers with `Next::watch`.
    pub watch: fn(&GameFile, &mut Context) -> Result<Next, Fault>,
}

impl ModeScenes {
    pub fn of(mode: Mode) -> Self {
        match mode {
            Mode::Arena => arena::SCENES,
            Mode::Cave => cave::SCENES,
            Mode::Rescue => rescue::SCENES,
            Mode::Adventure => adventure::SCENES,
        }
    }
}
