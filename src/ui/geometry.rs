//! Points, rectangles and affine transforms.

use std::ops::{Add, Mul, Sub};

pub const SCREEN: Rect = rect(0.0, 0.0, 1280.0, 720.0);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn pt(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// A point on the way to `other`, along an arc that rises by `height`.
    pub fn arc_to(self, other: Self, height: f32, share: f32) -> Self {
        self.towards(other, share) - pt(0.0, 4.0 * height * share * (1.0 - share))
    }

    /// The point at `distance` from this one, `degrees` clockwise from straight up.
    pub fn around(self, distance: f32, degrees: f32) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        self + pt(sin, -cos) * distance
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        pt(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        pt(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        pt(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

pub const fn rect(x: f32, y: f32, w: f32, h: f32) -> Rect {
    Rect { x, y, w, h }
}

impl Rect {
    pub const fn centred(centre: Point, w: f32, h: f32) -> Self {
        rect(centre.x - w / 2.0, centre.y - h / 2.0, w, h)
    }

    pub fn enclosing(points: impl IntoIterator<Item = Point>) -> Self {
        let (mut low, mut high) = (pt(f32::MAX, f32::MAX), pt(f32::MIN, f32::MIN));
        for point in points {
            low = pt(low.x.min(point.x), low.y.min(point.y));
            high = pt(high.x.max(point.x), high.y.max(point.y));
        }
        if low.x > high.x {
            return Self::default();
        }
        rect(low.x, low.y, high.x - low.x, high.y - low.y)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    /// The point at these shares of the width and height.
    pub fn at(self, across: f32, down: f32) -> Point {
        pt(self.x + self.w * across, self.y + self.h * down)
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        [self.at(0.0, 0.0), self.at(1.0, 0.0), self.at(1.0, 1.0), self.at(0.0, 1.0)]
    }

    /// Smaller by `x` on the left and right and by `y` above and below; negative grows.
    pub fn inset(self, x: f32, y: f32) -> Self {
        rect(self.x + x, self.y + y, self.w - 2.0 * x, self.h - 2.0 * y)
    }

    pub fn shifted(self, x: f32, y: f32) -> Self {
        rect(self.x + x, self.y + y, self.w, self.h)
    }

    /// A rectangle placed from this one's top left.
    pub fn part(self, x: f32, y: f32, w: f32, h: f32) -> Self {
        rect(self.x + x, self.y + y, w, h)
    }

    /// The same place on the other half of the screen.
    pub fn mirrored(self) -> Self {
        rect(SCREEN.w - self.right(), self.y, self.w, self.h)
    }

    pub fn column(self, index: usize, count: usize, gap: f32) -> Self {
        let w = (self.w + gap) / count.max(1) as f32 - gap;
        rect(self.x + index as f32 * (w + gap), self.y, w, self.h)
    }

    pub fn row(self, index: usize, count: usize, gap: f32) -> Self {
        let h = (self.h + gap) / count.max(1) as f32 - gap;
        rect(self.x, self.y + index as f32 * (h + gap), self.w, h)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// The part that both cover, of no size when there is none.
    pub fn overlap(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        rect(x, y, (right - x).max(0.0), (bottom - y).max(0.0))
    }
}

/// Maps a point to `origin + across * x + down * y`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    pub across: Point,
    pub down: Point,
    pub origin: Point,
}

impl Transform {
    pub fn shift(origin: Point) -> Self {
        Self { across: pt(1.0, 0.0), down: pt(0.0, 1.0), origin }
    }

    /// New axes that leave `pivot` where it is.
    pub fn about(pivot: Point, across: Point, down: Point) -> Self {
        Self { across, down, origin: pivot - across * pivot.x - down * pivot.y }
    }

    pub fn apply(self, point: Point) -> Point {
        self.origin + self.direction(point)
    }

    fn direction(self, vector: Point) -> Point {
        self.across * vector.x + self.down * vector.y
    }

    pub fn then(self, next: Self) -> Self {
        Self {
            across: next.direction(self.across),
            down: next.direction(self.down),
            origin: next.apply(self.origin),
        }
    }

    pub fn bounds(self, area: Rect) -> Rect {
        Rect::enclosing(area.corners().map(|corner| self.apply(corner)))
    }

    /// None when the transform flattens everything.
    pub fn inverse(self) -> Option<Self> {
        let determinant = self.across.x * self.down.y - self.across.y * self.down.x;
        let across = pt(self.down.y, -self.across.y) * determinant.recip();
        let down = pt(-self.down.x, self.across.x) * determinant.recip();
        let origin = (across * self.origin.x + down * self.origin.y) * -1.0;
        (determinant.abs() > 1e-4).then_some(Self { across, down, origin })
    }
}
