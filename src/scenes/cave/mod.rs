//! The cave mode's screens.

use super::ModeScenes;

pub const SCENES: Option<ModeScenes> = None;
