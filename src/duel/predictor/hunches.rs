//! Many simple guesses at the next turn, each from the earlier turns that resemble this one.

use super::bearing::Bearing;
use crate::duel::{Side, Throw, Throws};

/// Runs of like turns are told apart up to this length.
const LONGEST_RUN: usize = 5;
/// How much of its weight a precedent keeps with each turn that passes.
const FADES: [f32; 2] = [1.0, 0.93];
/// Unseen precedents that point nowhere, so that one or two real ones make a weak hunch.
const DOUBT: f32 = 1.5;
const LAGS: usize = 4;
const RHYTHMS: [usize; 4] = [2, 3, 4, 6];

/// A way in which two turns can be alike.
#[derive(Clone, Copy, Debug)]
enum Likeness {
    Throw(Side),
    BothThrows,
    /// The step up or down from the throw before.
    Step(Side),
    Outcome,
    StepAndOutcome,
}

impl Likeness {
    const ALL: [Self; 7] = [
        Self::Throw(Side::Player),
        Self::Throw(Side::Rival),
        Self::BothThrows,
        Self::Step(Side::Player),
        Self::Step(Side::Rival),
        Self::Outcome,
        Self::StepAndOutcome,
    ];

    fn mark(self, before: Throws, turn: Throws) -> u8 {
        let step = |side| before.of(side).steps_to(turn.of(side));
        let outcome = turn.of(Side::Player).steps_to(turn.of(Side::Rival));
        (match self {
            Self::Throw(side) => turn.of(side) as usize,
            Self::BothThrows => turn.of(Side::Player) as usize * 3 + outcome,
            Self::Step(side) => step(side),
            Self::Outcome => outcome,
            Self::StepAndOutcome => step(Side::Player) * 3 + outcome,
        }) as u8
    }

    /// What the throws after `turn` are counted from.
    fn origin(self, turn: Throws) -> Throw {
        match self {
            Self::Throw(_) | Self::BothThrows => Throw::Rock,
            Self::Step(side) => turn.of(side),
            Self::Outcome | Self::StepAndOutcome => turn.of(Side::Player),
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Turn {
    mark: u8,
    /// For how many turns the play up to this one is like the play up to now.
    run: u8,
    /// Both sides' next throws, counted from the origin.
    sequel: [Bearing; 2],
}

/// What came after a set of precedents, on both sides.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    sums: [Bearing; 2],
    weight: f32,
}

impl Tally {
    fn add(&mut self, sums: [Bearing; 2], weight: f32) {
        self.sums = [self.sums[0] + sums[0], self.sums[1] + sums[1]];
        self.weight += weight;
    }

    /// That the player does the same again, and that they answer what we did.
    fn hunches(&self, origin: Bearing) -> [Bearing; 2] {
        let [theirs, ours] = self.sums.map(|sum| sum * origin);
        [theirs * (1.0 / (self.weight + DOUBT)), ours.answer()]
    }
}

#[derive(Clone, Debug, Default)]
pub struct Precedents([Vec<Turn>; Likeness::ALL.len()]);

impl Precedents {
    pub fn learn(&mut self, before: Throws, turn: Throws) {
        for (turns, likeness) in self.0.iter_mut().zip(Likeness::ALL) {
            let mark = likeness.mark(before, turn);
            let mut run_before = 0_u8;
            for earlier in turns.iter_mut() {
                let run = if earlier.mark == mark { run_before.saturating_add(1) } else { 0 };
                run_before = std::mem::replace(&mut earlier.run, run);
            }
            if let Some(last) = turns.last_mut() {
                let from_origin = Bearing::of(likeness.origin(before)).mirrored();
                last.sequel = turn.0.map(|throw| Bearing::of(throw) * from_origin);
            }
            turns.push(Turn { mark, run: u8::MAX, sequel: Default::default() });
        }
    }

    pub fn forget(&mut self, oldest: usize) {
        self.0.iter_mut().for_each(|turns| drop(turns.drain(..oldest)));
    }

    /// Always as many, in the same order. `history` holds the turns learnt.
    pub fn hunches(&self, history: &[Throws]) -> Vec<Bearing> {
        let last = history.last().copied().unwrap_or(Throws([Throw::Rock; 2]));
        let mut hunches = Vec::with_capacity(256);
        for (turns, likeness) in self.0.iter().zip(Likeness::ALL) {
            let earlier = &turns[..turns.len().saturating_sub(1)];
            let origin = Bearing::of(likeness.origin(last));
            for fade in FADES {
                hunches.extend(by_run(earlier, fade).iter().flat_map(|t| t.hunches(origin)));
            }
            for longest in [3, 20, u8::MAX] {
                let closest = earlier.iter().max_by_key(|turn| turn.run.min(longest));
                hunches.extend(
                    closest
                        .map_or_else(Default::default, |turn| turn.sequel)
                        .map(|sequel| sequel * origin),
                );
            }
            if let Likeness::Throw(Side::Player) | Likeness::Step(Side::Player) = likeness {
                hunches.extend(RHYTHMS.map(|beat| on_beat(earlier, beat).hunches(origin)[0]));
            }
        }
        for lag in 0..LAGS {
            let turn = history.iter().rev().nth(lag);
            let [theirs, ours] = turn.map_or_else(Default::default, |turn| turn.0.map(Bearing::of));
            hunches.extend([theirs, ours, theirs * ours, (theirs * ours).mirrored()]);
        }
        hunches.push(Bearing::STRAIGHT);
        hunches
    }
}

/// For each length of run, the precedents that are alike for at least that long.
fn by_run(earlier: &[Turn], fade: f32) -> [Tally; LONGEST_RUN + 1] {
    let mut tallies = [Tally::default(); LONGEST_RUN + 1];
    let mut weight = 1.0;
    for turn in earlier.iter().rev() {
        let tally = &mut tallies[usize::from(turn.run).min(LONGEST_RUN)];
        tally.add([turn.sequel[0] * weight, turn.sequel[1] * weight], weight);
        weight *= fade;
        if weight < 1e-4 {
            break;
        }
    }
    for run in (0..LONGEST_RUN).rev() {
        let longer = tallies[run + 1];
        tallies[run].add(longer.sums, longer.weight);
    }
    tallies
}

/// The precedents that lie a whole number of beats back.
fn on_beat(earlier: &[Turn], beat: usize) -> Tally {
    let mut tally = Tally::default();
    earlier.iter().rev().skip(beat - 1).step_by(beat).for_each(|turn| tally.add(turn.sequel, 1.0));
    tally
}
