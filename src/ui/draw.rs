//! The draw list: what a frame shows, as plain data.

use std::ops::Range;

pub use super::fixed::Fixed;
use super::geometry::{Rect, Transform, rect};
use super::metrics::{CAP_HEIGHT, Face};
use super::shape::Shape;
use super::theme::{Colour, Fill};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sizing {
    /// A percentage of the size at which it was drawn.
    Percent(Fixed),
    LongestSide(Fixed),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    /// Its path under `assets/`.
    pub file: String,
    pub sizing: Sizing,
    /// The origin, as shares of the width and height.
    pub anchor: [Fixed; 2],
}

/// One line of text. Its origin is on the baseline, `align` of the way along it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    pub text: String,
    pub face: Face,
    pub size: Fixed,
    pub align: Fixed,
    pub fill: Fill,
    pub inked: bool,
    pub accents: Vec<(Range<usize>, Colour)>,
    /// It moves over other things on purpose, as a damage number does.
    pub floating: bool,
    /// A notice may cover it, as it may a heading.
    pub spare: bool,
}

impl Line {
    /// The box of its capitals, from its origin.
    pub fn capitals(&self) -> Rect {
        let (width, height) =
            (self.face.width(&self.text, self.size.get()), self.size.get() * CAP_HEIGHT);
        rect(-width * self.align.get(), -height, width, height)
    }
}

/// Something that is turned into pixels once, then placed any number of times.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Content {
    Picture(Picture),
    Shapes(Vec<Shape>),
    Text(Line),
    /// White light that fades out from the origin to these radii.
    Glow([Fixed; 2]),
    /// White, over the whole of the item's clip.
    Wash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Paint {
    /// Multiplies the content, opacity included.
    pub tint: Colour,
    /// How far the content is bleached to white, of 255.
    pub flash: u8,
    pub additive: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub content: Content,
    pub transform: Transform,
    pub paint: Paint,
    pub clip: Rect,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub items: Vec<Item>,
    /// Each text whole, as it was before wrapping, and whether its box had to cut it short.
    pub texts: Vec<(String, bool)>,
    /// Where the items of each scene or toast begin. A later layer may cover an earlier one.
    pub layers: Vec<usize>,
    /// Pictures that are likely to be shown soon, so that they can be made ready ahead.
    pub upcoming: Vec<Picture>,
}

impl Frame {
    pub fn add_layer(&mut self, layer: Self) {
        self.layers.push(self.items.len());
        self.items.extend(layer.items);
        self.texts.extend(layer.texts);
        self.upcoming.extend(layer.upcoming);
    }

    pub fn visible_pictures(&self) -> impl Iterator<Item = &Picture> {
        self.pictures(true)
    }

    /// Those that have yet to fade in, and the upcoming ones.
    pub fn later_pictures(&self) -> impl Iterator<Item = &Picture> {
        self.pictures(false).chain(&self.upcoming)
    }

    fn pictures(&self, visible: bool) -> impl Iterator<Item = &Picture> {
        self.items.iter().filter_map(move |item| match &item.content {
            Content::Picture(picture) if (item.paint.tint.0[3] > 0) == visible => Some(picture),
            _ => None,
        })
    }
}
