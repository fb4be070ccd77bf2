//! An outing that has been played already, to be played again move by move.

use super::Outing;
use crate::duel::Throws;
use crate::duel::Turn;
use crate::modes::rescue::rules::{Action, Move, Outcome, Phase, solve};

#[derive(Clone, Debug)]
pub struct Script {
    whole: Outing,
}

impl Script {
    /// The script of `whole`, and the outing as it began.
    pub fn of(whole: Outing) -> (Self, Outing) {
        let first = whole.earlier.first().map_or(whole.night(), |(night, _)| night);
        let start = Outing { earlier: Vec::new(), ..whole.starting(first) };
        (Self { whole }, start)
    }

    /// The quickest way to three stars in the present night of `outing`.
    pub fn solving(outing: &Outing) -> Option<(Self, Outing)> {
        let mut solved = outing.retry(outing.seed);
        for action in solve(solved.night())? {
            solved.act(action).ok()?;
        }
        Some(Self::of(solved))
    }

    pub fn action(&self, at: &Outing) -> Option<Action> {
        let night = self.whole.nights().nth(at.earlier.len())?;
        night.deeds().get(at.night().deeds().len()).copied()
    }

    pub fn turn(&self, at: &Outing) -> Option<Turn> {
        let earlier = self.whole.earlier.get(at.earlier.len());
        earlier.map_or(&self.whole.turns, |(_, turns)| turns).get(at.turns.len()).copied()
    }

    pub fn play_turn(&self, at: &mut Outing) -> Option<(Throws, Outcome)> {
        at.turn(self.turn(at)?).ok()
    }

    /// Wins a duel of which the file has the result and no turns. Tells whether it was one.
    pub fn settle_untold(&self, at: &mut Outing) -> bool {
        let night = self.whole.nights().nth(at.earlier.len());
        let settled = night.is_some_and(|night| night.phase() != Phase::Fighting);
        settled && self.turn(at).is_none() && at.attempt.play(Move::WinUntold).is_ok()
    }

    /// The start of the streak's next night, if one was played.
    pub fn onward(&self, at: &Outing) -> Option<Outing> {
        Some(at.followed_by(self.whole.nights().nth(at.earlier.len() + 1)?))
    }
}
