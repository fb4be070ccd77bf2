//! A puzzle's positions, small enough to search by the thousand.

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::actions::Action;
use super::clock::{Clocks, Puzzle};
use super::night::Night;

const USUAL_POSITIONS: usize = 200;
/// The order in which equally short lines are preferred.
const PREFERRED: [Action; 5] =
    [Action::FreePrisoner, Action::SignalPrisoner, Action::Spy, Action::FastAttack, Action::Wait];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    clocks: Clocks,
    /// By action: the uses that are left, and for freeing the locks.
    left: [u8; 4],
}

impl Position {
    pub fn is_won(self) -> bool {
        self.left[Action::FreePrisoner as usize] == 0
    }
}

pub struct Search<'a> {
    puzzle: &'a Puzzle,
    dog: bool,
    pub start: Position,
    pub watches_left: usize,
}

impl<'a> Search<'a> {
    /// From the present watch of `night`, if it is a puzzle.
    pub fn of(night: &'a Night) -> Option<Self> {
        let left = |action| night.uses_left(action).unwrap_or(night.locks_left()) as u8;
        Some(Self {
            puzzle: night.puzzle()?,
            dog: night.dog(),
            start: Position { clocks: night.clocks()?, left: Action::RULED.map(left) },
            watches_left: night.naps().len() - night.deeds().len(),
        })
    }

    /// Where `action` leads, if Annalyn can take it.
    pub fn after(
        &self,
        Position { clocks, mut left }: Position,
        action: Action,
    ) -> Option<Position> {
        if let Some(left) = left.get_mut(action as usize) {
            *left = left.checked_sub(1)?;
        }
        let is_allowed = action.is_allowed(self.puzzle.awake(&clocks, self.dog), self.dog);
        is_allowed.then(|| Position { clocks: self.puzzle.step(clocks, action, self.dog), left })
    }

    /// Breadth first, so no line is shorter.
    pub fn shortest_line(&self) -> Option<Vec<Action>> {
        // Each position, with the place of the one before it and the action between them.
        let mut reached = Vec::with_capacity(USUAL_POSITIONS);
        reached.push((self.start, 0, Action::Wait));
        let mut seen = FxHashSet::with_capacity_and_hasher(USUAL_POSITIONS, FxBuildHasher);
        let mut watch = 0..1;
        for left in (1..=self.watches_left).rev() {
            let actions = if left == 1 { &[Action::FreePrisoner][..] } else { &PREFERRED };
            for (from, action) in
                watch.clone().flat_map(|from| actions.iter().map(move |&it| (from, it)))
            {
                match self.after(reached[from].0, action) {
                    Some(next) if next.is_won() => {
                        let back = std::iter::successors(Some(from), |&at| Some(reached[at].1));
                        let steps = back.take_while(|&at| at > 0).map(|at| reached[at].2);
                        let mut line: Vec<_> = [action].into_iter().chain(steps).collect();
                        line.reverse();
                        return Some(line);
                    }
                    Some(next) if seen.insert(next) => reached.push((next, from, action)),
                    _ => {}
                }
            }
            watch = watch.end..reached.len();
        }
        None
    }
}
