//! Rules for when to leave later in the cycle. Going on is worth what the best of them brings.

use super::situation::{GEMS_A_CARD, Situation, forced_to_leave};
use crate::modes::cave::rules::{MAX_SEATS, Table};

const ANY: f32 = f32::NEG_INFINITY;
/// A plan leaves once that gains this many points over one more card, with this lead in the game.
#[rustfmt::skip]
const TERMS: [(f32, f32); PLANS] = [
    (ANY, ANY), (-1.5, ANY), (-0.5, ANY), (0.3, ANY), (1.2, ANY), (2.5, ANY), (4.5, ANY),
    (8.0, ANY), (ANY, 0.5), (-1.5, 0.5), (0.0, 0.5), (1.5, 0.5), (ANY, 4.0), (ANY, 8.0),
    (ANY, 14.0), (0.0, -6.0),
    // These also wait to be the last out.
    (ANY, ANY), (ANY, 0.5), (0.0, ANY), (1.5, ANY), (0.0, 0.5), (-1.5, 0.5),
];
pub const PLANS: usize = 22;
const LAST_OUT: Plans = Plans(0b11_1111 << 16);
/// With fewer rivals than this expected to stay, a leaver counts as the last out.
const FEW_STAYERS: f32 = 0.6;
/// The part of a prize that is still to be had after one more card in company.
const PRIZE_KEPT: f32 = 0.85;

/// A set of plans, by their places in `TERMS`.
#[derive(Clone, Copy)]
pub struct Plans(u32);

impl Plans {
    pub const ALL: Self = Self((1 << PLANS) - 1);

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..PLANS).filter(move |plan| self.0 & 1 << plan != 0)
    }

    /// `chances` are the rivals' chances of leaving now.
    pub fn that_leave(
        self,
        table: &Table,
        situation: &Situation,
        seat: usize,
        chances: &[f32; MAX_SEATS],
    ) -> Self {
        if let Some(leaves) = forced_to_leave(table, seat) {
            return if leaves { self } else { Self(0) };
        }
        let Situation { haul, prize, risk, inside, .. } = *situation;
        let leavers: f32 = chances.iter().sum();
        let alone: f32 = chances.iter().map(|chance| 1.0 - chance).product();
        let shared = table.path() as f32 / (1.0 + leavers / (1.0 - alone + 1e-6)).max(2.0);
        let take = haul + alone * prize + (1.0 - alone) * shared;
        let kept = if inside > 1.0 { PRIZE_KEPT } else { 1.0 };
        let later = (1.0 - risk) * (haul + alone * prize * kept) + GEMS_A_CARD / (inside - leavers);
        let rivals = (0..table.seats()).filter(|&other| other != seat);
        let to_beat = rivals.map(|rival| table.banked(rival) + table.carried(rival)).max();
        let lead = table.banked(seat) as f32 + take - to_beat.unwrap_or(0) as f32;
        let met = TERMS.iter().enumerate().map(|(plan, &(least_gain, least_lead))| {
            u32::from((take - later > least_gain) & (lead > least_lead)) << plan
        });
        let met = Self(self.0 & met.sum::<u32>());
        if inside - 1.0 - leavers < FEW_STAYERS { met } else { met.without(LAST_OUT) }
    }
}
