//! A player who reads rivals, weighs the road ahead, and knows when to leave a ruin.

use super::{foes, worth};
use crate::duel::rival::Attentive;
use crate::duel::{Class, Duel, Side, Throw};
use crate::game::chance::Chance;
use crate::modes::adventure::rules::{
    Command, Fight, Foe, Journey, Pack, Phase, Place, Potion, Stat, Ware,
};
use crate::modes::adventure::view::View;
use crate::modes::cave::rules::{Choice, Table};
use crate::modes::rescue::bots::careful;
use crate::modes::rescue::rules::{self as rescue, Action, Sleeper, solve};

/// It needs nothing but a view. Kept from move to move, it only has less to catch up on.
#[derive(Clone)]
pub struct Traveller {
    enters_ruins: bool,
    reader: Attentive,
    /// How many duels had begun, and how many turns of the last the reader has seen.
    read: (usize, usize),
}

impl Traveller {
    pub fn new(enters_ruins: bool) -> Self {
        Self { enters_ruins, reader: Attentive::default(), read: (0, 0) }
    }

    pub fn choose(&mut self, view: &View, chance: &mut Chance) -> Option<Command> {
        let (journey, pack): (&Journey, _) = (view, view.pack());
        let can = |command| journey.check(command).is_ok();
        let drink = |wanted: &dyn Fn(&Potion) -> bool| {
            let potions = Potion::all(journey.ruleset()).into_iter().filter(wanted);
            potions.map(Command::Drink).find(|&it| can(it))
        };
        let mends = |potion: &Potion| (1..=worth::missing_hp(pack)).contains(&potion.healing);
        if let Some(tonic) = drink(&mends) {
            return Some(tonic);
        }
        Some(match journey.phase() {
            Phase::Loot => Command::Take(*journey.offer().iter().max_by_key(|charm| charm.price)?),
            Phase::Map => {
                let lane = worth::best_lane(journey, self.enters_ruins);
                let place = journey.map().steps[journey.route().len()].get(lane)?.place;
                let boost = drink(&|potion| potion.lasts());
                boost.filter(|_| is_hard(pack, place)).unwrap_or(Command::Go(lane))
            }
            Phase::Trader => {
                let wares = journey.wares().iter().copied().filter(|&it| can(Command::Buy(it)));
                let wanted = wares.filter(|&ware| {
                    !matches!(ware, Ware::Potion(it) if it.lasts()) || worth::is_last_call(journey)
                });
                let dearest = wanted.max_by_key(|&ware| journey.price(ware));
                dearest.map_or(Command::Leave, Command::Buy)
            }
            Phase::Encounter(encounter) => {
                let options = encounter.options().iter().enumerate();
                let open = options.filter(|&(index, _)| can(Command::Pick(index)));
                let valued = open.map(|(index, choice)| (index, worth::of_choice(pack, choice)));
                Command::Pick(valued.max_by(|a, b| a.1.total_cmp(&b.1))?.0)
            }
            Phase::Approach => {
                drink(&|_| true).unwrap_or(Command::Approach { dog: wants_dog(journey) })
            }
            Phase::Duel => Command::Throw(self.throw(view, journey.fights().last()?, chance)),
            Phase::Ruin if leaves(view, journey.ruin()?.table()) => Command::Delve(Choice::Leave),
            Phase::Ruin => Command::Delve(Choice::GoOn),
            Phase::Night => Command::Act(keep_watch(view.night.as_ref()?)),
            Phase::CardDuel | Phase::Reward | Phase::Deck(_) | Phase::Over(_) => return None,
        })
    }

    fn throw(&mut self, view: &View, fight: &Fight, chance: &mut Chance) -> Throw {
        self.catch_up(view.fights().len(), fight);
        // A note on the screen spells out a guardian's habit.
        let spelt_out = match fight.foe {
            Foe::Guardian(guardian) => foes::habit(guardian, &fight.duel),
            _ => None,
        };
        match (view.cue.hint(), spelt_out) {
            (Some(hint), _) if view.pack().bonus(Stat::TrueHints) > 0 => hint.up(),
            (None, Some(habitual)) => habitual.up(),
            _ => self.reader.choose(&fight.duel, view.cue, chance),
        }
    }

    /// Shows the reader each turn that it has missed, with the duel as it stood before that turn.
    fn catch_up(&mut self, number: usize, fight: &Fight) {
        if self.read.0 != number {
            (self.reader, self.read) = (Attentive::default(), (number, 0));
        }
        let mut duel =
            Duel::new(*fight.duel.fighter(Side::Player), *fight.duel.fighter(Side::Rival));
        for (turn, (&throws, &(fighters, cue))) in
            fight.duel.history().iter().zip(&fight.seen).enumerate()
        {
            Side::BOTH
                .into_iter()
                .zip(fighters)
                .for_each(|(side, it)| *duel.fighter_mut(side) = it);
            if turn >= self.read.1 {
                self.reader.observe(&duel, cue, throws.of(Side::Rival));
            }
            if duel.play(throws, 99).is_err() {
                break;
            }
        }
        self.read.1 = fight.seen.len();
    }
}

fn is_hard(pack: &Pack, place: Place) -> bool {
    let is_above = |class: Class| class.outranks(pack.annalyn.class());
    match place {
        Place::Duel { class, .. } => is_above(class),
        Place::Guardian(guardian) => !pack.annalyn.class().outranks(guardian.class),
        _ => false,
    }
}

/// Sets what one more card may bring against what a collapse would take.
fn leaves(journey: &View, table: &Table) -> bool {
    let risk = journey.collapse_chance();
    let (pack, damage) = (journey.pack(), journey.collapse_damage(journey.step()));
    if damage >= pack.annalyn.hp() {
        return risk > 0.0;
    }
    let inside = table.inside().len().max(1) as f64;
    let charm = f64::from(table.lost_on_path()) * 8.0;
    let at_hand = (f64::from(table.path() + table.lost_worth()) + charm) / inside.sqrt();
    let exposed = 1.0 - f64::from(pack.bonus(Stat::Salvage)) / 100.0;
    // The best haul wins a charm, which a good one stands to lose.
    let stake = 1.5 * f64::from(table.haul()) * exposed + at_hand + f64::from(damage) / 35.0;
    risk * stake > 1.0 + 4.0 / inside
}

/// With the dog she must beat the archer; alone she must know enough of the night.
fn wants_dog(journey: &Journey) -> bool {
    let (pack, terms) = (journey.pack(), journey.night_terms());
    let helps = terms.spies + terms.signals / 2 - 1;
    let needed = match pack.annalyn.class() {
        Class::Warrior => 1000,
        Class::Archer => 600,
        Class::Mage => 300,
    };
    pack.dog && pack.clues as usize + 2 * helps < 4 && pack.annalyn.hp() >= needed
}

/// Careful, until stealth looks hopeless or dawn is near: then she falls on the knight.
pub(super) fn keep_watch(view: &rescue::View) -> Action {
    let night = view.night();
    let quiet = careful(view);
    let hopeless = || solve(&view.suppose(|_, sleeper| sleeper == Sleeper::Prisoner)).is_none();
    let desperate = night.uses_left(Action::SignalPrisoner) == Some(0)
        && night.forced(night.watch() + 1, Sleeper::Prisoner).is_none();
    let attacks = quiet != Action::FreePrisoner
        && night.check(Action::FastAttack).is_ok()
        && solve(night).is_none()
        && (desperate || hopeless());
    if attacks { Action::FastAttack } else { quiet }
}
