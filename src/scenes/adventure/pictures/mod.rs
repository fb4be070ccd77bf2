//! What the things and places of a journey look like.

pub mod encounter;
pub mod figures;

pub use names::*;

mod names;
