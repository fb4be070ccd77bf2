//! Annalyn's opponents on the journey, and the computer players who can take her place.

mod attentive;
mod drafting;
mod duelist;
mod foes;
mod outlook;
pub mod planner;
#[cfg(test)]
mod players;
mod strength;
#[cfg(test)]
mod tests;
mod worth;

pub use attentive::Traveller;
pub use duelist::Depth;
pub use foes::{Candour, commit, explorer};
#[cfg(test)]
pub use players::{Player, Style};
