//! Rows, columns and grids: a scene states sizes and gaps, and gets places.

use super::geometry::{Point, Rect, pt};

/// As a size: an equal share of what the other sizes leave.
pub const REST: f32 = f32::INFINITY;

impl Rect {
    /// Parts of these widths, from left to right.
    pub fn across<const N: usize>(self, widths: [f32; N], gap: f32) -> [Self; N] {
        spans(self.w, widths, gap).map(|(x, w)| self.part(x, 0.0, w, self.h))
    }

    /// Parts of these heights, from top to bottom.
    pub fn down<const N: usize>(self, heights: [f32; N], gap: f32) -> [Self; N] {
        spans(self.h, heights, gap).map(|(y, h)| self.part(0.0, y, self.w, h))
    }

    /// Cells that stretch to fill it.
    pub fn grid(self, columns: usize, rows: usize, gap: f32) -> Grid {
        Grid { area: self, cells: Cells::Counted(columns, rows), gap, centred: false }
    }

    /// As many cells of this size as fit in it.
    pub fn tiles(self, w: f32, h: f32, gap: f32) -> Grid {
        Grid { area: self, cells: Cells::Sized(pt(w, h)), gap, centred: false }
    }
}

/// The start and length of each size.
fn spans<const N: usize>(length: f32, sizes: [f32; N], gap: f32) -> [(f32, f32); N] {
    let fixed: f32 = sizes.iter().filter(|size| **size != REST).sum();
    let sharers = sizes.iter().filter(|size| **size == REST).count();
    let share = (length + gap - fixed - gap * N as f32).max(0.0) / sharers as f32;
    let mut next = 0.0;
    sizes.map(|size| {
        let span = (next, if size == REST { share } else { size });
        next += span.1 + gap;
        span
    })
}

#[derive(Clone, Copy, Debug)]
enum Cells {
    Counted(usize, usize),
    Sized(Point),
}

/// Equal cells, filled in reading order. Give it to `Ui::list` when the items may outgrow it.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub area: Rect,
    cells: Cells,
    gap: f32,
    centred: bool,
}

impl Grid {
    /// Each row stands in the middle, however few items it has.
    pub fn centred(self) -> Self {
        Self { centred: true, ..self }
    }

    pub(super) fn within(self, area: Rect) -> Self {
        Self { area, ..self }
    }

    /// Its columns and rows; never none.
    pub fn shape(self) -> (usize, usize) {
        let fit =
            |length: f32, cell: f32| ((length + self.gap + 0.01) / (cell + self.gap)) as usize;
        let (columns, rows) = match self.cells {
            Cells::Counted(columns, rows) => (columns, rows),
            Cells::Sized(cell) => (fit(self.area.w, cell.x), fit(self.area.h, cell.y)),
        };
        (columns.max(1), rows.max(1))
    }

    pub fn capacity(self) -> usize {
        let (columns, rows) = self.shape();
        columns * rows
    }

    /// The place of one of `count` items.
    pub fn cell(self, index: usize, count: usize) -> Rect {
        let (columns, rows) = self.shape();
        let Point { x: w, y: h } = match self.cells {
            Cells::Sized(cell) => cell,
            Cells::Counted(..) => {
                pt(self.area.column(0, columns, self.gap).w, self.area.row(0, rows, self.gap).h)
            }
        };
        let (row, column) = (index / columns, index % columns);
        let in_row = count.saturating_sub(row * columns).min(columns);
        let spare = self.area.w + self.gap - in_row as f32 * (w + self.gap);
        let x = column as f32 * (w + self.gap) + if self.centred { spare / 2.0 } else { 0.0 };
        self.area.part(x, row as f32 * (h + self.gap), w, h)
    }

    pub fn cells(self, count: usize) -> impl Iterator<Item = Rect> {
        (0..count).map(move |index| self.cell(index, count))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::rect;

    const AREA: Rect = rect(10.0, 20.0, 320.0, 110.0);

    #[test]
    fn the_rest_is_shared_between_the_parts_with_no_size() {
        let [left, middle, right] = AREA.across([REST, 100.0, REST], 10.0);
        assert_eq!(left, rect(10.0, 20.0, 100.0, 110.0));
        assert_eq!((middle.x, right.x, right.right()), (120.0, 230.0, AREA.right()));
        assert_eq!(AREA.down([30.0, REST], 10.0)[1], rect(10.0, 60.0, 320.0, 70.0));
        assert_eq!(AREA.down([300.0, REST], 10.0)[1].h, 0.0);
    }

    #[test]
    fn cells_fill_in_reading_order_and_a_short_row_can_be_centred() {
        for grid in [AREA.grid(3, 2, 10.0), AREA.tiles(100.0, 50.0, 10.0)] {
            assert_eq!(grid.capacity(), 6);
            assert_eq!(grid.cells(4).last(), Some(rect(10.0, 80.0, 100.0, 50.0)));
            assert_eq!(grid.centred().cell(3, 4), rect(120.0, 80.0, 100.0, 50.0));
        }
        assert_eq!(AREA.tiles(500.0, 500.0, 0.0).capacity(), 1);
    }
}
