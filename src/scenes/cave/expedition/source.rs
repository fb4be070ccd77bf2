//! What the expedition scene asks of whoever keeps the game.

use crate::game::Seats;
use crate::modes::cave::rules::{Choice, History};
use crate::modes::cave::setup::Setup;
use crate::scenes::{Context, Next, Outcome};

/// The scene animates whatever `game` gains. The secret choices stay with the source.
pub trait Source: 'static {
    fn setup(&self) -> Setup;

    /// Asked at the start and after each move, the last included.
    fn game(&self) -> History;

    /// The seats whose people have a say in the next move.
    fn asked(&self) -> Seats;

    /// Those of them who have yet to choose.
    fn waiting(&self) -> Seats;

    /// The seats that this screen's keys, pads and pointer don't choose for.
    fn on_phones(&self, _cx: &Context) -> Seats {
        Seats::NONE
    }

    /// Tells whether the choice was taken.
    fn choose(&mut self, seat: usize, choice: Choice, cx: &mut Context) -> bool;

    /// Undoes a choice that is still secret.
    fn take_back(&mut self, _seat: usize) {}

    /// Pushes the host's controls, if the staging says that there is a host.
    fn host(&self) -> Next {
        Next::Stay
    }

    /// Plays the next move if it is due, as `Session::next` does, and tells whether it was.
    fn next(&mut self, cx: &mut Context) -> bool;

    fn staging(&self) -> Staging {
        Staging::default()
    }

    /// A word about the next card, shown while a choice is due.
    fn omen(&self, _cx: &Context) -> Option<Omen> {
        None
    }

    fn pause(&self) -> Next;

    /// A cycle has been shown to its end. If the scene stays on the stack, it plays the next.
    fn after_cycle(&mut self, _cx: &mut Context) -> Next {
        Next::Pop(Outcome::Finished)
    }
}

pub struct Omen {
    pub words: String,
    /// The risk of the next card, to somebody who has heard it.
    pub collapse_percent: u32,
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
    pub has_host: bool,
    /// The HP that a collapse costs, beside the gems carried.
    pub collapse_damage: u32,
    /// It adds a curse to her deck too.
    pub curses: bool,
    /// What leaving wins once so many cards have been turned: the count, an icon and its name.
    pub prizes: Vec<(u32, &'static str, String)>,
}
