//! A backdrop, with what burns and drifts in it.

use crate::ui::theme::{FLAME, GEM, GOLD};
use crate::ui::{Ui, pt, rect};

pub fn scenery<A: Copy + PartialEq>(ui: &mut Ui<A>, backdrop: &str) {
    ui.backdrop(backdrop);
    if backdrop.starts_with("arena-") {
        ui.flame(pt(462.0, 324.0), 0.52);
        ui.flame(pt(818.0, 324.0), 0.52);
    } else if backdrop == "temple-gate" {
        ui.flame(pt(469.0, 342.0), 0.5);
        ui.flame(pt(811.0, 342.0), 0.5);
    } else if backdrop.starts_with("corridor") {
        ui.flame(pt(160.0, 226.0), 0.7);
        ui.flame(pt(1146.0, 226.0), 0.7);
    } else if backdrop == "camp-duel" {
        ui.flame(pt(660.0, 462.0), 0.7);
    }
    let colour = match backdrop {
        "arena-day" => return,
        "arena-dusk" => FLAME,
        "arena-jungle" | "arena-summit" => GEM,
        _ => GOLD,
    };
    ui.motes(rect(470.0, 250.0, 340.0, 240.0), colour, 6);
}
