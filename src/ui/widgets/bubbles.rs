//! Speech bubbles and first-game hints.

use crate::ui::ease::wave;
use crate::ui::theme::{CRIMSON, PARCHMENT, fade};
use crate::ui::{Drawn, Fill, Point, Rect, SCREEN, Shape, Style, Ui, pt};

const TAIL: f32 = 16.0;

/// The way that a bubble's tail points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointing {
    Up,
    Down,
    Left,
    Right,
}

impl<A: Copy + PartialEq> Ui<'_, A> {
    /// Somebody's words, at most `width` wide, with the tail's point at `tip`. `*Stars*` stand out.
    pub fn speech(&mut self, text: &str, tip: Point, way: Pointing, width: f32) -> Drawn<'_> {
        self.bubble(text, tip, way, width, (PARCHMENT, None))
    }

    /// Advice that points at what it concerns.
    pub fn hint(&mut self, text: &str, tip: Point, way: Pointing, width: f32) -> Drawn<'_> {
        let bob = pt(0.0, 2.5 * wave(self.clock, 1.4));
        self.bubble(text, tip, way, width, (fade(0xe6fff8, 0xa8f0dc), Some("question"))).shift(bob)
    }

    fn bubble(
        &mut self,
        text: &str,
        tip: Point,
        way: Pointing,
        width: f32,
        (face, icon): (Fill, Option<&str>),
    ) -> Drawn<'_> {
        let style = Style::body(18.0).dark().accent(CRIMSON);
        let (wanted, indent) = (self.sized(style), if icon.is_some() { 36.0 } else { 0.0 });
        let line = (wanted.width(text).ceil() + 1.0).min(width - 32.0 - indent);
        let (w, h) = (line + 32.0 + indent, wanted.height(text, line).ceil() + 18.0);
        let (reach, aside) = match way {
            Pointing::Up => (pt(0.0, 1.0), pt(10.0, 0.0)),
            Pointing::Down => (pt(0.0, -1.0), pt(10.0, 0.0)),
            Pointing::Left => (pt(1.0, 0.0), pt(0.0, 9.0)),
            Pointing::Right => (pt(-1.0, 0.0), pt(0.0, 9.0)),
        };
        let centre = tip + pt(reach.x * (w / 2.0 + TAIL), reach.y * (h / 2.0 + TAIL));
        let mut area = Rect::centred(centre, w, h);
        area.x = area.x.min(SCREEN.w - 12.0 - w).max(12.0);
        let root = tip + reach * (TAIL + 4.0);
        let tail = Shape::polygon([tip, root + aside, root - aside]);
        let tail_colour = face.0.mix(face.1, 0.5 - reach.y / 2.0);
        self.group(tip, |ui| {
            let body = Shape::octagon(area, 11.0).fill(face);
            ui.shapes([tail.clone().inked(), body.inked(), tail.fill(tail_colour)]);
            if let Some(icon) = icon {
                ui.icon(icon, area.at(0.0, 0.5) + pt(28.0, 0.0), 32.0);
            }
            ui.text(text, area.part(16.0 + indent, 8.0, line, h - 18.0), style);
        })
    }
}
