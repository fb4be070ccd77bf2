//! The card duel on screen, and the cards that other screens show too.
//!
//! `duel` is the scene. `beats` and `show` play a move's events, and the rest each draw one part.

mod badges;
mod beats;
mod call_outs;
mod card;
mod compendium;
mod deck_viewer;
mod duel;
mod explaining;
mod foe_cards;
mod hand;
mod lessons;
mod preview;
mod reading;
mod show;
mod sight;
mod standing;
#[cfg(test)]
mod tests;
mod tips;
mod world;

pub use badges::{style_badge, throw_badge, throw_colours};
pub use card::{card_area, draw_card, draw_card_saying};
pub use compendium::Compendium;
pub use deck_viewer::{DeckViewer, card_grid};
pub use duel::open;
pub use tips::{Tip, explain, explain_card};
