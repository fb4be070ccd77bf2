//! What is on show: the night before and after the last move, and how far that has been acted out.

use crate::modes::rescue::rules::{Action, Ending, Night, Sleeper, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beat {
    Spy,
    Signal,
    /// Annalyn rushes the knight.
    Charge,
    /// She runs to the cage.
    Sneak,
    Unlock,
    /// She runs back, as another lock holds.
    Retreat,
    /// The next watch begins.
    Pass,
    Reunion,
    Dawn,
}

impl Beat {
    /// What shows `action`, if there is one, and the night that it has led to.
    pub fn showing(action: Option<Action>, after: &Night) -> Vec<Self> {
        let mut beats = match action {
            Some(Action::FastAttack) => return vec![Self::Charge],
            Some(Action::Spy) => vec![Self::Spy],
            Some(Action::SignalPrisoner) => vec![Self::Signal],
            Some(Action::FreePrisoner) if after.is_rescued() => vec![Self::Sneak, Self::Unlock],
            Some(Action::FreePrisoner) => vec![Self::Sneak, Self::Unlock, Self::Retreat],
            Some(Action::Wait) | None => Vec::new(),
        };
        beats.extend(match after.ending() {
            None => Some(Self::Pass),
            Some(Ending::Rescued) => Some(Self::Reunion),
            Some(Ending::Dawn) => Some(Self::Dawn),
            Some(Ending::Beaten) => None,
        });
        beats
    }

    pub fn seconds(self) -> f32 {
        match self {
            Self::Pass | Self::Unlock | Self::Retreat => 0.5,
            Self::Charge | Self::Sneak => 0.75,
            Self::Spy | Self::Signal => 0.95,
            Self::Reunion | Self::Dawn => 1.7,
        }
    }
}

/// The clock for slow movements of large things, as each step has them drawn anew.
pub fn in_steps(clock: f32) -> f32 {
    (clock * 10.0).floor() / 10.0
}

pub struct Moment<'a> {
    pub before: &'a View,
    pub after: &'a View,
    /// With its progress from 0 to 1.
    pub beat: Option<(Beat, f32)>,
}

impl Moment<'_> {
    pub fn during(&self, beat: Beat) -> Option<f32> {
        self.beat.filter(|(present, _)| *present == beat).map(|(_, progress)| progress)
    }

    /// While Annalyn acts, the watch hasn't passed yet.
    pub fn is_acting(&self) -> bool {
        !matches!(self.beat, None | Some((Beat::Pass | Beat::Reunion | Beat::Dawn, _)))
    }

    pub fn shown(&self) -> &View {
        if self.is_acting() { self.before } else { self.after }
    }

    pub fn night(&self) -> &Night {
        self.shown().night()
    }

    /// Whether the passing watch wakes `sleeper` or puts them to sleep.
    pub fn changes(&self, sleeper: Sleeper) -> bool {
        self.before.night().awake().has(sleeper) != self.after.night().awake().has(sleeper)
    }

    pub fn sounds(&self, beat: Beat) -> Vec<&'static str> {
        let night = self.after.night();
        match beat {
            Beat::Spy => vec!["spy"],
            Beat::Signal => vec!["bird"],
            Beat::Charge => vec!["alarm"],
            Beat::Sneak if night.dog() => vec!["steps", "bark"],
            Beat::Sneak | Beat::Retreat => vec!["steps"],
            Beat::Unlock => vec!["unlock"],
            Beat::Reunion => vec!["charm"],
            Beat::Dawn => vec!["rooster"],
            Beat::Pass => {
                let turned = |awake| {
                    let turns = |who| self.changes(who) && night.awake().has(who) == awake;
                    Sleeper::ALL.into_iter().any(turns)
                };
                let heard = [(true, "watch"), (turned(true), "wake"), (turned(false), "snore")];
                heard.into_iter().filter_map(|(is_heard, name)| is_heard.then_some(name)).collect()
            }
        }
    }
}
