//! Computer players: what a seat can see goes in, a command comes out.

pub mod adventure;
pub mod arena;
pub mod cave;
pub mod duel;
pub mod rescue;
