//! The arithmetic of pixels, a row at a time. Two channels share each multiplication.
//! The long loops are compiled a second time for AVX2, and the processor picks. They hold no
//! closures, which could not be inlined there.

use multiversion::multiversion;

use super::bitmap::{Bitmap, Pixel};
use crate::ui::Colour;
use crate::ui::draw::Paint;
use crate::ui::theme::WHITE;

const PAIRS: u32 = 0x00ff_00ff;

/// A pixel times `share` 256ths.
#[inline]
fn scaled(pixel: u32, share: u32) -> u32 {
    ((((pixel & PAIRS) * share) >> 8) & PAIRS) | ((((pixel >> 8) & PAIRS) * share) & !PAIRS)
}

fn of_256(level: u8) -> u32 {
    u32::from(level) + u32::from(level >> 7)
}

pub fn premultiplied(colour: Colour) -> Pixel {
    let [red, green, blue, alpha] = colour.0;
    let mut pixel = faded([blue, green, red, 255], alpha);
    pixel[3] = alpha;
    pixel
}

pub fn faded(pixel: Pixel, opacity: u8) -> Pixel {
    scaled(u32::from_le_bytes(pixel), of_256(opacity)).to_le_bytes()
}

#[multiversion(targets("x86_64+avx2"))]
pub fn over(target: &mut [Pixel], source: &[Pixel]) {
    const RUN: usize = 16;
    let length = target.len().min(source.len());
    let (runs, rest) = target[..length].as_chunks_mut::<RUN>();
    let (source_runs, source_rest) = source[..length].as_chunks::<RUN>();
    for (target, source) in runs.iter_mut().zip(source_runs) {
        // Most of a sprite is wholly clear or wholly solid.
        let (mut any, mut all) = (0, u32::MAX);
        for pixel in source {
            any |= u32::from_le_bytes(*pixel);
            all &= u32::from_le_bytes(*pixel);
        }
        if all >> 24 == 255 {
            *target = *source;
        } else if any != 0 {
            mix(target, source);
        }
    }
    mix(rest, source_rest);
}

#[inline(always)]
fn mix(target: &mut [Pixel], source: &[Pixel]) {
    for (below, above) in target.iter_mut().zip(source) {
        let above = u32::from_le_bytes(*above);
        let rest = scaled(u32::from_le_bytes(*below), 256 - (above >> 24));
        *below = rest.wrapping_add(above).to_le_bytes();
    }
}

#[multiversion(targets("x86_64+avx2"))]
pub fn add(target: &mut [Pixel], source: &[Pixel]) {
    for (below, above) in target.as_flattened_mut().iter_mut().zip(source.as_flattened()) {
        *below = below.saturating_add(*above);
    }
}

pub fn is_neutral(paint: Paint) -> bool {
    paint.tint == WHITE && paint.flash == 0
}

#[multiversion(targets("x86_64+avx2"))]
pub fn apply(row: &mut [Pixel], paint: Paint) {
    if paint.flash > 0 {
        for pixel in row.iter_mut() {
            let (word, white) = (u32::from_le_bytes(*pixel), u32::from_le_bytes([pixel[3]; 4]));
            let lift = scaled(white.wrapping_sub(word), of_256(paint.flash));
            *pixel = word.wrapping_add(lift).to_le_bytes();
        }
    }
    if paint.tint != WHITE {
        let shares = shares_of(paint.tint);
        let (runs, rest) = row.as_flattened_mut().as_chunks_mut();
        for run in runs {
            multiply(run as &mut [u8; 32], &shares);
        }
        multiply(rest, &shares);
    }
}

fn shares_of(tint: Colour) -> [u16; 32] {
    let levels = premultiplied(tint);
    std::array::from_fn(|index| of_256(levels[index % 4]) as u16)
}

#[inline(always)]
fn multiply(levels: &mut [u8], shares: &[u16]) {
    for (level, share) in levels.iter_mut().zip(shares) {
        *level = ((u16::from(*level) * share) >> 8) as u8;
    }
}

