//! A duellist and a health bar, wherever they are shown.

use crate::ui::ease::wave;
use crate::ui::theme::{CREAM, INK, WELL, WHITE, fade};
use crate::ui::{Drawn, Point, Rect, Shape, Ui, pt};

/// The baked frames have this much room below the feet.
const BELOW_FEET: f32 = 20.0;
/// The layers of the idle pose, with the seconds by which each lags behind the breath.
const LAYERS: [(&str, f32); 4] = [("back", 0.2), ("body", 0.0), ("head", 0.12), ("front", 0.06)];

impl<A: Copy + PartialEq> Ui<'_, A> {
    /// `sprites/fighters/WHO/POSE`, facing right and 350 px tall at scale 1. `idle` breathes.
    /// It pivots about the feet, and has no shadow.
    pub fn fighter(&mut self, who: &str, pose: &str, feet: Point, scale: f32) -> Drawn<'_> {
        let foot = feet + pt(0.0, BELOW_FEET * scale);
        // The phase comes from the name, so that two fighters don't breathe as one.
        let clock = self.clock + who.bytes().map(f32::from).sum::<f32>() * 0.37;
        self.group(feet, |ui| {
            if pose != "idle" || ui.viewing.reduced_motion {
                ui.sprite(&format!("fighters/{who}/{pose}"), foot, scale);
                return;
            }
            for (layer, lag) in LAYERS {
                ui.sprite(&format!("fighters/{who}/idle-{layer}"), foot, scale)
                    .about(feet)
                    .stretch(1.0, 1.0 + 0.012 * wave(clock - lag, 1.8));
            }
        })
    }

    /// A bar with a notch every 100, which empties towards the left. What lies between `hp` and
    /// `before` is the chunk just lost.
    pub fn hp_bar(&mut self, area: Rect, hp: f32, before: f32, max_hp: u32, mirrored: bool) {
        let max = max_hp.max(1) as f32;
        let up_to = |value: f32| {
            let w = area.w * (value / max).clamp(0.0, 1.0);
            Rect { x: if mirrored { area.right() - w } else { area.x }, w, ..area }
        };
        let colour =
            if hp > 0.4 * max { fade(0x8ee85c, 0x2c9e52) } else { fade(0xff7a5c, 0xcc2848) };
        let glint = Shape::rect(area.part(0.0, 3.0, area.w, 2.5)).fill(WHITE.alpha(0.45));
        self.shapes([Shape::rect(area).fill(WELL).stroke(INK, 5.0)]).clip(area.inset(-4.0, -4.0));
        self.shapes([Shape::rect(area).fill(CREAM)]).clip(up_to(before));
        self.shapes([Shape::rect(area).fill(colour), glint]).clip(up_to(hp));
        // On a very long life the notches would merge, so each stands for more.
        let step = 100 * (max_hp / 4_000 + 1) as usize;
        self.shapes((0..max_hp).step_by(step).skip(1).map(|value| {
            let share = value as f32 / max;
            let x = area.at(if mirrored { 1.0 - share } else { share }, 0.0).x.round();
            Shape::rect(Rect { x: x - 1.0, w: 2.0, ..area }).fill(INK.alpha(0.55))
        }));
    }
}
