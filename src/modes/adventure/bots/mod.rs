//! Annalyn's opponents on the journey, and the simulated players that measure its balance.

#[cfg(test)]
mod attentive;
mod foes;
#[cfg(test)]
mod players;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod worth;

pub use foes::{Candour, commit, rival_of};
#[cfg(test)]
pub use players::{Player, Sight, Style, possible_commands};
