//! The ways into a mode's screens.

use std::rc::Rc;

use super::context::Context;
use super::scene::Next;
use super::session::Session;
use crate::game::{Game, Mode};
use crate::i18n::Texts;
use crate::json::Fault;
use crate::scenes::charts::{Chart, Sums};
use crate::store::{GameFile, ModeId, Record};

type Outcome = (Vec<&'static str>, String);

/// Two lines that sum up a stored game.
pub type Glance = [GlanceLine; 2];
pub type ReadGlance = fn(&GameFile, &Texts) -> Option<Glance>;

pub struct GlanceLine {
    pub heading: String,
    /// What the pictures are.
    pub label: String,
    /// Names under `assets/sprites`.
    pub pictures: Vec<String>,
}

/// What a mode's folder of scenes provides.
pub trait Screens: Mode {
    /// A name in `assets/sprites/icons`.
    const ICON: &'static str;
    /// What Records shows under its rows, of the one with the focus.
    const GLANCE: Option<ReadGlance> = None;

    /// Pushes the first screen of a new game.
    fn set_up(cx: &mut Context) -> Next;

    /// Pushes the screen for wherever the game stands: a save's, or any point of a replay.
    fn show(session: Session<Self>, cx: &mut Context) -> Next;

    /// For Records, each under the end of its title's id. A mode with none has no tab there.
    fn charts(_sums: &Sums) -> Vec<(&'static str, Chart)> {
        Vec::new()
    }

    /// The icons and words for how a record's game ended, where "won" or "lost" won't do.
    fn outcome(_record: &Record, _texts: &Texts) -> Option<Outcome> {
        None
    }

    /// What choosing a record opens, given its game as a replay.
    fn open_record(game: Game<Self>, _cx: &mut Context) -> Next {
        watch(game)
    }
}

/// The `Screens` of any mode.
#[derive(Clone, Copy)]
pub struct ModeScenes {
    pub id: ModeId,
    pub icon: &'static str,
    pub start: fn(&mut Context) -> Next,
    /// A save that can't be opened is reported by the store.
    pub resume: fn(&mut Context) -> Next,
    pub watch: fn(&GameFile, &mut Context) -> Result<Next, Fault>,
    pub charts: fn(&Sums) -> Vec<(&'static str, Chart)>,
    pub outcome: fn(&Record, &Texts) -> Option<Outcome>,
    pub glance: Option<ReadGlance>,
}

impl ModeScenes {
    pub const fn new<M: Screens>() -> Self {
        Self {
            id: M::ID,
            icon: M::ICON,
            start: M::set_up,
            resume: |cx| Session::resume(cx).map_or(Next::Stay, |session| M::show(session, cx)),
            watch: |file, cx| Ok(M::open_record(Game::watch(file, &cx.texts)?, cx)),
            charts: M::charts,
            outcome: M::outcome,
            glance: M::GLANCE,
        }
    }
}

/// Shows a game from `Game::watch` under the controls of a replay.
pub fn watch<M: Screens>(game: Game<M>) -> Next {
    let length = game.length().unwrap_or(0);
    let show_after = move |moves, cx: &mut Context| {
        game.after(moves).map_or(Next::Stay, |game| M::show(Session::watching(game), cx))
    };
    Next::Replay { length, show_after: Rc::new(show_after) }
}
