//! A night's terms: its numbers and its twists.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::actions::{Action, Sleeper};
use super::clock::Puzzle;
use crate::duel::{Class, Duel, Fighter};

/// Under [`Twist::Clockwork`], the knight's naps repeat after this many watches.
pub const KNIGHT_ROUND: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Twist {
    /// A signal also wakes the knight, for two watches.
    LightSleeper,
    /// A signal puts the knight to sleep in the third watch after it.
    Lullaby,
    /// Spying wakes the archer for the next watch.
    DryLeaves,
    /// Spying wakes the prisoner for the next watch.
    Whisper,
    /// Nothing shows the knight's naps ahead, but they repeat.
    Clockwork,
    /// Faces don't give the next watch away.
    Mist,
    /// The prisoner has to be freed twice.
    TwoLocks,
}

/// How an action keeps someone awake or asleep, some watches after its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ripple {
    pub action: Action,
    pub sleeper: Sleeper,
    pub awake: bool,
    pub after: RangeInclusive<usize>,
}

impl Twist {
    pub fn id(self) -> &'static str {
        match self {
            Self::LightSleeper => "light_sleeper",
            Self::Lullaby => "lullaby",
            Self::DryLeaves => "dry_leaves",
            Self::Whisper => "whisper",
            Self::Clockwork => "clockwork",
            Self::Mist => "mist",
            Self::TwoLocks => "two_locks",
        }
    }

    fn ripple(self) -> Option<Ripple> {
        let (action, sleeper, awake, after) = match self {
            Self::LightSleeper => (Action::SignalPrisoner, Sleeper::Knight, true, 1..=2),
            Self::Lullaby => (Action::SignalPrisoner, Sleeper::Knight, false, 3..=3),
            Self::DryLeaves => (Action::Spy, Sleeper::Archer, true, 1..=1),
            Self::Whisper => (Action::Spy, Sleeper::Prisoner, true, 1..=1),
            Self::Clockwork | Self::Mist | Self::TwoLocks => return None,
        };
        Some(Ripple { action, sleeper, awake, after })
    }
}

/// Annalyn as she would enter a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heroine {
    pub class: Class,
    pub hp: u32,
    pub max_hp: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    pub watches: usize,
    pub spies: usize,
    /// How many watches ahead a spy shows.
    pub spy_reach: usize,
    pub signals: usize,
    /// How many watches a signal keeps the prisoner awake.
    pub signal_hold: usize,
    /// How many watches show from the start, counting from the first.
    pub scouted: usize,
    /// The watches, from 0, that no spy can show.
    pub clouds: Vec<usize>,
    pub twists: Vec<Twist>,
    pub annalyn: Heroine,
    /// In a puzzle, only `watches`, `spies` and `signals` count besides.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<Box<Puzzle>>,
}

impl Default for Terms {
    fn default() -> Self {
        let hp = Class::Archer.hp();
        Self {
            watches: 12,
            spies: 2,
            spy_reach: 4,
            signals: 1,
            signal_hold: 3,
            scouted: 0,
            clouds: Vec::new(),
            twists: Vec::new(),
            annalyn: Heroine { class: Class::Archer, hp, max_hp: hp },
            puzzle: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadTerm {
    pub term: &'static str,
    pub value: usize,
    pub range: RangeInclusive<usize>,
}

impl Terms {
    pub const FEWEST_WATCHES: usize = 4;
    pub const MOST_WATCHES: usize = 16;

    pub(super) fn twisted(twists: &[Twist], spy_reach: usize) -> Self {
        Self { twists: twists.to_vec(), spy_reach, ..Self::default() }
    }

    /// Whether the timeline can show this night, and the solver search it at once.
    pub fn check(&self) -> Result<(), BadTerm> {
        let mut limits = vec![
            ("watches", self.watches, Self::FEWEST_WATCHES..=Self::MOST_WATCHES),
            ("spies", self.spies, 0..=6),
            ("spy_reach", self.spy_reach, 1..=Self::MOST_WATCHES),
            ("signals", self.signals, usize::from(self.puzzle.is_none())..=3),
            ("signal_hold", self.signal_hold, 1..=Self::MOST_WATCHES),
            ("twists", self.twists.len(), 0..=3),
            ("annalyn.max_hp", self.annalyn.max_hp as usize, 1..=99_999),
            ("annalyn.hp", self.annalyn.hp as usize, 1..=self.annalyn.max_hp as usize),
        ];
        if let Some(puzzle) = &self.puzzle {
            limits.extend([
                ("watches", self.watches, Self::FEWEST_WATCHES..=12),
                ("spies", self.spies, 0..=3),
                ("twists", self.twists.len(), 0..=0),
                ("puzzle.par", puzzle.par, 1..=self.watches),
                ("puzzle.attacks", puzzle.attacks, 0..=3),
                ("puzzle.locks", puzzle.locks, 1..=3),
            ]);
            let effects = |action| puzzle.effects_of(action, puzzle.dog).count();
            limits.extend(Action::ALL.map(|action| ("puzzle.effects", effects(action), 0..=2)));
            for clock in puzzle.clocks {
                let spell =
                    |awake| (clock.spell(awake).into(), usize::from(clock.is_awake == awake)..=6);
                let parts = [
                    ("puzzle.clocks.awake", spell(true)),
                    ("puzzle.clocks.asleep", spell(false)),
                    ("puzzle.clocks.left", (clock.left.into(), 1..=6)),
                ];
                limits.extend(parts.map(|(term, (value, range))| (term, value, range)));
            }
        }
        match limits.into_iter().find(|(_, value, range)| !range.contains(value)) {
            Some((term, value, range)) => Err(BadTerm { term, value, range }),
            None => Ok(()),
        }
    }

    pub fn has(&self, twist: Twist) -> bool {
        self.twists.contains(&twist)
    }

    pub fn locks(&self) -> usize {
        self.puzzle.as_ref().map_or(1 + usize::from(self.has(Twist::TwoLocks)), |it| it.locks)
    }

    /// How often a night allows `action`; `None` is without limit.
    pub fn uses(&self, action: Action) -> Option<usize> {
        match action {
            Action::FastAttack => Some(self.puzzle.as_ref().map_or(1, |it| it.attacks)),
            Action::Spy => Some(self.spies),
            Action::SignalPrisoner => Some(self.signals),
            Action::FreePrisoner | Action::Wait => None,
        }
    }

    pub fn ripples(&self) -> impl Iterator<Item = Ripple> {
        let signal = Ripple {
            action: Action::SignalPrisoner,
            sleeper: Sleeper::Prisoner,
            awake: true,
            after: 1..=self.signal_hold,
        };
        self.twists.iter().filter_map(|twist| twist.ripple()).chain([signal])
    }

    /// The duel of a fast attack: the knight, out of his armour, is a Warrior at half HP.
    pub fn duel(&self) -> Duel {
        let Heroine { class, hp, max_hp } = self.annalyn;
        let full = Class::Warrior.hp();
        let knight = Fighter::with_hp(Class::Warrior, full / 2, full);
        Duel::new(Fighter::with_hp(class, hp, max_hp), knight)
    }
}
