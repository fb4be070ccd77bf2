//! Cuts an exchange into the beats that act it out.

use super::{Exchange, Note, Step};
use crate::duel::{Ability, Class, DAMAGE, Event, Gain, Side, Throws};

const RECOVERY_SECONDS: f32 = 0.26;

#[derive(Clone, Debug, PartialEq)]
pub enum Beat {
    Enter,
    Reveal,
    /// The throws join the row of recent ones.
    Verdict(Throws),
    Tie,
    WindUp(Side),
    Strike(Side),
    Fired(Side, Ability),
    /// This side slips away from a strike.
    Dodge(Side),
    /// This side stops a strike, and with `back` returns it.
    Block {
        side: Side,
        back: bool,
    },
    /// `struck` is false when no blow of the other fighter's did it.
    Hit {
        side: Side,
        damage: u32,
        struck: bool,
    },
    /// `drained` is true when it flows from the other fighter.
    Gain {
        side: Side,
        gain: Gain,
        drained: bool,
    },
    Charm(Side, Note),
    Fall(Side),
    Spoil(Note),
}

pub fn is_heavy(damage: u32) -> bool {
    damage >= 2 * DAMAGE
}

/// The share of a hit for which everything stands still.
pub fn hit_stop(damage: u32) -> f32 {
    let seconds = if is_heavy(damage) { 0.12 } else { 0.07 };
    seconds / (seconds + RECOVERY_SECONDS)
}

impl Beat {
    pub fn seconds(&self) -> f32 {
        match self {
            Self::Enter => 1.1,
            Self::Reveal => 0.42,
            Self::Tie | Self::Dodge(_) | Self::Charm(..) => 0.45,
            Self::WindUp(_) => 0.2,
            Self::Strike(_) => 0.11,
            Self::Block { .. } | Self::Gain { .. } => 0.3,
            Self::Hit { damage, .. } => RECOVERY_SECONDS / (1.0 - hit_stop(*damage)),
            Self::Fall(_) => 0.8,
            Self::Verdict(_) | Self::Fired(..) | Self::Spoil(_) => 0.0,
        }
    }

    pub fn sound(&self, class: impl Fn(Side) -> Class) -> Option<&'static str> {
        let by_class =
            |side: Side, sounds: [&'static str; Class::ALL.len()]| sounds[class(side) as usize];
        Some(match self {
            Self::Enter => "gong",
            Self::Reveal => "throw",
            Self::Verdict(throws) if throws.winner().is_some() => "clash",
            Self::Tie => "tie",
            Self::Strike(by) => by_class(*by, ["swing", "shoot", "cast"]),
            Self::Fired(_, ability) => ability.id(),
            Self::Block { back: false, .. } => "clash",
            Self::Hit { side, .. } => {
                by_class(side.other(), ["hit-sword", "hit-arrow", "hit-magic"])
            }
            Self::Gain { .. } => "heal",
            Self::Charm(..) => "charm",
            Self::Fall(_) => "fall",
            _ => return None,
        })
    }
}

/// An attack is acted out only when it meets its end, so that charms can speak up before it.
pub fn script(exchange: Exchange) -> Vec<Beat> {
    let mut beats = vec![Beat::Reveal, Beat::Verdict(exchange.throws)];
    if exchange.throws.winner().is_none() {
        beats.push(Beat::Tie);
    }
    let attack = |by: Side| [Beat::WindUp(by), Beat::Strike(by)];
    let (mut attacker, mut boosts, mut drainer) = (None, Vec::new(), None);
    for step in exchange.steps {
        match step {
            Step::Rule(Event::Attacked { by }) => attacker = Some(by),
            Step::Rule(Event::Fired { by, ability: it @ (Ability::Dodge | Ability::Counter) }) => {
                beats.extend(attacker.take().into_iter().flat_map(attack));
                let defence = match it {
                    Ability::Dodge => Beat::Dodge(by),
                    _ => Beat::Block { side: by, back: true },
                };
                beats.extend([Beat::Fired(by, it), defence]);
            }
            Step::Rule(Event::Fired { by, ability }) => {
                drainer = drainer.or((ability == Ability::Drain).then_some(by));
                boosts.push(Beat::Fired(by, ability));
            }
            Step::Rule(Event::Hurt { side, damage }) => {
                let striker = attacker.take_if(|by| *by != side);
                beats.extend(striker.into_iter().flat_map(attack));
                beats.append(&mut boosts);
                beats.push(Beat::Hit { side, damage, struck: striker.is_some() });
            }
            Step::Rule(Event::Gained { gain, .. }) if gain == Gain::default() => {}
            Step::Rule(Event::Gained { side, gain }) => {
                beats.push(Beat::Gain { side, gain, drained: drainer.take() == Some(side) });
            }
            Step::Rule(Event::Fell { side }) => beats.push(Beat::Fall(side)),
            Step::Charm(side, note) => beats.push(Beat::Charm(side, note)),
            Step::Spoil(note) => beats.push(Beat::Spoil(note)),
        }
    }
    if let Some(by) = attacker {
        beats.extend(attack(by));
        beats.push(Beat::Block { side: by.other(), back: false });
    }
    beats.append(&mut boosts);
    beats
}
