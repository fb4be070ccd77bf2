//! How a rival settles on a throw, and on what it lets slip.

use serde::{Deserialize, Serialize};

use super::{Bluff, CHAMPION_RANK, Cue, HINT_WORDINGS, Habit, Line, Rival, Tell, last_winner};
use crate::duel::predictor::Predictor;
use crate::duel::{Duel, Side, Throw, Throws};
use crate::game::chance::Chance;

/// How often a rival with a gesture makes it before its throw, in percent, by difficulty.
const GESTURE: [u8; 3] = [100, 90, 65];
/// How often a rival with no hint to give remarks on the last turn.
const CHATTER: u8 = 35;
/// How many throws must come round again before a champion takes them for a refrain.
const REFRAIN_PROOFS: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    /// By rank: how often the habit decides the throw, and how often a hint comes, in percent.
    fn steadiness_and_talk(self, rank: u8) -> (u8, u8) {
        let by_rank = match self {
            Self::Easy => [(90, 75), (90, 75), (90, 70), (90, 70), (90, 70), (50, 70)],
            Self::Normal => [(75, 55), (80, 55), (80, 50), (80, 50), (80, 45), (90, 50)],
            Self::Hard => [(60, 35), (65, 35), (65, 35), (65, 35), (65, 30), (100, 30)],
        };
        by_rank[usize::from(rank.clamp(1, CHAMPION_RANK) - 1)]
    }
}

/// A throw that a rival has committed to. Only `cue` may reach the player before they choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub throw: Throw,
    pub cue: Cue,
}

#[derive(Clone, Debug)]
pub struct Mind {
    rival: &'static Rival,
    difficulty: Difficulty,
    habit: Habit,
    /// How often the habit decides the throw, and how often a hint comes, in percent.
    steadiness: u8,
    talk: u8,
    honest: bool,
    /// A champion's memory of the duels before this one.
    predictor: Option<Predictor>,
}

impl Mind {
    pub fn new(rival: &'static Rival, difficulty: Difficulty) -> Self {
        let (steadiness, talk) = difficulty.steadiness_and_talk(rival.rank);
        let (habit, predictor) = (rival.habit, None);
        Self { rival, difficulty, habit, steadiness, talk, honest: false, predictor }
    }

    /// With another of the rival's habits, and other percentages than the difficulty's.
    pub fn playing(self, habit: Habit, steadiness: u8, talk: u8) -> Self {
        Self { habit, steadiness, talk, ..self }
    }

    /// Never bluffs, and speaks up even if it would rather gesture.
    pub fn honest(self) -> Self {
        Self { honest: true, ..self }
    }

    /// Shows a champion the player's earlier duels. Other rivals don't care.
    pub fn having_watched(mut self, turns: impl IntoIterator<Item = Throws>) -> Self {
        if self.habit == Habit::Learns {
            let predictor = self.predictor.get_or_insert_default();
            turns.into_iter().for_each(|throws| predictor.observe(throws));
        }
        self
    }

    /// Fixes the next throw. The same duel and chance always give the same plan.
    pub fn commit(&self, duel: &Duel, chance: &mut Chance) -> Plan {
        let Self { steadiness, talk, .. } = *self;
        let habitual = chance.percent(steadiness).then(|| self.habitual(duel, chance)).flatten();
        let throw = habitual.unwrap_or_else(|| Throw::random(chance));
        Plan { throw, cue: self.cue(throw, talk, duel, chance) }
    }

    fn habitual(&self, duel: &Duel, chance: &mut Chance) -> Option<Throw> {
        if self.habit != Habit::Learns {
            return self.habit.next(duel);
        }
        // One duel is too short to outweigh a whole run in the predictor's memory.
        if let Some(throw) = next_in_refrain(duel) {
            return Some(throw.up());
        }
        let mut predictor = self.predictor.clone().unwrap_or_default();
        duel.history().iter().for_each(|&throws| predictor.observe(throws));
        Some(predictor.choose(chance))
    }

    fn cue(&self, throw: Throw, talk: u8, duel: &Duel, chance: &mut Chance) -> Cue {
        let tell = if self.honest { Tell::Honest } else { self.rival.tell };
        let speaks = match tell {
            Tell::Gesture(given_away) => throw != given_away && chance.percent(talk / 2),
            _ => chance.percent(talk),
        };
        let taunt = match tell {
            Tell::Gesture(given_away) => {
                throw == given_away && chance.percent(GESTURE[self.difficulty as usize])
            }
            Tell::Bluffs(Bluff::WhenTaunting) => speaks && chance.percent(50),
            _ => false,
        };
        let line = if speaks {
            let throw = if tell.is_bluffing(duel, taunt) { throw.up() } else { throw };
            Some(Line::Hint { throw, wording: chance.below(HINT_WORDINGS.into()) as u8 })
        } else if duel.history().is_empty() {
            Some(Line::Greeting)
        } else {
            let remark = |winner| if winner == Side::Rival { Line::Gloat } else { Line::Ouch };
            last_winner(duel).filter(|_| chance.percent(CHATTER)).map(remark)
        };
        Cue { line, taunt }
    }
}

/// The player's next throw, if they have gone round one sequence since the duel began.
fn next_in_refrain(duel: &Duel) -> Option<Throw> {
    let throws: Vec<_> = duel.history().iter().map(|throws| throws.of(Side::Player)).collect();
    let mut periods = 1..=throws.len().saturating_sub(REFRAIN_PROOFS);
    let period = periods.find(|&period| throws.starts_with(&throws[period..]))?;
    Some(throws[throws.len() - period])
}
