//! Annalyn's opponents on the journey, and the computer players who can take her place.

mod attentive;
mod drafting;
mod duelist;
mod foes;
mod planner;
#[cfg(test)]
mod players;
#[cfg(test)]
mod tests;
mod worth;

pub use attentive::Traveller;
pub use foes::{Candour, commit, explorer, rival_of};
pub use planner::Planner;
#[cfg(test)]
pub use players::{Player, Style};
