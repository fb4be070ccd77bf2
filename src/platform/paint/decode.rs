//! From a PNG or JPEG file to our own pixels.

use std::error::Error;
use std::io::Cursor;

use png::{BitDepth, ColorType, Transformations};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::bitmap::{Area, Bitmap, Pixel};
use super::blend::premultiplied;
use crate::ui::Colour;

const LONGEST_SIDE: usize = 8192;

/// A picture, and the area of it that shows.
pub type Decoded = (Bitmap, Option<Area>);

pub fn decode(bytes: &[u8]) -> Result<Decoded, String> {
    let decoded = if bytes.starts_with(b"\x89PNG") { png(bytes) } else { jpeg(bytes) };
    decoded.map_err(|cause| cause.to_string().trim_end().to_owned())
}

fn canvas(width: usize, height: usize) -> Result<Bitmap, String> {
    if !(1..=LONGEST_SIDE).contains(&width) || !(1..=LONGEST_SIDE).contains(&height) {
        return Err(format!("a picture has 1 to {LONGEST_SIDE} pixels a side"));
    }
    Ok(Bitmap::clear(width, height))
}

fn jpeg(bytes: &[u8]) -> Result<Decoded, Box<dyn Error>> {
    let options = DecoderOptions::new_fast().jpeg_set_out_colorspace(ColorSpace::BGRA);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
    decoder.decode_headers()?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let mut bitmap = Bitmap { opaque: true, ..canvas(width, height)? };
    decoder.decode_into(bitmap.pixels.as_flattened_mut())?;
    let whole = bitmap.whole();
    Ok((bitmap, Some(whole)))
}

fn png(bytes: &[u8]) -> Result<Decoded, Box<dyn Error>> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    let info = decoder.read_header_info()?;
    let mut bitmap = canvas(info.width as usize, info.height as usize)?;
    let has_palette = (info.color_type, info.bit_depth) == (ColorType::Indexed, BitDepth::Eight);
    if !has_palette {
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    }
    let mut reader = decoder.read_info()?;
    let mut levels = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let channels = reader.next_frame(&mut levels)?.color_type.samples();
    if has_palette {
        let inked = look_up(&levels, &palette(reader.info()), &mut bitmap);
        return Ok((bitmap, inked));
    }
    for (pixel, levels) in bitmap.pixels.iter_mut().zip(levels.chunks_exact(channels)) {
        match *levels {
            [grey, alpha] => *pixel = premultiplied(Colour([grey, grey, grey, alpha])),
            [r, g, b, alpha @ 1..=255] => *pixel = premultiplied(Colour([r, g, b, alpha])),
            _ => {}
        }
    }
    let inked = bitmap.inked_area();
    Ok((bitmap, inked))
}

fn palette(info: &png::Info) -> [Pixel; 256] {
    let colours = info.palette.as_deref().unwrap_or_default().as_chunks().0;
    let alphas = info.trns.as_deref().unwrap_or_default();
    std::array::from_fn(|index| {
        let [red, green, blue] = colours.get(index).copied().unwrap_or_default();
        premultiplied(Colour([red, green, blue, alphas.get(index).copied().unwrap_or(255)]))
    })
}

/// The png crate could do this, but a sprite is mostly margin, and skipping that pays: the twelve
/// parts of the menu's fighters take 4.8 ms instead of 11.6, before the first frame.
fn look_up(indices: &[u8], palette: &[Pixel; 256], bitmap: &mut Bitmap) -> Option<Area> {
    let width = bitmap.width;
    let shows = |index: &u8| palette[usize::from(*index)][3] > 0;
    // Most rows are one clear index all along, which a comparison of bytes finds at once.
    let is_blank = |row: &[u8]| !shows(&row[0]) && row[1..] == row[..width - 1];
    let rows = indices.chunks_exact(width).map(|row| if is_blank(row) { &[][..] } else { row });
    let inked = Area::around(rows, shows)?;
    let columns = inked.left as usize..inked.right as usize;
    for y in inked.top as usize..inked.bottom as usize {
        let row = &indices[y * width..][columns.clone()];
        for (pixel, &index) in bitmap.row_mut(y)[columns.clone()].iter_mut().zip(row) {
            *pixel = palette[usize::from(index)];
        }
    }
    Some(inked)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::Assets;

    fn row_as_png(width: u32, kind: ColorType, depth: BitDepth, levels: &[u8]) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, 1);
        encoder.set_color(kind);
        encoder.set_depth(depth);
        if kind == ColorType::Indexed {
            encoder.set_palette(&[9, 9, 9, 10, 20, 30][..]);
            encoder.set_trns(&[0][..]);
        }
        encoder.write_header().unwrap().write_image_data(levels).unwrap();
        file
    }

    #[test]
    fn every_kind_of_png_gives_the_same_kind_of_pixel() {
        use BitDepth::{Eight, One, Sixteen};
        use ColorType::{Grayscale, GrayscaleAlpha, Indexed, Rgb, Rgba};
        let (clear, colour) = ([0; 4], [30, 20, 10, 255]);
        let kinds: [(_, _, &[u8], _); 6] = [
            (Indexed, Eight, &[0, 1], [clear, colour]),
            (Indexed, One, &[0b0100_0000], [clear, colour]),
            (Rgba, Eight, &[9, 9, 9, 0, 200, 100, 0, 128], [clear, [0, 50, 100, 128]]),
            (Rgb, Eight, &[10, 20, 30, 10, 20, 30], [colour; 2]),
            (GrayscaleAlpha, Eight, &[9, 0, 7, 255], [clear, [7, 7, 7, 255]]),
            (Grayscale, Sixteen, &[7, 0, 7, 0], [[7, 7, 7, 255]; 2]),
        ];
        for (kind, depth, levels, pixels) in kinds {
            let (bitmap, inked) = decode(&row_as_png(2, kind, depth, levels)).unwrap();
            assert_eq!((&bitmap.pixels[..], inked), (&pixels[..], bitmap.inked_area()), "{kind:?}");
        }
    }

    #[test]
    fn a_backdrop_is_opaque_and_its_blue_comes_first() {
        let (bitmap, _) = decode(Assets::embedded("backgrounds/title.jpg").unwrap()).unwrap();
        let [blue, green, red, _] = bitmap.row(0)[0];
        assert!(blue > red && red > green, "the sky is violet");
        assert!(bitmap.opaque && bitmap.pixels.iter().all(|pixel| pixel[3] == 255));
    }

    #[test]
    fn broken_and_huge_files_are_refused() {
        let part = Assets::embedded("sprites/fighters/mage/idle-head.png").unwrap();
        let backdrop = Assets::embedded("backgrounds/title.jpg").unwrap();
        let huge = row_as_png(8193, ColorType::Grayscale, BitDepth::Eight, &[0; 8193]);
        for bytes in [&part[..part.len() / 2], &backdrop[..100], &[], b"a text", &huge] {
            assert!(decode(bytes).is_err());
        }
    }
}
