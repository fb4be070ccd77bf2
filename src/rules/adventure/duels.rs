//! Whom she fights where, and what a win brings.

use super::journey::FULL_OFFER;
use super::{
    Change, Ending, Event, Fight, Foe, Journey, Knack, Part, Phase, Place, Prize, Refusal, Region,
};
use crate::rules::duel::{Duel, Fighter, Side, Throws};

/// Added to a class's HP, by region.
const RIVAL_HP: [i32; 3] = [-100, 0, 100];
const GUARDIAN_HP: [i32; 3] = [200, 400, 400];
const PRIZE_OFFER: usize = 2;
/// A guardian's blessing, beside a charm.
pub const GUARDIAN_HEALING: u32 = 200;
const GUARDIAN_POINTS_FACTOR: u32 = 3;

impl Journey {
    /// Who waits at this stop, if anybody does.
    pub fn foe_at(&self, step: usize, place: Place) -> Option<(Foe, Fighter)> {
        let (foe, class, by_region) = match place {
            Place::Duel { class, rank, .. } => (Foe::Rival { class, rank }, class, RIVAL_HP),
            Place::Guardian(guardian) => (Foe::Guardian(guardian), guardian.class(), GUARDIAN_HP),
            _ => return None,
        };
        let hp = class.hp() + self.trail.hardships().rival_hp;
        let hp = hp.saturating_add_signed(by_region[Region::of(step) as usize]);
        Some((foe, Fighter::with_hp(class, hp, hp)))
    }

    /// The score for winning the duel at this stop.
    pub fn points_at(&self, place: Place) -> u32 {
        let points = |class| self.pack.annalyn.class().points_for(class);
        match place {
            Place::Duel { class, .. } => points(class),
            Place::Guardian(guardian) => GUARDIAN_POINTS_FACTOR * points(guardian.class()),
            _ => 0,
        }
    }

    pub(super) fn begin_fight(&mut self, foe: Foe, fighter: Fighter) {
        self.fights.push(Fight::new(foe, Duel::new(self.pack.annalyn, fighter)));
        self.phase = Phase::Duel;
    }

    pub(super) fn throw(&mut self, throws: Throws, roll: u8) -> Result<Vec<Event>, Refusal> {
        let fight = self.fights.last_mut().ok_or(Refusal::NotNow)?;
        let mut events = fight.play(throws, roll, &mut self.pack)?;
        let Some(winner) = fight.duel.winner() else { return Ok(events) };
        let (foe, beaten) = (fight.foe, fight.duel.fighter(Side::Rival).class());
        self.pack.drunk.clear();
        if winner == Side::Player
            && let Some(gain) = self.pack.annalyn.take_reward(beaten)
        {
            // A gain in max HP is told as healing that much.
            let (grown, healed) = (gain.max_hp as i32, gain.hp as i32 - gain.max_hp as i32);
            let changes = [(grown, Change::MaxHp(grown)), (healed, Change::Hp(healed))];
            events.extend(changes.iter().filter(|it| it.0 > 0).map(|it| Event::Changed(it.1)));
        }
        events.extend(match (foe, winner) {
            (Foe::Knight, _) => self.settle_fast_attack(winner == Side::Player)?,
            (Foe::Archer, Side::Player) => vec![self.end(Ending::Dog)],
            (Foe::Archer, Side::Rival) => vec![self.end(Ending::Captured)],
            (_, Side::Player) => self.take_spoils(),
            (_, Side::Rival) => vec![self.end(Ending::Fallen)],
        });
        Ok(events)
    }

    fn take_spoils(&mut self) -> Vec<Event> {
        let Some(place) = self.place() else { return Vec::new() };
        let (changes, offer) = match place {
            Place::Duel { gems, prize, .. } => {
                let gems = Change::Gems(gems.into());
                match prize {
                    None => (vec![gems], 0),
                    Some(Prize::Charm) => (vec![gems], PRIZE_OFFER),
                    Some(Prize::Clue) => (vec![gems, Change::Clues(1)], 0),
                    Some(Prize::Potion(potion)) => (vec![gems, Change::Potion(potion)], 0),
                }
            }
            _ => (vec![Change::Hp(GUARDIAN_HEALING as i32)], FULL_OFFER),
        };
        let mut events = self.leave_with(&changes);
        events.extend(self.pack.use_knack(Knack::CluesPerDuel, Change::Clues));
        events.extend(self.earn(Part::Duels, self.points_at(place)));
        self.offer_charms(offer);
        events
    }
}
