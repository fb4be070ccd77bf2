//! Sprites and backgrounds, decoded and brought to the window's scale.

use std::borrow::Cow;

use sdl2::image::ImageRWops;
use sdl2::pixels::PixelFormatEnum;
use sdl2::rwops::RWops;
use sdl2::surface::Surface;

use super::bitmap::{Area, Bitmap};
use super::blend::premultiplied;
use super::indexed;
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

enum Decoded {
    /// With the area of it that shows.
    Sprite(Bitmap, Option<Area>),
    /// Scaled straight from the decoder's bytes, which spares a backdrop a copy of 8 MB.
    Opaque(Surface<'static>),
}

impl Decoded {
    fn new(bytes: Cow<[u8]>) -> Result<Self, String> {
        if let Some((bitmap, inked)) = indexed::decode(&bytes) {
            return Ok(Self::Sprite(bitmap, inked));
        }
        let surface = RWops::from_bytes(&bytes)?.load()?;
        if surface.pixel_format_enum() == PixelFormatEnum::RGB24 {
            return Ok(Self::Opaque(surface));
        }
        let bitmap = to_bitmap(&surface)?;
        let inked = bitmap.inked_area();
        Ok(Self::Sprite(bitmap, inked))
    }

    fn whole(&self) -> Area {
        let (right, bottom) = match self {
            Self::Sprite(bitmap, _) => (bitmap.width as i32, bitmap.height as i32),
            Self::Opaque(surface) => (surface.width() as i32, surface.height() as i32),
        };
        Area { left: 0, top: 0, right, bottom }
    }

    fn scaled(self, factor: f32) -> Result<Bitmap, String> {
        let (whole, is_unscaled) = (self.whole(), (factor - 1.0).abs() < 1e-4);
        Ok(match self {
            _ if factor <= 0.0 || whole.width() * whole.height() == 0 => Bitmap::default(),
            Self::Sprite(_, None) => Bitmap::default(),
            Self::Sprite(bitmap, _) if is_unscaled => bitmap.trimmed(),
            Self::Sprite(bitmap, Some(Area { left, top, right, bottom })) => {
                // Enlarging spreads an edge outwards by a pixel.
                let area =
                    Area { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 };
                resample((&bitmap).into(), area.overlap(whole).unwrap_or(whole), factor).trimmed()
            }
            Self::Opaque(surface) if is_unscaled => to_bitmap(&surface)?,
            Self::Opaque(surface) => surface.with_lock(|bytes| {
                let (pitch, width) = (surface.pitch() as usize, whole.width());
                let source = Source::<3> { bytes, pitch, width, height: whole.height() };
                Bitmap { opaque: true, ..resample(source, whole, factor) }
            }),
        })
    }
}

pub fn load(assets: &Assets, picture: &Picture, scale: f32) -> Result<Bitmap, String> {
    let decoded = assets.load(&picture.file, Decoded::new)?;
    let (width, height) = (decoded.whole().width() as f32, decoded.whole().height() as f32);
    let factor = scale
        * match picture.sizing {
            Sizing::Percent(percent) => percent.get() / 100.0 / DENSITY,
            Sizing::LongestSide(side) => side.get() / width.max(height),
        };
    let bitmap = decoded.scaled(factor)?;
    let anchor = Fixed::point(picture.anchor);
    let anchor = pt((anchor.x * width * factor).round(), (anchor.y * height * factor).round());
    Ok(Bitmap { offset: bitmap.offset - anchor, ..bitmap })
}
