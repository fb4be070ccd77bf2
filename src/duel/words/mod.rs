//! Duels in words. `names` is always the player's, then the rival's.

mod rivals;

pub use rivals::{
    habit, habit_note, line, name, reaction, riddle, rumour, tell_note, title, warning, wary,
};

use super::rival::Gender;
use super::{Class, Duel, Event, Fighter, Gain, Refusal, Side, Throw, Throws};
use crate::i18n::{Texts, say};

pub fn class(texts: &Texts, class: Class) -> String {
    say!(texts, format!("class-{}", class.id()))
}

/// A class as a character bears it.
pub fn class_as(texts: &Texts, borne: Class, gender: Gender) -> String {
    match gender {
        Gender::Female => say!(texts, format!("class-{}-female", borne.id())),
        Gender::Male => class(texts, borne),
    }
}

pub fn throw(texts: &Texts, throw: Throw) -> String {
    say!(texts, format!("throw-{}", throw.id()))
}

/// What to call a fighter whom the file doesn't name.
pub fn unnamed(texts: &Texts, side: Side) -> String {
    say!(texts, if side == Side::Player { "arena-player" } else { "arena-rival" })
}

pub fn refusal(texts: &Texts, refusal: Refusal) -> String {
    match refusal {
        Refusal::Over => say!(texts, "arena-refusal-duel-over"),
        Refusal::Roll(roll) => say!(texts, "arena-refusal-roll", roll = roll),
    }
}

pub fn health(fighter: &Fighter) -> String {
    format!("{}/{}", fighter.hp(), fighter.max_hp())
}

/// The turn that `duel` has just played, on one line.
pub fn turn(
    texts: &Texts,
    names: [&str; 2],
    duel: &Duel,
    throws: Throws,
    events: &[Event],
) -> String {
    let [player, rival] = throws.0.map(|thrown| throw(texts, thrown));
    let round = duel.history().len();
    let mut parts =
        vec![say!(texts, "arena-throws", round = round, player = player, rival = rival)];
    parts.extend(events.iter().filter_map(|&happened| event(texts, names, happened)));
    let [player, rival] = Side::BOTH.map(|side| health(duel.fighter(side)));
    parts.push(match events {
        [] => say!(texts, "arena-tie"),
        _ => say!(texts, "arena-health", player = player, rival = rival),
    });
    parts.join(" ")
}

fn event(texts: &Texts, names: [&str; 2], event: Event) -> Option<String> {
    let name = |side: Side| names[side as usize];
    Some(match event {
        Event::Attacked { by } => say!(texts, "arena-attacks", name = name(by)),
        Event::Fired { by, ability } => {
            say!(texts, format!("arena-fired-{}", ability.id()), name = name(by))
        }
        Event::Hurt { side, damage } => {
            say!(texts, "arena-hurt", name = name(side), damage = damage)
        }
        Event::Gained { side, gain } => return gained(texts, name(side), gain),
        Event::Fell { side } => say!(texts, "arena-falls", name = name(side)),
    })
}

pub fn gained(texts: &Texts, name: &str, gain: Gain) -> Option<String> {
    let id = if gain.max_hp > 0 { "arena-grows" } else { "arena-heals" };
    (gain != Gain::default()).then(|| say!(texts, id, name = name, hp = gain.hp, max = gain.max_hp))
}

/// Introduces the duel of this number.
pub fn match_up(
    texts: &Texts,
    names: [&str; 2],
    rival: Gender,
    duel: &Duel,
    number: usize,
) -> String {
    let [player, rival] = Side::BOTH.map(|side| {
        let (name, fighter) = (names[side as usize], duel.fighter(side));
        let class = class_as(texts, fighter.class(), [Gender::default(), rival][side as usize]);
        say!(texts, "arena-fighter", name = name, class = class, health = health(fighter))
    });
    say!(texts, "arena-duel-begins", duel = number, player = player, rival = rival)
}
