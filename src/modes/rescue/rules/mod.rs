//! Annalyn's night at the kidnappers' camp.

mod actions;
mod clock;
mod generator;
mod night;
mod search;
mod solver;
mod terms;
#[cfg(test)]
mod tests;
mod view;

pub use actions::{Action, Awake, Obstacle, Sleeper};
pub use clock::{Change, Clock, Effect, Puzzle};
pub use generator::{endless_terms, generate};
pub use night::{Ending, Night, Phase, Refusal};
pub use search::{Position, Search};
pub use solver::solve;
pub use terms::{Heroine, KNIGHT_ROUND, Terms, Twist};
pub use view::View;
