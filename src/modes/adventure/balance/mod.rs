//! Simulated journeys, by players who use only what the screen shows.

pub mod ladder;
pub mod picks;
mod plain;
pub mod trip;

use std::ops::Range;

/// Tuning and the quick tests keep to seeds under this, so that the benches' figures are a fair test.
const FIRST_BENCH_SEED: u64 = 1_000_000;

/// `ADVENTURE_TUNING=1` gives the seeds to tune on instead.
pub fn bench_seeds(count: u64) -> Range<u64> {
    let first = if std::env::var_os("ADVENTURE_TUNING").is_some() { 0 } else { FIRST_BENCH_SEED };
    first..first + count
}

fn mean(numbers: impl Iterator<Item = f64>) -> f64 {
    let (count, sum) = numbers.fold((0_u32, 0.0), |(count, sum), it| (count + 1, sum + it));
    sum / f64::from(count.max(1))
}

fn percent(cases: impl Iterator<Item = bool>) -> f64 {
    100.0 * mean(cases.map(f64::from))
}
