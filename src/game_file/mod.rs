//! The JSON form of a game.

pub mod adventure;
pub mod arena;
pub mod cave;
pub mod rescue;
