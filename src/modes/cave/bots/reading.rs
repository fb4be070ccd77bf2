//! What an explorer's past choices say of their style, by Bayes' rule over every style.

use std::array;

use super::situation::{Situation, fair_haul, forced_to_leave};
use super::style::{Gauge, LIMITS, STEADINESS_LEVELS, Style, leave_chances};
use crate::game::chance::Chance;
use crate::modes::cave::rules::{History, Table};

/// More than nearly any game has. It bounds the time that a long file can take.
const ROUNDS_IN_MIND: usize = 80;
/// The weights start large and stop short of the subnormal numbers, which are slow.
const FIRST_WEIGHT: f32 = 1e20;
const LEAST_WEIGHT: f32 = 1e-20;
/// The chance that someone who minds the score goes against it.
const SLIP: f32 = 0.01;
/// In half points. A limit in gems is usually a fair haul above `USUAL_GEMS_BASE`.
const USUAL_LIMIT: f32 = 25.0;
const USUAL_GEMS_BASE: f32 = 14.0;
const LIMITS_SPREAD: f32 = 0.35;
const STEADINESS_PRIOR: [f32; STEADINESS_LEVELS] = [2.0, 1.0, 1.0, 0.3];

/// The weights of one gauge's styles, by steadiness and limit.
type Weights = [[f32; LIMITS]; STEADINESS_LEVELS];

/// How common each limit is: log-normal, with a few explorers who never leave.
fn limits_prior(usual: f32) -> [f32; LIMITS] {
    array::from_fn(|limit| {
        let limit = limit as f32 + 0.01;
        let deviation = (limit / usual).ln() / LIMITS_SPREAD;
        (-deviation * deviation / 2.0).exp() / limit + 2e-4
    })
}

fn prior(table: &Table) -> [Weights; Gauge::ALL.len()] {
    let in_gems = limits_prior(USUAL_GEMS_BASE + fair_haul(table));
    let in_others = limits_prior(USUAL_LIMIT);
    Gauge::ALL.map(|gauge| {
        let limits = if gauge.counts_gems() { in_gems } else { in_others };
        let of_gauge = match gauge {
            Gauge::Haul | Gauge::Everything | Gauge::Odds | Gauge::Shrewd => 2.0,
            Gauge::Hazards => 1.0,
            _ => 0.5,
        };
        STEADINESS_PRIOR.map(|steady| limits.map(|limit| limit * steady * of_gauge * FIRST_WEIGHT))
    })
}

/// Weighs each style by its chance of making the choice that `seat` made at this table.
fn learn(weights: &mut [Weights], table: &Table, seat: usize, left: bool) {
    let (base, sign) = if left { (0.0, 1.0) } else { (1.0, -1.0) };
    let (situation, forced) = (Situation::at(table), forced_to_leave(table, seat));
    for (gauge, rows) in Gauge::ALL.into_iter().zip(weights) {
        if let Some(leaves) = forced.filter(|_| gauge.minds_the_score()) {
            let likelihood = if leaves == left { 1.0 } else { SLIP };
            for weight in rows.as_flattened_mut() {
                *weight = (*weight * likelihood).max(LEAST_WEIGHT);
            }
            continue;
        }
        let reading = gauge.read(&situation);
        for (steadiness, row) in rows.iter_mut().enumerate() {
            for (weight, chance) in row.iter_mut().zip(leave_chances(steadiness, reading)) {
                *weight = (*weight * (base + sign * chance)).max(LEAST_WEIGHT);
            }
        }
    }
}

/// A belief about one explorer.
pub struct Reading {
    /// The running total of the styles' weights, by gauge, then steadiness, then limit.
    totals: Vec<f32>,
    /// How likely it is that they think as a master does.
    pub shrewdness: f32,
}

impl Reading {
    pub fn of(game: &History, seat: usize) -> Self {
        let mut weights = prior(game.table());
        for round in game.rounds().iter().rev().take(ROUNDS_IN_MIND) {
            if let Some(departure) = round.departure.filter(|_| round.table.inside().contains(seat))
            {
                learn(&mut weights, &round.table, seat, departure.leavers.contains(seat));
            }
        }
        let shrewd: f32 = weights[Gauge::Shrewd as usize].as_flattened().iter().sum();
        let mut totals = weights.as_flattened().as_flattened().to_vec();
        let mut total = 0.0;
        for weight in &mut totals {
            total += *weight;
            *weight = total;
        }
        Self { totals, shrewdness: shrewd / total }
    }

    /// A style at random, each as often as it is believed.
    pub fn imagine(&self, chance: &mut Chance) -> Style {
        let last = self.totals.len() - 1;
        let mark = self.totals[last] * chance.unit() as f32;
        let place = self.totals[..last].partition_point(|&total| total <= mark);
        let (row, limit) = (place / LIMITS, place % LIMITS);
        let (gauge, steadiness) = (Gauge::ALL[row / STEADINESS_LEVELS], row % STEADINESS_LEVELS);
        Style { gauge, steadiness, limit }
    }
}
