//! Simulated players who follow a recipe.

use crate::modes::rescue::rules::{Action, Night, View};

pub type Player = fn(&View) -> Action;

/// Waits until the cage can be opened.
pub fn patient(view: &View) -> Action {
    first_possible(view, &[Action::FreePrisoner])
}

/// Signals at the first chance.
pub fn hasty(view: &View) -> Action {
    first_possible(view, &[Action::FreePrisoner, Action::SignalPrisoner])
}

/// Lets `PASSED` chances to signal go by, and takes the next.
pub fn by_rote<const PASSED: usize>(view: &View) -> Action {
    let night = view.night();
    let was_chance =
        |&watch: &usize| Action::SignalPrisoner.is_allowed(night.awake_in(watch), false);
    if (0..night.watch()).filter(was_chance).count() < PASSED { patient(view) } else { hasty(view) }
}

fn first_possible(view: &View, wishes: &[Action]) -> Action {
    let possible = wishes.iter().copied().find(|&action| view.night().check(action).is_ok());
    possible.unwrap_or(Action::Wait)
}

/// The night once `player` has played it out.
pub fn play_out(mut night: Night, player: Player) -> Night {
    while night.ending().is_none() {
        night.act(player(&night.view())).expect("simulated players keep to the rules");
    }
    night
}
