//! Panels, frames and banners.

use crate::ui::ease::{back_out, cubic_out, span};
use crate::ui::theme::{DANGER, GOLD_LEAF, INK, PANEL, SHADOW, TRIM, WELL};
use crate::ui::{Drawn, Fill, Point, Rect, Shape, Style, Ui, pt};

impl<A: Copy + PartialEq> Ui<'_, A> {
    pub fn panel(&mut self, area: Rect) -> Drawn<'_> {
        self.panel_with(area, TRIM, PANEL)
    }

    pub fn panel_with(
        &mut self,
        area: Rect,
        trim: impl Into<Fill>,
        face: impl Into<Fill>,
    ) -> Drawn<'_> {
        self.shapes([
            Shape::stepped(area.shifted(0.0, 5.0).inset(-3.0, -3.0)).fill(SHADOW.alpha(0.45)),
            Shape::stepped(area).fill(trim).inked(),
            Shape::stepped(area.inset(3.0, 3.0)).fill(face),
        ])
    }

    /// A dark hollow in a panel.
    pub fn well(&mut self, area: Rect) -> Drawn<'_> {
        self.shapes([Shape::octagon(area, 6.0).fill(WELL)])
    }

    /// A portrait sprite, `size` across, in an octagonal frame.
    pub fn medallion(
        &mut self,
        portrait: &str,
        centre: Point,
        size: f32,
        trim: impl Into<Fill>,
    ) -> Drawn<'_> {
        let octagon = |size: f32| Shape::octagon(Rect::centred(centre, size, size), size * 0.26);
        self.group(centre, |ui| {
            ui.shapes([octagon(size + 9.0).fill(trim).inked(), octagon(size + 3.0).fill(INK)]);
            ui.picture(portrait, centre, size);
        })
    }

    /// A small label on a chip that is as wide as its text.
    pub fn tag(
        &mut self,
        text: &str,
        centre: Point,
        face: impl Into<Fill>,
        style: Style,
    ) -> Drawn<'_> {
        let inner = Rect::centred(centre, self.sized(style).width(text).ceil() + 2.0, 24.0);
        self.group(centre, |ui| {
            ui.shapes([Shape::octagon(inner.inset(-11.0, 0.0), 6.0).fill(face).inked()]);
            ui.text(text, inner, style);
        })
    }

    /// A swallow-tailed banner that is as wide as its text.
    pub fn ribbon(
        &mut self,
        text: &str,
        centre: Point,
        face: impl Into<Fill>,
        style: Style,
    ) -> Drawn<'_> {
        let (width, height) = (style.width(text).ceil() + 2.0, style.height("", 1.0).ceil());
        let inner = Rect::centred(centre, width, height);
        let band = inner.inset(-height * 0.9, -7.0);
        let [a, b, c, d] = band.corners();
        let notch = pt(height * 0.34, 0.0);
        let outline = [a, b, band.at(1.0, 0.5) - notch, c, d, band.at(0.0, 0.5) + notch];
        self.group(centre, |ui| {
            ui.shapes([Shape::polygon(outline).fill(face).inked()]);
            ui.text(text, inner, style);
        })
    }

    /// The title of a screen, on a banner that drops in at the top.
    pub fn heading(&mut self, text: &str) {
        let drop = 1.0 - back_out(span(self.age, 0.0, 0.35));
        let style = Style::title(36.0).fill(GOLD_LEAF).spare();
        self.ribbon(text, pt(640.0, 50.0), DANGER, style).shift(pt(0.0, -90.0 * drop));
    }

    /// Draws things that rise into place as the scene opens; `order` staggers them.
    pub fn arrive(&mut self, order: usize, draw: impl FnOnce(&mut Self)) {
        let delay = 0.05 * order as f32;
        let progress = cubic_out(span(self.age, delay, delay + 0.28));
        self.group(Point::default(), draw).shift(pt(0.0, 28.0 * (1.0 - progress))).alpha(progress);
    }
}
