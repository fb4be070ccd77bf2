//! The last night, and how the journey bears on it.

use super::{Journey, Phase};
use crate::duel::{Class, Fighter, Side};
use crate::modes::adventure::rules::{Ending, Event, Foe, Refusal, Stat};
use crate::modes::rescue::rules::{self as rescue, Action, Awake, Heroine, Night, Terms, Twist};

const SPIES: usize = 1;
const SPY_REACH: usize = 3;
const ARCHER_HP: u32 = 1500;

impl Journey {
    /// The night without her charms and clues. Its naps are chosen so that it can be won like this.
    pub fn bare_night_terms(&self) -> Terms {
        let twists = self.trail.mist.then_some(Twist::Mist).into_iter().collect();
        Terms { spies: SPIES, spy_reach: SPY_REACH, twists, ..Terms::default() }
    }

    /// With cards, clues never show the whole night, which leaves her spy something to do.
    pub fn watches_per_clue(&self) -> usize {
        if self.has_cards() { 1 } else { 2 }
    }

    /// The night as she would meet it now.
    pub fn night_terms(&self) -> Terms {
        let (bare, annalyn) = (self.bare_night_terms(), self.pack.annalyn);
        let more = |stat| self.pack.bonus(stat) as usize;
        Terms {
            spies: bare.spies + more(Stat::Spies),
            spy_reach: bare.spy_reach + more(Stat::SpyReach),
            signals: bare.signals + more(Stat::Signals),
            scouted: self.pack.clues as usize * self.watches_per_clue(),
            annalyn: Heroine { class: annalyn.class(), hp: annalyn.hp(), max_hp: annalyn.max_hp() },
            ..bare
        }
    }

    /// Whom the dog's barking wakes, once the cage is open.
    pub fn archer(&self) -> Fighter {
        let hp = ARCHER_HP + self.trail.rival_hp;
        Fighter::with_hp(Class::Archer, hp, hp)
    }

    pub(super) fn approach(&mut self, dog: bool, naps: Vec<Awake>) -> Result<Vec<Event>, Refusal> {
        let terms = self.night_terms();
        if naps.len() != terms.watches {
            return Err(Refusal::Naps(terms.watches));
        }
        self.wares.clear();
        (self.night, self.phase) = (Some(Night::new(terms, dog, naps)), Phase::Night);
        Ok(Vec::new())
    }

    pub(super) fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        self.night.as_mut().ok_or(Refusal::NotNow)?.act(action).map_err(Refusal::Night)?;
        Ok(self.follow_night())
    }

    pub(super) fn settle_fast_attack(&mut self, won: bool) -> Result<Vec<Event>, Refusal> {
        self.night.as_mut().ok_or(Refusal::NotNow)?.settle_fight(won).map_err(Refusal::Night)?;
        Ok(self.follow_night())
    }

    fn follow_night(&mut self) -> Vec<Event> {
        if let Some(events) = self.begin_camp_duel() {
            return events;
        }
        let Some(night) = &self.night else { return Vec::new() };
        let ending = match night.phase() {
            rescue::Phase::Watching => {
                self.phase = Phase::Night;
                None
            }
            rescue::Phase::Fighting => {
                self.begin_fight(Foe::Knight, *night.terms().duel().fighter(Side::Rival));
                None
            }
            rescue::Phase::Over(rescue::Ending::Rescued) if night.dog() => {
                self.begin_fight(Foe::Archer, self.archer());
                None
            }
            rescue::Phase::Over(rescue::Ending::Rescued) => {
                let fought = night.times(Action::FastAttack) > 0;
                Some(if fought { Ending::Duel } else { Ending::Silent })
            }
            rescue::Phase::Over(rescue::Ending::Dawn) => Some(Ending::Dawn),
            rescue::Phase::Over(rescue::Ending::Beaten) => Some(Ending::Captured),
        };
        ending.map(|ending| self.end(ending)).into_iter().collect()
    }
}
