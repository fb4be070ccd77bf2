//! The rivals: who they are, how they choose and what gives them away.
//!
//! A rival always sits at `Side::Rival` of the duel that it is shown.

mod attentive;
mod habit;
mod mind;
mod roster;
mod tell;
#[cfg(test)]
mod tests;
mod wariness;

pub use attentive::Attentive;
pub use habit::Habit;
pub use mind::{Difficulty, Mind, Plan};
pub use roster::{CHAMPION_RANK, Gender, RIVALS, Rival};
pub use tell::{Bluff, Cue, HINT_WORDINGS, Line, Tell};
pub use wariness::{Mood, Reaction, Wariness};

use crate::duel::{Duel, Side};

/// At half its HP or less, which changes some rivals' ways.
fn is_wounded(duel: &Duel) -> bool {
    let rival = duel.fighter(Side::Rival);
    rival.hp() <= rival.max_hp() / 2
}

/// Who won the turn just played.
fn last_winner(duel: &Duel) -> Option<Side> {
    duel.history().last().and_then(|throws| throws.winner())
}
