//! What runs the scenes.

mod ask;
mod context;
mod dialog;
mod help;
mod mode_scenes;
mod phones;
mod playback;
mod quitting;
mod scene;
mod seal;
mod session;
mod stack;
mod stage;
mod toasts;
mod topic;
mod transport;

pub use ask::Ask;
pub use context::{Context, Cue, STEP};
pub use dialog::dialog;
#[cfg(test)]
pub use help::Help;
pub use mode_scenes::{Glance, GlanceLine, ModeScenes, ReadGlance, Screens, watch};
pub use phones::Lobby;
pub use scene::{Next, Outcome, Scene};
pub use session::Session;
pub use stack::Stack;
pub use topic::Topic;
