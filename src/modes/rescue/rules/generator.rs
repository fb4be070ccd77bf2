//! Endless nights. Naps are rolled until they make a puzzle, and the solver proves it.

use super::actions::{Action, Awake, Sleeper};
use super::night::Night;
use super::solver::solve;
use super::terms::{KNIGHT_ROUND, Terms, Twist};
use crate::game::chance::Chance;

/// Each sleeper's shortest and longest spell: asleep, then awake.
const SPELLS: [[(u32, u32); 2]; 3] = [[(1, 2), (2, 4)], [(1, 3), (1, 3)], [(1, 3), (1, 2)]];
/// In the other nights the first chance to signal is a good one, so that passing it up is no recipe.
const FIRST_CHANCE_TRAP_PERCENT: u8 = 70;
const FEWEST_TRAPS: usize = 2;
const ATTEMPTS: u32 = 10_000;

/// A night that can be won with three stars, but not by waiting, nor in its first watch with the dog.
pub fn generate(terms: Terms, dog: bool, chance: &mut Chance) -> Night {
    let trap = chance.percent(FIRST_CHANCE_TRAP_PERCENT);
    // Terms too tight for any puzzle still get a night that can be won.
    let gift = |watch| Awake([false, watch == 0, true]);
    let mut night = Night::new(terms.clone(), false, (0..terms.watches).map(gift).collect());
    for _ in 0..ATTEMPTS {
        let rolled = night.with_naps(roll_naps(&terms, chance));
        if takes_thought(&rolled) {
            night = rolled;
            if traps(&night) >= FEWEST_TRAPS && wins_on_impulse(&night) != trap {
                break;
            }
        }
    }
    night.afresh(dog)
}

fn roll_naps(terms: &Terms, chance: &mut Chance) -> Vec<Awake> {
    let mut naps = vec![Awake::default(); terms.watches.max(1)];
    for sleeper in Sleeper::ALL {
        // The night begins part-way through a spell, and with the archer on watch.
        let mut awake = sleeper == Sleeper::Archer || chance.percent(50);
        let mut left = chance.between(1, SPELLS[sleeper as usize][usize::from(awake)].1);
        for watch in &mut naps {
            if left == 0 {
                awake = !awake;
                let (shortest, longest) = SPELLS[sleeper as usize][usize::from(awake)];
                left = chance.between(shortest, longest);
            }
            watch.0[sleeper as usize] = awake;
            left -= 1;
        }
    }
    if terms.has(Twist::Clockwork) {
        let knight = Sleeper::Knight as usize;
        for watch in KNIGHT_ROUND..naps.len() {
            naps[watch].0[knight] = naps[watch - KNIGHT_ROUND].0[knight];
        }
    }
    naps
}

/// Waiting is no use, and the win takes every signal and a third of the night at least.
fn takes_thought(night: &Night) -> bool {
    let needs_all_signals = |plan: &[Action]| {
        plan.iter().filter(|&&step| step == Action::SignalPrisoner).count() == night.terms().signals
    };
    !night.naps().iter().any(|&awake| Action::FreePrisoner.is_allowed(awake, false))
        && solve(night)
            .is_some_and(|plan| plan.len() > night.naps().len() / 3 && needs_all_signals(&plan))
}

/// The watches, short of the last two, in which a first signal would throw the night away.
fn traps(night: &Night) -> usize {
    let mut waiting = night.clone();
    let is_trap = |_: &usize| {
        let mut tempted = waiting.clone();
        let trapped = tempted.act(Action::SignalPrisoner).is_ok() && solve(&tempted).is_none();
        waiting.act(Action::Wait).is_ok() && trapped
    };
    (2..night.naps().len()).filter(is_trap).count()
}

/// Whether signalling at every chance, and freeing as soon as the rules allow, wins.
fn wins_on_impulse(night: &Night) -> bool {
    let mut night = night.clone();
    let impulses = [Action::FreePrisoner, Action::SignalPrisoner, Action::Wait];
    while impulses.iter().any(|&action| night.act(action).is_ok()) {}
    night.is_rescued()
}

/// The terms of an endless streak's `number`th night, from 1: plain at first, then with one
/// twist, and from the seventh with the harder ones. A longer spyglass keeps each fair.
pub fn endless_terms(number: u32, chance: &mut Chance) -> Terms {
    use Twist::{Clockwork, DryLeaves, LightSleeper, Lullaby, Mist, TwoLocks};
    let clouds = [(3, 5), (7, 10)].map(|(first, last)| chance.between(first, last) as usize);
    let cloudy = |terms| Terms { clouds: clouds.to_vec(), ..terms };
    let relay = |terms| Terms { signals: 2, signal_hold: 2, ..terms };
    let choices = match number {
        ..=2 => vec![],
        3..=6 => vec![
            Terms::twisted(&[LightSleeper], 5),
            Terms::twisted(&[Lullaby], 4),
            Terms::twisted(&[Clockwork], 4),
            Terms::twisted(&[DryLeaves], 6),
            Terms::twisted(&[Mist], 5),
            cloudy(Terms::twisted(&[], 5)),
            relay(Terms::twisted(&[], 5)),
        ],
        _ => vec![
            Terms::twisted(&[LightSleeper, DryLeaves], 7),
            Terms::twisted(&[LightSleeper, Mist], 6),
            Terms::twisted(&[Lullaby, Clockwork], 4),
            Terms::twisted(&[Lullaby, DryLeaves], 6),
            Terms::twisted(&[Mist, Clockwork], 5),
            cloudy(Terms::twisted(&[Lullaby], 5)),
            relay(Terms::twisted(&[Mist], 6)),
            Terms { watches: 14, signals: 2, spies: 3, ..Terms::twisted(&[TwoLocks], 7) },
        ],
    };
    chance.pick(&choices).cloned().unwrap_or_default()
}
