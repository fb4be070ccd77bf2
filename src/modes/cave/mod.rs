//! The cave expedition: people and computer explorers at one table.

pub mod bots;
pub mod cast;
mod expedition;
pub mod file;
pub mod lineup;
pub mod rules;
pub mod setup;
#[cfg(test)]
mod tests;
mod view;
pub mod words;

pub use expedition::Cave;
pub use view::View;
