//! The cave mode's screens.

mod cast;
mod expedition;
mod help;
mod log;
mod venture;

pub use expedition::CaveExpedition;
pub use venture::{Staging, Venture};

use super::ModeScenes;

pub const SCENES: Option<ModeScenes> = None;
