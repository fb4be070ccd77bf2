//! The arena mode's screens.

mod bout;
mod challengers;
mod class_select;
mod journal;
mod parts;
mod readings;
mod rerun;
mod result;
#[cfg(test)]
mod tests;
mod versus;

use challengers::Challengers;
use class_select::ClassSelect;
use rerun::Rerun;
use versus::Lobby;

use super::{Context, ModeScenes, Next, Topic};
use crate::game::file::GameFile;
use crate::json::Fault;
use crate::modes::arena::file::{ArenaFile, Forbidden};
use crate::modes::arena::play::{Arena, Versus};

pub const SCENES: ModeScenes = ModeScenes {
    id: crate::modes::Mode::Arena,
    icon: "sword",
    start,
    resume,
    watch,
    outcome: |_, _| None,
    charts: |sums| vec![("throws", sums.throws()), ("match-ups", sums.match_ups())],
};

fn start(cx: &mut Context) -> Next {
    Next::push(ClassSelect::new(cx))
}

enum Saved {
    Run(Box<Arena>),
    Versus(Versus),
}

fn open(mut file: ArenaFile) -> Result<Saved, Forbidden> {
    Ok(match file.versus.take() {
        Some(versus) => Saved::Versus(Versus::resume(versus, file.seed)?),
        None => Saved::Run(Box::new(Arena::resume(file)?)),
    })
}

fn resume(cx: &mut Context) -> Next {
    match cx.store.resume(open) {
        Some(Saved::Run(arena)) => Next::push(Challengers::new(*arena, cx)),
        Some(Saved::Versus(versus)) => Next::push(Lobby::resumed(versus)),
        None => Next::Stay,
    }
}

fn watch(file: &GameFile, cx: &mut Context) -> Result<Next, Fault> {
    let arena = Arena::resume(file.parse()?).map_err(|forbidden| forbidden.fault(&cx.texts))?;
    Ok(Next::watch(Rerun::new(arena)))
}

/// Help from pairs of an icon and the end of a text's id.
fn topics(cx: &Context, list: &[(&str, &str)]) -> Vec<Topic> {
    let topic =
        |(icon, id): &(&str, &str)| Topic::new(cx, format!("icons/{icon}"), &format!("help-{id}"));
    list.iter().map(topic).collect()
}
