//! F1 on the road.

use super::pictures::item_picture;
use crate::i18n::Texts;
use crate::modes::adventure::rules::Item;
use crate::modes::adventure::words;
use crate::scenes::{Context, Topic};

fn topics(cx: &Context, list: [(&str, &str); 6]) -> Vec<Topic> {
    list.map(|(picture, id)| Topic::new(cx, picture, &format!("help-journey-{id}"))).into()
}

pub fn journey(_ruleset: u32, cx: &Context) -> Vec<Topic> {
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

pub fn topic(texts: &Texts, item: Item) -> Topic {
    let (title, text) = words::item(texts, item);
    Topic { picture: item_picture(item), title, text }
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
