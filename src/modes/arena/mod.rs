//! The Arena: a run of ten duels against rivals who can be read.

pub mod bots;
mod challengers;
mod command;
mod file;
mod journal;
mod level;
mod meeting;
mod mode;
mod reading;
pub mod rules;
mod set_up;
mod state;
#[cfg(test)]
pub mod tests;
mod view;
pub mod words;

pub use command::Command;
pub use journal::{Clue, Journal};
pub use level::LEVELS;
pub use meeting::Motive;
pub use reading::{Reading, Response, Situation};
pub use set_up::SetUp;
pub use state::Arena;
pub use view::{DuelView, PROOFS, View};
