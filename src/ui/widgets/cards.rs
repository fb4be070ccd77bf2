//! Cards: the throws, and the cave's path.

use crate::ui::theme::{GOLD, rgb};
use crate::ui::{Drawn, Point, Rect, Shape, Style, Ui, pt};

/// The baked cards have this much room on every side, for their shadow.
const MARGIN: f32 = 16.0;

impl<A: Copy + PartialEq> Ui<'_, A> {
    /// `sprites/cards/NAME` over `area`, with a label on its name strip unless that is empty.
    /// Throws are 144×158 and the cave's cards 116×142; keep those proportions.
    pub fn card(&mut self, name: &str, area: Rect, label: &str) -> Drawn<'_> {
        let drawn_height = if area.w / area.h > 0.86 { 158.0 } else { 142.0 };
        let scale = area.h / drawn_height;
        self.group(area.centre(), |ui| {
            ui.picture(&format!("cards/{name}"), area.centre(), area.h + 2.0 * MARGIN * scale);
            if !label.is_empty() {
                let centre = area.at(0.5, 1.0) - pt(0.0, 19.0 * scale);
                let strip = Rect::centred(centre, area.w - 12.0 * scale, 26.0 * scale);
                ui.text(label, strip, Style::title((23.0 * scale).round().max(14.0)).dark());
            }
        })
    }

    /// The gold ring and glow behind a card that has the focus, or has just been drawn.
    pub fn card_halo(&mut self, area: Rect) -> Drawn<'_> {
        self.group(area.centre(), |ui| {
            ui.glow(area.inset(-area.w * 0.55, -area.h * 0.45), rgb(0xffc95a).alpha(0.7));
            ui.shapes([Shape::octagon(area.inset(-5.0, -5.0), 12.0).stroke(GOLD, 6.0)]);
        })
    }

    /// Turns a card over as `progress` goes from 0 to 1. `draw` is told whether the face is up.
    pub fn flip(
        &mut self,
        centre: Point,
        progress: f32,
        draw: impl FnOnce(&mut Self, bool),
    ) -> Drawn<'_> {
        let width = (1.0 - 2.0 * progress.clamp(0.0, 1.0)).abs();
        self.group(centre, |ui| draw(ui, progress >= 0.5)).stretch(width, 1.08 - 0.08 * width)
    }
}
