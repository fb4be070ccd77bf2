//! What is chosen before a game, and the night that comes of it.

use serde::Deserialize;

use super::attempt::Attempt;
use super::content::{PUZZLE_RULESET, nights, puzzles};
use super::course::Course;
use super::file::{NightEntry, Watch};
use super::puzzles::{Level, best_line, deal};
use super::rules::{Night, Terms, endless_terms, generate};
use crate::game::chance::{Chance, Stream};
use crate::i18n::{Texts, say};
use crate::json::Fault;
use crate::name::Name;

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct SetUp {
    pub name: Option<Name>,
    /// A course's id. Without one, the trail's first night.
    pub night: Option<String>,
    /// Unless this says otherwise, it comes only to a puzzle whose shortest line needs it.
    pub dog: Option<bool>,
    pub seen_answer: bool,
    /// With `terms` or `watches`, a night of the player's own, which is practice.
    pub terms: Option<Terms>,
    pub watches: Vec<Watch>,
}

impl SetUp {
    pub fn of(course: Course) -> Self {
        Self { night: course.id(), ..Self::default() }
    }

    pub fn practising(night: &Night) -> Self {
        let NightEntry { terms, watches, .. } = NightEntry::of(&Attempt::new(night.afresh(false)));
        Self { terms: Some(terms), watches, ..Self::default() }
    }

    pub(super) fn first_night(
        self,
        ruleset: u32,
        seed: u64,
        texts: &Texts,
    ) -> Result<(Course, Night), Fault> {
        let unknown = || Fault::at("night", say!(texts, "rescue-refusal-night"));
        let course = match &self.night {
            _ if self.terms.is_some() || !self.watches.is_empty() => Course::Practice,
            Some(id) => {
                Course::from_id(id).filter(|it| it.board().is_some()).ok_or_else(unknown)?
            }
            None => Course::Trail(0),
        };
        let puzzle = |terms| Night::new(terms, false, Vec::new());
        let dealt = |level, seed| puzzle(deal(level, &mut Chance::at(seed, Stream::Layout, 0)));
        let night = match course {
            Course::Trail(place) => nights()[place].night(false),
            Course::Endless => endless_night(seed, 1, false),
            Course::Book(place) => puzzle(puzzles()[place].terms.clone()),
            Course::Daily(_) => dealt(Level::Medium, course.day().unwrap_or(0).into()),
            Course::Dealt(level) => dealt(level, seed),
            Course::Practice | Course::Solution => {
                let terms = self.terms.unwrap_or_default();
                NightEntry { dog: false, terms, watches: self.watches }.night("", texts)?
            }
        };
        if night.puzzle().is_some() && ruleset < PUZZLE_RULESET {
            return Err(unknown());
        }
        let needs_dog = || best_line(night.terms()).is_some_and(|(dog, _)| dog);
        Ok((course, night.afresh(self.dog.unwrap_or_else(needs_dog))))
    }
}

/// What decides a streak's `number`th night: first its terms, and then its naps.
pub(super) fn endless_chance(seed: u64, number: u32) -> Chance {
    Chance::at(seed, Stream::Layout, number.into())
}

pub(super) fn endless_night(seed: u64, number: u32, dog: bool) -> Night {
    let chance = &mut endless_chance(seed, number);
    generate(endless_terms(number, chance), dog, chance)
}
