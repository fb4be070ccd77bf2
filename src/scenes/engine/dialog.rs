//! The frame of a small scene that opens over another.

use crate::ui::ease::{cubic_out, span};
use crate::ui::theme::{DANGER, GOLD_LEAF, SHADOW, TRIM};
use crate::ui::{Rect, SCREEN, Shape, Style, Ui, pt};

/// Dims the scene below and drops in a titled panel with `contents` on it.
pub fn dialog<A: Copy + PartialEq>(
    ui: &mut Ui<A>,
    area: Rect,
    title: &str,
    contents: impl FnOnce(&mut Ui<A>),
) {
    let shown = cubic_out(span(ui.age, 0.0, 0.16));
    ui.wash(SCREEN, SHADOW.alpha(0.78));
    // The keys of the scene below would show through those of the dialog.
    ui.wash(SCREEN.part(0.0, 668.0, SCREEN.w, 52.0), SHADOW);
    ui.group(area.centre(), |ui| {
        ui.panel(area);
        let foot = area.part(20.0, area.h - 22.0, area.w - 40.0, 10.0);
        ui.shapes([Shape::fret(foot, TRIM.1.alpha(0.55))]);
        ui.ribbon(title, area.at(0.5, 0.0), DANGER, Style::title(30.0).fill(GOLD_LEAF));
        contents(ui);
    })
    .shift(pt(0.0, -18.0 * (1.0 - shown)));
}
