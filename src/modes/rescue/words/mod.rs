//! A night at the camp in words.

use crate::duel::rival::Line;
use crate::duel::words as arena;
use crate::i18n::{Texts, say};
use crate::modes::rescue::bots::KNIGHT;
use crate::modes::rescue::rules::{
    Action, CAMPAIGN, Ending, Night, Obstacle, Refusal, Sleeper, Twist,
};

/// The text `rescue-PART-ACTION`.
pub fn about(texts: &Texts, action: Action, part: &str) -> String {
    say!(texts, format!("rescue-{part}-{}", action.id()))
}

pub fn obstacle_id(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::KnightAwake => "knight",
        Obstacle::ArcherAwake => "archer",
        Obstacle::PrisonerAsleep => "prisoner",
        Obstacle::AllAsleep => "nobody",
    }
}

/// "Annalyn can't spy: everyone is asleep".
pub fn refusal(texts: &Texts, refusal: Refusal) -> String {
    let cannot = |action, why: &str| {
        let (deed, why) = (about(texts, action, "deed"), say!(texts, format!("rescue-why-{why}")));
        say!(texts, "rescue-told-cannot", deed = deed, why = why)
    };
    match refusal {
        Refusal::Over => say!(texts, "rescue-refusal-over"),
        Refusal::Fighting => say!(texts, "rescue-refusal-fighting"),
        Refusal::NoFight => say!(texts, "rescue-refusal-no-fight"),
        Refusal::Roll(roll) => say!(texts, "arena-refusal-roll", roll = roll),
        Refusal::Blocked(action, obstacle) => cannot(action, obstacle_id(obstacle)),
        Refusal::Spent(action) => cannot(action, "spent"),
    }
}

/// The name of the designed night at `place`.
pub fn night_name(texts: &Texts, place: usize) -> String {
    CAMPAIGN
        .get(place)
        .map_or_else(String::new, |it| say!(texts, format!("rescue-night-{}", it.id)))
}

/// The title of a list of records: `night-03` or `endless`.
pub fn board(texts: &Texts, id: &str) -> Option<String> {
    if id == "endless" {
        return Some(say!(texts, "rescue-endless"));
    }
    let number: usize = id.strip_prefix("night-")?.parse().ok()?;
    let name = night_name(texts, number.checked_sub(1).filter(|&place| place < CAMPAIGN.len())?);
    Some(format!("{}: {name}", say!(texts, "rescue-night", number = number)))
}

/// What a twist is called, and what it does, with *stars* around the key words.
pub fn twist(texts: &Texts, twist: Twist) -> [String; 2] {
    ["-title", ""].map(|part| say!(texts, format!("rescue-twist-{}{part}", twist.id())))
}

pub fn knight_line(texts: &Texts, line: Line) -> String {
    arena::line(texts, &KNIGHT, line)
}

pub fn night_begins(texts: &Texts, night: &Night) -> Vec<String> {
    let id = if night.dog() { "rescue-told-with-dog" } else { "rescue-told-alone" };
    let twists =
        night.terms().twists.iter().map(|&it| twist(texts, it).join(": ").replace('*', ""));
    [say!(texts, id, watches = night.naps().len())].into_iter().chain(twists).collect()
}

fn who_is_awake(texts: &Texts, night: &Night) -> String {
    let name = |sleeper: Sleeper| say!(texts, format!("rescue-the-{}", sleeper.id()));
    let names: Vec<_> = Vec::from(night.awake()).into_iter().map(name).collect();
    let id = if names.is_empty() { "rescue-told-all-asleep" } else { "rescue-told-awake" };
    say!(texts, id, watch = night.watch() + 1, who = texts.list(&names))
}

/// The present watch of `night`, and what Annalyn does in it.
pub fn watch(texts: &Texts, night: &Night, action: Action) -> String {
    format!("{} {}", who_is_awake(texts, night), about(texts, action, "does"))
}

/// The present watch, and what Annalyn can and can't do in it.
pub fn standing(texts: &Texts, night: &Night) -> Vec<String> {
    let verdicts = Action::RULED.map(|action| match night.check(action) {
        Ok(()) => say!(texts, "rescue-told-can", deed = about(texts, action, "deed")),
        Err(refused) => refusal(texts, refused),
    });
    let verdicts = verdicts.into_iter().map(|verdict| format!("  {verdict}."));
    [who_is_awake(texts, night)].into_iter().chain(verdicts).collect()
}

/// How `night` ended, or that it hasn't.
pub fn ending(texts: &Texts, night: &Night) -> String {
    match night.ending() {
        Some(Ending::Rescued) => say!(texts, "rescue-told-rescued", stars = night.star_count()),
        Some(Ending::Dawn) => say!(texts, "rescue-told-dawn"),
        Some(Ending::Beaten) => say!(texts, "rescue-told-beaten"),
        None => say!(texts, "rescue-told-going"),
    }
}
