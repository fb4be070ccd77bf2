//! What Annalyn can do: the four rules, which no twist changes.

use serde::{Deserialize, Serialize};

/// The knight's armour takes time to put on.
fn can_fast_attack(knight_awake: bool) -> bool {
    !knight_awake
}

/// There is nothing to learn from a camp that sleeps.
fn can_spy(knight_awake: bool, archer_awake: bool, prisoner_awake: bool) -> bool {
    knight_awake || archer_awake || prisoner_awake
}

/// Archers know bird calls.
fn can_signal_prisoner(archer_awake: bool, prisoner_awake: bool) -> bool {
    prisoner_awake && !archer_awake
}

/// The knight fears the dog. Without it, a startled prisoner would wake the camp.
fn can_free_prisoner(
    knight_awake: bool,
    archer_awake: bool,
    prisoner_awake: bool,
    dog: bool,
) -> bool {
    !archer_awake && (dog || (prisoner_awake && !knight_awake))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sleeper {
    Knight,
    Archer,
    Prisoner,
}

impl Sleeper {
    /// `sleeper as usize` is its place here, and in every trio.
    pub const ALL: [Self; 3] = [Self::Knight, Self::Archer, Self::Prisoner];

    pub fn id(self) -> &'static str {
        match self {
            Self::Knight => "knight",
            Self::Archer => "archer",
            Self::Prisoner => "prisoner",
        }
    }
}

/// Who is awake in one watch. In a file it is a list of names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Sleeper>", into = "Vec<Sleeper>")]
pub struct Awake(pub [bool; 3]);

impl Awake {
    pub fn when(is_awake: impl FnMut(Sleeper) -> bool) -> Self {
        Self(Sleeper::ALL.map(is_awake))
    }

    /// Reads a row for each sleeper, with `#` for each watch awake.
    pub fn from_rows(rows: [&str; 3]) -> Vec<Self> {
        let column = |watch| Self(rows.map(|row| row.as_bytes().get(watch) == Some(&b'#')));
        (0..rows[0].len()).map(column).collect()
    }

    pub fn has(self, sleeper: Sleeper) -> bool {
        self.0[sleeper as usize]
    }
}

impl From<Vec<Sleeper>> for Awake {
    fn from(names: Vec<Sleeper>) -> Self {
        Self::when(|sleeper| names.contains(&sleeper))
    }
}

impl From<Awake> for Vec<Sleeper> {
    fn from(awake: Awake) -> Self {
        Sleeper::ALL.into_iter().filter(|&sleeper| awake.has(sleeper)).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    FastAttack,
    Spy,
    SignalPrisoner,
    FreePrisoner,
    Wait,
}

/// Why one of the four rules says no.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    KnightAwake,
    ArcherAwake,
    PrisonerAsleep,
    AllAsleep,
}

impl Action {
    /// The actions of the four rules, in their order.
    pub const RULED: [Self; 4] =
        [Self::FastAttack, Self::Spy, Self::SignalPrisoner, Self::FreePrisoner];
    /// Those, and then waiting.
    pub const ALL: [Self; 5] =
        [Self::FastAttack, Self::Spy, Self::SignalPrisoner, Self::FreePrisoner, Self::Wait];

    pub fn id(self) -> &'static str {
        match self {
            Self::FastAttack => "fast_attack",
            Self::Spy => "spy",
            Self::SignalPrisoner => "signal_prisoner",
            Self::FreePrisoner => "free_prisoner",
            Self::Wait => "wait",
        }
    }

    /// What the four rules say, whatever uses are left.
    pub fn is_allowed(self, awake: Awake, dog: bool) -> bool {
        let Awake([knight, archer, prisoner]) = awake;
        match self {
            Self::FastAttack => can_fast_attack(knight),
            Self::Spy => can_spy(knight, archer, prisoner),
            Self::SignalPrisoner => can_signal_prisoner(archer, prisoner),
            Self::FreePrisoner => can_free_prisoner(knight, archer, prisoner, dog),
            Self::Wait => true,
        }
    }

    /// The first thing in the way, if the rules say no.
    pub fn obstacle(self, awake: Awake, dog: bool) -> Option<Obstacle> {
        (!self.is_allowed(awake, dog)).then(|| match self {
            Self::FastAttack => Obstacle::KnightAwake,
            Self::Spy => Obstacle::AllAsleep,
            _ if awake.has(Sleeper::Archer) => Obstacle::ArcherAwake,
            Self::FreePrisoner if awake.has(Sleeper::Knight) => Obstacle::KnightAwake,
            _ => Obstacle::PrisonerAsleep,
        })
    }
}
