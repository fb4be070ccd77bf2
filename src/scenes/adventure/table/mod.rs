//! The card duel on screen, and the cards that other screens show too.

mod card;
mod deck_viewer;
#[cfg(test)]
mod tests;
mod tips;

pub use card::{card_area, draw_card, draw_card_back, throw_badge};
pub use deck_viewer::{DeckViewer, card_grid};
pub use tips::{Tip, explain, explain_card};
