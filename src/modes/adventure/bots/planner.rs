//! The computer player of a journey with cards: it looks ahead in duels, and drafts for its deck.

use super::attentive::keep_watch;
use super::drafting;
use super::duelist::{Depth, best_slot};
use crate::game::chance::Chance;
use crate::modes::adventure::cards::{DuelView, Rank};
use crate::modes::adventure::rules::{Command, Pack, Phase, RUIN_PRIZES, Stat};
use crate::modes::adventure::view::View;
use crate::modes::cave::rules::{Choice, Table};

/// A reward whose best card is worth less than this is drawn again, if she has gems to spare.
const POOR_REWARD: f64 = 25.0;
/// In HP.
const ENOUGH_FOR_THE_KNIGHT: u32 = 900;

/// It needs nothing but a view.
pub fn choose(view: &View, depth: Depth, chance: &mut Chance) -> Option<Command> {
    let legal = view.legal();
    if let Some(&drink) = legal.iter().find(|&&command| wants_to_drink(view, command)) {
        return Some(drink);
    }
    match view.phase() {
        Phase::Map => drafting::best_lane(view).map(Command::Go),
        Phase::CardDuel => best_slot(view.duel.as_ref()?, depth, chance).map(Command::Play),
        Phase::Deck(work) => drafting::best_work(view, work).map(|best| Command::Choose(best.0)),
        Phase::Ruin if leaves(view, view.ruin()?.table()) => Some(Command::Delve(Choice::Leave)),
        Phase::Ruin => Some(Command::Delve(Choice::GoOn)),
        Phase::Night => Some(Command::Act(keep_watch(view.night.as_ref()?))),
        _ => {
            let scored = legal.iter().filter_map(|&it| Some((it, worth(view, it)?)));
            scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(command, _)| command)
        }
    }
}

/// In HP. Nothing for what it would never do.
fn worth(view: &View, command: Command) -> Option<f64> {
    let pack = view.pack();
    Some(match (view.phase(), command) {
        (_, Command::Card(kind)) => {
            drafting::of_card(pack, *view.cards().iter().find(|card| card.kind == kind)?)
        }
        (Phase::Reward, Command::Leave) => pack.bonus(Stat::GrowthPerSkip).into(),
        (_, Command::Reroll) if pack.gems > 3 && view.step() > 0 => POOR_REWARD,
        (_, Command::Take(charm)) => drafting::of_charm(view, charm),
        (_, Command::Buy(ware)) => drafting::of_ware(view, ware),
        (Phase::Encounter(it), Command::Pick(option)) => {
            drafting::of_choice(view, &it.options()[option])
        }
        (_, Command::Approach { dog }) => -f64::from(dog != wants_dog(pack)),
        (_, Command::Leave) => 0.0,
        _ => return None,
    })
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
    let is_hurt = pack.annalyn.hp() < ENOUGH_FOR_THE_KNIGHT;
    pack.dog && (pack.clues < Pack::MOST_CLUES || dog_cards > 1 || is_hurt)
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
