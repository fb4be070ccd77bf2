//! The Arena: a run of ten duels against rivals who can be read.

pub mod file;
pub mod play;
pub mod rules;
pub mod words;
