//! Cuts the events of a move into the beats that act it out.

use crate::duel::{Class, Gain, Side};
use crate::modes::adventure::cards::{Event, Outcome, Source, Status};
use crate::scenes::battle::Beat as Motion;

/// For the two cards to meet, and for one of them to win.
pub const CLASH_SECONDS: f32 = 0.55;
pub const LEAP_SECONDS: f32 = 0.22;

#[derive(Clone, Debug, PartialEq)]
pub enum Beat {
    /// The figures move.
    Motion(Motion),
    /// The dog springs at the foe.
    Leap,
    /// The table changes, by this source's doing.
    Event(Event, Option<Source>),
}

impl Beat {
    pub fn seconds(&self) -> f32 {
        match self {
            Self::Motion(motion) => 0.9 * motion.seconds(),
            Self::Leap => LEAP_SECONDS,
            Self::Event(event, _) => match *event {
                Event::Played { .. } => CLASH_SECONDS,
                Event::Phase(_) => 1.1,
                Event::Rose { .. } | Event::Cursed(_) => 0.4,
                Event::Status { change: 1.., .. } | Event::Gems(_) | Event::Shuffled => 0.16,
                _ => 0.0,
            },
        }
    }

    pub fn sound(&self, class: impl Fn(Side) -> Class) -> Option<&'static str> {
        let (event, source) = match *self {
            Self::Motion(Motion::Hit { struck: false, .. } | Motion::Block { .. }) => return None,
            Self::Motion(ref motion) => return motion.sound(class),
            Self::Leap => return Some("bark"),
            Self::Event(event, source) => (event, source),
        };
        Some(match (event, source) {
            (Event::Played { outcome: Outcome::Win, .. }, _) => "card-win",
            (Event::Played { outcome: Outcome::Tie, .. }, _) => "card-tie",
            (Event::Played { outcome: Outcome::Loss, .. }, _) => "card-loss",
            (Event::Hurt { blocked: 1.., .. } | Event::Hurt { damage: 0, .. }, _) => "block",
            (Event::Hurt { .. }, Some(Source::Dog)) => "bite",
            (Event::Hurt { .. }, Some(Source::Status(_, Status::Poison))) => "poison",
            (Event::Hurt { side, .. }, Some(Source::Card(by))) if by != side => return None,
            (Event::Hurt { .. }, _) => "sting",
            (Event::Dodged { .. }, _) => "dodge",
            (Event::Status { status, change: 1.., .. }, _) => sound_of_gaining(status),
            (Event::Gems(1..), _) => "gems",
            (Event::Gems(_), _) => "buy",
            (Event::Cursed(_), _) => "hex",
            (Event::Rose { .. }, _) => "rise",
            (Event::Phase(_), _) => "phase",
            (Event::Shuffled, _) => "shuffle",
            (Event::Drew { .. }, _) => "deal",
            (Event::HabitRead(_), _) => "spy",
            _ => return None,
        })
    }
}

fn sound_of_gaining(status: Status) -> &'static str {
    match status {
        Status::Guard | Status::Shell | Status::Bulwark => "guard",
        Status::Poison | Status::Venom => "poison",
        Status::Stunned => "stun",
        Status::Webbed => "spiders",
        Status::Combo => "combo",
        Status::Foresight => "spy",
        Status::Fierce | Status::Frenzy => "bark",
        Status::Exposed | Status::Weak => "hex",
        _ => "boon",
    }
}

/// Where the blow that ends a phase is. Hits after it find nothing left to take.
fn end_of_phase(events: &[Event]) -> Option<usize> {
    let end = events.iter().position(|event| matches!(event, Event::Phase(_)))?;
    let wounds =
        |event: &Event| matches!(event, Event::Hurt { side: Side::Rival, damage: 1.., .. });
    events[..end].iter().rposition(wounds)
}

pub fn script(events: &[Event]) -> Vec<Beat> {
    let (mut beats, mut source, mut striker) = (Vec::new(), None, None);
    let end = end_of_phase(events).unwrap_or(events.len());
    for (index, &event) in events.iter().enumerate() {
        let mut struck = false;
        match (event, source) {
            (Event::Hurt { side: Side::Rival, damage: 0, blocked: 0 }, _) if index > end => {
                continue;
            }
            (Event::Acts(acting), _) => {
                source = Some(acting);
                continue;
            }
            (Event::Hurt { .. }, Some(Source::Dog)) => beats.push(Beat::Leap),
            (Event::Hurt { side, .. }, Some(Source::Card(by))) if by == side => {}
            (Event::Hurt { side, .. }, Some(Source::Card(_))) | (Event::Dodged { side }, _) => {
                let by = side.other();
                // The blows of a flurry follow one wind-up.
                if striker.replace(by) != Some(by) {
                    beats.push(Beat::Motion(Motion::WindUp(by)));
                }
                beats.push(Beat::Motion(Motion::Strike(by)));
                struck = true;
            }
            _ => {}
        }
        beats.push(Beat::Event(event, source));
        beats.extend(motion_after(event, struck).map(Beat::Motion));
    }
    beats
}

fn motion_after(event: Event, struck: bool) -> Option<Motion> {
    Some(match event {
        Event::Hurt { side, damage: 0, .. } if struck => Motion::Block { side, back: false },
        Event::Hurt { side, damage: damage @ 1.., .. } => Motion::Hit { side, damage, struck },
        Event::Dodged { side } => Motion::Dodge(side),
        Event::Healed { side, .. } | Event::Grew { side, .. } | Event::Rose { side, .. } => {
            Motion::Gain { side, gain: Gain::default(), drained: false }
        }
        Event::Fell { side } => Motion::Fall(side),
        _ => return None,
    })
}
