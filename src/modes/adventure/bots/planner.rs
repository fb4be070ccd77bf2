//! The computer player of a journey with cards: it looks ahead in duels, and drafts for its deck.

use super::attentive::keep_watch;
use super::drafting;
use super::duelist::{Depth, best_slot};
use crate::game::chance::Chance;
use crate::modes::adventure::cards::{DuelView, Rank};
use crate::modes::adventure::rules::{Command, Pack, Phase, RUIN_PRIZES, Stat, Ware};
use crate::modes::adventure::view::View;
use crate::modes::cave::rules::{Choice, Table};

/// It needs nothing but a view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Planner {
    pub depth: Depth,
    /// Otherwise it takes any card of a reward, buys none, and works on any card of its deck.
    pub drafts: bool,
}

fn best(scored: impl Iterator<Item = (Command, f64)>) -> Option<(Command, f64)> {
    scored.max_by(|a, b| a.1.total_cmp(&b.1))
}

impl Planner {
    pub const BEST: Self = Self { depth: Depth::Ahead, drafts: true };

    pub fn choose(self, view: &View, chance: &mut Chance) -> Option<Command> {
        let (pack, legal) = (view.pack(), view.legal());
        if let Some(&drink) = legal.iter().find(|&&command| wants_to_drink(view, command)) {
            return Some(drink);
        }
        let worth = |command: Command, chance: &mut Chance| match (view.phase(), command) {
            (_, Command::Card(_) | Command::Choose(_)) if !self.drafts => Some(1.0 + chance.unit()),
            (_, Command::Card(kind)) => {
                let card = view.cards().iter().find(|card| card.kind == kind)?;
                Some(drafting::of_card(pack, *card))
            }
            (Phase::Reward, Command::Leave) if self.drafts => {
                Some(pack.bonus(Stat::GrowthPerSkip).into())
            }
            (_, Command::Reroll) if self.drafts && pack.gems > 6 => Some(45.0),
            (Phase::Deck(work), Command::Choose(place)) => {
                drafting::best_work(view, work).filter(|best| best.0 == place).map(|_| 1.0)
            }
            (_, Command::Take(charm)) => {
                Some(drafting::of_charm(view, charm) + 60.0 * chance.unit())
            }
            (_, Command::Buy(Ware::Card(_))) if !self.drafts => Some(60.0 * (chance.unit() - 0.7)),
            (_, Command::Buy(ware)) => Some(drafting::of_ware(view, ware)),
            (Phase::Encounter(it), Command::Pick(option)) => {
                Some(drafting::of_choice(view, &it.options()[option]))
            }
            (_, Command::Approach { dog }) => Some(if dog == wants_dog(pack) { 0.0 } else { -1.0 }),
            (_, Command::Leave) => Some(0.0),
            _ => None,
        };
        match view.phase() {
            Phase::Map => drafting::best_lane(view).map(Command::Go),
            Phase::CardDuel => {
                best_slot(view.duel.as_ref()?, self.depth, chance).map(Command::Play)
            }
            Phase::Ruin if leaves(view, view.ruin()?.table()) => {
                Some(Command::Delve(Choice::Leave))
            }
            Phase::Ruin => Some(Command::Delve(Choice::GoOn)),
            Phase::Night => Some(Command::Act(keep_watch(view.night.as_ref()?))),
            _ => {
                let scored = legal.iter().filter_map(|&it| Some((it, worth(it, chance)?)));
                best(scored).map(|(command, _)| command)
            }
        }
    }
}

/// It heals when none is wasted, and keeps the rest for hard duels and bad moments.
fn wants_to_drink(view: &View, command: Command) -> bool {
    let Command::Drink(potion) = command else { return false };
    let (pack, duel) =
        (view.pack(), view.duel.as_ref().filter(|_| view.phase() == Phase::CardDuel));
    let (hp, missing) = (pack.annalyn.hp(), pack.annalyn.max_hp() - pack.annalyn.hp());
    let is_full = pack.potions.len() == Pack::MOST_POTIONS;
    let is_time = |duel: &DuelView| match duel.foe.id.rank {
        Rank::Kidnapper => view.night().is_some_and(|night| night.is_rescued()) || hp < 400,
        Rank::Guardian => is_full || hp < 450,
        Rank::Elite | Rank::Common => is_full && duel.turn == 1 || hp < 250,
    };
    match potion.healing {
        0 => duel.is_some_and(|duel| is_time(duel) && duel.foe.fighter.hp > 200),
        healing => missing >= healing && (is_full || duel.is_some() && hp < 450),
    }
}

/// Alone she must know much of the night, and do without the dog's cards.
fn wants_dog(pack: &Pack) -> bool {
    let dog_cards = pack.deck.iter().filter(|card| card.needs_dog()).count();
    pack.dog && (pack.clues < Pack::MOST_CLUES || dog_cards > 1)
}

/// Sets what one more card may bring against what a collapse would take, in gems.
fn leaves(view: &View, table: &Table) -> bool {
    let (risk, damage) = (view.collapse_chance(), view.collapse_damage(view.step()));
    if damage >= view.pack().annalyn.hp() {
        return risk > 0.0;
    }
    let inside = table.inside().len().max(1) as f64;
    let at_hand = f64::from(table.path() + u32::from(table.lost_on_path()) * 14) / inside.sqrt();
    let prize = view.ruin_prize().map_or(0.0, |_| 8.0);
    let harm = if damage > 0 { 10.0 + f64::from(damage) / 15.0 } else { 0.0 };
    let stake = 1.4 * f64::from(table.haul()) + at_hand + prize + harm;
    let nears_prize = RUIN_PRIZES.iter().any(|&(depth, _)| depth == view.depth() + 1);
    risk * stake > 1.0 + 4.0 / inside + 5.0 * f64::from(u8::from(nears_prize))
}
