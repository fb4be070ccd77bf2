//! Whom she fights where, and what a win brings.

use super::rewards::Due;
use super::{FULL_OFFER, Journey, Phase};
use crate::duel::{Class, Duel, Fighter, Side, Turn};
use crate::modes::adventure::rules::map::closes_region;
use crate::modes::adventure::rules::{
    Change, Ending, Event, Fight, Foe, Part, Place, Prize, Refusal, Region, Stat,
};

/// Added to a class's HP, by region.
const RIVAL_HP: [i32; 3] = [150, 350, 850];
const GUARDIAN_HP: [i32; 3] = [350, 850, 850];
/// Added to a rival that outranks her, by its class, and twice to a guardian: a Mage's drain and an
/// Archer's dodge are far worse to face than a Warrior's combo.
const HUNTER_HP: [i32; 3] = [200, -100, -200];
/// Added to a guardian whom she outranks, and to one of her own class.
const OUTRANKED_GUARDIAN_HP: i32 = 300;
const EQUAL_GUARDIAN_HP: i32 = 200;
/// By region: on the road, and at the stop that closes it.
const MIGHT: [[u32; 2]; 3] = [[0, 50], [100, 100], [200, 250]];
/// The max HP that a win over the class that she outranks leaves her with. It is the same for all,
/// as a Mage who kept all that she drained could not lose, and an Archer would never grow.
pub const GROWTH: u32 = 100;
const PRIZE_OFFER: usize = 2;
/// A guardian's blessing, beside a charm.
const GUARDIAN_HEALING: u32 = 200;
const GUARDIAN_POINTS_FACTOR: u32 = 3;

impl Journey {
    /// Who waits at this stop, if anybody does.
    pub fn foe_at(&self, step: usize, place: Place) -> Option<(Foe, Fighter)> {
        let (foe, class, by_region) = match place {
            Place::Duel { class, rank, .. } => (Foe::Rival { class, rank }, class, RIVAL_HP),
            Place::Guardian(guardian) => (Foe::Guardian(guardian), guardian.class, GUARDIAN_HP),
            _ => return None,
        };
        let (own, hunter) = (self.pack.annalyn.class(), HUNTER_HP[class as usize]);
        let by_match = match foe {
            Foe::Guardian(_) if class.outranks(own) => 2 * hunter,
            Foe::Guardian(_) if class == own => EQUAL_GUARDIAN_HP,
            Foe::Guardian(_) => OUTRANKED_GUARDIAN_HP,
            _ if class.outranks(own) => hunter,
            _ => 0,
        };
        let hp = class.hp() + self.trail.rival_hp;
        let hp = hp.saturating_add_signed(by_region[Region::of(step) as usize] + by_match);
        Some((foe, Fighter::with_hp(class, hp, hp)))
    }

    /// What a foe at this step adds to each of its blows, against her as she is now.
    pub fn might_at(&self, step: usize) -> u32 {
        let might = MIGHT[Region::of(step) as usize][usize::from(closes_region(step))];
        (might + self.trail.might).saturating_sub(self.pack.bonus(Stat::Daunt))
    }

    /// The score for winning the duel at this stop.
    pub fn points_at(&self, place: Place) -> u32 {
        let points = |class| self.pack.annalyn.class().points_for(class);
        match place {
            Place::Duel { class, .. } => points(class),
            Place::Foe { foe, .. } => self.points_for(foe),
            Place::Guardian(guardian) => GUARDIAN_POINTS_FACTOR * points(guardian.class),
            _ => 0,
        }
    }

