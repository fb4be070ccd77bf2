//! F1 on the road.

use super::pictures::item_picture;
use crate::duel::words::habit_note;
use crate::i18n::{Texts, say};
use crate::modes::adventure::bots::rival_of;
use crate::modes::adventure::rules::{Foe, Item};
use crate::modes::adventure::words::{self, Pair};
use crate::modes::arena::{Clue, Journal};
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

/// What she knows of a foe's habit. The Arena's journal turns a rumour into a fact.
pub fn habit(texts: &Texts, foe: Foe, journal: &Journal) -> Pair {
    let (id, text) = match foe {
        Foe::Guardian(_) => ("habit", words::habit(texts, foe)),
        _ if journal.knows(rival_of(foe), Clue::Habit(rival_of(foe).habit)) => {
            ("habit", habit_note(texts, rival_of(foe)))
        }
        _ => ("rumour", words::habit(texts, foe)),
    };
    (say!(texts, format!("adventure-bout-{id}")), text)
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
