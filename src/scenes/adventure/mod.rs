//! The adventure mode's screens.

mod duel;
#[cfg(test)]
mod lent_tests;
mod night;
mod ruin;

use std::cell::RefCell;
use std::rc::Rc;

use super::{Context, ModeScenes, Next};
use crate::play::adventure::Adventure;

/// The run, shared with the scenes that the other modes lend.
pub type Run = Rc<RefCell<Adventure>>;

pub const SCENES: Option<ModeScenes> = None;

/// Pushes the scene that another mode lends, if the run stands in one. It pops when its part is over.
fn shared_scene(run: &Run, cx: &mut Context) -> Option<Next> {
    night::open(run).or_else(|| ruin::open(run, cx)).or_else(|| duel::open(run, cx))
}
