//! The Adventure's screens: the road between its duels, its ruins and its last night.

mod aftermath;
mod border;
mod crossroads;
mod duel;
mod ending;
mod help;
mod hud;
#[cfg(test)]
mod lent_tests;
mod loot;
mod map;
mod markers;
mod night;
mod opening;
mod parts;
mod paths;
mod relay;
mod road;
mod ruin;
mod seed_entry;
mod set_up;
mod tableau;
mod tally;
#[cfg(test)]
mod tests;
mod threshold;
mod tidings;
mod trader;
mod wayside;

use std::cell::RefCell;
use std::rc::Rc;

use super::{Context, ModeScenes, Next};
use crate::game::file::GameFile;
use crate::json::Fault;
use crate::modes::adventure::play::Adventure;

/// The run, shared with the scenes that the other modes lend.
pub type Run = Rc<RefCell<Adventure>>;

pub const SCENES: ModeScenes = ModeScenes {
    id: crate::modes::Mode::Adventure,
    icon: "map",
    start,
    resume,
    watch,
    outcome: |_, _| None,
    charts: |sums| vec![("weapons", sums.weapons()), ("names", sums.wins_by_name())],
};

fn share(adventure: Adventure) -> Run {
    Rc::new(RefCell::new(adventure))
}

fn start(cx: &mut Context) -> Next {
    if cx.first_time("adventure-opening") {
        Next::push(opening::Opening::default())
    } else {
        Next::push(set_up::SetUp::new(cx))
    }
}

fn resume(cx: &mut Context) -> Next {
    let saved = cx.store.resume(Adventure::resume);
    saved.map_or(Next::Stay, |adventure| Next::push(relay::Relay::new(share(adventure))))
}

fn watch(file: &GameFile, cx: &mut Context) -> Result<Next, Fault> {
    let adventure = Adventure::watch(file.parse()?).map_err(|flaw| flaw.fault(&cx.texts))?;
    Ok(Next::watch(relay::Relay::new(share(adventure))))
}

/// Pushes the scene that another mode lends, if the run stands in one. It pops when its part is over.
fn shared_scene(run: &Run, cx: &mut Context) -> Option<Next> {
    night::open(run).or_else(|| ruin::open(run, cx)).or_else(|| duel::open(run, cx))
}
