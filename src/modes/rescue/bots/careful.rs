//! A player who thinks, with nothing but what the screen shows. It never starts a duel.

use crate::modes::rescue::rules::{Action, KNIGHT_ROUND, Night, Sleeper, Twist, View, solve};

pub fn careful(view: &View) -> Action {
    if view.night().puzzle().is_some() {
        return solve(view.night()).map_or(Action::Wait, |line| line[0]);
    }
    let can = |action| view.night().check(action).is_ok();
    let (worst, best) = (imagine(view, false), imagine(view, true));
    if can(Action::FreePrisoner) {
        return Action::FreePrisoner;
    }
    if let Some(&sure) = solve(&worst).as_ref().and_then(|plan| plan.first()) {
        return sure;
    }
    if can(Action::SignalPrisoner) && is_signal_worth_it(&worst, &best) {
        return Action::SignalPrisoner;
    }
    if can(Action::Spy) && is_time_to_spy(view, &worst, &best) { Action::Spy } else { Action::Wait }
}

/// The night with all that is unknown going Annalyn's way, or against her.
fn imagine(view: &View, lucky: bool) -> Night {
    let clockwork = view.night().terms().has(Twist::Clockwork);
    view.suppose(|watch, sleeper| {
        let repeats = clockwork && sleeper == Sleeper::Knight;
        let as_before = view.sight(watch % KNIGHT_ROUND, sleeper).filter(|_| repeats);
        as_before.unwrap_or(lucky == (sleeper == Sleeper::Prisoner))
    })
}

/// The watches in which the cage could be opened thanks to a signal sent after `waits` watches.
fn openings(night: &Night, waits: usize) -> Vec<usize> {
    let mut night = night.clone();
    let mut line = std::iter::repeat_n(Action::Wait, waits).chain([Action::SignalPrisoner]);
    if !line.all(|action| night.act(action).is_ok()) {
        return Vec::new();
    }
    let held = (night.deeds().len()..night.naps().len()).take(night.terms().signal_hold);
    held.filter(|&watch| Action::FreePrisoner.is_allowed(night.awake_in(watch), false)).collect()
}

/// When it is sure to open a lock, or when a gamble is all that is left.
fn is_signal_worth_it(worst: &Night, best: &Night) -> bool {
    let watches_left = best.naps().len() - best.watch() - 1;
    let blind = best.uses_left(Action::Spy) == Some(0);
    let hopes = openings(best, 0).len();
    let last_call = watches_left <= if blind { 4 } else { 3 };
    !openings(worst, 0).is_empty() || (hopes > 0 && last_call) || (hopes > 1 && blind)
}

/// Just before a chance to signal whose outcome is in doubt.
fn is_time_to_spy(view: &View, worst: &Night, best: &Night) -> bool {
    let terms = best.terms();
    // In dry leaves a spy would spoil the very next watch, so it has to come a watch sooner.
    let lead = if terms.has(Twist::DryLeaves) { 2 } else { 1 };
    let in_doubt = openings(worst, lead).is_empty()
        && openings(best, lead).iter().any(|watch| !terms.clouds.contains(watch));
    if !terms.has(Twist::Whisper) {
        return in_doubt;
    }
    // The last spy is kept to wake the prisoner.
    let in_the_dark = view.sight(best.watch() + 1, Sleeper::Archer).is_none();
    best.uses_left(Action::Spy) > Some(1) && (in_doubt || in_the_dark)
}
