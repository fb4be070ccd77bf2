//! Finds the quickest rescue without a fight, by trying every line of play.

use super::actions::{Action, Sleeper};
use super::night::Night;
use super::search::Search;
use super::terms::Twist;

/// The actions, from the present watch on, of the earliest rescue with no (further) duel.
pub fn solve(night: &Night) -> Option<Vec<Action>> {
    if let Some(search) = Search::of(night) {
        return search.shortest_line();
    }
    let mut best = None;
    search(&mut night.clone(), &mut best);
    best.map(|deeds| deeds[night.deeds().len()..].to_vec())
}

/// Among equals it acts as late as it can.
fn search(night: &mut Night, best: &mut Option<Vec<Action>>) {
    if night.is_rescued() {
        *best = Some(night.deeds().to_vec());
        return;
    }
    for action in [Action::FreePrisoner, Action::Wait, Action::SignalPrisoner, Action::Spy] {
        if best.as_ref().is_some_and(|best| best.len() <= night.deeds().len() + 1) {
            return;
        }
        if (action != Action::Spy || is_whisper_useful(night)) && night.act(action).is_ok() {
            search(night, best);
            night.undo();
        }
    }
}

/// The solver sees the whole night, so it spies only to wake the prisoner while the archer sleeps.
fn is_whisper_useful(night: &Night) -> bool {
    night.terms().has(Twist::Whisper) && {
        let next = night.awake_in(night.watch() + 1);
        !next.has(Sleeper::Archer) && !next.has(Sleeper::Prisoner)
    }
}
