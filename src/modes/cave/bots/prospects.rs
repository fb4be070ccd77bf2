//! A master's chance of winning the game from the scores at the end of a cycle. The curve is
//! fitted to simulated games against the baselines.

use crate::modes::cave::rules::Table;

/// The log-odds of finishing ahead of a rival who is level.
const EDGE: f32 = 1.0;
/// The points of lead that add one to the log-odds, and what each cycle left adds to them.
const SPREAD: f32 = 10.0;
const SPREAD_A_CYCLE: f32 = 0.7;
/// Any lead is worth this much more before the last cycle: leaving with the rival keeps it.
const HOLD: f32 = 1.4;
/// With the game won or lost either way, more points are still better.
const WORTH_OF_A_POINT: f32 = 1e-4;

pub fn prospects(table: &Table, seat: usize, cycles_left: u8) -> f32 {
    let own = table.banked(seat) as f32;
    let win = if cycles_left > 0 {
        let cycles_left = f32::from(cycles_left);
        let (spread, hold) = (SPREAD + SPREAD_A_CYCLE * cycles_left, HOLD / cycles_left);
        let threats = (0..table.seats()).filter(|&other| other != seat).map(|rival| {
            let lead = own - table.banked(rival) as f32;
            (-EDGE - lead / spread - hold * lead / (lead.abs() + 1.0)).exp()
        });
        1.0 / (1.0 + threats.sum::<f32>())
    } else if table.place(seat) == 1 {
        1.0 / (0..table.seats()).filter(|&other| table.place(other) == 1).count() as f32
    } else {
        0.0
    };
    win + own * WORTH_OF_A_POINT
}
