//! The Adventure: Annalyn's journey through duels, ruins and a last night.

#[cfg(test)]
mod balance;
pub mod bots;
#[cfg(test)]
mod card_tests;
pub mod cast;
mod chance;
pub mod file;
mod mode;
mod progress;
pub mod rules;
mod set_up;
#[cfg(test)]
pub mod tests;
mod view;
pub mod words;

pub use mode::Adventure;
pub use progress::Progress;
pub use rules::cards;
pub use set_up::SetUp;
pub use view::View;
