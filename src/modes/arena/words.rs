//! A run in words.

use super::rules::{Outcome, Refusal, Run};
use super::set_up::SetUp;
use super::state::Arena;
use crate::duel::rival::{Difficulty, Gender};
use crate::duel::{Class, Side, words};
use crate::i18n::{Texts, say};

pub fn player(texts: &Texts, set_up: &SetUp) -> String {
    set_up.name.as_ref().map_or_else(|| words::unnamed(texts, Side::Player), ToString::to_string)
}

pub fn refusal(texts: &Texts, refusal: Refusal) -> String {
    match refusal {
        Refusal::Over => say!(texts, "arena-refusal-over"),
        Refusal::StillFighting => say!(texts, "arena-refusal-still-fighting"),
        Refusal::NoDuel => say!(texts, "arena-refusal-no-duel"),
        Refusal::Duel(refusal) => words::refusal(texts, refusal),
    }
}

/// The start of a duel, or the turn that had this outcome.
pub fn latest_move(texts: &Texts, arena: &Arena, outcome: Option<&Outcome>) -> Option<Vec<String>> {
    let (meeting, duel) = (arena.meetings.last()?, arena.run.duels().last()?);
    let (rival, gender) = match meeting.is_named {
        true => (words::name(texts, meeting.rival), meeting.rival.gender),
        false => (words::unnamed(texts, Side::Rival), Gender::default()),
    };
    let player = player(texts, &arena.set_up);
    let names = [player.as_str(), rival.as_str()];
    let Some(outcome) = outcome else {
        return Some(vec![words::match_up(texts, names, gender, duel, arena.meetings.len())]);
    };
    let mut lines = vec![words::turn(texts, names, duel, outcome.throws, &outcome.events)];
    if let Some(spoils) = outcome.spoils {
        let points = say!(texts, "arena-scores", name = names[0], points = spoils.points);
        lines.push(match spoils.reward.and_then(|gain| words::gained(texts, names[0], gain)) {
            Some(reward) => format!("{points} {reward}"),
            None => points,
        });
    } else if meeting.has_just_noticed() {
        lines.push(say!(texts, "arena-notices", name = names[1]));
    }
    Some(lines.into_iter().map(|line| format!("  {line}")).collect())
}

pub fn standing(texts: &Texts, run: &Run) -> String {
    let id = match (run.is_cleared(), run.is_over()) {
        (true, _) => "arena-standing-victory",
        (_, true) => "arena-standing-defeat",
        _ => "arena-standing-going",
    };
    say!(texts, id, wins = run.wins(), score = texts.number(run.score()))
}

/// "Mage, Classic" for `mage-classic`.
pub fn board(texts: &Texts, board: &str) -> Option<String> {
    let (class, level) = board.split_once('-').unwrap_or((board, ""));
    let class = words::class(texts, Class::ALL.into_iter().find(|it| it.id() == class)?);
    let level = match Difficulty::ALL.into_iter().find(|it| it.id() == level) {
        Some(_) => say!(texts, format!("arena-level-{level}")),
        None if level == "classic" => say!(texts, "records-board-classic"),
        None => return level.is_empty().then_some(class),
    };
    Some(format!("{class}, {level}"))
}
