//! What is on show: the night before and after the last move, and how far that has been acted out.

use crate::modes::rescue::rules::{Action, Ending, Night, Phase, Sleeper, View};
use crate::scenes::{Context, Next};
use crate::ui::{Input, Key, Timeline};

/// The share of a watch's passing after which a press counts for the new watch. Any sooner, it is
/// a double click.
const READ_ENOUGH: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beat {
    Spy,
    Signal,
    /// Annalyn rushes the knight.
    Charge,
    /// She runs back from him, when there was no duel to show.
    Withdraw,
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
    fn showing(action: Option<Action>, after: &Night) -> Vec<Self> {
        let mut beats = match action {
            Some(Action::FastAttack) if after.phase() == Phase::Fighting => {
                return vec![Self::Charge];
            }
            Some(Action::FastAttack) => vec![Self::Charge, Self::Withdraw],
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

    fn seconds(self) -> f32 {
        match self {
            Self::Pass | Self::Unlock | Self::Retreat | Self::Withdraw => 0.5,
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

/// Acts out each change of the night.
pub struct Show {
    before: View,
    after: View,
    beats: Timeline<Beat>,
}

impl Show {
    pub fn new(view: View) -> Self {
        Self { before: view.clone(), after: view, beats: Timeline::default() }
    }

    pub fn view(&self) -> &View {
        &self.after
    }

    pub fn night(&self) -> &Night {
        self.after.night()
    }

    pub fn moment(&self) -> Moment<'_> {
        let beat = self.beats.current().map(|(beat, progress)| (*beat, progress));
        Moment { before: &self.before, after: &self.after, beat }
    }

    pub fn is_idle(&self) -> bool {
        self.beats.is_idle()
    }

    pub fn is_at_rest(&self) -> bool {
        self.is_idle() && self.night().phase() == Phase::Watching
    }

    pub fn act_out(&mut self, view: View) {
        let action = view.night().deeds().get(self.night().deeds().len()).copied();
        self.before = std::mem::replace(&mut self.after, view);
        for beat in Beat::showing(action, self.after.night()) {
            self.beats.push(beat, beat.seconds());
        }
    }

    pub fn advance(&mut self, seconds: f32, cx: &mut Context) {
        self.beats.advance(seconds).into_iter().for_each(|beat| self.sound(beat, cx));
    }

    /// A press skips what is being acted out. `Some` means that it does no more than that.
    pub fn hurry(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        // A night that has ended is in the records already, so there is nothing left to pause.
        let too_late = input.key() == Some(Key::Back) && self.night().ending().is_some();
        if self.is_at_rest() || !(input.is_press() || too_late) {
            return None;
        }
        let steers = matches!(input.key(), Some(Key::Left | Key::Right | Key::Up | Key::Down));
        let counts = steers || self.moment().during(Beat::Pass) >= Some(READ_ENOUGH);
        if let Some(last) = self.beats.skip().pop() {
            self.sound(last, cx);
        }
        (!counts).then_some(Next::Stay)
    }

    fn sound(&self, beat: Beat, cx: &mut Context) {
        self.moment().sounds(beat).into_iter().for_each(|sound| cx.play(sound));
    }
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

    fn sounds(&self, beat: Beat) -> Vec<&'static str> {
        let night = self.after.night();
        match beat {
            Beat::Spy => vec!["spy"],
            Beat::Signal => vec!["bird"],
            Beat::Charge => vec!["alarm"],
            Beat::Withdraw => vec!["hit-sword"],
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
