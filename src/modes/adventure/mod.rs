//! The Adventure: Annalyn's journey through duels, ruins and a last night.

pub mod bots;
pub mod file;
pub mod play;
pub mod rules;
pub mod words;
