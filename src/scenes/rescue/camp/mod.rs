//! One night at the camp, for Rescue and for the Adventure's last stop.

pub(super) mod advice;
pub(super) mod choices;
mod game;
pub(super) mod margins;
pub(super) mod moment;
mod scene;
mod sleepers;
pub(super) mod stage;
pub(super) mod timeline;
mod weather;

pub use game::CampGame;
pub use margins::{fighter, night_notes, star_icon};
pub use scene::Camp;
