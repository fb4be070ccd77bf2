//! The player's plainest habits over a run: what a champion had to go on.

use crate::duel::{Side, Throw, Throws};

/// Fewer occasions than this prove nothing.
const MIN_OCCASIONS: u32 = 5;
/// How far beyond chance a habit must stand, in standard deviations.
const MIN_STRENGTH: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    Always,
    /// After a turn that this side won, or a tie.
    AfterResult(Option<Side>),
    AfterOwn(Throw),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    Threw(Throw),
    /// Moved this many steps up from their own last throw.
    Stepped(usize),
}

/// In `situation`, the player gave `response` so many `times` out `of` all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub situation: Situation,
    pub response: Response,
    pub times: u32,
    pub of: u32,
}

impl Reading {
    /// The habits that stand out from chance, strongest first, and one to a response.
    pub fn all(turns: &[Throws]) -> Vec<Self> {
        let results = [Some(Side::Rival), Some(Side::Player), None].map(Situation::AfterResult);
        let threw = Throw::ALL.map(Response::Threw);
        let mut readings = Vec::new();
        for situation in [Situation::Always].into_iter().chain(results) {
            let responses = threw.into_iter().chain([0, 1, 2].map(Response::Stepped));
            readings.extend(responses.map(|response| Self::count(turns, situation, response)));
        }
        for situation in Throw::ALL.map(Situation::AfterOwn) {
            readings.extend(threw.map(|response| Self::count(turns, situation, response)));
        }
        readings.retain(|it| it.of >= MIN_OCCASIONS && it.strength() >= MIN_STRENGTH);
        readings.sort_by(|a, b| b.strength().total_cmp(&a.strength()));
        let mut distinct = Vec::<Self>::new();
        for reading in readings {
            if distinct.iter().all(|told| told.response != reading.response) {
                distinct.push(reading);
            }
        }
        distinct
    }

    fn count(turns: &[Throws], situation: Situation, response: Response) -> Self {
        let (mut times, mut of) = (0, 0);
        for (index, turn) in turns.iter().enumerate() {
            let last = turns[..index].last();
            let arose = match situation {
                Situation::Always => true,
                Situation::AfterResult(winner) => last.is_some_and(|it| it.winner() == winner),
                Situation::AfterOwn(throw) => last.is_some_and(|it| it.of(Side::Player) == throw),
            };
            let expected = match response {
                Response::Threw(throw) => Some(throw),
                Response::Stepped(steps) => last.map(|it| it.of(Side::Player).stepped(steps)),
            };
            if arose && let Some(expected) = expected {
                of += 1;
                times += u32::from(turn.of(Side::Player) == expected);
            }
        }
        Self { situation, response, times, of }
    }

    fn strength(&self) -> f64 {
        (3.0 * f64::from(self.times) - f64::from(self.of)) / (2.0 * f64::from(self.of)).sqrt()
    }
}
