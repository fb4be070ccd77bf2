//! F1 on the road.

use super::pictures::item_picture;
use crate::duel::words::habit_note;
use crate::i18n::{Texts, say};
use crate::modes::adventure::cards;
use crate::modes::adventure::cast::rival_of;
use crate::modes::adventure::rules::{Foe, Item};
use crate::modes::adventure::words::{self, Pair};
use crate::modes::arena::{Clue, Journal};
use crate::scenes::{Context, Topic};

/// A text that differs with cards has a second id, which ends in `-cards`.
pub fn for_ruleset(id: &str, ruleset: u32, texts: &Texts) -> String {
    let with_cards = format!("{id}-cards");
    if ruleset >= cards::RULESET && texts.has(&with_cards) { with_cards } else { id.to_owned() }
}

/// Leaves out those that have no text in this ruleset.
fn topics(ruleset: u32, cx: &Context, list: &[(&str, &str)]) -> Vec<Topic> {
    let topic = |&(picture, id): &(&str, &str)| {
        let id = format!("help-journey-{id}");
        let text = Some(for_ruleset(&id, ruleset, &cx.texts)).filter(|id| cx.texts.has(id))?;
        let title = say!(cx.texts, format!("{id}-title"));
        Some(Topic { picture: picture.into(), title, text: say!(cx.texts, text) })
    };
    list.iter().filter_map(topic).collect()
}

pub fn journey(ruleset: u32, cx: &Context) -> Vec<Topic> {
    let list = [
        ("icons/map", "goal"),
        ("icons/deck", "deck"),
        ("icons/heart", "health"),
        ("charms/claw", "charms"),
        ("potions/fury", "potions"),
        ("icons/gem", "gems"),
        ("icons/clue", "clues"),
        ("icons/trophy", "feats"),
        ("icons/dice", "seeds"),
    ];
    topics(ruleset, cx, &list)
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
pub fn stops(ruleset: u32, cx: &Context) -> Vec<Topic> {
    let list = [
        ("icons/swords", "duel"),
        ("icons/elite", "elite"),
        ("icons/ruin", "ruin"),
        ("icons/stall", "trader"),
        ("icons/campfire", "campfire"),
        ("icons/question", "encounter"),
        ("icons/crown", "guardian"),
        ("icons/key", "camp"),
    ];
    topics(ruleset, cx, &list)
}
