//! What is built on the puzzles' solver: hints, measures and a generator.

mod generator;
mod hint;
mod measures;
#[cfg(test)]
mod tests;

pub use generator::{Level, deal};
pub use hint::{Hint, best_line, foresee, hint, is_plainly_lost};
