//! Annalyn's night at the kidnappers' camp.

mod actions;
mod attempt;
mod campaign;
mod generator;
mod night;
mod solver;
mod terms;
#[cfg(test)]
mod tests;
mod view;

pub use actions::{Action, Awake, Obstacle, Sleeper};
pub use attempt::{Attempt, Move, Outcome};
pub use campaign::{CAMPAIGN, Design};
pub use generator::{endless_terms, generate};
pub use night::{Ending, Event, Night, Phase, Refusal};
pub use solver::solve;
pub use terms::{BadTerm, Heroine, KNIGHT_ROUND, Terms, Twist};
pub use view::View;
