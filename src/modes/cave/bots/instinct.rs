//! What each temperament feels like doing.

use super::Temperament;
use super::situation::{Situation, fair_haul};
use crate::game::chance::Chance;
use crate::modes::cave::rules::Table;

/// From -1, set on going on, to 1, set on leaving.
pub fn urge_to_leave(temperament: Temperament, table: &Table, chance: &mut Chance) -> f32 {
    let situation = Situation::at(table);
    let Situation { haul, prize, scares, depth, .. } = situation;
    let [bag, loot] = [haul, prize].map(|gems| gems / fair_haul(table));
    let urge = match temperament {
        Temperament::Timid => 1.2 * bag + 0.7 * scares - 1.6,
        Temperament::Greedy => 2.5 * (bag + loot / 2.0 - 1.4),
        Temperament::Calculating => situation.gain_by_leaving() / 2.0 - 0.3,
        Temperament::Daring => 0.3 * depth + 0.3 * scares + 0.3 * bag - 3.8,
        Temperament::Sly => 3.5 * loot + bag - 1.9,
        Temperament::Moody => (bag + loot).min(1.5) - 1.2 + 3.0 * (chance.unit() as f32 - 0.5),
    };
    urge.clamp(-1.0, 1.0)
}
