//! F1 in the cave.

use crate::modes::cave::setup::{Choosing, Setup};
use crate::scenes::{Context, Topic};

pub fn rules(cx: &Context, setup: &Setup) -> Vec<Topic> {
    let choosing = match setup.options.choosing {
        _ if setup.people().len() < 2 => ("icons/robot", "computers"),
        Choosing::InTurn => ("icons/keyboard", "in-turn"),
        Choosing::AllAtOnce => ("icons/people", "all-at-once"),
    };
    let mut entries =
        vec![("cards/gems-3", "treasure"), ("cards/leave", "choice"), ("cards/snakes", "hazard")];
    entries.extend(setup.rules.has_lost_treasure().then_some(("cards/lost-treasure", "lost")));
    entries.push(choosing);
    entries.push(match setup.rules.scoring() {
        Some(_) => ("cards/back", "deck"),
        None => ("icons/trophy", "winning"),
    });
    topics(cx, &entries)
}

/// A journey's ruin has no cycles, and pays in gems.
pub fn ruin(cx: &Context) -> Vec<Topic> {
    let entries = [
        ("cards/gems-3", "treasure"),
        ("cards/leave", "ruin-choice"),
        ("cards/snakes", "ruin-hazard"),
        ("cards/lost-treasure", "ruin-lost"),
    ];
    topics(cx, &entries)
}

/// Each entry is a picture, and the end of a text's id.
pub fn topics(cx: &Context, entries: &[(&str, &str)]) -> Vec<Topic> {
    entries
        .iter()
        .map(|(picture, id)| Topic::new(cx, *picture, &format!("cave-help-{id}")))
        .collect()
}
