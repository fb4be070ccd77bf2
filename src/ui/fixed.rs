//! Lengths that can be hashed.

use super::geometry::{Point, pt};

/// A length in whole sixteenths, so that content can be compared and be a cache's key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fixed(i32);

impl From<f32> for Fixed {
    fn from(length: f32) -> Self {
        Self((length * 16.0).round() as i32)
    }
}

impl Fixed {
    pub fn get(self) -> f32 {
        self.0 as f32 / 16.0
    }

    pub fn pair(point: Point) -> [Self; 2] {
        [point.x.into(), point.y.into()]
    }

    pub fn point([x, y]: [Self; 2]) -> Point {
        pt(x.get(), y.get())
    }
}
