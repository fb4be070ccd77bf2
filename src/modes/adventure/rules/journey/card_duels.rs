//! The journey's card duels: how one begins, what it does to her pack, and what a win brings.

use super::rewards::Due;
use super::{Journey, Phase};
use crate::duel::Side;
use crate::game::chance::{Chance, Stream};
use crate::modes::adventure::rules::cards::{
    self, CardDuel, FoeId, Habit, Opening, Rank, Rarity, Status,
};
use crate::modes::adventure::rules::{
    Change, DeckWork, Ending, Event, Part, Place, Potion, Prize, Refusal, Stat,
};

/// Against a foe of no class, as against her own in the Arena.
const POINTS: u32 = 150;
const GUARDIAN_HEALING: u32 = 200;

/// What is remembered of a card duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meeting {
    pub foe: FoeId,
    pub turns: u32,
    pub hp_lost: u32,
    /// How often she has seen the foe keep to its habit, in the whole journey.
    times_seen: u32,
}

impl Journey {
    /// Every card duel begun, in order.
    pub fn meetings(&self) -> &[Meeting] {
        &self.meetings
    }

    /// The duel at this stop. It stays, once over, until she moves on.
    pub fn duel_view(&self) -> Option<cards::DuelView> {
        self.card_duel.as_ref().map(CardDuel::view)
    }

    pub fn foe_hp(&self, foe: FoeId) -> u32 {
        foe.hp + self.trail.rival_hp
    }

    /// A foe keeps one habit for the whole journey.
    fn habit_of(&self, foe: FoeId) -> Habit {
        let name = foe.look().bytes().fold(0_u64, |sum, byte| sum.rotate_left(8) ^ u64::from(byte));
        let chance = &mut Chance::at(self.map.luck.into(), Stream::Bots, name);
        Habit::ALL[chance.below(Habit::ALL.len() as u32) as usize]
    }

    pub(super) fn begin_card_duel(
        &mut self,
        foe: FoeId,
        foe_hp: u32,
        head_start: &[(Status, u32)],
    ) -> Vec<Event> {
        let (pack, met) = (&self.pack, self.meetings.iter().rfind(|it| it.foe == foe));
        let mut annalyn = cards::Fighter::new(pack.annalyn.hp(), pack.annalyn.max_hp());
        head_start.iter().for_each(|&(status, amount)| annalyn.set(status, amount));
        let times_seen = met.map_or(self.map.studied.contains(&foe).into(), |it| it.times_seen);
        let dog = self.night.as_ref().map_or(pack.dog, |night| night.dog());
        let (duel, events) = CardDuel::begin(Opening {
            class: pack.annalyn.class(),
            annalyn,
            deck: pack.deck.clone(),
            charms: pack.charms.iter().copied().filter(|charm| dog || !charm.needs_dog).collect(),
            gems: pack.gems,
            dog,
            foe,
            foe_hp,
            habit: self.habit_of(foe),
            times_seen,
            hardships: &self.trail.entry().foes,
            luck: self.chance(Stream::Rules, self.meetings.len()).seed(),
        });
        self.meetings.push(Meeting { foe, turns: 0, hp_lost: 0, times_seen });
        (self.card_duel, self.phase) = (Some(duel), Phase::CardDuel);
        self.follow_duel(events)
    }

    /// Begins this stop's duel afresh, against any foe and with any pack.
    #[cfg(test)]
    pub fn stage_duel(&mut self, foe: FoeId, change: impl FnOnce(&mut super::Pack)) {
        change(&mut self.pack);
        self.begin_card_duel(foe, foe.hp, &[]);
    }

    pub(super) fn play_card(&mut self, slot: usize) -> Result<Vec<Event>, Refusal> {
        let events = self.card_duel.as_mut().ok_or(Refusal::NotNow)?.play(slot);
        Ok(self.follow_duel(events.map_err(Refusal::Cards)?))
    }

