//! A model of an explorer: what they watch, the level at which they leave, and how steadily.

use std::array;
use std::sync::LazyLock;

use super::situation::{Situation, forced_to_leave};
use crate::modes::cave::rules::Table;

/// Gauges read in half points, from 0 to one below the highest limit, which is never reached.
pub const LIMITS: usize = 64;
/// From exact to whimsical: the spread of the limit in half points, and the chance of a slip.
const STEADINESSES: [(f32, f32); 4] = [(0.1, 0.002), (1.8, 0.005), (4.5, 0.005), (9.0, 0.01)];
pub const STEADINESS_LEVELS: usize = STEADINESSES.len();

/// The chance of leaving by steadiness, for a limit from `LIMITS` under the reading to as far over.
static CURVES: LazyLock<[[f32; 2 * LIMITS]; STEADINESS_LEVELS]> = LazyLock::new(|| {
    STEADINESSES.map(|(spread, slip)| {
        array::from_fn(|place| {
            let short_of_limit = place as f32 - LIMITS as f32 - 0.5;
            slip + (1.0 - 2.0 * slip) / (1.0 + (short_of_limit / spread).exp())
        })
    })
});

/// What an explorer watches. Each is scaled so that common limits lie near 12 points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gauge {
    Haul,
    HaulAndPrize,
    HaulAndHazards,
    Everything,
    Prize,
    Hazards,
    Depth,
    /// The haul that the next card puts at stake.
    Stake,
    /// The stake against a share of the next treasure.
    Odds,
    /// The same, with the prize at stake too.
    OddsWithPrize,
    /// As a master sees it: the odds, and a prize that others could take first.
    Shrewd,
    Nothing,
}

impl Gauge {
    /// `gauge as usize` is its place here.
    pub const ALL: [Self; 12] = [
        Self::Haul,
        Self::HaulAndPrize,
        Self::HaulAndHazards,
        Self::Everything,
        Self::Prize,
        Self::Hazards,
        Self::Depth,
        Self::Stake,
        Self::Odds,
        Self::OddsWithPrize,
        Self::Shrewd,
        Self::Nothing,
    ];

    pub fn read(self, situation: &Situation) -> usize {
        let Situation { haul, prize, scares, risk, inside, depth } = *situation;
        let points = match self {
            Self::Haul => haul,
            Self::HaulAndPrize => haul + prize,
            Self::HaulAndHazards => 0.8 * (haul + 3.0 * scares),
            Self::Everything => 0.8 * (haul + prize / 2.0 + 2.0 * scares),
            Self::Prize => 1.5 * prize + haul / 3.0,
            Self::Hazards => 4.0 * scares,
            Self::Depth => 2.0 * depth,
            Self::Stake => 5.0 * risk * haul,
            Self::Odds => scares * haul * inside / 3.0,
            Self::OddsWithPrize => 2.5 * risk * (haul + prize) * inside,
            Self::Shrewd => 12.0 + 3.0 * (situation.gain_by_leaving() - 1.0),
            Self::Nothing => 4.0,
        };
        ((2.0 * points + 0.5) as usize).min(LIMITS - 2)
    }

    /// Whether its usual limit goes up and down with the size of a fair haul.
    pub fn counts_gems(self) -> bool {
        use Gauge::*;
        matches!(self, Haul | HaulAndPrize | HaulAndHazards | Everything | Prize)
    }

    /// Whether those who watch this also watch the score.
    pub fn minds_the_score(self) -> bool {
        self == Self::Shrewd
    }
}

/// The chance of leaving at this reading, for each limit.
pub fn leave_chances(steadiness: usize, reading: usize) -> &'static [f32] {
    &CURVES[steadiness][LIMITS - reading..][..LIMITS]
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub gauge: Gauge,
    pub steadiness: usize,
    pub limit: usize,
}

impl Style {
    pub fn leave_chance(self, table: &Table, situation: &Situation, seat: usize) -> f32 {
        match self.gauge.minds_the_score().then(|| forced_to_leave(table, seat)).flatten() {
            Some(leaves) => f32::from(leaves),
            None => leave_chances(self.steadiness, self.gauge.read(situation))[self.limit],
        }
    }
}
