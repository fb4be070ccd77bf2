//! Vector shapes, which stay sharp at any window size.

use super::fixed::Fixed;
use super::geometry::{Point, Rect, pt};
use super::theme::{Colour, Fill, INK};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outline {
    Polygon,
    Line,
    /// Fills the box of its points.
    Ellipse,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub outline: Outline,
    pub points: Vec<[Fixed; 2]>,
    pub fill: Option<Fill>,
    /// Painted under the fill, so a filled shape shows only its outer half.
    pub stroke: Option<(Colour, Fixed)>,
}

impl Shape {
    fn new(outline: Outline, points: impl IntoIterator<Item = Point>) -> Self {
        let points = points.into_iter().map(Fixed::pair).collect();
        Self { outline, points, fill: None, stroke: None }
    }

    pub fn polygon(points: impl IntoIterator<Item = Point>) -> Self {
        Self::new(Outline::Polygon, points)
    }

    pub fn line(points: impl IntoIterator<Item = Point>, colour: Colour, width: f32) -> Self {
        Self::new(Outline::Line, points).stroke(colour, width)
    }

    pub fn rect(area: Rect) -> Self {
        Self::polygon(area.corners())
    }

    pub fn ellipse(area: Rect) -> Self {
        Self::new(Outline::Ellipse, area.corners())
    }

    /// A rectangle with two stair steps bitten out of each corner.
    pub fn stepped(area: Rect) -> Self {
        Self::cornered(area, &[(0.0, 10.0), (5.0, 10.0), (5.0, 5.0), (10.0, 5.0), (10.0, 0.0)])
    }

    pub fn octagon(area: Rect, cut: f32) -> Self {
        Self::cornered(area, &[(0.0, cut), (cut, 0.0)])
    }

    /// Repeats the top left corner, given clockwise, at all four.
    fn cornered(area: Rect, corner: &[(f32, f32)]) -> Self {
        let turned = |quarter, (x, y): (f32, f32)| match quarter {
            0 => pt(x, y),
            1 => pt(-y, x),
            2 => pt(-x, -y),
            _ => pt(y, -x),
        };
        Self::polygon(area.corners().into_iter().enumerate().flat_map(|(quarter, origin)| {
            corner.iter().map(move |&offset| origin + turned(quarter, offset))
        }))
    }

    /// With two points and equal radii it is a diamond.
    pub fn star(centre: Point, outer: f32, inner: f32, points: usize) -> Self {
        Self::polygon((0..2 * points).map(|i| {
            centre.around(if i % 2 == 0 { outer } else { inner }, i as f32 * 180.0 / points as f32)
        }))
    }

    /// The stepped-spiral border, as many times as it fits the strip.
    pub fn fret(area: Rect, colour: Colour) -> Self {
        const SPIRAL: [(u8, u8); 6] = [(0, 22), (0, 0), (26, 0), (26, 15), (13, 15), (13, 8)];
        const STAIR: [(u8, u8); 8] =
            [(34, 22), (34, 15), (41, 15), (41, 8), (48, 8), (48, 0), (56, 0), (56, 22)];
        let unit = area.h.max(1.0) / 22.0;
        let count = (area.w / (56.0 * unit)).floor();
        let left = area.x + (area.w - count * 56.0 * unit) / 2.0;
        let points = (0..count as usize).flat_map(|repeat| {
            let origin = pt(left + repeat as f32 * 56.0 * unit, area.y);
            let motif = SPIRAL.iter().chain(SPIRAL.iter().rev().skip(1)).chain(&STAIR);
            motif.map(move |&(x, y)| origin + pt(x.into(), y.into()) * unit)
        });
        Self::line(points, colour, 3.8 * unit)
    }

    pub fn fill(self, fill: impl Into<Fill>) -> Self {
        Self { fill: Some(fill.into()), ..self }
    }

    pub fn stroke(self, colour: Colour, width: f32) -> Self {
        Self { stroke: Some((colour, width.into())), ..self }
    }

    /// The usual three pixels of ink around a filled shape.
    pub fn inked(self) -> Self {
        self.stroke(INK, 6.0)
    }

    pub fn corners(&self) -> impl Iterator<Item = Point> {
        self.points.iter().copied().map(Fixed::point)
    }
}
