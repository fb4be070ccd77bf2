//! A journey in words. A pair is a name and a sentence, in which key words may be in *stars*.

pub mod cards;
mod effects;
mod faults;
mod stakes;
mod story;
#[cfg(test)]
mod tests;

pub use faults::{flaw, refusal};
pub use stakes::{approach, change, clues, news, option, spoils, stop, work};
pub use story::tell;

use crate::duel::rival::{Gender, Line};
use crate::duel::words as duel;
use crate::duel::{Class, Side};
use crate::i18n::{Texts, say};
use crate::modes::adventure::cast::rival_of;
use crate::modes::adventure::rules::{
    CRUSHING_BLOW, Charm, EffectKind, Encounter, Ending, Feat, Fight, Foe, Item, Journey,
    LEAN_REMOVALS, Part, Potion, RUIN_PRIZES, Region, Seed, Trail, Ware,
};

pub type Pair = (String, String);

fn pair(texts: &Texts, kind: &str, id: &str) -> Pair {
    let id = format!("adventure-{kind}-{id}");
    (say!(texts, format!("{id}-name")), say!(texts, id))
}

/// The sentence gets its figures from the entry, so it can't disagree with them.
pub fn item(texts: &Texts, item: Item) -> Pair {
    let (id, healing) = match item {
        Item::Charm(charm) => (format!("adventure-charm-{}", charm.id()), 0),
        Item::Potion(potion) => (format!("adventure-potion-{}", potion.id()), potion.healing),
    };
    if let Some(sentence) = effects::of_item(texts, item) {
        return (say!(texts, format!("{id}-name")), sentence);
    }
    let mut amounts = item.amounts();
    let (amount, second) = (amounts.next().unwrap_or(healing), amounts.next().unwrap_or(0));
    let most = match item.effects().first().map(|effect| effect.does) {
        Some(EffectKind::DamagePerGem { most }) => most,
        _ => 0,
    };
    let sentence = say!(texts, id, amount = amount, most = most, second = second);
    (say!(texts, format!("{id}-name")), sentence)
}

pub fn charm(texts: &Texts, charm: Charm) -> Pair {
    item(texts, Item::Charm(charm))
}

pub fn potion(texts: &Texts, potion: Potion) -> Pair {
    item(texts, Item::Potion(potion))
}

pub fn ware(texts: &Texts, ware: Ware) -> Pair {
    match ware {
        Ware::Charm(it) => charm(texts, it),
        Ware::Potion(it) => potion(texts, it),
        Ware::Card(it) => {
            (cards::card_name(texts, it.into()), cards::card_lines(texts, it.into()).join(" "))
        }
        Ware::Removal => pair(texts, "ware", "removal"),
        Ware::Clue => pair(texts, "ware", "clue"),
    }
}

/// Its name, and how it is done.
pub fn feat(texts: &Texts, feat: Feat) -> Pair {
    let id = format!("adventure-feat-{}", feat.id());
    let how =
        say!(texts, id, damage = CRUSHING_BLOW, cards = LEAN_REMOVALS, depth = RUIN_PRIZES[1].0);
    (say!(texts, format!("{id}-name")), how)
}

pub fn region(texts: &Texts, region: Region) -> Pair {
    pair(texts, "region", region.id())
}

pub fn trail(texts: &Texts, trail: Trail) -> Pair {
    let id = format!("adventure-trail-{}", trail.id());
    if !trail.is_from(1) {
        return (say!(texts, format!("{id}-name")), effects::hardship(texts, trail));
    }
    let sentence = say!(texts, id, hp = trail.rival_hp, markup = trail.markup, might = trail.might);
    (say!(texts, format!("{id}-name")), sentence)
}

pub fn ending(texts: &Texts, ending: Ending) -> Pair {
    pair(texts, "ending", ending.id())
}

/// As this journey tells it: with cards, an ending may have a story of its own.
pub fn ending_of(texts: &Texts, journey: &Journey, it: Ending) -> Pair {
    if journey.has_cards() { ending_with_cards(texts, it) } else { ending(texts, it) }
}

pub fn ending_with_cards(texts: &Texts, it: Ending) -> Pair {
    let (title, story) = ending(texts, it);
    let own = format!("journey-ending-{}-cards", it.id());
    (title, if texts.has(&own) { say!(texts, own) } else { story })
}

pub fn encounter(texts: &Texts, encounter: Encounter) -> Pair {
    pair(texts, "encounter", encounter.id())
}

/// What came of an option.
pub fn outcome(texts: &Texts, encounter: Encounter, option: usize, lucky: bool) -> String {
    let (choice, part) = (&encounter.options()[option], if lucky { "done" } else { "failed" });
    say!(texts, format!("adventure-{}-{}-{part}", encounter.id(), choice.id))
}

pub fn score_part(texts: &Texts, part: Part) -> String {
    say!(texts, format!("adventure-score-{}", part.id()))
}

pub fn foe(texts: &Texts, foe: Foe) -> String {
    duel::name(texts, rival_of(foe))
}

pub fn gender(foe: Foe) -> Gender {
    rival_of(foe).gender
}

pub fn might(texts: &Texts, might: u32) -> String {
    say!(texts, "adventure-might", might = might)
}

/// What the player is told of a foe's habit: gossip, or for a guardian the habit itself.
pub fn habit(texts: &Texts, foe: Foe) -> String {
    match foe {
        Foe::Guardian(guardian) => say!(texts, format!("adventure-{}-habit", guardian.id())),
        _ => duel::rumour(texts, rival_of(foe)),
    }
}

/// A guardian hints as in the Arena, but has other words for meeting and parting.
pub fn line(texts: &Texts, foe: Foe, line: Line) -> String {
    match (foe, line) {
        (Foe::Guardian(it), Line::Greeting) => {
            say!(texts, format!("adventure-{}-greeting", it.id()))
        }
        (Foe::Guardian(it), Line::Beaten) => say!(texts, format!("adventure-{}-beaten", it.id())),
        _ => duel::line(texts, rival_of(foe), line),
    }
}

pub fn sets_out(texts: &Texts, class: Class, on: Trail, seed: Seed) -> String {
    let (weapon, (trail, _)) = (class.id(), trail(texts, on));
    say!(texts, "adventure-told-sets-out", weapon = weapon, trail = trail, seed = seed.to_string())
}

pub fn fight_begins(texts: &Texts, fight: &Fight) -> String {
    let [own, theirs] = Side::BOTH.map(|side| duel::health(fight.duel.fighter(side)));
    let class = duel::class_as(texts, fight.duel.fighter(Side::Rival).class(), gender(fight.foe));
    let name = foe(texts, fight.foe);
    say!(texts, "adventure-told-fight", own = own, name = name, class = class, theirs = theirs)
}

pub fn standing(texts: &Texts, journey: &Journey) -> String {
    let score = texts.number(journey.score().total());
    match journey.ending().map(|it| ending_of(texts, journey, it)) {
        Some((title, story)) => {
            say!(texts, "adventure-told-over", title = title, story = story, score = score)
        }
        None => {
            let health = duel::health(&journey.pack().annalyn);
            say!(texts, "adventure-told-going", health = health, score = score)
        }
    }
}
