//! Who steps up for each duel of a run. `met` is always the rival of each duel so far.

use super::level::Prey;
use super::rules::DUELS;
use crate::duel::Class;
use crate::duel::rival::{CHAMPION_RANK, Rival};
use crate::game::chance::Chance;

/// The lowest and highest rank wanted for each duel before the champion's.
const RANKS: [(u8, u8); DUELS - 1] =
    [(1, 1), (1, 2), (2, 2), (2, 3), (3, 4), (3, 4), (4, 5), (4, 5), (5, 5)];

fn ranks(duel: usize) -> (u8, u8) {
    RANKS.get(duel).copied().unwrap_or((CHAMPION_RANK, CHAMPION_RANK))
}

fn draw_rank(duel: usize, chance: &mut Chance) -> u8 {
    let (lowest, highest) = ranks(duel);
    chance.between(lowest.into(), highest.into()) as u8
}

fn fits(rival: &Rival, class: Class, rank: u8) -> bool {
    rival.class == class && rival.is_champion() == (rank == CHAMPION_RANK)
}

/// A face for a duel whose file names none.
pub fn typical(roster: &'static [Rival], class: Class, duel: usize) -> &'static Rival {
    let typical = Rival::of(class, ranks(duel).1);
    roster.iter().find(|rival| rival.id == typical.id && rival.class == class).unwrap_or(typical)
}

/// The first ruleset's two rivals of any two classes, or Classic's one.
pub fn of_any_class(
    roster: &'static [Rival],
    met: &[&'static Rival],
    classic: bool,
    chance: &mut Chance,
) -> Vec<&'static Rival> {
    let mut classes = Class::ALL;
    chance.shuffle(&mut classes);
    let mut fresh = |class| {
        let rank = draw_rank(met.len(), chance);
        let unmet = roster.iter().filter(|rival| fits(rival, class, rank) && !met.contains(rival));
        unmet.min_by_key(|rival| rival.rank.abs_diff(rank))
    };
    if classic {
        // Every class stays equally likely, even if that takes a second meeting.
        return vec![fresh(classes[0]).unwrap_or_else(|| typical(roster, classes[0], met.len()))];
    }
    classes.into_iter().filter_map(fresh).take(2).collect()
}

/// For how many more duels the class that `player` outranks keeps away.
pub fn prey_away(player: Class, prey: Prey, met: &[&Rival]) -> usize {
    match met.iter().rev().position(|rival| rival.class == player.prey()) {
        Some(duels_since) => prey.rest.saturating_sub(duels_since),
        None => prey.from.saturating_sub(met.len() + 1),
    }
}

/// The class that `player` outranks whenever it is not away, and one or both of the others.
/// Once a class has no new face left, a beaten rival comes back.
pub fn by_class(
    roster: &'static [Rival],
    met: &[&'static Rival],
    player: Class,
    prey: Prey,
    chance: &mut Chance,
) -> Vec<&'static Rival> {
    let mut classes = [player, player.prey().prey()];
    if prey_away(player, prey, met) == 0 {
        classes[chance.below(2) as usize] = player.prey();
    }
    chance.shuffle(&mut classes);
    let best = |class| {
        let rank = draw_rank(met.len(), chance);
        let mut rivals: Vec<_> = roster.iter().filter(|rival| fits(rival, class, rank)).collect();
        chance.shuffle(&mut rivals);
        rivals.into_iter().min_by_key(|rival| {
            let meetings = met.iter().filter(|it| *it == rival).count();
            (meetings, met.last() == Some(rival), rival.rank.abs_diff(rank))
        })
    };
    classes.into_iter().filter_map(best).collect()
}
