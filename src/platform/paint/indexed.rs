//! PNGs with a palette, as nearly all sprites are.
//!
//! A fighter's part is mostly margin. SDL_image takes several times longer over that, and a
//! dozen parts stand between the start and the first frame.

use std::io::Cursor;

use png::{BitDepth, ColorType, Decoder};

use super::bitmap::{Area, Bitmap, Pixel};
use super::blend::premultiplied;
use crate::ui::Colour;

const MOST_PIXELS: usize = 4096 * 4096;

/// The picture and the area of it that shows, or nothing for any other kind of file.
pub fn decode(bytes: &[u8]) -> Option<(Bitmap, Option<Area>)> {
    let mut reader = Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let info = reader.info();
    let (width, height) = (info.width as usize, info.height as usize);
    let is_ours = (info.color_type, info.bit_depth) == (ColorType::Indexed, BitDepth::Eight);
    let mut indices = vec![0; width.checked_mul(height).filter(|&n| is_ours && n <= MOST_PIXELS)?];
    let palette = palette(info.palette.as_deref()?, info.trns.as_deref().unwrap_or_default());
    reader.next_frame(&mut indices).ok()?;

    let shows = |index: &u8| palette[usize::from(*index)][3] > 0;
    // Most rows are one clear index all along, which a comparison of bytes finds at once.
    let is_blank = |row: &[u8]| !shows(&row[0]) && row[1..] == row[..width - 1];
    let rows = indices.chunks(width).map(|row| if is_blank(row) { &[][..] } else { row });
    let inked = Area::around(rows, shows);
    let mut bitmap = Bitmap::clear(width, height);
    if let Some(Area { left, top, right, bottom }) = inked {
        let columns = left as usize..right as usize;
        for y in top as usize..bottom as usize {
            let row = &indices[y * width..][columns.clone()];
            for (pixel, &index) in bitmap.row_mut(y)[columns.clone()].iter_mut().zip(row) {
                *pixel = palette[usize::from(index)];
            }
        }
    }
    Some((bitmap, inked))
}

fn palette(colours: &[u8], alphas: &[u8]) -> [Pixel; 256] {
    std::array::from_fn(|index| {
        let [red, green, blue] = colours.as_chunks().0.get(index).copied().unwrap_or_default();
        premultiplied(Colour([red, green, blue, alphas.get(index).copied().unwrap_or(255)]))
    })
}

#[cfg(test)]
mod tests {
    use super::super::pictures;
    use super::*;
    use crate::assets::Assets;

    const PART: &str = "sprites/fighters/mage/idle-head.png";

    #[test]
    fn sprites_decode_as_sdl_image_decodes_them() {
        let some = Assets::names("sprites/fighters/").step_by(17);
        for file in some.chain(Assets::names("sprites/icons/").step_by(7)) {
            let (bitmap, inked) = decode(Assets::embedded(file).unwrap()).expect(file);
            let surface = pictures::decode(&Assets::default(), file).unwrap();
            let expected = pictures::to_bitmap(&surface).unwrap();
            assert_eq!(inked, expected.inked_area(), "{file}");
            assert!(bitmap.pixels == expected.pixels, "{file}");
        }
    }

    #[test]
    fn other_pictures_and_broken_files_are_declined() {
        let part = Assets::embedded(PART).unwrap();
        assert!(decode(part).is_some());
        assert!(decode(&part[..part.len() / 2]).is_none());
        assert!(decode(&[]).is_none());
        assert!(decode(Assets::embedded("sprites/logo.png").unwrap()).is_none());
        assert!(decode(Assets::embedded("backgrounds/title.jpg").unwrap()).is_none());
    }
}
