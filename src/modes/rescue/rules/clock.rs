//! A puzzle night: each sleeper runs a clock, and Annalyn's actions change the clocks.

use serde::{Deserialize, Serialize};

use super::actions::{Action, Awake, Sleeper};

/// How many watches longer a stunned knight sleeps.
const STUN: u8 = 2;
/// The dog whines when Annalyn keeps still.
const WHINE: Effect = Effect { on: Action::Wait, who: Sleeper::Archer, change: Change::Wake };

/// So many watches awake, so many asleep, and round again. A spell of no watches is skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Clock {
    pub awake: u8,
    pub asleep: u8,
    pub is_awake: bool,
    /// The watches that are left of the present spell, this one included.
    pub left: u8,
}

/// The knight's, the archer's and the prisoner's.
pub type Clocks = [Clock; 3];

impl Clock {
    pub fn spell(self, awake: bool) -> u8 {
        if awake { self.awake } else { self.asleep }
    }

    fn begin(&mut self, awake: bool) {
        self.is_awake = if self.spell(awake) > 0 { awake } else { !awake };
        self.left = self.spell(self.is_awake);
    }

    /// A whole spell begins in the next watch.
    fn restart(&mut self, awake: bool) {
        self.begin(awake);
        self.left += 1;
    }

    fn tick(&mut self) {
        self.left -= 1;
        if self.left == 0 {
            self.begin(!self.is_awake);
        }
    }
}

/// What happens to a row of the timeline, from the next watch until dawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// It starts afresh, awake.
    Wake,
    /// It starts afresh, asleep.
    Lull,
    /// It slides a watch later.
    Delay,
    /// It slides a watch earlier.
    Hurry,
    /// It slides two watches later.
    Stun,
    /// It changes places with the archer's.
    Swap,
    /// Awake becomes asleep, and asleep awake.
    Flip,
}

impl Change {
    pub fn id(self) -> &'static str {
        ["wake", "lull", "delay", "hurry", "stun", "swap", "flip"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effect {
    pub on: Action,
    pub who: Sleeper,
    pub change: Change,
}

impl Effect {
    fn apply(self, clocks: &mut Clocks) {
        let clock = &mut clocks[self.who as usize];
        let Clock { awake, asleep, is_awake, left } = *clock;
        match self.change {
            Change::Wake => clock.restart(true),
            Change::Lull => clock.restart(false),
            Change::Delay => clock.left = left.saturating_add(1),
            Change::Hurry => clock.tick(),
            Change::Stun => clock.left = left.saturating_add(STUN),
            Change::Swap => clocks.swap(self.who as usize, Sleeper::Archer as usize),
            Change::Flip => {
                *clock = Clock { awake: asleep, asleep: awake, is_awake: !is_awake, left }
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The fewest watches in which it can be won.
    pub par: usize,
    #[serde(default)]
    pub attacks: usize,
    #[serde(default = "one_lock")]
    pub locks: usize,
    /// Whether the dog can be of use. If not, it barks all night, and the archer never sleeps.
    #[serde(default)]
    pub dog: bool,
    pub clocks: Clocks,
    pub effects: Vec<Effect>,
}

fn one_lock() -> usize {
    1
}

impl Puzzle {
    pub fn effects_of(&self, action: Action, dog: bool) -> impl Iterator<Item = Effect> {
        let all = self.effects.iter().copied().chain(dog.then_some(WHINE));
        all.filter(move |effect| effect.on == action)
    }

    /// The clocks of the next watch.
    pub fn step(&self, mut clocks: Clocks, action: Action, dog: bool) -> Clocks {
        self.effects_of(action, dog).for_each(|effect| effect.apply(&mut clocks));
        clocks.iter_mut().for_each(Clock::tick);
        clocks
    }

    pub fn awake(&self, clocks: &Clocks, dog: bool) -> Awake {
        let [knight, archer, prisoner] = clocks.map(|clock| clock.is_awake);
        Awake([knight, archer || (dog && !self.dog), prisoner])
    }

    /// The clocks in each watch: through `deeds`, and from then on with nothing to disturb them.
    pub fn run(&self, deeds: &[Action], dog: bool) -> impl Iterator<Item = Clocks> {
        let mut deeds = deeds.iter();
        std::iter::successors(Some(self.clocks), move |&(mut clocks)| {
            let Some(&deed) = deeds.next() else {
                clocks.iter_mut().for_each(Clock::tick);
                return Some(clocks);
            };
            Some(self.step(clocks, deed, dog))
        })
    }
}
