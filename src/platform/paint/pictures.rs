//! Sprites and backgrounds, brought to the window's scale.

use std::error::Error;

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::U8x4;
use fast_image_resize::{FilterType, ResizeAlg, ResizeOptions, Resizer};

use super::bitmap::{Area, Bitmap};
use super::decode::decode;
use crate::assets::Assets;
use crate::ui::draw::{Fixed, Picture, Sizing};
use crate::ui::pt;

/// Asset pixels to a logical one, as `art/tools/bake.py` bakes them.
const DENSITY: f32 = 1.5;
/// Resizing this many rows at a time spares a backdrop a working copy of 5 MB.
const STRIP: usize = 64;
/// Up to this factor a strip only overwrites rows that are done with, so a picture shrinks in its
/// own memory. That spares a backdrop another 4 MB.
const IN_PLACE: f64 = 0.95;

pub fn load(assets: &Assets, picture: &Picture, scale: f32) -> Result<Bitmap, String> {
    let (source, inked) = assets.load(&picture.file, |bytes| decode(&bytes))?;
    let (width, height, opaque) = (source.width as f32, source.height as f32, source.opaque);
    let factor = scale
        * match picture.sizing {
            Sizing::Percent(percent) => percent.get() / 100.0 / DENSITY,
            Sizing::LongestSide(side) => side.get() / width.max(height),
        };
    let Some(inked) = inked.filter(|_| factor > 0.0) else { return Ok(Bitmap::default()) };
    let scaled = if (factor - 1.0).abs() < 1e-4 {
        source
    } else {
        resize(source, inked, factor).map_err(|cause| format!("{}: {cause}", picture.file))?
    };
    let bitmap = if opaque { scaled } else { scaled.trimmed() };
    let anchor = Fixed::point(picture.anchor);
    let anchor = pt((anchor.x * width * factor).round(), (anchor.y * height * factor).round());
    Ok(Bitmap { offset: bitmap.offset - anchor, ..bitmap })
}

/// The part `area` of `source`, scaled by `factor`, with its offset from the source's top left.
fn resize(mut source: Bitmap, area: Area, factor: f32) -> Result<Bitmap, Box<dyn Error>> {
    let factor = f64::from(factor);
    // The filter spreads an edge outwards by a pixel.
    let spread = factor.recip().max(1.0);
    let targets = |from: i32, to: i32, length: usize| {
        let from = ((f64::from(from) - spread).max(0.0) * factor) as usize;
        let to = (f64::from(to) + spread).min(length as f64) * factor;
        from..((to - 0.01).ceil() as usize).max(from + 1)
    };
    let sources = |first: usize, count: usize, length: usize| {
        let from = first as f64 / factor;
        (from, (count as f64 / factor).min(length as f64 - from - 1e-6))
    };
    let columns = targets(area.left, area.right, source.width);
    let rows = targets(area.top, area.bottom, source.height);
    let (width, height) = (columns.len(), rows.len());
    let mut elsewhere = (factor > IN_PLACE).then(|| vec![[0; 4]; width * height]);

    // Neither filter overshoots, so no colour comes to exceed its alpha.
    let filter = if factor < 1.0 { FilterType::Hamming } else { FilterType::Bilinear };
    let options = ResizeOptions::new().resize_alg(ResizeAlg::Convolution(filter)).use_alpha(false);
    let (mut resizer, mut strip) = (Resizer::new(), Vec::new());
    let (left, breadth) = sources(columns.start, width, source.width);
    for done in (0..height).step_by(STRIP) {
        let count = STRIP.min(height - done);
        let (top, depth) = sources(rows.start + done, count, source.height);
        strip.resize(width * count, [0; 4]);
        let bytes = source.pixels.as_flattened();
        let from =
            TypedImageRef::<U8x4>::from_buffer(source.width as u32, source.height as u32, bytes)?;
        let mut to = TypedImage::from_buffer(width as u32, count as u32, strip.as_flattened_mut())?;
        resizer.resize_typed(&from, &mut to, &options.crop(left, top, breadth, depth))?;
        let target = elsewhere.as_mut().unwrap_or(&mut source.pixels);
        target[done * width..][..strip.len()].copy_from_slice(&strip);
    }
    let mut pixels = elsewhere.unwrap_or(source.pixels);
    pixels.truncate(width * height);
    pixels.shrink_to_fit();
    let offset = pt(columns.start as f32, rows.start as f32);
    Ok(Bitmap { width, height, pixels, offset, opaque: source.opaque })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flat_colour_stays_exact_at_any_scale() {
        let mut source = Bitmap::clear(30, 100);
        source.pixels.fill([255, 7, 128, 255]);
        for (factor, width) in [(0.001, 1), (0.13, 4), (2.0 / 3.0, 20), (0.77, 24), (2.5, 75)] {
            let target = resize(source.clone(), source.whole(), factor).unwrap();
            assert_eq!(target.width, width);
            assert!(target.pixels.iter().all(|pixel| *pixel == [255, 7, 128, 255]), "{factor}");
        }
    }

    #[test]
    fn a_slope_has_no_seam_between_strips() {
        let mut source = Bitmap::clear(4, 240);
        (0..240).for_each(|y| source.row_mut(y).fill([y as u8; 4]));
        for factor in [0.3, 2.0 / 3.0, IN_PLACE as f32, 0.975] {
            let target = resize(source.clone(), source.whole(), factor).unwrap();
            for y in 0..target.height - 1 {
                let miss = f32::from(target.row(y)[0][0]) - ((y as f32 + 0.5) / factor - 0.5);
                assert!(miss.abs() < 0.8, "row {y} at {factor}");
            }
        }
    }

    #[test]
    fn a_part_keeps_its_place() {
        let mut source = Bitmap::clear(90, 90);
        (30..36).for_each(|y| source.row_mut(y)[60..66].fill([255; 4]));
        let part = resize(source.clone(), source.inked_area().unwrap(), 0.5).unwrap().trimmed();
        let whole = resize(source.clone(), source.whole(), 0.5).unwrap().trimmed();
        assert_eq!((part.offset, part.pixels), (whole.offset, whole.pixels));
    }
}
