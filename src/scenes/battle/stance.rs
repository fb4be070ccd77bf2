//! How a fighter stands and moves during each beat.

use super::beats::{Beat, hit_stop, is_heavy};
use crate::duel::Side;
use crate::ui::ease::{back_out, cubic_in, cubic_out, hump, smooth, span};

#[derive(Clone, Copy)]
pub struct Stance {
    pub pose: &'static str,
    /// Forward, and up.
    pub offset: (f32, f32),
    /// Degrees forward.
    pub lean: f32,
    pub squash: f32,
    pub flash: f32,
}

impl Stance {
    pub fn new(pose: &'static str) -> Self {
        Self { pose, offset: (0.0, 0.0), lean: 0.0, squash: 0.0, flash: 0.0 }
    }

    fn at(self, forward: f32, up: f32) -> Self {
        Self { offset: (forward, up), ..self }
    }

    /// For a fighter who rests in this pose, and whose strike takes it `reach` forward.
    pub fn during(beat: &Beat, progress: f32, side: Side, pose: &'static str, reach: f32) -> Self {
        let resting = Self::new(pose);
        let returning = |from: f32| {
            let away = 1.0 - smooth(span(progress, from, 1.0));
            Self::new(if away > 0.2 { "strike" } else { "idle" })
                .at(reach * away, 0.06 * reach * hump(away))
        };
        match *beat {
            Beat::Enter => resting.at(-420.0 * (1.0 - back_out(span(progress, 0.0, 0.45))), 0.0),
            Beat::Reveal => Self { squash: 0.04 * hump(span(progress, 0.0, 0.6)), ..resting },
            Beat::Tie => resting.at(-22.0 * hump(progress), 0.0),
            Beat::WindUp(by) if by == side => {
                let coil = cubic_out(progress);
                Self { lean: -8.0 * coil, squash: 0.06 * coil, ..Self::new("windup") }
                    .at(-18.0 * coil, 0.0)
            }
            Beat::Strike(by) if by == side => {
                Self::new("strike").at(reach * cubic_in(progress), 0.0)
            }
            Beat::Dodge(dodger) if dodger == side => {
                let leap = hump(span(progress, 0.0, 0.9).sqrt());
                Self { lean: -14.0 * leap, ..resting }.at(-130.0 * leap, 50.0 * leap)
            }
            Beat::Block { side: blocker, .. } if blocker == side => Self::new("windup"),
            Beat::Dodge(_) | Beat::Block { .. } => returning(0.35),
            Beat::Hit { side: hurt, damage, .. } if hurt == side => {
                let stop = hit_stop(damage);
                let knock = hump(span(progress, stop, 1.0).sqrt());
                let flash = 1.0 - span(progress, 0.5 * stop, stop);
                Self { lean: -6.0 * knock, flash, ..Self::new("hurt") }
                    .at(if is_heavy(damage) { -64.0 } else { -36.0 } * knock, 0.0)
            }
            Beat::Hit { damage, struck: true, .. } => returning(hit_stop(damage)),
            Beat::Fall(fallen) if fallen == side && progress < 0.3 => {
                let tilt = span(progress, 0.0, 0.3);
                Self { lean: -50.0 * tilt * tilt, ..Self::new("hurt") }.at(0.0, 40.0 * hump(tilt))
            }
            Beat::Fall(fallen) if fallen == side => {
                resting.at(0.0, 14.0 * hump(span(progress, 0.3, 0.55)))
            }
            Beat::Fall(_) if progress < 0.5 => Self::new("idle"),
            Beat::Fall(_) => resting.at(0.0, 34.0 * hump(span(progress, 0.5, 1.0))),
            _ => resting,
        }
    }
}
