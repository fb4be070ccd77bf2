//! A puzzle night: the camp with every nap on show, and every action's effect.

mod cards;
mod scene;
mod timeline;

pub use scene::PuzzleNight;
