//! A ruin: one cycle of the cave, and what she brings out of it.

use super::Journey;
use crate::game::{MAX_SEATS, Seats};
use crate::modes::adventure::rules::cards::{self, CardId, Rarity};
use crate::modes::adventure::rules::score::POINTS_PER_GEM;
use crate::modes::adventure::rules::{
    ANNALYN_SEAT, Change, Ending, Event, Feat, Part, Refusal, Region, Stat,
};
use crate::modes::cave::rules::{self as cave, Advanced, Card, Effect, Hazard, Rules};

pub const RUIN_RULES: Rules =
    Rules::Endless(Advanced { five_cycles: false, five_hazards: true, lost_treasure: true });
/// Max HP for each gem that she brings out, so that a ruin pays even with no trader ahead.
pub const GROWTH_PER_GEM: u32 = 10;
/// With cards: how many of a ruin's she must stay for, and what she then finds on coming out.
pub const RUIN_PRIZES: [(usize, Rarity); 2] = [(3, Rarity::Common), (6, Rarity::Rare)];
/// By region.
const COLLAPSE_DAMAGE: [u32; 3] = [100, 150, 200];

impl Journey {
    /// What a collapse at this step would cost her, as she is now.
    pub fn collapse_damage(&self, step: usize) -> u32 {
        let exposed = 100_u32.saturating_sub(self.pack.bonus(Stat::Shelter));
        COLLAPSE_DAMAGE[Region::of(step) as usize] * exposed / 100
    }

    /// How many of the ruin's cards she has stayed for.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// What she would find on coming out now.
    pub fn ruin_prize(&self) -> Option<Rarity> {
        let reached = RUIN_PRIZES.into_iter().rfind(|&(depth, _)| self.depth >= depth);
        reached.filter(|_| self.has_cards()).map(|(_, rarity)| rarity)
    }

    /// What a collapse by this hazard would add to her deck.
    pub fn collapse_curse(&self, hazard: Hazard) -> Option<cards::Card> {
        let mut cards = CardId::all(self.ruleset).into_iter();
        let curse = cards.find(|card| card.hazard == Some(hazard.id()));
        curse.filter(|_| self.pack.bonus(Stat::Shelter) < 100).map(cards::Card::from)
    }

    /// The max HP for each gem that she brings out, before her charms.
    pub fn growth_per_gem(&self) -> u32 {
        if self.has_cards() { 0 } else { GROWTH_PER_GEM }
    }

    pub fn is_choosing_in_ruin(&self, seat: usize) -> bool {
        let table = self.ruin().map(cave::History::table);
        table.is_some_and(|it| it.phase() == cave::Phase::ChoicesDue && it.inside().contains(seat))
    }

    pub(super) fn delve(
        &mut self,
        leave: &[usize],
        card: Option<Card>,
    ) -> Result<Vec<Event>, Refusal> {
        // A set of seats has no room for such a seat, and would drop it without a word.
        if let Some(&seat) = leave.iter().find(|&&seat| seat >= MAX_SEATS) {
            return Err(Refusal::Ruin(cave::Refusal::NotInside(seat)));
        }
        let leavers: Seats = leave.iter().copied().collect();
        let ruin = self.ruins.last_mut().ok_or(Refusal::NotNow)?;
        let reveals = ruin.table().phase() == cave::Phase::ChoicesDue || !leavers.is_empty();
        // A trial on a copy of the table, as either half of the move may be refused.
        let mut table = *ruin.table();
        if reveals {
            table.reveal(leavers).map_err(Refusal::Ruin)?;
        }
        match card {
            Some(card) => drop(table.draw(card).map_err(Refusal::Ruin)?),
            None if table.is_over() => {}
            None => return Err(Refusal::Ruin(cave::Refusal::CardDue)),
        }
        if reveals {
            ruin.reveal(leavers).map_err(Refusal::Ruin)?;
        }
        let was_inside = ruin.table().inside().contains(ANNALYN_SEAT);
        let effect = card.map(|card| ruin.draw(card)).transpose().map_err(Refusal::Ruin)?;
        let others = (0..table.seats()).filter(|&seat| seat != ANNALYN_SEAT);
        let to_beat = others.map(|seat| table.banked(seat)).max().unwrap_or(0);
        self.depth += usize::from(was_inside && card.is_some());
        Ok(match (effect, card) {
            (Some(Effect::Collapsed { lost_each, .. }), Some(Card::Hazard(hazard)))
                if was_inside =>
            {
                self.be_caught(hazard, lost_each, to_beat)
            }
            _ if table.is_over() => {
                let banked = table.banked(ANNALYN_SEAT);
                let wins_charm = banked > to_beat || table.lost_taken(ANNALYN_SEAT) > 0;
                self.note(Feat::Delver, self.ruin_prize() == Some(Rarity::Rare));
                let mut found = vec![share(banked, 100)];
                found.extend(self.ruin_prize().map(Change::Offer));
                [self.leave_with(&found), self.count_out(banked, wins_charm)].concat()
            }
            _ => Vec::new(),
        })
    }

    /// What she salvages counts as banked.
    fn be_caught(&mut self, hazard: Hazard, haul: u32, to_beat: u32) -> Vec<Event> {
        let (full, damage) =
            (COLLAPSE_DAMAGE[self.region() as usize], self.collapse_damage(self.step()));
        let mut events = self.leave_with(&[]);
        events.extend(self.pack.pay(Change::Hp, full, damage, Stat::Shelter));
        if self.pack.annalyn.is_down() {
            events.push(self.end(Ending::Buried));
        } else {
            if let Some(curse) = self.collapse_curse(hazard) {
                events.extend(self.apply(Change::Card(curse)));
            }
            let gems = self.pack.gems;
            events.extend(self.pack.use_bonus(Stat::Salvage, |percent| share(haul, percent)));
            let salvaged = self.pack.gems - gems;
            events.extend(self.count_out(salvaged, salvaged > to_beat));
        }
        events
    }

    /// What follows from the gems that she has banked.
    fn count_out(&mut self, banked: u32, wins_charm: bool) -> Vec<Event> {
        let gems = self.pack.gems;
        let mut events = self.pack.use_bonus(Stat::Yield, |percent| share(banked, percent));
        let brought_out = banked.saturating_add(self.pack.gems - gems);
        let growth = |each: u32| Change::growth(each.saturating_mul(brought_out));
        events.extend(self.apply(growth(self.growth_per_gem())));
        events.extend(self.pack.use_bonus(Stat::GrowthPerGem, growth));
        if wins_charm {
            events.extend(self.apply(Change::AnyCharm));
        }
        events.extend(self.earn(Part::Treasure, banked.saturating_mul(POINTS_PER_GEM)));
        events
    }
}

/// Rounded up.
fn share(gems: u32, percent: u32) -> Change {
    Change::Gems(signed((u64::from(gems) * u64::from(percent)).div_ceil(100)))
}

fn signed(amount: u64) -> i32 {
    amount.try_into().unwrap_or(i32::MAX)
}
