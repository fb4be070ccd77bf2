//! The answer, one step of it, a look ahead, and knowing when to start again.

use crate::modes::rescue::rules::{Action, Night, Terms, solve};

/// Whether the dog comes in a puzzle's shortest line, and that line.
pub fn best_line(terms: &Terms) -> Option<(bool, Vec<Action>)> {
    terms.puzzle.as_ref()?;
    let line = |dog| Some((dog, solve(&Night::new(terms.clone(), dog, Vec::new()))?));
    [false, true].into_iter().filter_map(line).min_by_key(|(_, line)| line.len())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The next step of the shortest line from here.
    Take(Action),
    /// The last watch, from 0, in which the night could still be won.
    GoBack(usize),
    /// Whether to bring the dog.
    Dog(bool),
}

pub fn hint(night: &Night) -> Hint {
    if let Some(&action) = solve(night).as_ref().and_then(|line| line.first()) {
        return Hint::Take(action);
    }
    let mut earlier = night.clone();
    while !earlier.deeds().is_empty() {
        earlier.undo();
        if solve(&earlier).is_some() {
            return Hint::GoBack(earlier.watch());
        }
    }
    Hint::Dog(!night.dog())
}

/// The night after `action`, which waits for its first chance. `None` if none comes before dawn.
pub fn foresee(night: &Night, action: Action) -> Option<Night> {
    let mut night = night.clone();
    while night.act(action).is_err() {
        night.act(Action::Wait).ok()?;
    }
    Some(night)
}

/// Whether anyone could see that the night is lost: no watch is left after this one, or nothing
/// that could change a clock. To say so any sooner would be to give the answer away.
pub fn is_plainly_lost(night: &Night) -> bool {
    let is_spent = |&action: &Action| night.uses_left(action).is_none_or(|left| left == 0);
    let is_late = night.watch() + 1 == night.naps().len();
    (is_late || Action::RULED.iter().all(is_spent))
        && night.ending().is_none()
        && solve(night).is_none()
}
