//! The screens of Versus: the set-up, and the match between and around its duels.

mod duel;
mod parts;
mod scoreboard;
mod set_up;
#[cfg(test)]
mod tests;

use super::{Context, Next, Screens, Session};
use crate::modes::versus::Versus;

impl Screens for Versus {
    const ICON: &'static str = "people";

    fn set_up(cx: &mut Context) -> Next {
        Next::push(set_up::VersusSetUp::new(cx))
    }

    fn show(session: Session<Self>, _cx: &mut Context) -> Next {
        Next::push(scoreboard::Scoreboard::new(session))
    }
}
