//! Which nights there are, and how far the player has come. The records are the only memory.

use crate::modes::Mode;
use crate::modes::rescue::rules::{Action, CAMPAIGN, Design};
use crate::store::Records;

/// What each of the first nights teaches. Endless nights open after the last.
pub const LESSONS: [Action; 4] =
    [Action::FreePrisoner, Action::SignalPrisoner, Action::Spy, Action::FastAttack];
const ENDLESS: &str = "endless";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// The night at this place in [`CAMPAIGN`].
    Designed(usize),
    /// A streak of generated nights.
    Endless,
    /// A single night that sets no record.
    Practice,
}

impl Course {
    /// Those on the map, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CAMPAIGN.len()).map(Self::Designed).chain([Self::Endless])
    }

    pub(super) fn from_id(id: Option<&str>) -> Self {
        match id.and_then(Design::find) {
            Some((place, _)) => Self::Designed(place),
            None if id == Some(ENDLESS) => Self::Endless,
            None => Self::Practice,
        }
    }

    pub fn id(self) -> Option<&'static str> {
        match self {
            Self::Designed(place) => Some(CAMPAIGN.get(place)?.id),
            Self::Endless => Some(ENDLESS),
            Self::Practice => None,
        }
    }

    /// The list of records on which it is ranked.
    pub fn board(self) -> Option<String> {
        match self {
            Self::Designed(place) => Some(format!("night-{:02}", place + 1)),
            Self::Endless | Self::Practice => self.id().map(str::to_owned),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub stars: u32,
    pub watches: u32,
    pub rescues: u32,
}

#[derive(Clone, Debug)]
pub struct Progress {
    bests: Vec<(Course, Best)>,
}

impl Progress {
    pub fn of(records: &Records) -> Self {
        let best = |course: Course| {
            let top = records.board(Mode::Rescue, &course.board()?).first().filter(|it| it.won)?;
            let stars = if course == Course::Endless { top.score } else { top.score.min(3) };
            Some((course, Best { stars, watches: top.tie_break, rescues: top.figure("rescues") }))
        };
        Self { bests: Course::all().filter_map(best).collect() }
    }

    pub fn best(&self, course: Course) -> Option<Best> {
        self.bests.iter().find(|(other, _)| *other == course).map(|(_, best)| *best)
    }

    /// The number of the night that has to be won first, while `course` is closed.
    pub fn lock(&self, course: Course) -> Option<usize> {
        let number = match course {
            Course::Designed(place) => place,
            Course::Endless | Course::Practice => LESSONS.len(),
        };
        let needed = Course::Designed(number.checked_sub(1)?);
        self.best(needed).or(self.best(course)).is_none().then_some(number)
    }

    /// The first designed night without a rescue, or else the endless ones.
    pub fn next(&self) -> Course {
        Course::all().find(|&course| self.best(course).is_none()).unwrap_or(Course::Endless)
    }

    /// Those of the designed nights.
    pub fn stars(&self) -> u32 {
        let designed = self.bests.iter().filter(|(course, _)| *course != Course::Endless);
        designed.map(|(_, best)| best.stars).sum()
    }
}
