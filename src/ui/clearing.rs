//! Finds room for a notice where it hides nothing that the player needs.

use super::draw::{Content, Frame, Item, Sizing};
use super::geometry::{Point, Rect, SCREEN, pt, rect};

/// The screen is weighed in squares of this side.
const CELL: f32 = 4.0;
const COLUMNS: usize = (SCREEN.w / CELL) as usize;
const ROWS: usize = (SCREEN.h / CELL) as usize;
/// What it costs to cover a square. One of words or icons outweighs any number of the others.
const NEEDED: u64 = 1 << 24;
const CONTROL: u64 = 8;
const PICTURE: u64 = 1;
/// The size to reckon with for a figure, whose own is in its file.
const FIGURE: Point = pt(220.0, 320.0);

/// What lies over the last dialog's shade, if there is one.
fn in_front(frame: &Frame) -> impl Iterator<Item = &Item> {
    let is_shade = |item: &Item| {
        item.content == Content::Wash && item.clip == SCREEN && item.paint.tint.0[3] > 190
    };
    let first = frame.items.iter().rposition(is_shade).unwrap_or(0);
    frame.items[first..].iter().filter(|item| item.paint.tint.0[3] > 0)
}

/// Where an item shows, and what covering it costs.
fn weigh(item: &Item) -> Option<(Rect, u64)> {
    let (bounds, cost) = match &item.content {
        Content::Text(line) if line.floating || line.text.is_empty() => return None,
        Content::Text(line) => (line.capitals(), if line.spare { PICTURE } else { NEEDED }),
        Content::Picture(picture) if picture.file.starts_with("sprites/") => {
            let size = match picture.sizing {
                Sizing::LongestSide(side) => pt(side.get(), side.get()) * 0.8,
                Sizing::Percent(percent) => FIGURE * (percent.get() / 100.0),
            };
            let [across, down] = picture.anchor.map(|share| -share.get());
            let is_icon = picture.file.starts_with("sprites/icons/") && size.x <= 40.0;
            let cost = if is_icon { NEEDED } else { PICTURE };
            (rect(across * size.x, down * size.y, size.x, size.y), cost)
        }
        // A bar is cut to its length.
        Content::Shapes(_) if item.clip != SCREEN => return Some((item.clip, CONTROL)),
        _ => return None,
    };
    Some((item.transform.bounds(bounds).overlap(item.clip), cost))
}

/// The texts and icons that `area` would hide.
pub fn hidden_by(frame: &Frame, area: Rect) -> impl Iterator<Item = &Item> {
    in_front(frame).filter(move |item| {
        weigh(item).is_some_and(|(bounds, cost)| {
            let shared = bounds.overlap(area);
            cost == NEEDED && shared.w > 0.0 && shared.h > 0.0
        })
    })
}

/// How much the player would miss each part of the screen.
pub struct Crowding {
    /// For each corner of a square, the cost of all the squares above it and to its left.
    sums: Vec<[u64; COLUMNS + 1]>,
}

impl Crowding {
    /// `taken` is as good as a text: another notice, say.
    pub fn of(frame: &Frame, controls: &[Rect], taken: Option<Rect>) -> Self {
        let mut sums = vec![[0; COLUMNS + 1]; ROWS + 1];
        let controls = controls.iter().map(|area| (*area, CONTROL));
        let things = in_front(frame).filter_map(weigh).chain(controls);
        for (area, cost) in things.chain(taken.map(|area| (area, NEEDED))) {
            let [left, top, right, bottom] = squares(area);
            for row in &mut sums[top + 1..=bottom] {
                row[left + 1..=right].iter_mut().for_each(|square| *square += cost);
            }
        }
        for y in 1..=ROWS {
            let mut in_row = 0;
            let above = sums[y - 1];
            for (sum, above) in sums[y].iter_mut().zip(above) {
                in_row += *sum;
                *sum = in_row + above;
            }
        }
        Self { sums }
    }

    fn cost(&self, [left, top, right, bottom]: [usize; 4]) -> u64 {
        let sums = &self.sums;
        sums[bottom][right] + sums[top][left] - sums[top][right] - sums[bottom][left]
    }

    /// The index and place of the size that hides least, as near to `liked` as that allows.
    /// The first size that needn't hide a text or an icon wins.
    pub fn clearing(&self, sizes: &[Point], liked: Point) -> (usize, Rect) {
        let mut best = (u64::MAX, 0, Rect::default());
        for (index, size) in sizes.iter().enumerate().filter(|(_, size)| size.y <= SCREEN.h) {
            let [_, _, w, h] = squares(rect(0.0, 0.0, size.x, size.y));
            for top in 0..=ROWS - h {
                for left in (0..=COLUMNS - w).step_by(2) {
                    let area = rect(left as f32 * CELL, top as f32 * CELL, size.x, size.y);
                    let away = area.centre() - liked;
                    let far = 2.0 * (away.x.abs() + away.y.abs());
                    let cost = self.cost([left, top, left + w, top + h]) + far as u64;
                    if cost < best.0 {
                        best = (cost, index, area);
                    }
                }
            }
            if best.0 < NEEDED {
                break;
            }
        }
        (best.1, best.2)
    }
}

/// The left, top, right and bottom edges of the squares that an area touches.
fn squares(area: Rect) -> [usize; 4] {
    let (left, top) = ((area.x / CELL) as usize, (area.y / CELL) as usize);
    let [right, bottom] = [area.right(), area.bottom()].map(|edge| (edge / CELL).ceil() as usize);
    let (right, bottom) = (right.min(COLUMNS), bottom.min(ROWS));
    [left.min(right), top.min(bottom), right, bottom]
}
