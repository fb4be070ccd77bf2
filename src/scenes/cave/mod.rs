//! The cave mode's screens.

mod cast;
mod chart;
mod expedition;
mod help;
mod introduction;
mod log;
mod party;
mod scenery;
mod set_up;
mod standings;
#[cfg(test)]
mod tests;
mod venture;
mod winner;

pub use expedition::CaveExpedition;
use party::{Party, Rerun};
use set_up::CaveSetUp;
pub use venture::{Staging, Venture};

use super::{Context, ModeScenes, Next};
use crate::game::file::GameFile;
use crate::json::Fault;
use crate::modes::cave::file::CaveFile;
use crate::modes::cave::play::Expedition;

pub const SCENES: ModeScenes = ModeScenes {
    id: crate::modes::Mode::Cave,
    icon: "idol",
    start,
    resume,
    watch,
    outcome: |_, _| None,
    charts: |sums| vec![("names", sums.wins_by_name()), ("cycles", sums.cycles())],
};

fn start(cx: &mut Context) -> Next {
    Next::push(CaveSetUp::new(cx))
}

fn resume(cx: &mut Context) -> Next {
    let saved = cx.store.resume(Expedition::resume);
    saved.map_or(Next::Stay, |saved| Next::push(CaveExpedition::resumed(Party::new(saved))))
}

fn watch(file: &GameFile, cx: &mut Context) -> Result<Next, Fault> {
    let (setup, game) =
        file.parse::<CaveFile>()?.open().map_err(|breach| breach.fault(&cx.texts))?;
    Ok(Next::watch(CaveExpedition::new(Rerun::new(setup, game))))
}
