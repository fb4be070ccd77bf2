//! The cave mode's screens.

mod cast;
mod chart;
mod charts;
mod evening;
mod expedition;
mod help;
mod host;
mod introduction;
mod log;
mod party;
mod scenery;
mod set_up;
mod setting;
mod standings;
#[cfg(test)]
mod tests;
mod winner;

pub use expedition::{CaveExpedition, Omen, Source, Staging};
use set_up::CaveSetUp;

use super::charts::{Chart, Sums};
use super::{Context, Next, Screens, Session};
use crate::modes::cave::Cave;

impl Screens for Cave {
    const ICON: &'static str = "idol";

    fn set_up(cx: &mut Context) -> Next {
        Next::push(CaveSetUp::new(cx))
    }

    fn show(session: Session<Self>, cx: &mut Context) -> Next {
        party::show(session, cx)
    }

    fn charts(sums: &Sums) -> Vec<(&'static str, Chart)> {
        charts::all(sums)
    }
}
