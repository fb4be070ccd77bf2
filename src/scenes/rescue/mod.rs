//! Rescue's screens. Each replaces the last, so Continue can open any of them.

mod briefing;
mod camp;
mod ending;
mod map;
mod night;
mod opening;
mod parts;
mod pictures;
mod puzzle;
mod screens;
mod starting;
#[cfg(test)]
mod tests;

pub use camp::{Camp, CampGame};
