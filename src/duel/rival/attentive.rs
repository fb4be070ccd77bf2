//! A simulated player who pays attention, for tests and balance figures.
//!
//! It sees the duel and the cue, as a person does, and is never told who the rival is. It knows
//! what kinds of habit and tell exist, and starts every duel trusting what it hears.

use super::{Bluff, Cue, Habit, Tell};
use crate::duel::{Duel, Throw};
use crate::game::chance::Chance;

/// How often it expects a habit, and a tell, to hold.
const HABIT_HOLDS: f64 = 0.8;
const TELL_HOLDS: f64 = 0.96;

/// Make a new one for each duel.
#[derive(Clone)]
pub struct Attentive {
    habits: Vec<(Habit, f64)>,
    tells: Vec<(Tell, f64)>,
}

impl Default for Attentive {
    fn default() -> Self {
        use Habit::*;
        let plain = [
            CyclesUp,
            CyclesDown,
            Pairs,
            Copies,
            Echoes,
            Answers,
            Yields,
            FillsTheGap,
            KeepsWinner,
            KeepsLoser,
            Learns,
        ];
        let mut habits: Vec<_> = plain.map(|habit| (habit, 1.0)).into();
        let mut tells = vec![(Tell::Honest, 8.0)];
        for first in Throw::ALL {
            habits.push((Favours(first), 1.0));
            tells.push((Tell::Gesture(first), 1.0));
            for second in [first.up(), first.down()] {
                let temper = Temper { calm: first, stung: second };
                let cornered = Cornered { healthy: first, wounded: second };
                habits.extend([Alternates(first, second), temper, cornered].map(|it| (it, 0.2)));
            }
        }
        use Bluff::*;
        let bluffs = [Always, WhenTaunting, WhenWounded, AfterLosing, InEvenRounds];
        tells.extend(bluffs.map(|bluff| (Tell::Bluffs(bluff), 0.5)));
        Self { habits, tells }
    }
}

impl Attentive {
    pub fn choose(&self, duel: &Duel, cue: Cue, chance: &mut Chance) -> Throw {
        let odds = |throw| self.habit_odds(duel, throw) * self.tell_odds(duel, cue, throw);
        let worth = Throw::ALL.map(|own| odds(own.down()) - odds(own.up()));
        let mut throws = Throw::ALL;
        chance.shuffle(&mut throws);
        throws.sort_by(|&a, &b| worth[b as usize].total_cmp(&worth[a as usize]));
        throws[0]
    }

    /// Learns from the rival's `throw`, given the duel as it stood *before* that turn.
    pub fn observe(&mut self, duel: &Duel, cue: Cue, throw: Throw) {
        for (habit, belief) in &mut self.habits {
            *belief *= likelihood(habit.next(duel), HABIT_HOLDS, throw);
        }
        for (tell, belief) in &mut self.tells {
            *belief *= likelihood(tell.read(duel, cue), TELL_HOLDS, throw);
        }
    }

    fn habit_odds(&self, duel: &Duel, throw: Throw) -> f64 {
        let odds = |habit: Habit| likelihood(habit.next(duel), HABIT_HOLDS, throw);
        self.habits.iter().map(|&(habit, belief)| belief * odds(habit)).sum()
    }

    fn tell_odds(&self, duel: &Duel, cue: Cue, throw: Throw) -> f64 {
        let odds = |tell: Tell| likelihood(tell.read(duel, cue), TELL_HOLDS, throw);
        self.tells.iter().map(|&(tell, belief)| belief * odds(tell)).sum()
    }
}

/// How much likelier than by chance `throw` is, if `expected` holds this often.
fn likelihood(expected: Option<Throw>, holds: f64, throw: Throw) -> f64 {
    match expected {
        Some(expected) if expected == throw => 3.0 * holds,
        Some(_) => 1.5 * (1.0 - holds),
        None => 1.0,
    }
}
