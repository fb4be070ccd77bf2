//! What can be played, under which id, and on which list of records.

use jiff::civil::Date;

use super::content::{nights, puzzles};
use super::puzzles::Level;

const DAILY: &str = "puzzle-daily";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// The night at this place on the trail.
    Trail(usize),
    /// A streak of generated nights.
    Endless,
    /// The puzzle at this place in the book.
    Book(usize),
    Daily(Date),
    /// A generated puzzle.
    Dealt(Level),
    /// A single night that sets no record.
    Practice,
    /// A night as the solver wins it.
    Solution,
}

impl Course {
    /// Today's puzzle, by the player's own calendar.
    pub fn today() -> Self {
        Self::Daily(jiff::Zoned::now().date())
    }

    /// Those on the map, in order.
    pub fn trail() -> impl Iterator<Item = Self> {
        (0..nights().len()).map(Self::Trail).chain([Self::Endless])
    }

    pub fn book() -> impl Iterator<Item = Self> {
        (0..puzzles().len()).map(Self::Book)
    }

    /// All that have a list of records.
    pub fn all() -> impl Iterator<Item = Self> {
        let generated = [Self::Daily(Date::ZERO)].into_iter().chain(Level::ALL.map(Self::Dealt));
        Self::trail().chain(Self::book()).chain(generated)
    }

    pub fn from_id(id: &str) -> Option<Self> {
        match id.strip_prefix(DAILY) {
            Some("") => Some(Self::today()),
            Some(day) => day.strip_prefix('-')?.parse().ok().map(Self::Daily),
            None => Self::all().chain([Self::Solution]).find(|it| it.id().as_deref() == Some(id)),
        }
    }

    /// Its name in game files.
    pub fn id(self) -> Option<String> {
        Some(match self {
            Self::Trail(place) => nights().get(place)?.id.into(),
            Self::Endless => "endless".into(),
            Self::Book(place) => puzzles().get(place)?.id.into(),
            Self::Daily(day) => format!("{DAILY}-{day}"),
            Self::Dealt(level) => format!("puzzle-{}", level.id()),
            Self::Practice => return None,
            Self::Solution => "solution".into(),
        })
    }

    /// The list of records on which it is ranked.
    pub fn board(self) -> Option<String> {
        match self {
            Self::Trail(place) => Some(format!("night-{:02}", place + 1)),
            Self::Book(place) => Some(format!("puzzle-{:02}", place + 1)),
            Self::Daily(_) => Some(DAILY.into()),
            Self::Endless | Self::Dealt(_) => self.id(),
            Self::Practice | Self::Solution => None,
        }
    }

    /// A daily puzzle's date, as 20270131.
    pub fn day(self) -> Option<u32> {
        let Self::Daily(day) = self else { return None };
        let (year, month, day) = (day.year().unsigned_abs(), day.month() as u32, day.day() as u32);
        Some(u32::from(year) * 10_000 + month * 100 + day)
    }

    pub fn is_puzzle(self) -> bool {
        matches!(self, Self::Book(_) | Self::Daily(_) | Self::Dealt(_))
    }
}
