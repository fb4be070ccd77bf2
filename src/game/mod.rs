//! What every game needs, once: seats, secret choices, chance, the log, saving and replays.
//! Nothing here knows any one mode.

mod any;
pub mod chance;
mod choices;
pub mod content;
mod evening;
mod lifecycle;
mod mode;
mod refusal;
mod replay;
mod saving;
mod seats;

pub use any::{AnyGame, AnyMode};
pub use chance::new_seed;
pub use choices::Choices;
pub use evening::Evening;
pub use lifecycle::Game;
pub use mode::{Mode, Played, Score};
pub use refusal::Refusal;
pub use seats::{MAX_SEATS, Seats};
