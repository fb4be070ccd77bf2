//! Plays the real scene stack with no window.

pub mod audit;
mod driver;
pub mod fixtures;
mod monkey;
mod replay;
pub mod tour;

pub use driver::Driver;
pub use monkey::Monkey;
pub(crate) use tour::tour;
