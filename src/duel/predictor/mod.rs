//! The champions' predictor. It sits at `Side::Rival`, and foresees the player.
//!
//! Hunches guess the next throw, judges with short and long memories weigh the hunches, and
//! chief judges weigh the judges against the habits of people in general.

mod bearing;
mod hunches;
mod judge;
mod people;
#[cfg(test)]
mod tests;

use bearing::Bearing;
use hunches::Precedents;
use judge::Judge;
use people::People;

use crate::duel::{Side, Throw, Throws};
use crate::game::chance::Chance;

const JUDGES_MEMORIES: [f32; 5] = [0.7, 0.9, 0.97, 0.99, 1.0];
const CHIEFS_MEMORIES: [f32; 2] = [0.98, 0.998];
const JUDGES_DOUBT: f32 = 4.0;
const CHIEFS_DOUBT: f32 = 2.0;
/// The record that people's habits start with: about that of sixty throws.
const TRUST_IN_PEOPLE: f32 = 4.0;
/// The confidence of the plainest hunches, which go straight to the chiefs so as to count early.
const PLAIN_HUNCH: f32 = 0.5;
/// Throws whose edges are closer than this are chosen between by chance.
const WHIM: f32 = 0.02;
/// With this many turns in mind, the older half goes, so that a throw never gets slower.
const TURNS_IN_MIND: usize = 2400;

#[derive(Clone, Debug)]
pub struct Predictor {
    history: Vec<Throws>,
    people: People,
    precedents: Precedents,
    hunches: Vec<Bearing>,
    judges: [Judge; JUDGES_MEMORIES.len()],
    /// What people in general would throw, what each judge expects, and the plainest hunches.
    verdicts: Vec<Bearing>,
    chiefs: [Judge; CHIEFS_MEMORIES.len()],
}

impl Default for Predictor {
    fn default() -> Self {
        let chief = |memory| Judge::new(memory, CHIEFS_DOUBT).trusting_first(TRUST_IN_PEOPLE);
        Self {
            history: Vec::new(),
            people: People::default(),
            precedents: Precedents::default(),
            hunches: Vec::new(),
            judges: JUDGES_MEMORIES.map(|memory| Judge::new(memory, JUDGES_DOUBT)),
            verdicts: vec![Bearing::default()],
            chiefs: CHIEFS_MEMORIES.map(chief),
        }
    }
}

impl Predictor {
    pub fn observe(&mut self, throws: Throws) {
        let throw = throws.of(Side::Player);
        self.judges.iter_mut().for_each(|judge| judge.learn(&self.hunches, Bearing::of(throw)));
        self.chiefs.iter_mut().for_each(|chief| chief.learn(&self.verdicts, Bearing::of(throw)));
        self.people.learn(&self.history, throw);
        self.precedents.learn(self.history.last().copied().unwrap_or(throws), throws);
        self.history.push(throws);
        if self.history.len() == TURNS_IN_MIND {
            self.history.drain(..TURNS_IN_MIND / 2);
            self.precedents.forget(TURNS_IN_MIND / 2);
        }
        self.hunches = self.precedents.hunches(&self.history);
        self.verdicts.clear();
        self.verdicts.push(Bearing::of_odds(self.people.odds(&self.history)));
        self.verdicts.extend(self.judges.iter().map(|judge| judge.verdict(&self.hunches)));
        let [theirs, ours] = throws.0.map(Bearing::of);
        self.verdicts.extend([Bearing::STRAIGHT, theirs, ours].map(|plain| plain * PLAIN_HUNCH));
    }

    pub fn choose(&self, chance: &mut Chance) -> Throw {
        let verdicts = self.chiefs.iter().map(|chief| chief.verdict(&self.verdicts));
        let belief = verdicts.fold(Bearing::default(), |sum, verdict| sum + verdict);
        let worths = Throw::ALL.map(|throw| belief.edge_of(throw) + WHIM * chance.unit() as f32);
        let better =
            |a: Throw, b: Throw| if worths[b as usize] > worths[a as usize] { b } else { a };
        Throw::ALL.into_iter().fold(Throw::Rock, better)
    }
}
