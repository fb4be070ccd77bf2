//! Annalyn's opponents on the journey, and the computer players who can take her place.

mod attentive;
mod foes;
#[cfg(test)]
mod players;
#[cfg(test)]
mod tests;
mod worth;

pub use attentive::Traveller;
pub use foes::{Candour, commit, explorer, rival_of};
#[cfg(test)]
pub use players::{Player, Style};
