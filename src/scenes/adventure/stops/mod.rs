//! The screens on which she chooses something, or learns what came of it.

mod approach;
mod card_reward;
mod charm_choice;
mod encounter;
mod odds;
mod outcome;
mod region;
mod stakes;
mod trader;
mod workbench;

pub use approach::Approach;
pub use card_reward::CardReward;
pub use charm_choice::CharmChoice;
pub use encounter::EncounterScreen;
pub use outcome::Outcome;
pub use region::RegionGate;
pub use stakes::Stakes;
pub use trader::Trader;
pub use workbench::Workbench;
