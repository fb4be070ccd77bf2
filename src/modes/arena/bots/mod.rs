//! A computer player who pays attention. It works from the player's view.

#[cfg(test)]
pub mod balance;
#[cfg(test)]
mod patterns;

use super::command::Command;
use super::state::Arena;
use super::view::{DuelView, View};
use crate::duel::rival::{Cue, Habit, Mood, RIVALS, Reaction, Rival, Tell};
use crate::duel::{Duel, Throw};
use crate::game::Mode;
use crate::game::chance::Chance;

/// How often it expects a habit, and a tell, to hold.
const HABIT_HOLDS: f64 = 0.8;
const TELL_HOLDS: f64 = 0.96;

/// The safer challenger, or the throw that best answers what the rival has shown.
pub fn advise(view: &View, chance: &mut Chance) -> Option<Command> {
    let stakes = |rival: &&Rival| view.set_up.class.points_for(rival.class);
    match view.challengers.iter().copied().min_by_key(stakes) {
        Some(rival) => Some(Command::challenge(rival)),
        None if view.set_up.classic => Some(Command::Throw(Throw::random(chance))),
        None => view.duel.as_ref().map(|duel| Command::Throw(Guesses::of(duel).best(duel, chance))),
    }
}

/// All that a player thinks that the rival may have. One that stands twice is twice as likely.
struct Guesses {
    habits: Vec<Habit>,
    /// With `None`, the player takes no notice of the rival's mood.
    reactions: Vec<Option<Reaction>>,
    tells: Vec<Tell>,
}

impl Guesses {
    /// The view names the habits that the rival may have, but not its reaction or its tell.
    fn of(view: &DuelView) -> Self {
        let roster = RIVALS.of(Arena::RULESET);
        Self {
            habits: view.habit.map_or_else(|| view.rival.habits(), |habit| vec![habit]),
            reactions: roster.iter().map(|rival| rival.wariness.map(|it| it.reaction)).collect(),
            tells: roster.iter().map(|rival| rival.tell).collect(),
        }
    }

    fn best(&self, view: &DuelView, chance: &mut Chance) -> Throw {
        let (mut by_ways, mut by_tell) = ([0.0; 3], [0.0; 3]);
        for &habit in &self.habits {
            for reaction in &self.reactions {
                weigh(&mut by_ways, view, HABIT_HOLDS, |duel, mood, _| match reaction {
                    Some(reaction) if mood == Mood::Wary => reaction.next(habit, duel),
                    _ => habit.next(duel),
                });
            }
        }
        for tell in &self.tells {
            weigh(&mut by_tell, view, TELL_HOLDS, |duel, _, cue| tell.read(duel, cue));
        }
        let odds = |throw: Throw| by_ways[throw as usize] * by_tell[throw as usize];
        let worth = |own: &Throw| odds(own.down()) - odds(own.up());
        let mut throws = Throw::ALL;
        chance.shuffle(&mut throws);
        throws.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        throws[0]
    }
}

/// Adds one guess's say to the odds of each throw, by how well it foresaw the duel so far.
fn weigh(
    odds: &mut [f64; 3],
    view: &DuelView,
    holds: f64,
    foresee: impl Fn(&Duel, Mood, Cue) -> Option<Throw>,
) {
    let likelihood = |foreseen: Option<Throw>, throw| match foreseen {
        Some(foreseen) if foreseen == throw => holds,
        Some(_) => (1.0 - holds) / 2.0,
        None => 1.0 / 3.0,
    };
    let (mut duel, mut belief) = (view.opening.clone(), 1.0);
    for past in &view.turns {
        belief *= likelihood(foresee(&duel, past.mood, past.turn.cue()), past.turn.rival);
        if duel.play(past.turn.throws(), past.turn.roll).is_err() {
            return;
        }
    }
    let next = foresee(&duel, view.mood, view.cue);
    Throw::ALL.into_iter().for_each(|it| odds[it as usize] += belief * likelihood(next, it));
}
