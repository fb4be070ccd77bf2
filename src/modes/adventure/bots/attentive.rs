//! A player who reads rivals, weighs the road ahead, and knows when to leave a ruin.

use super::{Sight, foes, worth};
use crate::duel::rival::{Attentive, Cue};
use crate::duel::{Class, Duel, Side, Throw};
use crate::game::chance::Chance;
use crate::modes::adventure::rules::{
    Command, Foe, Journey, Knack, Pack, Phase, Place, Potion, Ware,
};
use crate::modes::cave::rules::{Hazard, Table};
use crate::modes::rescue::bots::careful;
use crate::modes::rescue::rules::{Action, Sleeper, View, solve};

#[derive(Clone)]
pub struct Traveller {
    enters_ruins: bool,
    reader: Attentive,
    /// The duel and the cue before the latest throw, to learn from.
    last_turn: Option<(Duel, Cue)>,
}

impl Traveller {
    pub fn new(enters_ruins: bool) -> Self {
        Self { enters_ruins, reader: Attentive::default(), last_turn: None }
    }

    pub fn choose(&mut self, sight: &Sight, chance: &mut Chance) -> Command {
        let journey = sight.journey;
        let pack = journey.pack();
        let can = |command| journey.check(command).is_ok();
        let drink =
            |wanted: &[Potion]| wanted.iter().copied().map(Command::Drink).find(|&it| can(it));
        if worth::missing_hp(pack) >= Potion::Tonic.healing()
            && let Some(tonic) = drink(&[Potion::Tonic])
        {
            return tonic;
        }
        match journey.phase() {
            Phase::Loot => {
                Command::Take(*journey.offer().iter().max_by_key(|charm| charm.price()).unwrap())
            }
            Phase::Map => {
                let lane = worth::best_lane(journey, self.enters_ruins);
                let place = journey.map().steps[journey.route().len()][lane].place;
                let boost = drink(&[Potion::Fury, Potion::Clarity]);
                boost.filter(|_| is_hard(pack, place)).unwrap_or(Command::Go(lane))
            }
            Phase::Trader => {
                let wares = journey.wares().iter().copied().filter(|&it| can(Command::Buy(it)));
                let wanted = wares.filter(|&ware| {
                    matches!(ware, Ware::Charm(_) | Ware::Potion(Potion::Tonic))
                        || worth::is_last_call(journey)
                });
                let dearest = wanted.max_by_key(|&ware| journey.price(ware));
                dearest.map_or(Command::Leave, Command::Buy)
            }
            Phase::Encounter(encounter) => {
                let options = encounter.options().iter().enumerate();
                let open = options.filter(|&(index, _)| can(Command::Pick(index)));
                let valued = open.map(|(index, choice)| (index, worth::of_choice(pack, choice)));
                Command::Pick(valued.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0)
            }
            Phase::Approach => {
                drink(&Potion::ALL).unwrap_or(Command::Approach { dog: wants_dog(journey) })
            }
            Phase::Duel => Command::Throw(self.throw(sight, chance)),
            Phase::Ruin => {
                let table = journey.ruins().last().unwrap().table();
                Command::Delve { leave: leaves(journey, table, sight.growl) }
            }
            Phase::Night => Command::Act(keep_watch(&journey.night().unwrap().view())),
            Phase::Over(_) => unreachable!("nothing is left to choose"),
        }
    }

    fn throw(&mut self, sight: &Sight, chance: &mut Chance) -> Throw {
        let fight = sight.journey.fights().last().unwrap();
        match (self.last_turn.replace((fight.duel.clone(), sight.cue)), fight.duel.history()) {
            (Some((before, cue)), [.., last]) => {
                self.reader.observe(&before, cue, last.of(Side::Rival));
            }
            _ => self.reader = Attentive::default(),
        }
        // A note on the screen spells out a guardian's habit.
        let spelt_out = match fight.foe {
            Foe::Guardian(guardian) => foes::habit(guardian, &fight.duel),
            _ => None,
        };
        match (sight.cue.hint(), spelt_out) {
            (Some(hint), _) if sight.journey.pack().knack(Knack::TrueHints) > 0 => hint.up(),
            (None, Some(habitual)) => habitual.up(),
            _ => self.reader.choose(&fight.duel, sight.cue, chance),
        }
    }
}

fn is_hard(pack: &Pack, place: Place) -> bool {
    let is_above = |class: Class| class.outranks(pack.annalyn.class());
    match place {
        Place::Duel { class, .. } => is_above(class),
        Place::Guardian(guardian) => !pack.annalyn.class().outranks(guardian.class()),
        _ => false,
    }
}

/// Sets what one more card may bring against what a collapse would take.
fn leaves(journey: &Journey, table: &Table, growl: Option<bool>) -> bool {
    let risk = match growl {
        Some(false) => return false,
        Some(true) => table.hazards_seen().count() as f64 / Hazard::ALL.len() as f64,
        None => table.collapse_chance(),
    };
    let (pack, damage) = (journey.pack(), journey.collapse_damage(journey.step()));
    if damage >= pack.annalyn.hp() {
        return risk > 0.0;
    }
    let inside = table.inside().len().max(1) as f64;
    let charm = f64::from(table.lost_on_path()) * 8.0;
    let at_hand = (f64::from(table.path() + table.lost_worth()) + charm) / inside.sqrt();
    let exposed = 1.0 - f64::from(pack.knack(Knack::Salvage)) / 100.0;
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
fn keep_watch(view: &View) -> Action {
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
