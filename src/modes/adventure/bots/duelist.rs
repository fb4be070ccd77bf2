//! How a simulated player chooses a card in a duel. It sees only the view.

use super::outlook::{FALLEN, Outlook};
use crate::game::chance::Chance;
use crate::modes::adventure::cards::{Card, DuelView, Event, HABIT_PERCENT, Table};

/// How many of the cards that she might draw it tries out.
const DRAWS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Plays the likeliest winner, whatever the cards say.
    #[cfg(test)]
    ThrowsOnly,
    /// The best swing of HP and guard in this turn alone.
    #[cfg(test)]
    ThisTurn,
    /// Plays this turn and the next, and weighs all that lasts beyond them.
    Ahead,
}

pub fn best_slot(view: &DuelView, depth: Depth, chance: &mut Chance) -> Option<usize> {
    let mut draws =
        if view.draw_pile.is_empty() { &view.discards } else { &view.draw_pile }.clone();
    chance.shuffle(&mut draws);
    draws.truncate(DRAWS);
    let mut search = Search { view, draws, outlook: Outlook::of(view), events: Vec::new() };
    let odds = view.odds();
    let mut worth = |slot: usize| {
        let cases = view.foe.shown.iter().zip(&odds).filter(|(_, odds)| **odds > 0);
        let weigh = |(&foe, &odds): (&Card, &u8)| {
            let after = search.after(&view.table, slot, foe);
            f64::from(odds) * search.judge(&after, slot, depth)
        };
        cases.map(weigh).sum::<f64>() + chance.unit() / 100.0
    };
    let slots = (0..view.hand.len()).filter(|&slot| view.hand[slot].playable);
    slots.map(|slot| (slot, worth(slot))).max_by(|a, b| a.1.total_cmp(&b.1)).map(|best| best.0)
}

struct Search<'a> {
    view: &'a DuelView,
    draws: Vec<Card>,
    outlook: Outlook<'a>,
    events: Vec<Event>,
}

impl Search<'_> {
    fn after(&mut self, table: &Table, slot: usize, foe: Card) -> Table {
        let mut after = *table;
        self.events.clear();
        after.play(&self.view.terms, slot, foe, &mut self.events);
        after
    }

    fn judge(&mut self, table: &Table, slot: usize, depth: Depth) -> f64 {
        match depth {
            #[cfg(test)]
            Depth::ThrowsOnly => table.last.map_or(0.0, |last| -f64::from(last.outcome as u8)),
            #[cfg(test)]
            Depth::ThisTurn => {
                use crate::modes::adventure::cards::Status;
                let [own, foe] = table.fighters.map(|it| f64::from(it.hp + it.has(Status::Guard)));
                own - foe + [0.0, -FALLEN, FALLEN][table.winner().map_or(0, |it| it as usize + 1)]
            }
            Depth::Ahead if table.winner().is_some() => self.outlook.worth(table),
            Depth::Ahead => self.next_turn(table, slot),
        }
    }

    /// The foe's next cards with their odds; a guess at them, if they are hidden or will change.
    fn next_cards(&self, table: &Table) -> Vec<(Card, f64)> {
        let foe = &self.view.foe;
        let mut cards = foe.next.clone();
        if cards.is_empty() || table.phase != foe.phase {
            cards = foe.id.cards(table.phase).filter(|card| !card.is_heavy()).collect();
            cards.rotate_left(table.turn as usize % 2);
        }
        cards.truncate(if table.is_foe_stunned() { 1 } else { 2 });
        let likely = foe.habit.and_then(|habit| habit.pick(&cards, table.last));
        let (even, usual) = (1.0 / cards.len() as f64, f64::from(HABIT_PERCENT) / 100.0);
        let odds = |place| likely.map_or(even, |it| if it == place { usual } else { 1.0 - usual });
        cards.iter().enumerate().map(|(place, &card)| (card, odds(place))).collect()
    }

    /// What her best card will be worth, on average over what she may draw into `emptied`.
    fn next_turn(&mut self, table: &Table, emptied: usize) -> f64 {
        let (cards, view) = (self.next_cards(table), self.view);
        let mut table = *table;
        let empty = (0..view.hand.len()).filter(|&slot| slot != emptied);
        for (slot, &card) in empty.zip(self.draws.iter().cycle().skip(1)) {
            if table.hand[slot].is_none() {
                table.deal(slot, card);
            }
        }
        let cases = |search: &mut Self, table: &Table, slot: usize| {
            let mut worths = [0.0; 2];
            for (worth, &(foe, odds)) in worths.iter_mut().zip(&cards) {
                let after = search.after(table, slot, foe);
                *worth = odds * search.outlook.worth(&after);
            }
            worths
        };
        // If she will know the foe's card, she has her best answer to each.
        let knows = table.knows_foes_card();
        let better = |one: [f64; 2], other: [f64; 2]| match knows {
            true => [one[0].max(other[0]), one[1].max(other[1])],
            false if one[0] + one[1] > other[0] + other[1] => one,
            false => other,
        };
        let kept = (0..Table::SLOTS).filter(|&slot| table.can_play(&view.terms, slot));
        let best_kept = kept.map(|slot| cases(self, &table, slot)).fold([FALLEN; 2], better);
        let mut sum = 0.0;
        for index in 0..self.draws.len().max(1) {
            let mut table = table;
            self.draws.get(index).into_iter().for_each(|&card| table.deal(emptied, card));
            let can_play = table.can_play(&view.terms, emptied);
            let drawn = if can_play { cases(self, &table, emptied) } else { best_kept };
            sum += better(best_kept, drawn).iter().sum::<f64>();
        }
        sum / self.draws.len().max(1) as f64
    }
}
