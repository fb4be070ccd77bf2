//! How far the player has come. The records are the only memory.

use super::content::nights;
use super::course::Course;
use super::game::{DAY, Rescue, SEEN_ANSWER, SEEN_ANSWER_PENALTY};
use crate::game::Mode;
use crate::store::Records;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub stars: u32,
    pub watches: u32,
    pub rescues: u32,
    pub seen_answer: bool,
    /// How many games on its list were won.
    pub wins: usize,
}

#[derive(Clone, Debug)]
pub struct Progress {
    bests: Vec<(Course, Best)>,
}

impl Progress {
    pub fn of(records: &Records) -> Self {
        let best = |course: Course| {
            let board = records.board(Rescue::ID, &course.board()?).iter().filter(|it| it.won);
            let mut won = board.filter(|it| it.figure(DAY) == course.day().unwrap_or(0));
            let top = won.next()?;
            let best = Best {
                stars: if course == Course::Endless { top.score } else { top.score.min(3) },
                watches: top.tie_break % SEEN_ANSWER_PENALTY,
                rescues: top.figure("rescues"),
                seen_answer: top.figure(SEEN_ANSWER) > 0,
                wins: 1 + won.count(),
            };
            Some((course, best))
        };
        Self { bests: Course::all().chain([Course::today()]).filter_map(best).collect() }
    }

    pub fn best(&self, course: Course) -> Option<Best> {
        self.bests.iter().find(|(other, _)| *other == course).map(|(_, best)| *best)
    }

    /// The number of the night that has to be won first, while `course` is closed.
    pub fn lock(&self, course: Course) -> Option<usize> {
        let number = match course {
            Course::Trail(place) => place,
            Course::Endless => nights().iter().take_while(|it| it.lesson.is_some()).count(),
            _ => return None,
        };
        let needed = Course::Trail(number.checked_sub(1)?);
        self.best(needed).or(self.best(course)).is_none().then_some(number)
    }

    pub fn first_unwon(&self, mut courses: impl Iterator<Item = Course>) -> Option<Course> {
        courses.find(|&course| self.best(course).is_none())
    }

    /// The stars earned in the designed nights among `courses`, and those to be had.
    pub fn stars(&self, courses: impl Iterator<Item = Course>) -> (u32, u32) {
        let designed = courses.filter(|&course| course != Course::Endless);
        let stars = designed.map(|course| self.best(course).map_or(0, |best| best.stars));
        stars.fold((0, 0), |(earned, all), stars| (earned + stars, all + 3))
    }
}
