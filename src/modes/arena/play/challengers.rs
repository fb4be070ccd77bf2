//! Who steps up for each duel of a run.

use crate::duel::Class;
use crate::duel::rival::{CHAMPION_RANK, RIVALS, Rival};
use crate::game::chance::Chance;
use crate::modes::arena::rules::DUELS;

/// The lowest and highest rank wanted for each duel.
const RANKS: [(u8, u8); DUELS] = [
    (1, 1),
    (1, 2),
    (2, 2),
    (2, 3),
    (3, 4),
    (3, 4),
    (4, 5),
    (4, 5),
    (5, 5),
    (CHAMPION_RANK, CHAMPION_RANK),
];

fn ranks(duel: usize) -> (u8, u8) {
    RANKS[duel.min(DUELS - 1)]
}

/// A face for a duel whose file names none.
pub fn typical(class: Class, duel: usize) -> &'static Rival {
    Rival::of(class, ranks(duel).1)
}

/// Two rivals of different classes who are not among those `met`, or Classic's one.
pub fn draw(met: &[&'static Rival], classic: bool, chance: &mut Chance) -> Vec<&'static Rival> {
    let mut classes = Class::ALL;
    chance.shuffle(&mut classes);
    let (lowest, highest) = ranks(met.len());
    let mut fresh = |class| {
        let rank = chance.between(lowest.into(), highest.into()) as u8;
        let fits = |rival: &&Rival| rival.is_champion() == (rank == CHAMPION_RANK);
        let unmet =
            RIVALS.of(1).iter().filter(|rival| rival.class == class && !met.contains(rival));
        unmet.filter(fits).min_by_key(|rival| rival.rank.abs_diff(rank))
    };
    if classic {
        // Every class stays equally likely, even if that takes a second meeting.
        return vec![fresh(classes[0]).unwrap_or_else(|| typical(classes[0], met.len()))];
    }
    classes.into_iter().filter_map(fresh).take(2).collect()
}
