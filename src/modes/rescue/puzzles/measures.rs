//! How hard a puzzle is.

use rustc_hash::FxHashMap;

use crate::modes::rescue::rules::Action::{
    self, FastAttack, FreePrisoner, SignalPrisoner, Spy, Wait,
};
use crate::modes::rescue::rules::{Position, Search};

/// The actions besides waiting and freeing.
pub const TOOLS: [Action; 3] = [FastAttack, Spy, SignalPrisoner];

pub fn tools_in(line: &[Action]) -> usize {
    line.iter().filter(|action| TOOLS.contains(action)).count()
}

pub fn waits_in(line: &[Action]) -> usize {
    line.iter().filter(|&&action| action == Wait).count()
}

/// The exact chance of a rescue for one who frees the prisoner whenever the rules allow, and
/// otherwise picks at random.
pub fn odds_of_guessing(search: &Search) -> f64 {
    type Known = FxHashMap<(Position, usize), f64>;
    fn odds(search: &Search, at: Position, watches: usize, known: &mut Known) -> f64 {
        if at.is_won() || watches == 0 {
            return f64::from(u8::from(at.is_won()));
        }
        if let Some(&odds) = known.get(&(at, watches)) {
            return odds;
        }
        let ways: Vec<_> = match search.after(at, FreePrisoner) {
            Some(freed) => vec![freed],
            None => Action::ALL.iter().filter_map(|&action| search.after(at, action)).collect(),
        };
        let sum: f64 = ways.iter().map(|&next| odds(search, next, watches - 1, known)).sum();
        *known.entry((at, watches)).or_insert(sum / ways.len() as f64)
    }
    odds(search, search.start, search.watches_left, &mut Known::default())
}

/// Whether taking every chance, in some fixed order of liking, wins with no thought.
pub fn is_won_by_rote(search: &Search) -> bool {
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    orders.into_iter().any(|[first, second, third]: [usize; 3]| {
        let liking = [FreePrisoner, TOOLS[first], TOOLS[second], TOOLS[third], Wait];
        let next = |&at: &Position| liking.iter().find_map(|&action| search.after(at, action));
        let played = std::iter::successors(Some(search.start), next);
        played.take(search.watches_left + 1).any(Position::is_won)
    })
}
