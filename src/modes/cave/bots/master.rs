//! The master: reads each rival, imagines the rest of the cycle many times, and takes the choice
//! that wins the game more often.

use super::future::Future;
use super::plans::PLANS;
use super::reading::Reading;
use crate::game::chance::Chance;
use crate::modes::cave::rules::{History, Seats};

const FUTURES_AT_A_TIME: u16 = 32;
const MOST_FUTURES: u16 = 512;
/// With more rivals inside a future is slower, so half as many are imagined.
const CROWD: usize = 3;
/// Imagining stops once the case is this many standard errors from the bar.
const SURE: f32 = 2.5;
/// Masters who think alike leave together and never get the prize, so beside another master
/// each has a different bar, within this width.
const STAGGER: f32 = 2.0;
/// Up to this many seats, one rival who seems a master is reason enough to stagger.
const SMALL_TABLE: usize = 4;
/// At a big table a turn to leave costs more than a turn to stay, so the turns lean to staying.
const PATIENCE: f32 = 0.25;

/// Whether the case for leaving passes `bar`. The case runs from -1, where going on is better
/// in every future by the same amount, to 1; at 0 both win as often.
pub fn leaves(game: &History, seat: usize, masters: Seats, bar: f32, chance: &mut Chance) -> bool {
    let rivals = game.table().inside() - Seats::only(seat);
    let readings: Vec<_> = rivals.iter().map(|rival| (rival, Reading::of(game, rival))).collect();
    let bar = bar + stagger(game, seat, masters, &readings);
    let mut future = Future::new(game.table(), seat);
    let most = if rivals.len() > CROWD { MOST_FUTURES / 2 } else { MOST_FUTURES };
    let mut gains = Gains::default();
    loop {
        for _ in 0..FUTURES_AT_A_TIME {
            for (rival, reading) in &readings {
                future.styles[*rival] = Some(reading.imagine(chance));
            }
            gains.add(future.play(chance));
        }
        let margin = gains.case() - bar;
        if gains.futures >= most || margin.abs() * f32::from(gains.futures).sqrt() > SURE {
            return margin > 0.0;
        }
    }
}

/// What the seat's turn adds to its bar.
fn stagger(game: &History, seat: usize, masters: Seats, readings: &[(usize, Reading)]) -> f32 {
    let place = place_in_turn(game, seat);
    if game.table().seats() <= SMALL_TABLE {
        let likeness = readings.iter().map(|(_, reading)| reading.shrewdness).fold(0.0, f32::max);
        return STAGGER * likeness * place;
    }
    // In a crowd somebody always seems a master, so each rival has only their share of the say.
    let lean = |(rival, reading): &(usize, Reading)| {
        if masters.contains(*rival) { place } else { reading.shrewdness * (place + PATIENCE) }
    };
    STAGGER * readings.iter().map(lean).sum::<f32>() / readings.len().max(1) as f32
}

/// Those inside are spread evenly from -0.5 to 0.5, and move along by one with each card.
fn place_in_turn(game: &History, seat: usize) -> f32 {
    let inside = game.table().inside();
    let place = ((inside & Seats::first(seat)).len() + game.rounds().len()) % inside.len().max(1);
    (place as f32 + 0.5) / inside.len() as f32 - 0.5
}

/// What leaving now has gained over each plan.
#[derive(Default)]
struct Gains {
    futures: u16,
    sums: [f32; PLANS],
    squares: [f32; PLANS],
}

impl Gains {
    fn add(&mut self, (leave_now, results): (f32, [f32; PLANS])) {
        self.futures += 1;
        for (plan, result) in results.into_iter().enumerate() {
            self.sums[plan] += leave_now - result;
            self.squares[plan] += (leave_now - result).powi(2);
        }
    }

    /// The mean gain over its root mean square, against the plan that holds up best.
    fn case(&self) -> f32 {
        let scale = |plan: usize| (self.squares[plan] * f32::from(self.futures) + 1e-12).sqrt();
        (0..PLANS).map(|plan| self.sums[plan] / scale(plan)).fold(f32::MAX, f32::min)
    }
}
