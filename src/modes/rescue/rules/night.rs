//! One night, watch by watch. The duel of a fast attack is fought outside it.

use super::actions::{Action, Awake, Obstacle, Sleeper};
use super::clock::{Clocks, Puzzle};
use super::terms::Terms;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Rescued,
    /// The camp moved on.
    Dawn,
    /// The knight won the duel.
    Beaten,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Watching,
    /// A fast attack awaits [`Night::settle_fight`].
    Fighting,
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    Fighting,
    NoFight,
    Blocked(Action, Obstacle),
    Spent(Action),
    /// A roll in the duel that isn't 0 to 99.
    Roll(u8),
    /// A streak goes on after a night that wasn't won.
    NoRescue,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Night {
    terms: Terms,
    dog: bool,
    /// Who would be awake in each watch if Annalyn did nothing.
    naps: Vec<Awake>,
    deeds: Vec<Action>,
    watch: usize,
    phase: Phase,
}

impl Night {
    /// `naps` is cut to the night's length, or filled up with watches in which all sleep.
    pub fn new(terms: Terms, dog: bool, mut naps: Vec<Awake>) -> Self {
        naps.resize(terms.watches.max(1), Awake::default());
        let mut night =
            Self { terms, dog, naps, deeds: Vec::new(), watch: 0, phase: Phase::Watching };
        night.run_clocks();
        night
    }

    /// The same night from its first watch.
    pub fn afresh(&self, dog: bool) -> Self {
        Self::new(self.terms.clone(), dog, self.naps.clone())
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.terms.puzzle.as_deref()
    }

    /// A puzzle's, in the present watch.
    pub fn clocks(&self) -> Option<Clocks> {
        self.puzzle()?.run(&self.deeds, self.dog).nth(self.watch)
    }

    pub fn dog(&self) -> bool {
        self.dog
    }

    pub fn naps(&self) -> &[Awake] {
        &self.naps
    }

    /// What Annalyn did in each watch so far.
    pub fn deeds(&self) -> &[Action] {
        &self.deeds
    }

    /// The present watch, from 0; once the night is over, its last.
    pub fn watch(&self) -> usize {
        self.watch
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.phase {
            Phase::Over(ending) => Some(ending),
            Phase::Watching | Phase::Fighting => None,
        }
    }

    pub fn is_rescued(&self) -> bool {
        self.ending() == Some(Ending::Rescued)
    }

    pub fn times(&self, action: Action) -> usize {
        self.deeds.iter().filter(|&&deed| deed == action).count()
    }

    /// `None` is without limit.
    pub fn uses_left(&self, action: Action) -> Option<usize> {
        Some(self.terms.uses(action)?.saturating_sub(self.times(action)))
    }

    pub fn locks_left(&self) -> usize {
        self.terms.locks().saturating_sub(self.times(Action::FreePrisoner))
    }

    /// In a puzzle, whether `action` can still change a clock. The last lock wakes nobody in time.
    pub fn has_effect(&self, action: Action) -> bool {
        let is_last_lock = action == Action::FreePrisoner && self.locks_left() < 2;
        self.puzzle().is_some_and(|it| it.effects_of(action, self.dog).next().is_some())
            && self.uses_left(action) != Some(0)
            && !is_last_lock
    }

    /// Whether the knight lies beaten in `watch`.
    pub fn is_knight_beaten(&self, watch: usize) -> bool {
        let won = !matches!(self.phase, Phase::Fighting | Phase::Over(Ending::Beaten));
        won && self.puzzle().is_none()
            && self.deeds.iter().take(watch).any(|&deed| deed == Action::FastAttack)
    }

    /// Whether Annalyn's deeds keep `sleeper` awake or asleep in `watch`. The latest decides.
    pub fn forced(&self, watch: usize, sleeper: Sleeper) -> Option<bool> {
        if self.puzzle().is_some() {
            return None;
        }
        if sleeper == Sleeper::Knight && self.is_knight_beaten(watch) {
            return Some(false);
        }
        let deeds = self.deeds.iter().take(watch).enumerate().rev();
        deeds.filter(|(_, deed)| **deed != Action::Wait).find_map(|(when, &deed)| {
            let mut ripples = self.terms.ripples();
            let ripple = ripples.find(|ripple| {
                (ripple.action, ripple.sleeper) == (deed, sleeper)
                    && ripple.after.contains(&(watch - when))
            });
            Some(ripple?.awake)
        })
    }

    pub fn awake_in(&self, watch: usize) -> Awake {
        let naps = self.naps.get(watch).copied().unwrap_or_default();
        Awake::when(|sleeper| self.forced(watch, sleeper).unwrap_or(naps.has(sleeper)))
    }

    pub fn awake(&self) -> Awake {
        self.awake_in(self.watch)
    }

    /// Whether Annalyn can take `action` now, and if not, why.
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        match self.phase {
            Phase::Over(_) => Err(Refusal::Over),
            Phase::Fighting => Err(Refusal::Fighting),
            Phase::Watching if self.uses_left(action) == Some(0) => Err(Refusal::Spent(action)),
            Phase::Watching => match action.obstacle(self.awake(), self.dog) {
                Some(obstacle) => Err(Refusal::Blocked(action, obstacle)),
                None => Ok(()),
            },
        }
    }

    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        self.check(action)?;
        self.deeds.push(action);
        self.run_clocks();
        match action {
            Action::FastAttack if self.puzzle().is_none() => self.phase = Phase::Fighting,
            Action::FreePrisoner if self.locks_left() == 0 => {
                self.phase = Phase::Over(Ending::Rescued)
            }
            _ => self.pass_watch(),
        }
        Ok(())
    }

    pub fn settle_fight(&mut self, won: bool) -> Result<(), Refusal> {
        match self.phase {
            Phase::Fighting if won => self.pass_watch(),
            Phase::Fighting => self.phase = Phase::Over(Ending::Beaten),
            Phase::Watching | Phase::Over(_) => return Err(Refusal::NoFight),
        }
        Ok(())
    }

    /// One for a rescue. The others are for no fight and no dog, or in a puzzle for par and for
    /// no help, of which a night knows nothing.
    pub fn stars_at_stake(&self) -> [bool; 3] {
        match self.puzzle() {
            Some(puzzle) => [true, self.watch < puzzle.par, true],
            None => [true, self.times(Action::FastAttack) == 0, !self.dog],
        }
    }

    /// The night as it stands, had the camp napped otherwise.
    pub(super) fn with_naps(&self, naps: Vec<Awake>) -> Self {
        Self { naps, terms: self.terms.clone(), deeds: self.deeds.clone(), ..*self }
    }

    /// Takes back the last action, which led to no duel.
    pub fn undo(&mut self) {
        self.deeds.pop();
        (self.watch, self.phase) = (self.deeds.len(), Phase::Watching);
        self.run_clocks();
    }

    /// In a puzzle, the naps follow from the clocks and from what Annalyn has done to them.
    fn run_clocks(&mut self) {
        if let Some(puzzle) = &self.terms.puzzle {
            for (naps, clocks) in self.naps.iter_mut().zip(puzzle.run(&self.deeds, self.dog)) {
                *naps = puzzle.awake(&clocks, self.dog);
            }
        }
    }

    fn pass_watch(&mut self) {
        if self.watch + 1 == self.naps.len() {
            self.phase = Phase::Over(Ending::Dawn);
        } else {
            (self.watch, self.phase) = (self.watch + 1, Phase::Watching);
        }
    }
}
