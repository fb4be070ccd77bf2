//! Before a journey: its story, and what is chosen for it.

mod opening;
mod seed_entry;
mod set_up;
mod weapons;

pub use opening::Opening;
pub use set_up::SetUp;
