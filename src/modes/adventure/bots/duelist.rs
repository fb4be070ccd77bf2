//! How a simulated player chooses a card in a duel. It sees only the view.

use crate::duel::Side;
use crate::game::chance::Chance;
use crate::modes::adventure::cards::{
    Card, DuelView, Event, FADE, HABIT_PERCENT, Measure, Rule, Status, Table,
};

/// By region: the damage that a fair deck deals in a turn.
const PACE: [f64; 3] = [85.0, 125.0, 165.0];
/// The share of a foe's usual card that a turn costs her.
const TOLL: f64 = 0.28;
const FALLEN: f64 = -1500.0;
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
    let blows: Vec<u32> = view.foe.id.cards(view.foe.phase).map(|card| card.damage(0)).collect();
    let toll = TOLL * f64::from(blows.iter().sum::<u32>()) / blows.len() as f64;
    let (mut search, odds) = (Search { view, draws, toll, events: Vec::new() }, view.odds());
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
    toll: f64,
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
                let [own, foe] = table.fighters.map(|it| f64::from(it.hp + it.has(Status::Guard)));
                own - foe + [0.0, -FALLEN, FALLEN][table.winner().map_or(0, |it| it as usize + 1)]
            }
            Depth::Ahead if table.winner().is_some() => self.worth(table),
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
                *worth = odds * search.worth(&after);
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

    /// The HP that she can expect to come out of the duel with.
    fn worth(&self, table: &Table) -> f64 {
        let [annalyn, foe] = &table.fighters;
        let hp =
            f64::from(annalyn.hp + annalyn.max_hp + annalyn.has(Status::Rise) + 8 * table.gems);
        let hp = hp - f64::from(self.view.annalyn.max_hp);
        match table.winner() {
            Some(Side::Player) => return hp,
            Some(Side::Rival) => return FALLEN,
            None => {}
        }
        let (own, its) = (|it| f64::from(annalyn.has(it)), |it| f64::from(foe.has(it)));
        let region = self.view.foe.id.region.min(PACE.len() - 1);
        let has_dog = f64::from(u8::from(self.view.terms.dog));
        let left = f64::from(foe.hp) + its(Status::Guard) + its(Status::Rise);
        let pace = PACE[region] + own(Status::Might) + has_dog * own(Status::Fierce) * 0.7;
        let pace = pace + own(Status::Venom) * 2.5 + own(Status::Counter) * 0.3;
        let pace = (pace + own(Status::Thorns) * 0.6 - its(Status::Bulwark)).max(40.0);
        let rough = left / (pace + its(Status::Poison)) + 0.5;
        let lasting = |turns: f64| turns.min(rough);
        let fade = if self.view.terms.has(Rule::LastingPoison) { 0.1 } else { f64::from(FADE) };
        let in_store = fading(its(Status::Poison), fade, rough)
            - fading(its(Status::Mending), FADE.into(), rough)
            + pace * 0.4 * (lasting(its(Status::Exposed)) - lasting(own(Status::Weak)))
            + pace * 0.7 * (own(Status::Aim) - its(Status::Dodge))
            + pace * 0.25 * lasting(own(Status::Foresight) + its(Status::Stunned))
            + has_dog * f64::from(table.bite()) * 0.6 * lasting(own(Status::Frenzy))
            + 25.0 * own(Status::Combo)
            + 0.6 * ripeness(table);
        let turns = ((left - in_store) / pace).max(0.0) + 0.6;
        let toll = self.toll + 0.35 * its(Status::Might) + 0.8 * its(Status::Thorns);
        let eased = its(Status::Weak) + own(Status::Foresight) + 1.5 * its(Status::Stunned);
        let harm = toll * (turns + 0.4 * (own(Status::Exposed) + own(Status::Webbed)))
            + toll * 1.5 * (its(Status::Aim) - own(Status::Dodge).min(turns / 2.0))
            - toll * 0.45 * eased.min(turns);
        // Guard beyond the harm that she expects is worth less and less.
        let guard = own(Status::Guard) + own(Status::Bulwark) * turns;
        let spread = 1.3 * harm.max(1.0);
        let shielded = harm * guard / (guard * guard + spread * spread).sqrt() * 1.2;
        let ailing = fading(own(Status::Poison), FADE.into(), turns)
            - fading(own(Status::Mending), FADE.into(), turns);
        hp - harm + shielded.min(0.9 * harm) - ailing + 0.15 * toll * variety(table)
    }
}

/// The sum of an amount that drops by `fade` in each turn.
fn fading(amount: f64, fade: f64, turns: f64) -> f64 {
    let turns = turns.min(amount / fade);
    turns * (amount - fade * (turns - 1.0).max(0.0) / 2.0)
}

/// What the cards in her hand have gained by being held.
fn ripeness(table: &Table) -> f64 {
    let gained = table.hand.iter().flatten().flat_map(|held| {
        let growing = held.card.effects().filter(|effect| effect.per == Some(Measure::Held));
        growing.map(move |effect| effect.more.at(held.card.sharp) * held.turns)
    });
    gained.sum::<u32>().into()
}

/// How many throws her hand lacks, as a loss.
fn variety(table: &Table) -> f64 {
    let throws =
        table.hand.iter().flatten().fold(0_u8, |bits, it| bits | 1 << it.card.throw() as u8);
    f64::from(throws.count_ones()) - 3.0
}
