//! The designed nights: the trail's, and the puzzles of the book.

use serde::Deserialize;

use super::puzzles::best_line;
use super::rules::{Action, Awake, Night, Terms, solve};
use crate::game::content::{Check, Content, Entry};

/// The ruleset that brought the puzzles. It leaves the other nights as they were.
pub const PUZZLE_RULESET: u32 = 2;

pub static NIGHTS: Content<TrailNight> = Content::new();
pub static PUZZLES: Content<BookPuzzle> = Content::new();

pub fn nights() -> &'static [TrailNight] {
    NIGHTS.of(PUZZLE_RULESET)
}

pub fn puzzles() -> &'static [BookPuzzle] {
    PUZZLES.of(PUZZLE_RULESET)
}

/// Its place in the list is its place on the map, and names its list of records.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrailNight {
    pub id: &'static str,
    /// A name under `assets/sprites`.
    pub emblem: &'static str,
    /// The action that its hints teach. Endless nights open after the last lesson.
    pub lesson: Option<Action>,
    #[serde(default)]
    terms: Terms,
    /// The knight's, the archer's and the prisoner's night: `#` awake, `.` asleep.
    naps: [&'static str; 3],
}

impl TrailNight {
    pub fn night(&self, dog: bool) -> Night {
        let naps = Awake::from_rows(self.naps);
        Night::new(Terms { watches: naps.len(), ..self.terms.clone() }, dog, naps)
    }
}

impl Entry for TrailNight {
    const KIND: &'static str = "nights";

    fn id(&self) -> &str {
        self.id
    }

    fn check(&self, check: &Check) -> Result<(), String> {
        let is_row = |row: &&str| {
            row.len() == self.naps[0].len() && row.chars().all(|sign| "#.".contains(sign))
        };
        check.that(self.naps.iter().all(is_row), "naps are three equally long rows of # and .")?;
        check.that(self.terms.puzzle.is_none(), "a puzzle belongs in the folder puzzles")?;
        let night = self.night(false);
        check_night(check, self.id, self.emblem, night.terms())?;
        check.that(solve(&night).is_some(), "it can't be won with three stars")
    }
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BookPuzzle {
    pub id: &'static str,
    pub chapter: &'static str,
    pub emblem: &'static str,
    pub terms: Terms,
}

impl Entry for BookPuzzle {
    const KIND: &'static str = "puzzles";

    fn id(&self) -> &str {
        self.id
    }

    fn check(&self, check: &Check) -> Result<(), String> {
        let par = self.terms.puzzle.as_ref().ok_or("terms.puzzle is missing")?.par;
        check_night(check, self.id, self.emblem, &self.terms)?;
        check.text(&format!("rescue-chapter-{}", self.chapter))?;
        let (_, line) = best_line(&self.terms).ok_or("it can't be won")?;
        check.that(line.len() == par, &format!("its par is {}, not {par}", line.len()))
    }
}

fn check_night(check: &Check, id: &str, emblem: &str, terms: &Terms) -> Result<(), String> {
    if let Err(bad) = terms.check() {
        return check.range(&format!("terms.{}", bad.term), bad.value, bad.range);
    }
    check.file(&format!("sprites/{emblem}.png"))?;
    check.text(&format!("rescue-night-{id}"))?;
    check.text(&format!("rescue-night-{id}-blurb"))
}
