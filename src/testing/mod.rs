//! Plays the real scene stack with no window.

pub mod audit;
mod driver;
pub mod tour;

pub use driver::Driver;
pub(crate) use tour::tour;
