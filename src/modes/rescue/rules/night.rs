//! One night, watch by watch. The duel of a fast attack is fought outside it.

use super::{Action, Awake, Obstacle, Sleeper, Terms};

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
pub enum Event {
    Acted(Action),
    /// A lock fell, and another still holds.
    LockOpened,
    KnightBeaten,
    /// The next watch, counted from 0, began.
    Began {
        watch: usize,
        awake: Awake,
    },
    Ended(Ending),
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
        Self { terms, dog, naps, deeds: Vec::new(), watch: 0, phase: Phase::Watching }
    }

    /// The same night from its first watch.
    pub fn afresh(&self, dog: bool) -> Self {
        Self::new(self.terms.clone(), dog, self.naps.clone())
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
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

    /// Whether the knight lies beaten in `watch`.
    pub fn is_knight_beaten(&self, watch: usize) -> bool {
        let won = !matches!(self.phase, Phase::Fighting | Phase::Over(Ending::Beaten));
        won && self.deeds.iter().take(watch).any(|&deed| deed == Action::FastAttack)
    }

    /// Whether Annalyn's deeds keep `sleeper` awake or asleep in `watch`. The latest decides.
    pub fn forced(&self, watch: usize, sleeper: Sleeper) -> Option<bool> {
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

    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        self.check(action)?;
        self.deeds.push(action);
        let acted = Event::Acted(action);
        Ok(match action {
            Action::FastAttack => {
                self.phase = Phase::Fighting;
                vec![acted]
            }
            Action::FreePrisoner if self.locks_left() == 0 => {
                vec![acted, self.end(Ending::Rescued)]
            }
            Action::FreePrisoner => vec![acted, Event::LockOpened, self.pass_watch()],
            _ => vec![acted, self.pass_watch()],
        })
    }

    pub fn settle_fight(&mut self, won: bool) -> Result<Vec<Event>, Refusal> {
        match self.phase {
            Phase::Fighting if won => Ok(vec![Event::KnightBeaten, self.pass_watch()]),
            Phase::Fighting => Ok(vec![self.end(Ending::Beaten)]),
            Phase::Watching | Phase::Over(_) => Err(Refusal::NoFight),
        }
    }

    /// For a rescue, for no fight, and for leaving the dog at home.
    pub fn stars(&self) -> [bool; 3] {
        [true, self.times(Action::FastAttack) == 0, !self.dog].map(|met| met && self.is_rescued())
    }

    pub fn star_count(&self) -> u32 {
        self.stars().into_iter().map(u32::from).sum()
    }

    /// The night as it stands, had the camp napped otherwise.
    pub(super) fn with_naps(&self, naps: Vec<Awake>) -> Self {
        Self { naps, terms: self.terms.clone(), deeds: self.deeds.clone(), ..*self }
    }

    /// Takes back the last action, which was no fast attack.
    pub(super) fn undo(&mut self) {
        self.deeds.pop();
        (self.watch, self.phase) = (self.deeds.len(), Phase::Watching);
    }

    fn pass_watch(&mut self) -> Event {
        if self.watch + 1 == self.naps.len() {
            return self.end(Ending::Dawn);
        }
        (self.watch, self.phase) = (self.watch + 1, Phase::Watching);
        Event::Began { watch: self.watch, awake: self.awake() }
    }

    fn end(&mut self, ending: Ending) -> Event {
        self.phase = Phase::Over(ending);
        Event::Ended(ending)
    }
}
