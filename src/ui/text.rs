//! Fits a text into a box: wraps it, shrinks it a little, and cuts it only as a last resort.

use std::ops::Range;

use super::draw::Line;
use super::geometry::{Point, Rect, pt};
use super::metrics::{CAP_HEIGHT, Face};
use super::theme::{CREAM, Colour, Fill, INK};

const SMALLEST: f32 = 13.0;
/// What the larger-text setting adds, where the box has room for it.
const ENLARGEMENT: f32 = 1.25;
/// Longer than any text of ours, and short enough for one texture.
const MOST_CHARACTERS: usize = 600;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    face: Face,
    size: f32,
    fill: Fill,
    inked: bool,
    align: f32,
    from_top: bool,
    accent: Option<Colour>,
    floating: bool,
    spare: bool,
}

impl Style {
    /// Cream capitals with an ink outline, centred.
    pub fn title(size: f32) -> Self {
        Self { face: Face::Title, inked: true, ..Self::body(size) }
    }

    /// Cream sentences with no outline, centred.
    pub fn body(size: f32) -> Self {
        Self {
            face: Face::Body,
            size,
            fill: CREAM.into(),
            inked: false,
            align: 0.5,
            from_top: false,
            accent: None,
            floating: false,
            spare: false,
        }
    }

    pub fn fill(self, fill: impl Into<Fill>) -> Self {
        Self { fill: fill.into(), ..self }
    }

    /// Plain ink, for a light face.
    pub fn dark(self) -> Self {
        Self { inked: false, ..self.fill(INK) }
    }

    /// Outlined, as any text over art must be.
    pub fn inked(self) -> Self {
        Self { inked: true, ..self }
    }

