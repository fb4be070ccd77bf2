//! Brings a picture to the window's scale.

use multiversion::multiversion;

use super::bitmap::{Area, Bitmap, Pixel};
use crate::ui::pt;

/// The source pixels behind each target pixel: the first, and the weights from there, of 256.
struct Taps {
    first: Vec<usize>,
    weights: Vec<u16>,
    count: usize,
}

impl Taps {
    /// A box as wide as a target pixel: shrinking averages, and enlarging interpolates.
    fn new(length: usize, factor: f32, targets: std::ops::Range<i32>) -> Self {
        let width = factor.recip().max(1.0);
        let count = (width.ceil() as usize + 1).min(length);
        let mut taps = Self { first: Vec::new(), weights: Vec::new(), count };
        for target in targets {
            let centre = (target as f32 + 0.5) / factor;
            let low = (centre - width / 2.0).min(length as f32 - width).max(0.0);
            let first = (low as usize).min(length - count);
            let covered =
                |edge: usize| (((edge as f32 - low) / width).clamp(0.0, 1.0) * 256.0) as u16;
            let up_to = |tap: usize| if tap == count { 256 } else { covered(first + tap) };
            taps.weights.extend((0..count).map(|tap| up_to(tap + 1) - up_to(tap)));
            taps.first.push(first);
        }
        taps
    }

    fn iter(&self) -> impl Iterator<Item = (usize, &[u16])> {
        self.first.iter().copied().zip(self.weights.chunks(self.count))
    }
}

/// Rows of our own four-byte pixels, or of a JPEG's red, green and blue.
#[derive(Clone, Copy)]
pub struct Source<'a, const CHANNELS: usize> {
    pub bytes: &'a [u8],
    pub pitch: usize,
    pub width: usize,
    pub height: usize,
}

impl<'a> From<&'a Bitmap> for Source<'a, 4> {
    fn from(bitmap: &'a Bitmap) -> Self {
        let Bitmap { width, height, .. } = *bitmap;
        Self { bytes: bitmap.pixels.as_flattened(), pitch: 4 * width, width, height }
    }
}

/// The part `area` of `source`, scaled by `factor`, with its offset from the source's top left.
pub fn resample<const CHANNELS: usize>(
    source: Source<CHANNELS>,
    area: Area,
    factor: f32,
) -> Bitmap {
    let targets = |from: i32, to: i32| {
        (from as f32 * factor).floor() as i32..(to as f32 * factor - 0.01).ceil().max(1.0) as i32
    };
    let (columns, rows) = (targets(area.left, area.right), targets(area.top, area.bottom));
    let mut target = Bitmap::clear(columns.len(), rows.len());
    target.offset = pt(columns.start as f32, rows.start as f32);
    let across = Taps::new(source.width, factor, columns);
    let (Some(&left), Some(&last)) = (across.first.first(), across.first.last()) else {
        return target;
    };
    let mut sums = vec![[0_u16; CHANNELS]; last + across.count - left];
    let mut words = vec![0; sums.len()];
    for (y, (top, weights)) in Taps::new(source.height, factor, rows).iter().enumerate() {
        sums.fill([128; CHANNELS]);
        for (tap, &weight) in weights.iter().enumerate().filter(|(_, weight)| **weight > 0) {
            let levels = &source.bytes[(top + tap) * source.pitch + left * CHANNELS..];
            add_row(sums.as_flattened_mut(), levels, weight);
        }
        words.iter_mut().zip(&sums).for_each(|(word, sum)| *word = spread(sum));
        // A constant count lets the compiler unroll the usual cases.
        match across.count {
            2 => weigh_row(target.row_mut(y), &words, &across, 2),
            3 => weigh_row(target.row_mut(y), &words, &across, 3),
            count => weigh_row(target.row_mut(y), &words, &across, count),
        }
    }
    target
}

#[multiversion(targets("x86_64+avx2"))]
fn add_row(sums: &mut [u16], levels: &[u8], weight: u16) {
    for (sum, level) in sums.iter_mut().zip(levels) {
        *sum += u16::from(*level) * weight;
    }
}

/// A pixel with 16 bits a channel, so that all four go through one multiplication.
fn spread<const CHANNELS: usize>(sum: &[u16; CHANNELS]) -> u64 {
    let [b, g, r, a] = match sum[..] {
        [r, g, b] => [b, g, r, u16::MAX],
        _ => std::array::from_fn(|channel| sum[channel]),
    };
    let word = u64::from(b) | u64::from(g) << 16 | u64::from(r) << 32 | u64::from(a) << 48;
    word >> 8 & 0x00ff_00ff_00ff_00ff
}

/// `words` begins at the first target's first tap.
#[inline(always)]
fn weigh_row(row: &mut [Pixel], words: &[u64], taps: &Taps, count: usize) {
    let left = taps.first[0];
    let sources = taps.first.iter().zip(taps.weights.chunks_exact(count));
    for (pixel, (first, weights)) in row.iter_mut().zip(sources) {
        let terms = words[first - left..][..count].iter().zip(weights);
        let total: u64 = terms.map(|(word, &weight)| word * u64::from(weight)).sum();
        let bytes = (total + 0x0080_0080_0080_0080).to_le_bytes();
        *pixel = [bytes[1], bytes[3], bytes[5], bytes[7]];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flat_colour_stays_exact_at_any_scale() {
        let mut source = Bitmap::clear(30, 18);
        source.pixels.fill([255, 7, 128, 255]);
        for factor in [0.001, 0.13, 2.0 / 3.0, 1.0, 2.5] {
            let target = resample((&source).into(), source.inked_area().unwrap(), factor);
            assert_eq!(target.width, (30.0 * factor - 0.01_f32).ceil().max(1.0) as usize);
            assert!(target.pixels.iter().all(|pixel| *pixel == [255, 7, 128, 255]), "{factor}");
        }
    }

    #[test]
    fn a_jpeg_s_rows_become_opaque_pixels() {
        let bytes = [[10, 20, 30, 30, 40, 50, 0, 0]; 2].concat();
        let source = Source::<3> { bytes: &bytes, pitch: 8, width: 2, height: 2 };
        let whole = Area { left: 0, top: 0, right: 2, bottom: 2 };
        assert_eq!(resample(source, whole, 0.5).pixels, [[40, 30, 20, 255]]);
    }

    #[test]
    fn shrinking_averages_every_source_pixel() {
        let mut source = Bitmap::clear(4, 4);
        source.row_mut(3).fill([200; 4]);
        let whole = Area { left: 0, top: 0, right: 4, bottom: 4 };
        assert_eq!(resample((&source).into(), whole, 0.25).pixels, [[50; 4]]);
    }
}
