//! Phones as secret controllers: a small web server, and the room that it shares with the game.
//! It knows no mode and no screen. `docs/manual/phones.md` has the protocol.

mod address;
mod doorkeeper;
mod files;
mod guests;
mod requests;
mod room;
mod server;
#[cfg(test)]
pub mod tests;

pub use address::{DEFAULT_PORT, local_addresses, parse_address};
pub use guests::{Guest, GuestId, Page, Wish};
pub use requests::Waker;
pub use room::Room;
