//! How people move from throw to throw: the starting belief, which each player then corrects.

use crate::duel::{Side, Throw, Throws};

/// Percentages of staying, moving up and moving down, by how the last round went for the
/// player (tied, lost, won) and by their last move. They summarise 17,234 throws between pairs
/// of people, recorded by Brockbank and Vul.
pub const HABITS: [[[u8; 3]; 3]; 3] = [
    [[36, 30, 34], [26, 44, 30], [23, 30, 46]],
    [[29, 34, 37], [21, 49, 29], [21, 31, 48]],
    [[35, 35, 31], [27, 51, 23], [28, 27, 45]],
];
/// How many of this player's own throws weigh as much as the table, in each situation.
const TRUST: f32 = 8.0;

#[derive(Clone, Debug)]
pub struct People {
    counts: [[[f32; 3]; 3]; 3],
}

impl Default for People {
    fn default() -> Self {
        let count = |percent| f32::from(percent) * TRUST / 100.0;
        Self { counts: HABITS.map(|moves| moves.map(|percents| percents.map(count))) }
    }
}

/// The player's last throw, and their row and column in [`HABITS`].
pub fn situation(history: &[Throws]) -> Option<(Throw, usize, usize)> {
    let [.., before, last] = history else { return None };
    let throw = last.of(Side::Player);
    Some((throw, throw.steps_to(last.of(Side::Rival)), before.of(Side::Player).steps_to(throw)))
}

impl People {
    /// The chance of each throw being the player's next.
    pub fn odds(&self, history: &[Throws]) -> [f32; 3] {
        let Some((last, outcome, moved)) = situation(history) else { return [1.0 / 3.0; 3] };
        let counts = self.counts[outcome][moved];
        Throw::ALL.map(|throw| counts[last.steps_to(throw)] / counts.iter().sum::<f32>())
    }

    /// Learns that `throw` followed `history`.
    pub fn learn(&mut self, history: &[Throws], throw: Throw) {
        if let Some((last, outcome, moved)) = situation(history) {
            self.counts[outcome][moved][last.steps_to(throw)] += 1.0;
        }
    }
}
