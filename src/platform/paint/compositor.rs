//! Paints frames without a GPU, redrawing only the tiles that changed.
//!
//! SDL's own software renderer has no premultiplied blending and no sub-pixel movement, and
//! rotates too slowly for 60 frames a second.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::bitmap::{Area, Bitmap, Pixel};
use super::{Placed, blend};
use crate::ui::theme::SHADOW;
use crate::ui::{Point, pt};

const TILE: usize = 32;

/// Pixels that keep what was painted on them last time.
pub struct Canvas<'a> {
    pub pixels: &'a mut [Pixel],
    /// Pixels from one row to the next.
    pub stride: usize,
}

#[derive(Default)]
pub struct Compositor {
    size: (u32, u32),
    /// For each tile, a hash of all that was drawn on it.
    tiles: Vec<u64>,
    row: Vec<Pixel>,
}

impl Compositor {
    /// Brings the canvas up to date, and returns the areas that changed.
    pub fn paint(&mut self, items: &[Placed], canvas: &mut Canvas, size: (u32, u32)) -> Vec<Area> {
        let (width, height) = size;
        if std::mem::replace(&mut self.size, size) != size {
            self.tiles.clear();
        }
        let whole = Area { left: 0, top: 0, right: width as i32, bottom: height as i32 };
        let damage = self.damage(items, whole);
        for &area in &damage {
            let covers = |item: &Placed| is_solid(item) && item.area.overlap(area) == Some(area);
            let lowest_seen = items.iter().rposition(covers);
            if lowest_seen.is_none() {
                for y in area.top..area.bottom {
                    span(canvas, area, y).fill(blend::premultiplied(SHADOW));
                }
            }
            for item in &items[lowest_seen.unwrap_or(0)..] {
                if let Some(part) = item.area.overlap(area) {
                    self.draw(canvas, item, part);
                }
            }
        }
        damage
    }

    /// As `paint`, on a bitmap that is given the size.
    pub fn paint_on(
        &mut self,
        items: &[Placed],
        bitmap: &mut Bitmap,
        size: (u32, u32),
    ) -> Vec<Area> {
        let (width, height) = (size.0 as usize, size.1 as usize);
        if (bitmap.width, bitmap.height) != (width, height) {
            *bitmap = Bitmap::clear(width, height);
        }
        self.paint(items, &mut Canvas { pixels: &mut bitmap.pixels, stride: width }, size)
    }

    fn damage(&mut self, items: &[Placed], whole: Area) -> Vec<Area> {
        let columns = whole.width().div_ceil(TILE);
        let mut tiles = vec![1_u64; columns * whole.height().div_ceil(TILE)];
        for (item, area) in items.iter().filter_map(|item| Some((item, item.area.overlap(whole)?)))
        {
            let hash = fingerprint(item);
            let touched = |from: i32, to: i32| from as usize / TILE..(to as usize).div_ceil(TILE);
            for row in touched(area.top, area.bottom) {
                for tile in &mut tiles[row * columns..][touched(area.left, area.right)] {
                    *tile = (tile.rotate_left(5) ^ hash).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                }
            }
        }
        let changed: Vec<_> = (0..tiles.len()).map(|i| self.tiles.get(i) != tiles.get(i)).collect();
        self.tiles = tiles;
        let mut areas = Vec::<Area>::new();
        for (row, flags) in changed.chunks(columns).enumerate() {
            let (top, mut left) = ((row * TILE) as i32, 0);
            for run in flags.chunk_by(|a, b| a == b) {
                let right = left + (run.len() * TILE) as i32;
                let strip = Area { left, top, right, bottom: top + TILE as i32 }.overlap(whole);
                areas.extend(strip.filter(|_| run[0]));
                left = right;
            }
        }
        areas
    }

    fn draw(&mut self, canvas: &mut Canvas, item: &Placed, area: Area) {
        let lay = if item.paint.additive { blend::add } else { blend::over };
        self.row.clear();
        self.row.resize(area.width(), [255; 4]);
        let (Some(bitmap), Some(inverse)) = (&item.bitmap, item.transform.inverse()) else {
            blend::apply(&mut self.row, item.paint);
            return (area.top..area.bottom).for_each(|y| lay(span(canvas, area, y), &self.row));
        };
        let fixed = |point: Point| {
            ((point.x * 65_536.0).round() as i64, (point.y * 65_536.0).round() as i64)
        };
        let (origin, unscaled) = (item.transform.origin, is_unscaled(item));
        for y in area.top..area.bottom {
            let target = span(canvas, area, y);
            if unscaled {
                let (x, y) = (area.left - origin.x as i32, y - origin.y as i32);
                let source = &bitmap.row(y as usize)[x as usize..][..area.width()];
                if is_solid(item) {
                    target.copy_from_slice(source);
                    continue;
                } else if blend::is_neutral(item.paint) {
                    lay(target, source);
                    continue;
                }
                self.row.copy_from_slice(source);
            } else {
                // Stepping from the item's own edge gives the same samples whatever the damage.
                let centre = pt(0.5, 0.5);
                let start = inverse.apply(pt(item.area.left as f32, y as f32) + centre) - centre;
                let (start, step) = (fixed(start), fixed(inverse.across));
                let skipped = i64::from(area.left - item.area.left);
                // Half of a sample's finest step, so that a whole pixel stays whole in spite of f32.
                let start = (start.0 + 128 + step.0 * skipped, start.1 + step.1 * skipped);
                blend::sample(&mut self.row, bitmap, start, step);
            }
            blend::apply(&mut self.row, item.paint);
            lay(target, &self.row);
        }
    }
}

fn span<'a>(canvas: &'a mut Canvas, area: Area, y: i32) -> &'a mut [Pixel] {
    &mut canvas.pixels[y as usize * canvas.stride..][area.left as usize..area.right as usize]
}

fn is_unscaled(item: &Placed) -> bool {
    (item.transform.across, item.transform.down) == (pt(1.0, 0.0), pt(0.0, 1.0))
}

/// Whether it hides all that lies under its area.
fn is_solid(item: &Placed) -> bool {
    let plain = blend::is_neutral(item.paint) && !item.paint.additive;
    plain && is_unscaled(item) && item.bitmap.as_ref().is_some_and(|bitmap| bitmap.opaque)
}

fn fingerprint(item: &Placed) -> u64 {
    let axes = [item.transform.across, item.transform.down, item.transform.origin];
    let mut hasher = DefaultHasher::new();
    let place = axes.map(|point| [point.x.to_bits(), point.y.to_bits()]);
    (item.id, item.area, item.paint, place).hash(&mut hasher);
    hasher.finish()
}
