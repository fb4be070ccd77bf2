//! How each foe settles on a throw. Charms then change only what it lets slip.

use crate::duel::rival::{Bluff, Cue, Difficulty, HINT_WORDINGS, Line, Mind, Plan, Tell};
use crate::duel::{Duel, Side, Throw};
use crate::game::chance::Chance;
use crate::modes::adventure::cast::rival_of;
use crate::modes::adventure::rules::{Fight, Foe, Guardian, GuardianHabit, Pack, Stat};
use crate::modes::cave::bots::Strength;
use crate::modes::cave::cast::computer_explorer;
use crate::modes::cave::setup::Explorer;

/// How often a guardian keeps to its habit, and how often it hints, in percent.
const GUARDIAN: (u8, u8) = (45, 25);
const WARY_GUARDIAN: (u8, u8) = (35, 15);
/// From this rank up, a rival is wary on every trail.
const WARY_RANK: u8 = 3;
/// How many turns each of a guardian's phases lasts.
const PHASE: usize = 3;

/// Who sits at this seat of every ruin, beside Annalyn.
pub fn explorer(seat: usize) -> Explorer {
    computer_explorer(seat, Strength::Novice)
}

/// What her charms and potions do to a foe's tongue.
#[derive(Clone, Copy, Debug, Default)]
pub struct Candour {
    pub honest: bool,
    /// The percentage of turns without a hint that get one.
    pub chatter: u8,
}

impl Candour {
    pub fn before(pack: &Pack) -> Self {
        let chatter = pack.bonus(Stat::Chatter).min(100) as u8;
        Self { honest: pack.bonus(Stat::TrueHints) > 0, chatter }
    }
}

/// The throw that a guardian's habit calls for, if it calls for one.
pub(super) fn habit(guardian: Guardian, duel: &Duel) -> Option<Throw> {
    match guardian.habit {
        GuardianHabit::Thirds => {
            let foe = duel.fighter(Side::Rival);
            Throw::ALL.get(((foe.max_hp() - foe.hp()) * 3 / foe.max_hp()) as usize).copied()
        }
        GuardianHabit::BeatsFavourite => {
            let hers = duel.history().iter().map(|throws| throws.of(Side::Player));
            let times = Throw::ALL.map(|throw| hers.clone().filter(|&it| it == throw).count());
            hers.max_by_key(|&throw| times[throw as usize]).map(Throw::up)
        }
        GuardianHabit::Phases => Some(Throw::Paper.stepped(2 * (duel.history().len() / PHASE))),
    }
}

/// Fixes the foe's next throw.
pub fn commit(fight: &Fight, wary: bool, candour: Candour, chance: &mut Chance) -> Plan {
    let (duel, rival) = (&fight.duel, rival_of(fight.foe));
    let tell = if candour.honest { Tell::Honest } else { rival.tell };
    let plan = if let Foe::Guardian(guardian) = fight.foe {
        let (steadiness, talk) = if wary { WARY_GUARDIAN } else { GUARDIAN };
        let habitual = habit(guardian, duel).filter(|_| chance.percent(steadiness));
        let throw = habitual.unwrap_or_else(|| Throw::random(chance));
        let cue = Cue { line: remark(duel, chance), taunt: false };
        perhaps_hint(Plan { throw, cue }, talk, tell, duel, chance)
    } else {
        let wary = wary || rival.rank >= WARY_RANK;
        let mind = Mind::new(rival, if wary { Difficulty::Hard } else { Difficulty::Normal });
        if candour.honest { mind.honest() } else { mind }.commit(duel, chance)
    };
    perhaps_hint(plan, candour.chatter, tell, duel, chance)
}

fn remark(duel: &Duel, chance: &mut Chance) -> Option<Line> {
    let Some(last) = duel.history().last() else { return Some(Line::Greeting) };
    let winner = last.winner().filter(|_| chance.percent(35))?;
    Some(if winner == Side::Rival { Line::Gloat } else { Line::Ouch })
}

fn perhaps_hint(plan: Plan, percent: u8, tell: Tell, duel: &Duel, chance: &mut Chance) -> Plan {
    if plan.cue.hint().is_some() || !chance.percent(percent) {
        return plan;
    }
    let taunt = plan.cue.taunt || tell == Tell::Bluffs(Bluff::WhenTaunting) && chance.percent(50);
    let throw = if tell.is_bluffing(duel, taunt) { plan.throw.up() } else { plan.throw };
    let wording = chance.below(HINT_WORDINGS.into()) as u8;
    Plan { cue: Cue { line: Some(Line::Hint { throw, wording }), taunt }, ..plan }
}
