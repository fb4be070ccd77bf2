//! Where the 1280×720 screen lies in a window of any shape.

use crate::ui::geometry::Transform;
use crate::ui::{Point, SCREEN, pt};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub size: (u32, u32),
    /// Window pixels to a logical one.
    pub scale: f32,
    origin: Point,
}

impl Viewport {
    pub fn new(size: (u32, u32)) -> Self {
        let size = (size.0.max(1), size.1.max(1));
        let (width, height) = (size.0 as f32, size.1 as f32);
        let scale = (width / SCREEN.w).min(height / SCREEN.h);
        let bars = pt(width - SCREEN.w * scale, height - SCREEN.h * scale) * 0.5;
        Self { size, scale, origin: pt(bars.x.round(), bars.y.round()) }
    }

    pub fn to_window(self) -> Transform {
        Transform { across: pt(self.scale, 0.0), down: pt(0.0, self.scale), origin: self.origin }
    }

    pub fn to_logical(self, x: i32, y: i32) -> Point {
        (pt(x as f32 + 0.5, y as f32 + 0.5) - self.origin) * self.scale.recip()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_click_lands_on_what_is_drawn_under_it() {
        for size in [(1280, 1024), (3840, 2160), (1000, 300), (321, 900)] {
            let viewport = Viewport::new(size);
            let drawn = viewport.to_window().apply(pt(900.0, 200.0));
            let miss = viewport.to_logical(drawn.x as i32, drawn.y as i32) - pt(900.0, 200.0);
            assert!(miss.x.abs().max(miss.y.abs()) * viewport.scale <= 0.51, "{size:?}");
        }
        assert!(!SCREEN.contains(Viewport::new((1280, 1024)).to_logical(640, 20)));
        assert!(Viewport::new((0, 0)).scale > 0.0);
    }
}
