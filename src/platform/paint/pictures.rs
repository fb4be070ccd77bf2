//! Sprites and backgrounds, decoded by SDL_image.

use sdl2::image::ImageRWops;
use sdl2::pixels::PixelFormatEnum;
use sdl2::rwops::RWops;
use sdl2::surface::Surface;

use super::bitmap::{Area, Bitmap};
use super::blend::premultiplied;
use super::resample::{Source, resample};
use crate::assets::Assets;
use crate::ui::draw::{Fixed, Picture, Sizing};
use crate::ui::{Colour, pt};

/// Asset pixels to a logical one, as `art/tools/bake.py` bakes them.
const DENSITY: f32 = 1.5;

pub fn decode(assets: &Assets, file: &str) -> Result<Surface<'static>, String> {
    assets.load(file, |bytes| RWops::from_bytes(&bytes)?.load())
}

pub fn to_bitmap(surface: &Surface) -> Result<Bitmap, String> {
    let converted;
    let surface = match surface.pixel_format_enum() {
        PixelFormatEnum::RGB24 | PixelFormatEnum::RGBA32 => surface,
        _ => {
            converted = surface.convert_format(PixelFormatEnum::RGBA32)?;
            &converted
        }
    };
    let mut bitmap = Bitmap::clear(surface.width() as usize, surface.height() as usize);
    bitmap.opaque = surface.pixel_format_enum() == PixelFormatEnum::RGB24;
    surface.with_lock(|bytes| {
        let rows = bitmap.pixels.chunks_mut(bitmap.width.max(1));
        for (row, source) in rows.zip(bytes.chunks(surface.pitch().max(1) as usize)) {
            if bitmap.opaque {
                for (pixel, &[red, green, blue]) in row.iter_mut().zip(source.as_chunks().0) {
                    *pixel = [blue, green, red, 255];
                }
            } else {
                let shown =
                    row.iter_mut().zip(source.as_chunks().0).filter(|(_, rgba)| rgba[3] > 0);
                shown.for_each(|(pixel, &rgba)| *pixel = premultiplied(Colour(rgba)));
            }
        }
    });
    Ok(bitmap)
}

pub fn load(assets: &Assets, picture: &Picture, scale: f32) -> Result<Bitmap, String> {
    let surface = decode(assets, &picture.file)?;
    let (width, height) = (surface.width() as f32, surface.height() as f32);
    let factor = scale
        * match picture.sizing {
            Sizing::Percent(percent) => percent.get() / 100.0 / DENSITY,
            Sizing::LongestSide(side) => side.get() / width.max(height),
        };
    let whole = Area { left: 0, top: 0, right: width as i32, bottom: height as i32 };
    let mut bitmap = if factor <= 0.0 || width * height == 0.0 {
        Bitmap::default()
    } else if (factor - 1.0).abs() < 1e-4 {
        to_bitmap(&surface)?
    } else if surface.pixel_format_enum() == PixelFormatEnum::RGB24 {
        // Straight from the decoder's bytes, which spares a backdrop a copy of 8 MB.
        let (pitch, width, height) = (surface.pitch() as usize, whole.width(), whole.height());
        let scaled =
            |bytes: &[u8]| resample(Source::<3> { bytes, pitch, width, height }, whole, factor);
        Bitmap { opaque: true, ..surface.with_lock(scaled) }
    } else {
        scale_what_shows(&to_bitmap(&surface)?, whole, factor)
    };
    let anchor = Fixed::point(picture.anchor);
    let anchor = pt((anchor.x * width * factor).round(), (anchor.y * height * factor).round());
    bitmap.offset = bitmap.offset - anchor;
    Ok(if bitmap.opaque { bitmap } else { bitmap.trimmed() })
}

fn scale_what_shows(source: &Bitmap, whole: Area, factor: f32) -> Bitmap {
    let Some(Area { left, top, right, bottom }) = source.inked_area() else {
        return Bitmap::default();
    };
    // Enlarging spreads an edge outwards by a pixel.
    let area = Area { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 };
    resample(source.into(), area.overlap(whole).unwrap_or(whole), factor)
}
