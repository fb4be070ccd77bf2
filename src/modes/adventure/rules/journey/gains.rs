//! What the stops have in common: handing over what she has found, and scoring it.

use super::rewards::Due;
use super::{Journey, Phase};
use crate::modes::adventure::rules::score::{
    HP_PER_POINT, POINTS_PER_GEM_LEFT, POINTS_PER_POTION_LEFT,
};
use crate::modes::adventure::rules::{Change, Charm, Ending, Event, Pack, Part, Region};

/// With cards, what she gets for a potion that her belt has no room for.
const GEMS_FOR_A_POTION: i32 = 2;

impl Journey {
    /// Ends a stop with these changes.
    pub(in crate::modes::adventure::rules) fn leave_with(
        &mut self,
        changes: &[Change],
    ) -> Vec<Event> {
        (self.phase, self.offer, self.wares) = (Phase::Map, Vec::new(), Vec::new());
        self.cards.clear();
        changes.iter().flat_map(|&change| self.apply(change)).collect()
    }

    pub(super) fn apply(&mut self, change: Change) -> Vec<Event> {
        match change {
            Change::AnyCharm => {
                let drawn = self.draw_charms(1).pop();
                drawn.map_or_else(Vec::new, |charm| self.apply(Change::Charm(charm)))
            }
            Change::Charm(charm) => {
                self.map.charms.retain(|&left| left != charm);
                self.pack.apply(change)
            }
            Change::Potion(potion) if self.has_cards() => {
                let has_room = self.pack.potions.len() < Pack::MOST_POTIONS;
                let kept = potion.under(self.ruleset).filter(|_| has_room);
                self.pack.apply(kept.map_or(Change::Gems(GEMS_FOR_A_POTION), Change::Potion))
            }
            Change::Offer(rarity) => self.put_off(Due::Cards(rarity)),
            Change::Work(work) => self.put_off(Due::Work(work)),
            Change::Card(card) => {
                let displaced = self.pack.displaced_by(card).map(Change::Removed);
                [change].into_iter().chain(displaced).flat_map(|it| self.pack.apply(it)).collect()
            }
            Change::Removed(_) => {
                self.note_removal();
                self.pack.apply(change)
            }
            _ => self.pack.apply(change),
        }
    }

    fn put_off(&mut self, due: Due) -> Vec<Event> {
        self.due.push(due);
        Vec::new()
    }

    /// The next charms of use to her. They go to the bottom of the deck until she takes one.
    pub(super) fn draw_charms(&mut self, count: usize) -> Vec<Charm> {
        let (ahead, class) = (Region::of(self.route.len()), self.pack.annalyn.class());
        let is_useful =
            |it: &&Charm| (self.pack.dog || !it.needs_dog) && it.is_found_in(ahead, class);
        let useful = self.map.charms.iter().filter(is_useful);
        let drawn: Vec<Charm> = useful.copied().take(count).collect();
        self.map.charms.sort_by_key(|charm| drawn.contains(charm));
        drawn
    }

    pub(in crate::modes::adventure::rules) fn offer_charms(&mut self, count: usize) {
        self.offer = self.draw_charms(count);
        if !self.offer.is_empty() {
            self.phase = Phase::Loot;
        }
    }

    pub(super) fn earn(&mut self, part: Part, points: u32) -> Option<Event> {
        self.score.add(part, points);
        (points > 0).then_some(Event::Changed(Change::Points(points)))
    }

    pub(super) fn end(&mut self, ending: Ending) -> Event {
        self.phase = Phase::Over(ending);
        self.score.add(Part::Rescue, ending.points());
        if ending.is_won() {
            self.score.add(Part::Health, self.pack.annalyn.hp() / HP_PER_POINT);
        }
        if self.has_cards() {
            let gems = self.pack.gems.saturating_mul(POINTS_PER_GEM_LEFT);
            self.score.add(Part::Leftovers, gems);
            self.score
                .add(Part::Leftovers, self.pack.potions.len() as u32 * POINTS_PER_POTION_LEFT);
        }
        self.note_ending(ending);
        Event::Ended(ending)
    }
}
