//! Games in progress. Each joins the rules, its chance, its computer players and its history,
//! so that the window, the terminal and the simulations all play the same game.

pub mod adventure;
pub mod arena;
pub mod cave;
pub mod rescue;
