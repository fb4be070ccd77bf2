//! Measures text from the fonts' own tables, so that layout needs no renderer.

use std::sync::LazyLock;

use ttf_parser::GlyphId;

use crate::assets::Assets;

pub const TITLE_FONT: &str = "fonts/Pirca.ttf";
/// Both faces' capitals are this share of the size, near enough to centre them.
pub const CAP_HEIGHT: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    /// Pirca: carved capitals for titles, buttons and numbers, never for sentences.
    Title,
    /// Noto Sans Bold.
    Body,
}

struct Font {
    tables: ttf_parser::Face<'static>,
    /// Glyphs of the Latin-1 characters, which nearly all text is made of.
    latin: Vec<Option<GlyphId>>,
}

static FONTS: LazyLock<[Option<Font>; 2]> = LazyLock::new(|| {
    [Assets::embedded(TITLE_FONT), Some(notosans::BOLD_TTF)].map(|bytes| {
        let tables = ttf_parser::Face::parse(bytes?, 0).ok()?;
        let latin = (0..=u8::MAX).map(|code| tables.glyph_index(code.into())).collect();
        Some(Font { tables, latin })
    })
});

impl Font {
    fn glyph(&self, character: char) -> Option<GlyphId> {
        let known = self.latin.get(character as usize).copied();
        known.unwrap_or_else(|| self.tables.glyph_index(character))
    }

    fn kerning(&self, left: GlyphId, right: GlyphId) -> Option<i16> {
        self.tables.tables().kern?.subtables.into_iter().next()?.glyphs_kerning(left, right)
    }
}

impl Face {
    fn font(self) -> Option<&'static Font> {
        FONTS[self as usize].as_ref()
    }

    pub fn has(self, character: char) -> bool {
        !character.is_control() && self.font().is_some_and(|font| font.glyph(character).is_some())
    }

    pub fn width(self, text: &str, size: f32) -> f32 {
        let Some(font) = self.font() else { return 0.0 };
        let (mut units, mut previous) = (0, None);
        for glyph in text.chars().filter_map(|character| font.glyph(character)) {
            units += i32::from(font.tables.glyph_hor_advance(glyph).unwrap_or(0));
            units += i32::from(previous.and_then(|left| font.kerning(left, glyph)).unwrap_or(0));
            previous = Some(glyph);
        }
        units as f32 * size / f32::from(font.tables.units_per_em())
    }

    pub fn line_height(self, size: f32) -> f32 {
        size * if self == Self::Title { 1.15 } else { 1.3 }
    }
}