    pub fn left(self) -> Self {
        Self { align: 0.0, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    /// Starts at the top of its box, not in the middle.
    pub fn top(self) -> Self {
        Self { from_top: true, ..self }
    }

    /// Shows `*starred*` words in this colour. Not for texts that hold a player's name.
    pub fn accent(self, colour: Colour) -> Self {
        Self { accent: Some(colour), ..self }
    }

    /// It flies over other things on purpose, so the layout tests let it overlap.
    pub fn floating(self) -> Self {
        Self { floating: true, ..self }
    }

    /// No choice depends on it, so a notice may cover it.
    pub fn spare(self) -> Self {
        Self { spare: true, ..self }
    }

    pub fn enlarged(self) -> Self {
        Self { size: (self.size * ENLARGEMENT).round().min(self.size + 5.0), ..self }
    }

    /// The width of `text` on one line.
    pub fn width(self, text: &str) -> f32 {
        let (style, text, _) = self.prepare(text);
        style.face.width(&text, self.size)
    }

    /// The height of `text` when wrapped to `width`.
    pub fn height(self, text: &str, width: f32) -> f32 {
        let (style, text, _) = self.prepare(text);
        style.wrap(&text, width).len() as f32 * style.face.line_height(self.size)
    }

    /// Leaves only what a font can draw, takes out the stars, and picks a face that has it all.
    fn prepare(self, source: &str) -> (Self, String, Vec<Range<usize>>) {
        let (mut text, mut accents, mut opened) = (String::new(), Vec::new(), None);
        for character in source.chars().take(MOST_CHARACTERS) {
            match character {
                '*' if self.accent.is_some() => match opened.take() {
                    Some(start) => accents.push(start..text.len()),
                    None => opened = Some(text.len()),
                },
                '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}' => {}
                _ if character == '\n' || Face::Body.has(character) => text.push(character),
                _ => text.push('?'),
            }
        }
        let complete = text.chars().all(|character| character == '\n' || self.face.has(character));
        (Self { face: if complete { self.face } else { Face::Body }, ..self }, text, accents)
    }

    fn wrap(self, text: &str, width: f32) -> Vec<Range<usize>> {
        let mut lines = Vec::new();
        let (mut start, mut end, mut word) = (0, 0, 0);
        for (place, separator) in text.match_indices([' ', '\n']).chain([(text.len(), "\n")]) {
            if end > start && self.face.width(&text[start..place], self.size) > width {
                lines.push(start..end);
                start = word;
            }
            (end, word) = (place, place + 1);
            if separator == "\n" {
                lines.push(start..end);
                start = word;
            }
        }
        lines
    }

    fn lines_in(self, area: Rect) -> usize {
        let spare = (area.h - self.size).max(0.0);
        1 + (spare / self.face.line_height(self.size)) as usize
    }

    fn fits(self, text: &str, area: Rect) -> Option<Vec<Range<usize>>> {
        let narrow =
            |line: &Range<usize>| self.face.width(&text[line.clone()], self.size) <= area.w;
        let whole = 0..text.len();
        let one_line = !text.contains('\n') && narrow(&whole);
        let lines = if one_line { vec![whole] } else { self.wrap(text, area.w) };
        let tall_enough = self.size * CAP_HEIGHT <= area.h && lines.len() <= self.lines_in(area);
        (tall_enough && (one_line || lines.iter().all(narrow))).then_some(lines)
    }

    /// The lines that the box holds, each cut to its width, and the last ending in an ellipsis.
    fn cut(self, text: &str, area: Rect) -> Vec<String> {
        let lines = self.wrap(text, area.w);
        let kept = self.lines_in(area).min(lines.len());
        let shorten = |(index, range): (usize, &Range<usize>)| {
            let mut line = text[range.clone()].to_owned();
            if index + 1 == kept || self.face.width(&line, self.size) > area.w {
                while self.face.width(&line, self.size) + self.size > area.w && line.pop().is_some()
                {
                }
                line.push('…');
            }
            line
        };
        lines[..kept].iter().enumerate().map(shorten).collect()
    }
}

pub struct Layout {
    pub lines: Vec<(Line, Point)>,
    /// The text with its stars taken out.
    pub plain: String,
    pub cut: bool,
}

pub fn lay_out(source: &str, area: Rect, style: Style) -> Layout {
    let (mut style, plain, accents) = style.prepare(source);
    let smallest = (style.size * 0.5).max(SMALLEST);
    let ranges = loop {
        match style.fits(&plain, area) {
            None if style.size > smallest => style.size -= 1.0,
            fitted => break fitted,
        }
    };
    let accents_in = |line: &Range<usize>| {
        let inside = accents.iter().map(|part| part.start.max(line.start)..part.end.min(line.end));
        let inside = inside.filter(|part| !part.is_empty());
        inside.map(|part| part.start - line.start..part.end - line.start).collect::<Vec<_>>()
    };
    let texts: Vec<_> = match &ranges {
        Some(lines) => {
            lines.iter().map(|line| (plain[line.clone()].to_owned(), accents_in(line))).collect()
        }
        None => style.cut(&plain, area).into_iter().map(|line| (line, Vec::new())).collect(),
    };
    let (leading, cap) = (style.face.line_height(style.size), style.size * CAP_HEIGHT);
    let block = cap + leading * (texts.len() - 1) as f32;
    let margin = if style.from_top { (style.size - cap) / 2.0 } else { (area.h - block) / 2.0 };
    let place = |(index, (text, accents)): (usize, (String, Vec<Range<usize>>))| {
        let line = Line {
            text,
            face: style.face,
            size: style.size.into(),
            align: style.align.into(),
            fill: style.fill,
            inked: style.inked,
            accents: accents.into_iter().zip(style.accent.into_iter().cycle()).collect(),
            floating: style.floating,
            spare: style.spare,
        };
        (line, area.at(style.align, 0.0) + pt(0.0, margin + cap + leading * index as f32))
    };
    Layout {
        lines: texts.into_iter().enumerate().map(place).collect(),
        plain,
        cut: ranges.is_none(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::rect;

    fn lines(text: &str, w: f32, h: f32, style: Style) -> Vec<Line> {
        lay_out(text, rect(0.0, 0.0, w, h), style).lines.into_iter().map(|line| line.0).collect()
    }

    #[test]
    fn wraps_between_words_and_keeps_accents_across_the_break() {
        let lines = lines("I shall *wrap you* up", 110.0, 60.0, Style::body(16.0).accent(INK));
        assert_eq!([&lines[0].text, &lines[1].text], ["I shall wrap", "you up"]);
        assert_eq!([&lines[0].accents[0].0, &lines[1].accents[0].0], [&(8..12), &(0..3)]);
    }

    #[test]
    fn shrinks_before_it_cuts() {
        let shrunk = &lines("Conceição", 100.0, 24.0, Style::title(24.0))[0];
        assert!(shrunk.text == "Conceição" && shrunk.size.get() < 24.0);
        let layout = lay_out(&"W".repeat(5000), rect(0.0, 0.0, 100.0, 24.0), Style::title(24.0));
        let line = &layout.lines[0].0;
        assert!(layout.cut && line.text.ends_with('…'));
        assert!(line.face.width(&line.text, line.size.get()) <= 100.0);
    }

    #[test]
    fn what_no_font_can_draw_never_reaches_the_renderer() {
        let line = &lines("Ж\0🎲\u{200b}*", 300.0, 24.0, Style::title(20.0))[0];
        assert_eq!((line.text.as_str(), line.face), ("Ж??*", Face::Body));
        assert_eq!(lines("", 0.0, 0.0, Style::body(16.0)).len(), 1);
    }
}
