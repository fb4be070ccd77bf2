//! What every game needs, once.

pub mod chance;
pub mod content;
pub mod file;
