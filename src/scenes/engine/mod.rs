//! What runs the scenes.

mod context;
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
mod transport;

pub use context::{Context, Cue, STEP};
pub use mode_scenes::{ModeScenes, Screens, watch};
pub use phones::Lobby;
pub use scene::{Next, Outcome, Scene};
pub use session::Session;
pub use stack::Stack;
