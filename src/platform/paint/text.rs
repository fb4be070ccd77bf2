//! Lines of text, rendered by SDL_ttf at the window's own pixel size.

use std::borrow::Cow;

use sdl2::pixels::Color;
use sdl2::rwops::RWops;
use sdl2::ttf::{Font, Hinting, Sdl2TtfContext};

use super::bitmap::Bitmap;
use super::blend::{faded, over, premultiplied};
use crate::assets::Assets;
use crate::ui::draw::Line;
use crate::ui::ease::span;
use crate::ui::metrics::{CAP_HEIGHT, Face, TITLE_FONT};
use crate::ui::theme::INK;
use crate::ui::{Colour, pt};

/// Each open size holds its own glyph cache.
const MOST_OPEN_FONTS: usize = 40;

pub struct Typesetter<'a> {
    ttf: &'a Sdl2TtfContext,
    title: &'static [u8],
    /// By face, size and outline width. The one used longest ago comes first.
    fonts: Vec<((Face, u16, u16), Font<'a, 'static>)>,
}

impl<'a> Typesetter<'a> {
    pub fn new(ttf: &'a Sdl2TtfContext, assets: &Assets) -> Result<Self, String> {
        let title = assets.load(TITLE_FONT, |bytes| {
            ttf.load_font_from_rwops(RWops::from_bytes(&bytes)?, 16)?;
            Ok(match bytes {
                Cow::Borrowed(embedded) => embedded,
                // It is read once, and needed until the game ends.
                Cow::Owned(read) => read.leak(),
            })
        })?;
        Ok(Self { ttf, title, fonts: Vec::new() })
    }

    fn font(&mut self, face: Face, size: u16, outline: u16) -> Result<&Font<'a, 'static>, String> {
        let key = (face, size, outline);
        let font = match self.fonts.iter().position(|(open, _)| *open == key) {
            Some(place) => self.fonts.remove(place).1,
            None => {
                let bytes = if face == Face::Title { self.title } else { notosans::BOLD_TTF };
                let mut font = self.ttf.load_font_from_rwops(RWops::from_bytes(bytes)?, size)?;
                font.set_hinting(if face == Face::Title { Hinting::None } else { Hinting::Light });
                font.set_outline_width(outline);
                font
            }
        };
        if self.fonts.len() == MOST_OPEN_FONTS {
            self.fonts.remove(0);
        }
        self.fonts.push((key, font));
        Ok(&self.fonts[self.fonts.len() - 1].1)
    }

    pub fn draw(&mut self, line: &Line, scale: f32) -> Result<Bitmap, String> {
        let size = (line.size.get() * scale + 0.3) as u16;
        // SDL_ttf refuses text of no width.
        if size < 3 || line.face.width(line.text.trim(), size.into()) < 1.0 {
            return Ok(Bitmap::default());
        }
        let share = |share: f32| (f32::from(size) * share).round().max(1.0) as usize;
        let (edge, drop) = if line.inked { (share(0.1), share(0.07)) } else { (0, 0) };
        let font = self.font(line.face, size, 0)?;
        let (letters, ascent) = (coverage(font, &line.text)?, font.ascent() as f32);
        let reach = |end: usize| font.size_of(&line.text[..end]).map_or(0, |size| size.0 as usize);
        let accents: Vec<_> = (line.accents.iter())
            .map(|(range, colour)| (reach(range.start)..reach(range.end), *colour))
            .collect();

        let mut bitmap = Bitmap::clear(letters.width + 2 * edge, letters.height + 2 * edge + drop);
        if line.inked {
            let outline = coverage(self.font(line.face, size, edge as u16)?, &line.text)?;
            for top in [drop, 0] {
                stamp(&mut bitmap, &outline, (0, top), |_, _| INK);
                stamp(&mut bitmap, &letters, (edge, edge + top), |_, _| INK);
            }
        }
        let cap_top = ascent - f32::from(size) * CAP_HEIGHT;
        let shade = |y| line.fill.0.mix(line.fill.1, span(y as f32, cap_top, ascent));
        let shades: Vec<_> = (0..letters.height).map(shade).collect();
        stamp(&mut bitmap, &letters, (edge, edge), |x, y| {
            accents
                .iter()
                .find(|(range, _)| range.contains(&x))
                .map_or(shades[y], |accent| accent.1)
        });
        let along = (letters.width as f32 * line.align.get()).round();
        bitmap.offset = pt(-along - edge as f32, -ascent - edge as f32);
        Ok(bitmap.trimmed())
    }
}

/// How much of each pixel the letters cover is its alpha.
fn coverage(font: &Font, text: &str) -> Result<Bitmap, String> {
    let surface = font.render(text).blended(Color::WHITE).map_err(|error| error.to_string())?;
    let mut mask = Bitmap::clear(surface.width() as usize, surface.height() as usize);
    surface.with_lock(|bytes| {
        for (y, row) in bytes.chunks(surface.pitch() as usize).enumerate().take(mask.height) {
            for (pixel, &argb) in mask.row_mut(y).iter_mut().zip(row.as_chunks().0) {
                *pixel = u32::from_ne_bytes(argb).to_le_bytes();
            }
        }
    });
    Ok(mask)
}

/// Lays a colour over `target` wherever `mask` covers.
fn stamp(
    target: &mut Bitmap,
    mask: &Bitmap,
    (left, top): (usize, usize),
    colour: impl Fn(usize, usize) -> Colour,
) {
    let width = mask.width.min(target.width - left);
    let mut row = vec![[0; 4]; width];
    for y in 0..mask.height.min(target.height - top) {
        for (x, (pixel, cover)) in row.iter_mut().zip(mask.row(y)).enumerate() {
            *pixel =
                if cover[3] == 0 { [0; 4] } else { faded(premultiplied(colour(x, y)), cover[3]) };
        }
        over(&mut target.row_mut(top + y)[left..left + width], &row);
    }
}
