//! What runs the scenes.

mod context;
mod playback;
mod scene;
mod stack;
mod stage;
mod toasts;

pub use context::{Context, Cue, STEP};
pub use scene::{Next, Outcome, Scene};
pub use stack::Stack;
