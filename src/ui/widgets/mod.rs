//! The parts that screens are built from, as methods of `Ui`.

mod bubbles;
mod buttons;
mod cards;
mod effects;
mod fighter;
mod keys;
mod list;
mod options;
mod panels;
mod qr;

pub use bubbles::Pointing;
pub use buttons::{Button, Tone};
pub use qr::Qr;
