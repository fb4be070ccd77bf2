//! A journey's part in the scenes that other modes have too. Each pops when that part is over.

mod duel;
mod night;
mod ruin;

pub use ruin::open as ruin;

use super::run::Run;
use crate::scenes::{Context, Next};

pub fn night_or_duel(run: &Run, cx: &mut Context) -> Next {
    night::open(run).unwrap_or_else(|| duel::open(run, cx))
}
