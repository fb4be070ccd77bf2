//! F1 on the road.

use super::Run;
use super::duel::topic;
use crate::scenes::{Context, Topic};

fn topics(cx: &Context, list: [(&str, &str); 6]) -> Vec<Topic> {
    list.map(|(picture, id)| Topic::new(cx, picture, &format!("help-journey-{id}"))).into()
}

pub fn journey(cx: &Context) -> Vec<Topic> {
    let list = [
        ("icons/map", "goal"),
        ("icons/heart", "health"),
        ("charms/claw", "charms"),
        ("potions/fury", "potions"),
        ("icons/clue", "clues"),
        ("icons/dice", "seeds"),
    ];
    topics(cx, list)
}

/// Her charms, and the potions at work.
pub fn belongings(run: &Run, cx: &Context) -> Vec<Topic> {
    run.borrow().journey().pack().aids().map(|aid| topic(&cx.texts, aid)).collect()
}

/// The map's legend.
pub fn stops(cx: &Context) -> Vec<Topic> {
    let list = [
        ("icons/swords", "duel"),
        ("icons/ruin", "ruin"),
        ("icons/stall", "trader"),
        ("icons/campfire", "campfire"),
        ("icons/question", "encounter"),
        ("icons/crown", "guardian"),
    ];
    topics(cx, list)
}
