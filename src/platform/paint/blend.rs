//! The arithmetic of pixels, a row at a time. Two channels share each multiplication.

use super::bitmap::{Bitmap, Pixel};
use crate::ui::Colour;
use crate::ui::draw::Paint;
use crate::ui::theme::WHITE;

const PAIRS: u32 = 0x00ff_00ff;

/// A pixel times `share` 256ths.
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

pub fn over(target: &mut [Pixel], source: &[Pixel]) {
    const RUN: usize = 16;
    for (target, source) in target.chunks_mut(RUN).zip(source.chunks(RUN)) {
        // Most of a sprite is wholly clear or wholly solid.
        let words = source.iter().map(|pixel| u32::from_le_bytes(*pixel));
        let (any, all) = words.fold((0, u32::MAX), |(any, all), word| (any | word, all & word));
        if all >> 24 == 255 {
            target.copy_from_slice(source);
        } else if any != 0 {
            for (below, above) in target.iter_mut().zip(source) {
                let rest = scaled(u32::from_le_bytes(*below), 256 - u32::from(above[3]));
                *below = rest.wrapping_add(u32::from_le_bytes(*above)).to_le_bytes();
            }
        }
    }
}

pub fn add(target: &mut [Pixel], source: &[Pixel]) {
    for (below, above) in target.as_flattened_mut().iter_mut().zip(source.as_flattened()) {
        *below = below.saturating_add(*above);
    }
}

pub fn is_neutral(paint: Paint) -> bool {
    paint.tint == WHITE && paint.flash == 0
}

pub fn apply(row: &mut [Pixel], paint: Paint) {
    if paint.flash > 0 {
        for pixel in row.iter_mut() {
            let (word, white) = (u32::from_le_bytes(*pixel), u32::from_le_bytes([pixel[3]; 4]));
            let lift = scaled(white.wrapping_sub(word), of_256(paint.flash));
            *pixel = word.wrapping_add(lift).to_le_bytes();
        }
    }
    if paint.tint != WHITE {
        let shares = premultiplied(paint.tint).map(|level| of_256(level) as u16);
        let shares: [u16; 16] = std::array::from_fn(|index| shares[index % 4]);
        let multiply = |levels: &mut [u8]| {
            for (level, share) in levels.iter_mut().zip(shares) {
                *level = ((u16::from(*level) * share) >> 8) as u8;
            }
        };
        let (runs, rest) = row.as_flattened_mut().as_chunks_mut::<16>();
        runs.iter_mut().for_each(|run| multiply(run));
        multiply(rest);
    }
}

/// `share` 256ths of the way from one pixel to another.
fn between(from: Pixel, to: Pixel, share: u32) -> Pixel {
    let (from, to) = (u32::from_le_bytes(from), u32::from_le_bytes(to));
    let mix = |from: u32, to: u32| (from & PAIRS) * (256 - share) + (to & PAIRS) * share;
    (((mix(from, to) >> 8) & PAIRS) | (mix(from >> 8, to >> 8) & !PAIRS)).to_le_bytes()
}

/// Fills a row with bilinear samples, from `start` by `step`, both in 65,536ths of a pixel.
pub fn sample(row: &mut [Pixel], bitmap: &Bitmap, start: (i64, i64), step: (i64, i64)) {
    if step.1 == 0 && step.0.abs() == 1 << 16 && start.0 & 0xff00 == 0 {
        return sample_columns(row, bitmap, start, step.0 < 0);
    }
    let (mut x, mut y) = start;
    for pixel in row {
        let (column, line) = ((x >> 16) as usize, (y >> 16) as usize);
        *pixel = if column < bitmap.width - 1 && line < bitmap.height - 1 {
            let square = &bitmap.pixels[line * bitmap.width + column..][..bitmap.width + 2];
            let (across, down) = ((x >> 8) as u32 & 255, (y >> 8) as u32 & 255);
            let above = between(square[0], square[1], across);
            between(above, between(square[bitmap.width], square[bitmap.width + 1], across), down)
        } else {
            [0; 4]
        };
        (x, y) = (x + step.0, y + step.1);
    }
}

/// The common case of a breathing or mirrored figure: whole columns, between two rows.
fn sample_columns(row: &mut [Pixel], bitmap: &Bitmap, (x, y): (i64, i64), mirrored: bool) {
    row.fill([0; 4]);
    let (line, down) = ((y >> 16) as usize, (y >> 8) as u16 & 255);
    let first = (x >> 16) - if mirrored { row.len() as i64 - 1 } else { 0 };
    let (from, to) = (first.max(0), (first + row.len() as i64).min(bitmap.width as i64));
    if line >= bitmap.height - 1 || from >= to {
        return;
    }
    let columns = |line| bitmap.row(line)[from as usize..to as usize].as_flattened();
    let levels = row[(from - first) as usize..].as_flattened_mut().iter_mut();
    for (level, (above, below)) in levels.zip(columns(line).iter().zip(columns(line + 1))) {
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