    pub(super) fn drink_in_duel(&mut self, potion: Potion) -> Result<Vec<Event>, Refusal> {
        let events = self.card_duel.as_mut().ok_or(Refusal::NotNow)?.drink(potion);
        let events = events.map_err(Refusal::Cards)?;
        self.pack.take_from_belt(potion);
        Ok([vec![Event::Drank(potion)], self.follow_duel(events)].concat())
    }

    /// Brings her pack up to date with the duel, and the journey too if that has ended.
    fn follow_duel(&mut self, happened: Vec<cards::Event>) -> Vec<Event> {
        let (Some(duel), Some(meeting)) = (&self.card_duel, self.meetings.last_mut()) else {
            return Vec::new();
        };
        let (table, foe, mut dealt) = (*duel.table(), duel.foe(), 0);
        (meeting.turns, meeting.times_seen) = (table.turn - 1, duel.times_seen());
        for event in &happened {
            match *event {
                cards::Event::Hurt { side: Side::Player, damage, .. } => meeting.hp_lost += damage,
                cards::Event::Hurt { damage, .. } => dealt += damage,
                cards::Event::Rose { side: Side::Player, .. } => {
                    self.pack.charms.retain(|charm| !charm.breaks);
                }
                _ => {}
            }
        }
        let annalyn = table.fighter(Side::Player);
        self.pack.set_health(annalyn.hp, annalyn.max_hp);
        self.pack.gems = table.gems;
        self.note_blow(dealt);
        let mut events: Vec<Event> = happened.into_iter().map(Event::Cards).collect();
        events.extend(match (table.winner(), self.place()) {
            (None, _) | (_, None) => Vec::new(),
            (Some(winner), Some(Place::Camp)) => self.settle_camp_duel(winner == Side::Player),
            (Some(Side::Player), Some(place)) => self.take_card_spoils(foe, place),
            (Some(Side::Rival), _) => vec![self.end(Ending::Fallen)],
        });
        events
    }

    pub(super) fn points_for(&self, foe: FoeId) -> u32 {
        let points = foe.class.map_or(POINTS, |class| self.pack.annalyn.class().points_for(class));
        points * (foe.rank as u32 + 1)
    }

    /// What the foe at this stop hands over, and what she then chooses from.
    pub(super) fn card_purse(&self, step: usize, place: Place) -> (Vec<Change>, Vec<Due>) {
        let Place::Foe { foe, gems, prize } = place else { return Default::default() };
        let mut changes = vec![Change::Gems(gems.into())];
        let mut due = match foe.rank {
            Rank::Common if step == 0 => vec![Due::FirstCards, Due::FirstCharms],
            Rank::Common => vec![Due::Cards(Rarity::Common)],
            Rank::Elite => vec![Due::Cards(Rarity::Uncommon), Due::Charms(2)],
            Rank::Guardian | Rank::Kidnapper => {
                changes.push(Change::healing(GUARDIAN_HEALING.saturating_sub(self.trail.hunger)));
                vec![Due::Cards(Rarity::Rare), Due::Charms(3)]
            }
        };
        changes.extend(prize.map(|prize| match prize {
            Prize::Charm => Change::AnyCharm,
            Prize::Clue => Change::Clues(1),
            Prize::Potion(potion) => Change::Potion(potion),
        }));
        if foe.rank != Rank::Common {
            let cards = 0..self.pack.bonus(Stat::SharpenPerElite);
            due.extend(cards.map(|_| Due::Work(DeckWork::Sharpen)));
        }
        (changes, due)
    }

    fn take_card_spoils(&mut self, foe: FoeId, place: Place) -> Vec<Event> {
        let (changes, due) = self.card_purse(self.step(), place);
        let mut events = self.leave_with(&changes);
        events.extend(self.pack.use_bonus(Stat::CluesPerDuel, Change::Clues));
        events.extend(self.earn(Part::Duels, self.points_for(foe)));
        self.due.extend(due);
        self.note_win();
        events
    }
}
