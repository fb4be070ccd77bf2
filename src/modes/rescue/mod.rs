//! Rescue: a night at the kidnappers' camp.

mod attempt;
pub mod bots;
mod content;
mod course;
mod file;
#[cfg(test)]
mod file_tests;
mod game;
mod mode;
mod progress;
pub mod puzzles;
pub mod rules;
mod set_up;
#[cfg(test)]
mod tests;
mod view;
pub mod words;

pub use attempt::Move;
pub use content::{NIGHTS, PUZZLES, nights, puzzles};
pub use course::Course;
pub use game::{HEARTS, Rescue, SEEN_ANSWER};
pub use mode::solution;
pub use progress::Progress;
pub use set_up::SetUp;
pub use view::{Command, RescueView, Streak, StreakChoice};
