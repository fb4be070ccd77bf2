//! What the expedition scene asks of whoever keeps the game.

use crate::modes::cave::file::Setup;
use crate::modes::cave::rules::{Game, Seats};
use crate::scenes::{Context, Next, Outcome};

/// The scene holds the secret choices, and animates whatever `game` gains.
pub trait Venture: 'static {
    fn setup(&self) -> Setup;

    /// Asked at the start and after each move, the last included.
    fn game(&self) -> Game;

    /// Plays and saves one move: a cycle's first card, or else the reveal, in which these people
    /// leave, and the next card. A replay plays its own next move, if it has one.
    fn advance(&mut self, leavers: Seats, cx: &mut Context);

    fn staging(&self) -> Staging {
        Staging::default()
    }

    /// A word about the next card, shown while a choice is due.
    fn omen(&self, _cx: &Context) -> Option<String> {
        None
    }

    fn pause(&self) -> Next;

    /// A cycle has been shown to its end. If the scene stays on the stack, it plays the next.
    fn after_cycle(&mut self, _cx: &mut Context) -> Next {
        Next::Pop(Outcome::Finished)
    }
}

#[derive(Clone, Default)]
pub struct Staging {
    /// With none, the corridors. Another must have their torches, doorway and floor.
    pub backdrop: Option<&'static str>,
    /// Stands in place of the cycle's number.
    pub title: Option<String>,
    /// The seat that is drawn as Annalyn.
    pub annalyn: Option<usize>,
    pub dog: bool,
    /// The HP that a collapse costs, beside the gems carried.
    pub collapse_damage: u32,
}
