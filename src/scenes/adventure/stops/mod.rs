//! The screens on which she chooses something, or learns what came of it.

mod charm_choice;
mod encounter;
mod outcome;
mod region;
mod stakes;
mod trader;

pub use charm_choice::CharmChoice;
pub use encounter::EncounterScreen;
pub use outcome::Outcome;
pub use region::RegionGate;
pub use stakes::Stakes;
pub use trader::Trader;
