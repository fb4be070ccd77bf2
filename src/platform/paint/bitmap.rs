//! Pixels in memory, and whole-pixel rectangles.

use crate::ui::{Point, Rect, pt};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub fn covering(area: Rect) -> Self {
        let (left, top) = (area.x.floor() as i32, area.y.floor() as i32);
        Self { left, top, right: area.right().ceil() as i32, bottom: area.bottom().ceil() as i32 }
    }

    pub fn nearest(area: Rect) -> Self {
        let [left, top, right, bottom] =
            [area.x, area.y, area.right(), area.bottom()].map(|edge| edge.round() as i32);
        Self { left, top, right, bottom }
    }

    /// The smallest area that holds every pixel that `shows`.
    pub fn around<'a, T: 'a>(
        rows: impl Iterator<Item = &'a [T]>,
        shows: impl Fn(&T) -> bool,
    ) -> Option<Self> {
        let spans = rows.zip(0..).filter_map(|(row, top)| {
            let (left, last) = (row.iter().position(&shows)?, row.iter().rposition(&shows)?);
            Some(Self { left: left as i32, top, right: last as i32 + 1, bottom: top + 1 })
        });
        spans.reduce(|above, row| Self {
            left: above.left.min(row.left),
            right: above.right.max(row.right),
            bottom: row.bottom,
            ..above
        })
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        (left < right && top < bottom).then_some(Self { left, top, right, bottom })
    }

    pub fn width(self) -> usize {
        (self.right - self.left) as usize
    }

    pub fn height(self) -> usize {
        (self.bottom - self.top) as usize
    }
}

impl From<Area> for sdl2::rect::Rect {
    fn from(area: Area) -> Self {
        Self::new(area.left, area.top, area.width() as u32, area.height() as u32)
    }
}

/// Blue, green, red and alpha, the colours already multiplied by the alpha.
pub type Pixel = [u8; 4];

#[derive(Clone, Debug, Default)]
pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Pixel>,
    /// Where its top left lies from the content's origin.
    pub offset: Point,
    pub opaque: bool,
}

impl Bitmap {
    pub fn clear(width: usize, height: usize) -> Self {
        Self { width, height, pixels: vec![[0; 4]; width * height], ..Self::default() }
    }

    pub fn whole(&self) -> Area {
        Area { left: 0, top: 0, right: self.width as i32, bottom: self.height as i32 }
    }

    pub fn row(&self, y: usize) -> &[Pixel] {
        &self.pixels[y * self.width..][..self.width]
    }

    pub fn row_mut(&mut self, y: usize) -> &mut [Pixel] {
        &mut self.pixels[y * self.width..][..self.width]
    }

    /// The smallest area outside which all is transparent.
    pub fn inked_area(&self) -> Option<Area> {
        Area::around((0..self.height).map(|y| self.row(y)), |pixel| pixel[3] != 0)
    }

    /// Cut down to what shows, inside one transparent pixel that gives a moving edge its softness.
    pub fn trimmed(self) -> Self {
        let Some(area) = self.inked_area() else { return Self::default() };
        let mut trimmed = Self::clear(area.width() + 2, area.height() + 2);
        for y in 0..area.height() {
            let source = &self.row(area.top as usize + y)[area.left as usize..area.right as usize];
            trimmed.row_mut(y + 1)[1..=area.width()].copy_from_slice(source);
        }
        Self { offset: self.offset + pt(area.left as f32 - 1.0, area.top as f32 - 1.0), ..trimmed }
    }
}