    /// All that winning the duel at this stop brings, before her limits have had their say.
    pub fn spoils_at(&self, step: usize, place: Place) -> Vec<Change> {
        let (own, plain_foe) = (self.pack.annalyn.class(), self.foe_at(step, place));
        let mut spoils = match place {
            Place::Foe { .. } => {
                let (changes, due) = self.card_purse(step, place);
                changes.into_iter().chain(due.into_iter().map(Due::promise)).collect()
            }
            _ if plain_foe.is_none() => return Vec::new(),
            _ => {
                let (changes, offer) = purse(place);
                [changes, vec![Change::AnyCharm; offer.min(1)]].concat()
            }
        };
        if plain_foe.is_some_and(|(_, foe)| own.outranks(foe.class())) {
            let max_hp = self.pack.annalyn.max_hp().saturating_add(GROWTH);
            let healing = u64::from(max_hp) * u64::from(own.reward().1) / 100;
            spoils.extend([Change::growth(GROWTH), Change::healing(healing as u32)]);
        }
        let clues = self.pack.bonus(Stat::CluesPerDuel);
        spoils.extend((clues > 0).then_some(Change::Clues(clues)));
        spoils.push(Change::Points(self.points_at(place)));
        spoils
    }

    pub(super) fn begin_fight(&mut self, foe: Foe, fighter: Fighter) {
        let duel = Duel::new(self.pack.annalyn, fighter);
        self.fights.push(Fight::new(foe, duel, self.might_at(self.step())));
        self.phase = Phase::Duel;
    }

    pub(super) fn throw(&mut self, turn: Turn) -> Result<Vec<Event>, Refusal> {
        let fight = self.fights.last_mut().ok_or(Refusal::NotNow)?;
        let mut events = fight.play(turn, &mut self.pack)?;
        let Some(winner) = fight.duel.winner() else { return Ok(events) };
        let (foe, beaten) = (fight.foe, fight.duel.fighter(Side::Rival).class());
        let max_hp_before = fight.max_hp_at_start;
        self.pack.drunk.clear();
        if winner == Side::Player && self.pack.annalyn.class().outranks(beaten) {
            events.extend(self.grow(max_hp_before, beaten));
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

    /// Her class's reward. Whatever that and the duel did to her max HP, she keeps `GROWTH` of it.
    fn grow(&mut self, max_hp_before: u32, beaten: Class) -> Vec<Event> {
        let (annalyn, max_hp) = (self.pack.annalyn, max_hp_before.saturating_add(GROWTH));
        let (class, (built_in, _)) = (annalyn.class(), annalyn.class().reward());
        let mut grown = Fighter::with_hp(class, annalyn.hp(), max_hp - built_in);
        let healed = grown.take_reward(beaten).map_or(0, |gain| gain.hp);
        self.pack.annalyn = grown;
        let faded = annalyn.max_hp().saturating_sub(max_hp);
        let grew = max_hp.saturating_sub(annalyn.max_hp());
        let changes = [
            (faded, Change::MaxHp(-(faded as i32))),
            (grew, Change::MaxHp(grew as i32)),
            (healed, Change::healing(healed)),
        ];
        changes.iter().filter(|it| it.0 > 0).map(|it| Event::Changed(it.1)).collect()
    }

    fn take_spoils(&mut self) -> Vec<Event> {
        let Some(place) = self.place() else { return Vec::new() };
        let (changes, offer) = purse(place);
        let mut events = self.leave_with(&changes);
        events.extend(self.pack.use_bonus(Stat::CluesPerDuel, Change::Clues));
        events.extend(self.earn(Part::Duels, self.points_at(place)));
        self.offer_charms(offer);
        events
    }
}

/// What the beaten foe hands over, and how many charms she may choose from.
fn purse(place: Place) -> (Vec<Change>, usize) {
    let Place::Duel { gems, prize, .. } = place else {
        return (vec![Change::healing(GUARDIAN_HEALING)], FULL_OFFER);
    };
    let gems = Change::Gems(gems.into());
    match prize {
        None => (vec![gems], 0),
        Some(Prize::Charm) => (vec![gems], PRIZE_OFFER),
        Some(Prize::Clue) => (vec![gems, Change::Clues(1)], 0),
        Some(Prize::Potion(potion)) => (vec![gems, Change::Potion(potion)], 0),
    }
}
