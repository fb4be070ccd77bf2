//! The cave expedition.

pub mod bots;
pub mod file;
pub mod play;
pub mod rules;
pub mod words;
