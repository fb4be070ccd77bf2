//! A night at the camp in words.

use super::attempt::Attempt;
use super::bots::KNIGHT;
use super::course::Course;
use super::rules::{
    Action, Clock, Effect, Ending, Night, Obstacle, Phase, Puzzle, Refusal, Sleeper, Twist,
};
use crate::duel::rival::Line;
use crate::duel::{self, Side, Turn};
use crate::i18n::{Texts, say};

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
        Refusal::NoRescue => say!(texts, "rescue-refusal-streak"),
        Refusal::Roll(roll) => say!(texts, "arena-refusal-roll", roll = roll),
        Refusal::Blocked(action, obstacle) => cannot(action, obstacle_id(obstacle)),
        Refusal::Spent(action) => cannot(action, "spent"),
    }
}

fn text_id(course: Course) -> String {
    match course {
        Course::Trail(_) | Course::Book(_) => {
            format!("rescue-night-{}", course.id().unwrap_or_default())
        }
        Course::Daily(_) => "rescue-puzzle-daily".into(),
        _ => format!("rescue-{}", course.id().as_deref().unwrap_or("practice")),
    }
}

pub fn name(texts: &Texts, course: Course) -> String {
    say!(texts, text_id(course))
}

/// Its line of story, with *stars* around what a puzzle teaches.
pub fn blurb(texts: &Texts, course: Course) -> String {
    say!(texts, format!("{}-blurb", text_id(course)))
}

/// What her friend wrote beside a puzzle of the book, if anything.
pub fn margin_note(texts: &Texts, course: Course) -> Option<String> {
    let id = format!("{}-note", text_id(course));
    texts.has(&id).then(|| say!(texts, "rescue-margin-note", note = say!(texts, id)))
}

/// "Night 3" or "Puzzle 13".
pub fn number(texts: &Texts, course: Course) -> Option<String> {
    match course {
        Course::Trail(place) => Some(say!(texts, "rescue-night", number = place + 1)),
        Course::Book(place) => Some(say!(texts, "rescue-puzzle", number = place + 1)),
        _ => None,
    }
}

/// "Archer *wakes up*".
pub fn effect(texts: &Texts, Effect { who, change, .. }: Effect) -> String {
    say!(texts, format!("rescue-effect-{}", change.id()), who = sleeper(texts, who))
}

fn sleeper(texts: &Texts, who: Sleeper) -> String {
    say!(texts, format!("rescue-row-{}", who.id()))
}

fn puzzle_rules(texts: &Texts, puzzle: &Puzzle, dog: bool) -> Vec<String> {
    let clock = |(who, Clock { awake, asleep, .. })| {
        say!(texts, "rescue-told-clock", who = sleeper(texts, who), awake = awake, asleep = asleep)
    };
    let effects = Action::ALL.into_iter().flat_map(|action| puzzle.effects_of(action, dog));
    let effects =
        effects.map(|it| format!("{}: {}.", about(texts, it.on, "verb"), effect(texts, it)));
    let rules = Sleeper::ALL.into_iter().zip(puzzle.clocks).map(clock).chain(effects);
    let par = say!(texts, "rescue-told-par", par = puzzle.par, locks = puzzle.locks);
    [par].into_iter().chain(rules).map(|line| format!("  {}", line.replace('*', ""))).collect()
}

/// What a twist is called, and what it does, with *stars* around the key words.
pub fn twist(texts: &Texts, twist: Twist) -> [String; 2] {
    ["-title", ""].map(|part| say!(texts, format!("rescue-twist-{}{part}", twist.id())))
}

pub fn knight_line(texts: &Texts, line: Line) -> String {
    duel::words::line(texts, &KNIGHT, line)
}

pub fn night_begins(texts: &Texts, night: &Night) -> Vec<String> {
    let id = if night.dog() { "rescue-told-with-dog" } else { "rescue-told-alone" };
    let twists =
        night.terms().twists.iter().map(|&it| twist(texts, it).join(": ").replace('*', ""));
    let rules = night.puzzle().into_iter().flat_map(|it| puzzle_rules(texts, it, night.dog()));
    [say!(texts, id, watches = night.naps().len())].into_iter().chain(twists).chain(rules).collect()
}

fn who_is_awake(texts: &Texts, night: &Night, watch: usize) -> String {
    let name = |sleeper: Sleeper| say!(texts, format!("rescue-the-{}", sleeper.id()));
    let names: Vec<_> = Vec::from(night.awake_in(watch)).into_iter().map(name).collect();
    let id = if names.is_empty() { "rescue-told-all-asleep" } else { "rescue-told-awake" };
    say!(texts, id, watch = watch + 1, who = texts.list(&names))
}

/// The present watch of `night`, and what Annalyn does in it.
pub fn watch(texts: &Texts, night: &Night, action: Action) -> String {
    format!("{} {}", who_is_awake(texts, night, night.watch()), about(texts, action, "does"))
}

/// The present watch, and what Annalyn can and can't do in it.
pub fn standing(texts: &Texts, night: &Night) -> Vec<String> {
    let verdicts = Action::RULED.map(|action| match night.check(action) {
        Ok(()) => say!(texts, "rescue-told-can", deed = about(texts, action, "deed")),
        Err(refused) => refusal(texts, refused),
    });
    let verdicts = verdicts.into_iter().map(|verdict| format!("  {verdict}."));
    [who_is_awake(texts, night, night.watch())].into_iter().chain(verdicts).collect()
}

/// The watch of Annalyn's last action, and what came of it.
pub(super) fn last_watch(texts: &Texts, night: &Night) -> Vec<String> {
    let Some((&action, before)) = night.deeds().split_last() else { return Vec::new() };
    let result = match action {
        Action::FreePrisoner if !night.is_rescued() => Some("rescue-told-lock"),
        Action::FastAttack if night.puzzle().is_none() && night.phase() != Phase::Fighting => {
            Some("rescue-told-knight-beaten")
        }
        _ => None,
    };
    let watch =
        format!("{} {}", who_is_awake(texts, night, before.len()), about(texts, action, "does"));
    [watch].into_iter().chain(result.map(|id| format!("  {}", say!(texts, id)))).collect()
}

pub(super) fn turn(
    texts: &Texts,
    after: &Attempt,
    turn: Turn,
    events: &[duel::Event],
) -> Vec<String> {
    let names = ["rescue-annalyn", "rescue-knight"].map(|id| say!(texts, id));
    let turn = duel::words::turn(texts, [&names[0], &names[1]], &after.duel, turn.throws(), events);
    let won = after.duel.winner() == Some(Side::Player);
    let lines = [turn].into_iter().chain(won.then(|| say!(texts, "rescue-told-knight-beaten")));
    lines.map(|line| format!("  {line}")).collect()
}

pub(super) fn ending(texts: &Texts, night: &Night, stars: u32) -> Option<String> {
    Some(match night.ending()? {
        Ending::Rescued => say!(texts, "rescue-told-rescued", stars = stars),
        Ending::Dawn => say!(texts, "rescue-told-dawn"),
        Ending::Beaten => say!(texts, "rescue-told-beaten"),
    })
}
