//! With cards, every rescue ends in a last duel. How she spent the night decides her head start.

use serde::Serialize;

use super::Journey;
use crate::modes::adventure::rules::cards::{FoeId, Status};
use crate::modes::adventure::rules::{Ending, Event};
use crate::modes::rescue::rules::{self as rescue, Action, Night};

pub const GUARD_PER_WATCH: u32 = 30;
/// In turns.
pub const FORESIGHT_PER_SPY: u32 = 2;
/// The archer's HP, in percent, once the knight lies beaten.
const DISHEARTENED: u32 = 65;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct LastDuel {
    /// What winning it leads to.
    pub ending: Ending,
    pub foe: FoeId,
    pub hp: u32,
    pub guard: u32,
    pub foresight: u32,
}

impl Journey {
    fn kidnapper(&self, id: &str) -> Option<FoeId> {
        FoeId::find(self.ruleset, id)
    }

    /// Whom a fast attack meets. Nobody, without cards.
    pub fn unarmoured_knight(&self) -> Option<FoeId> {
        self.kidnapper("knight-unarmoured")
    }

    /// The duel that would follow if she opened the cage now; before the night, in its first watch.
    pub fn last_duel_after(&self, dog: bool, fast_attack: bool) -> Option<LastDuel> {
        let (ending, foe) = match (dog, fast_attack) {
            (true, _) => (Ending::Dog, "hooded-archer"),
            (false, true) => (Ending::Duel, "hooded-archer"),
            (false, false) => (Ending::Silent, "knight"),
        };
        let (foe, terms) = (self.kidnapper(foe)?, self.night_terms());
        let watches = terms.watches - 1 - self.night.as_ref().map_or(0, Night::watch);
        let spied = self.night.as_ref().map_or(0, |night| night.times(Action::Spy));
        Some(LastDuel {
            ending,
            foe,
            hp: self.foe_hp(foe) * if fast_attack { DISHEARTENED } else { 100 } / 100,
            guard: watches as u32 * GUARD_PER_WATCH,
            foresight: terms.spies.saturating_sub(spied) as u32 * FORESIGHT_PER_SPY,
        })
    }

    /// As the night stands.
    pub fn last_duel(&self) -> Option<LastDuel> {
        let night = self.night.as_ref()?;
        self.last_duel_after(night.dog(), night.times(Action::FastAttack) > 0)
    }

    /// The card duel that the night calls for, if it does.
    pub(super) fn begin_camp_duel(&mut self) -> Option<Vec<Event>> {
        match self.night.as_ref()?.phase() {
            rescue::Phase::Fighting => {
                let knight = self.unarmoured_knight()?;
                Some(self.begin_card_duel(knight, self.foe_hp(knight), &[]))
            }
            rescue::Phase::Over(rescue::Ending::Rescued) => {
                let LastDuel { foe, hp, guard, foresight, .. } = self.last_duel()?;
                let head_start = [(Status::Guard, guard), (Status::Foresight, foresight)];
                Some(self.begin_card_duel(foe, hp, &head_start))
            }
            _ => None,
        }
    }

    pub(super) fn settle_camp_duel(&mut self, won: bool) -> Vec<Event> {
        if self.night.as_ref().is_some_and(|night| night.phase() == rescue::Phase::Fighting) {
            return self.settle_fast_attack(won).unwrap_or_default();
        }
        let ending = self.last_duel().filter(|_| won).map_or(Ending::Captured, |duel| duel.ending);
        vec![self.end(ending)]
    }
}