/// A blend of two neighbours above and two below, `across` and `down` 256ths from the first.
#[inline]
fn bilinear(above: u64, below: u64, across: u64, down: u64) -> Pixel {
    const LANES: u64 = 0x00ff_00ff_00ff_00ff;
    const LEFT: u64 = 0xffff_ffff;
    // A lane's borrow is paid back by the sum, so one multiplication serves four lanes.
    let between = |from: u64, to: u64, share: u64| {
        (from << 8).wrapping_add(to.wrapping_sub(from).wrapping_mul(share)) >> 8 & LANES
    };
    let even = between(above & LANES, below & LANES, down);
    let odd = between(above >> 8 & LANES, below >> 8 & LANES, down);
    let lanes = between(even & LEFT | odd << 32, even >> 32 | odd & !LEFT, across);
    ((lanes | lanes >> 24) as u32).to_le_bytes()
}

/// Fills a row with bilinear samples, from `start` by `step`, both in 65,536ths of a pixel.
pub fn sample(row: &mut [Pixel], bitmap: &Bitmap, start: (i64, i64), step: (i64, i64)) {
    if step.1 == 0 && step.0.abs() == 1 << 16 && start.0 & 0xff00 == 0 {
        return sample_columns(row, bitmap, start, step.0 < 0);
    }
    let bytes = bitmap.pixels.as_flattened();
    let pair =
        |place: usize| bytes[4 * place..].first_chunk().map_or(0, |&b| u64::from_le_bytes(b));
    let (mut x, mut y) = start;
    for pixel in row {
        let (column, line) = ((x >> 16) as usize, (y >> 16) as usize);
        *pixel = [0; 4];
        if column < bitmap.width - 1 && line < bitmap.height - 1 {
            let place = line * bitmap.width + column;
            let (above, below) = (pair(place), pair(place + bitmap.width));
            if above | below != 0 {
                *pixel = bilinear(above, below, (x >> 8) as u64 & 255, (y >> 8) as u64 & 255);
            }
        }
        (x, y) = (x + step.0, y + step.1);
    }
}

/// The common case of a breathing or mirrored figure: whole columns, between two rows.
#[multiversion(targets("x86_64+avx2"))]
fn sample_columns(row: &mut [Pixel], bitmap: &Bitmap, (x, y): (i64, i64), mirrored: bool) {
    row.fill([0; 4]);
    let (line, down) = ((y >> 16) as usize, (y >> 8) as u16 & 255);
    let first = (x >> 16) - if mirrored { row.len() as i64 - 1 } else { 0 };
    let (from, to) = (first.max(0), (first + row.len() as i64).min(bitmap.width as i64));
    if line >= bitmap.height - 1 || from >= to {
        return;
    }
    let upper = bitmap.row(line)[from as usize..to as usize].as_flattened();
    let lower = bitmap.row(line + 1)[from as usize..to as usize].as_flattened();
    let levels = row[(from - first) as usize..].as_flattened_mut().iter_mut();
    for (level, (above, below)) in levels.zip(upper.iter().zip(lower)) {
        *level = ((u16::from(*above) * (256 - down) + u16::from(*below) * down) >> 8) as u8;
    }
    if mirrored {
        row.reverse();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn laying_over_never_overflows_a_channel() {
        for alpha in 0..=255 {
            let mut target = [[255; 4]];
            over(&mut target, &[premultiplied(Colour([255, 255, 255, alpha]))]);
            assert!(target[0].iter().all(|level| *level >= 254), "{alpha}: {target:?}");
        }
    }

    #[test]
    fn a_sample_weighs_its_four_neighbours_in_each_channel() {
        let pixels = vec![[0, 200, 40, 255], [80, 0, 40, 255], [160, 0, 0, 0], [240, 100, 8, 128]];
        let (bitmap, mut row) = (Bitmap { pixels, ..Bitmap::clear(2, 2) }, [[9; 4]; 2]);
        sample(&mut row, &bitmap, (0x4000, 0x8000), (1 << 16, 1));
        assert_eq!(row, [[100, 87, 21, 143], [0; 4]]);
    }

    #[test]
    fn the_column_shortcut_gives_the_same_samples() {
        let mut bitmap = Bitmap::clear(6, 4);
        bitmap.row_mut(1)[1..4].copy_from_slice(&[[10, 20, 30, 40], [200; 4], [0, 0, 90, 255]]);
        for (start, step) in [(-2, 1), (6, -1)] {
            let (mut quick, mut general) = ([[9; 4]; 9], [[9; 4]; 9]);
            sample(&mut quick, &bitmap, (start << 16, 0xc000), (step << 16, 0));
            sample(&mut general, &bitmap, (start << 16, 0xc000), (step << 16, 1));
            assert_eq!(quick, general);
            assert!(quick.contains(&[150; 4]));
        }
    }
}
