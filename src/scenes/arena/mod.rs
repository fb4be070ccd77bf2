//! The Arena's screens.

mod challengers;
mod charts;
mod class_select;
mod clues;
mod duel;
mod journal;
mod parts;
mod readings;
mod result;
#[cfg(test)]
mod tests;

use super::charts::{Chart, Sums};
use super::{Context, Next, Screens, Session};
use crate::modes::arena::Arena;

impl Screens for Arena {
    const ICON: &'static str = "sword";

    fn set_up(cx: &mut Context) -> Next {
        Next::push(class_select::ClassSelect::new(cx))
    }

    fn show(session: Session<Self>, cx: &mut Context) -> Next {
        match session.is_over() {
            true => Next::push(result::RunResult::new(session)),
            false => Next::push(challengers::Challengers::new(session, cx)),
        }
    }

    fn charts(sums: &Sums) -> Vec<(&'static str, Chart)> {
        vec![("throws", charts::throws(sums)), ("match-ups", charts::match_ups(sums))]
    }
}
