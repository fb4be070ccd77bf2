//! The primitives that every screen is drawn with.

use super::control::Pages;
use super::control::{Control, State};
use super::draw::{Content, Fixed, Frame, Item, Paint, Picture, Sizing};
use super::focus::Focus;
use super::geometry::{Point, Rect, SCREEN, Transform, pt};
use super::input::{Device, Key};
use super::keymap::Keymap;
use super::shape::Shape;
use super::text::{Style, lay_out};
use super::theme::{Colour, WHITE};
use crate::i18n::Texts;

/// How the player wants things shown.
#[derive(Clone, Copy)]
pub struct Viewing<'a> {
    pub texts: &'a Texts,
    pub keymap: &'a Keymap,
    pub device: Device,
    /// False under a replay, where no key works and so none is shown.
    pub has_keys: bool,
    pub large_text: bool,
    pub reduced_motion: bool,
}

/// Sizes given to a primitive are the ones at which it is turned into pixels. To animate a size,
/// keep those fixed and call [`Drawn::scale`].
pub struct Ui<'a, A> {
    pub viewing: Viewing<'a>,
    /// Seconds for idle movement. It stands still with reduced motion.
    pub clock: f32,
    /// Seconds since the scene opened, for entrances. With reduced motion they are all over.
    pub age: f32,
    pub controls: Vec<Control<A>>,
    /// Keys that have a job of their own here, as those of its controls have. An action that the
    /// player has bound to one shows and keeps its standard key on this screen.
    pub claimed: Vec<Key>,
    /// What Ctrl+C copies.
    pub copyable: Option<String>,
    /// A text field is on screen, so the desktop should compose and send text.
    pub wants_text: bool,
    pub lists: Vec<Pages>,
    /// While a list goes through the items of its other pages, nothing is drawn.
    pub(super) unseen: bool,
    pub(super) focus: Focus<A>,
    frame: &'a mut Frame,
}

impl<'a, A: Copy + PartialEq> Ui<'a, A> {
    pub fn new(frame: &'a mut Frame, viewing: Viewing<'a>, focus: Focus<A>, age: f32) -> Self {
        let (clock, age) = if viewing.reduced_motion { (0.0, 1e3) } else { (age, age) };
        Self {
            viewing,
            clock,
            age,
            controls: Vec::new(),
            claimed: Vec::new(),
            copyable: None,
            wants_text: false,
            lists: Vec::new(),
            unseen: false,
            frame,
            focus,
        }
    }

    /// Registers a control that the caller draws itself.
    pub fn control(&mut self, control: Control<A>) -> State {
        let state = self.focus.state(&control);
        self.controls.push(control);
        if self.viewing.reduced_motion {
            State { lift: f32::from(u8::from(state.focused)), ..state }
        } else {
            state
        }
    }

    /// Every key means itself here, whatever the player has bound to it.
    pub fn claim_every_key(&mut self) {
        self.claimed.extend(Keymap::free_keys());
    }

    /// Draws several things that then move as one, about `pivot`. Controls stay where they are.
    pub fn group(&mut self, pivot: Point, draw: impl FnOnce(&mut Self)) -> Drawn<'_> {
        let first = self.frame.items.len();
        draw(self);
        let still = self.viewing.reduced_motion;
        Drawn { items: &mut self.frame.items[first..], pivot, still }
    }

    fn add(&mut self, content: Content, origin: Point) -> Drawn<'_> {
        let paint = Paint { tint: WHITE, flash: 0, additive: false };
        let item = Item { content, transform: Transform::shift(origin), paint, clip: SCREEN };
        self.group(origin, |ui| ui.frame.items.extend((!ui.unseen).then_some(item)))
    }

    /// `assets/backgrounds/NAME.jpg`, over the whole screen.
    pub fn backdrop(&mut self, name: &str) -> Drawn<'_> {
        self.add(Content::Picture(backdrop(name)), SCREEN.centre())
    }

    /// `assets/sprites/NAME.png`, placed by the middle of its bottom edge.
    pub fn sprite(&mut self, name: &str, foot: Point, scale: f32) -> Drawn<'_> {
        self.add(Content::Picture(standing(name, scale)), foot)
    }

    /// A sprite placed by its centre, with its longer side `size` long.
    pub fn picture(&mut self, name: &str, centre: Point, size: f32) -> Drawn<'_> {
        let picture = sprite(name, Sizing::LongestSide(size.into()), pt(0.5, 0.5));
        self.add(Content::Picture(picture), centre)
    }

    pub fn icon(&mut self, name: &str, centre: Point, size: f32) -> Drawn<'_> {
        self.picture(&format!("icons/{name}"), centre, size)
    }

    /// Has a sprite made ready, so that showing it later doesn't stall a frame.
    pub fn prepare_sprite(&mut self, name: &str, scale: f32) {
        self.frame.upcoming.push(standing(name, scale));
    }

    pub fn prepare_backdrop(&mut self, name: &str) {
        self.frame.upcoming.push(backdrop(name));
    }

    /// Layers of shapes that become one picture. It pivots about its centre.
    pub fn shapes(&mut self, shapes: impl IntoIterator<Item = Shape>) -> Drawn<'_> {
        let mut shapes: Vec<_> = shapes.into_iter().collect();
        let bounds = Rect::enclosing(shapes.iter().flat_map(Shape::corners));
        // Relative points let a shape move without being turned into pixels again.
        let origin = bounds.at(0.0, 0.0);
        for point in shapes.iter_mut().flat_map(|shape| &mut shape.points) {
            *point = Fixed::pair(Fixed::point(*point) - origin);
        }
        self.add(Content::Shapes(shapes), origin).about(bounds.centre())
    }

    /// Light that is added to what lies below, fading out to the edge of `area`.
    pub fn glow(&mut self, area: Rect, colour: Colour) -> Drawn<'_> {
        let radii = Fixed::pair(pt(area.w, area.h) * 0.5);
        self.add(Content::Glow(radii), area.centre()).tint(colour).additive()
    }

    /// A flat rectangle that costs nothing to resize, and doesn't follow a group's movement.
    pub fn wash(&mut self, area: Rect, colour: Colour) {
        self.add(Content::Wash, area.centre()).tint(colour).clip(area);
    }

    /// Text in a box. It wraps if the box is tall enough, and shrinks until it fits.
    pub fn text(&mut self, text: impl AsRef<str>, area: Rect, style: Style) -> Drawn<'_> {
        if self.unseen {
            return self.group(area.centre(), |_| {});
        }
        let layout = lay_out(text.as_ref(), area, self.sized(style));
        self.frame.texts.push((layout.plain, layout.cut));
        self.group(area.centre(), |ui| {
            for (line, origin) in layout.lines {
                ui.add(Content::Text(line), origin);
            }
        })
    }

    /// A style at the size at which `text` would like to draw it, for measuring.
    pub fn sized(&self, style: Style) -> Style {
        if self.viewing.large_text { style.enlarged() } else { style }
    }
}

fn sprite(name: &str, sizing: Sizing, anchor: Point) -> Picture {
    Picture { file: format!("sprites/{name}.png"), sizing, anchor: Fixed::pair(anchor) }
}

fn standing(name: &str, scale: f32) -> Picture {
    sprite(name, Sizing::Percent((scale * 100.0).into()), pt(0.5, 1.0))
}

pub fn backdrop(name: &str) -> Picture {
    let sizing = Sizing::LongestSide(SCREEN.w.into());
    Picture { file: format!("backgrounds/{name}.jpg"), sizing, anchor: Fixed::pair(pt(0.5, 0.5)) }
}

/// What was just drawn. Changes apply in the order in which they are called.
pub struct Drawn<'a> {
    items: &'a mut [Item],
    pivot: Point,
    still: bool,
}

impl Drawn<'_> {
    fn each(self, change: impl Fn(&mut Item)) -> Self {
        self.items.iter_mut().for_each(change);
        self
    }

    fn transform(self, transform: Transform) -> Self {
        self.each(|item| item.transform = item.transform.then(transform))
    }

    fn axes(self, across: Point, down: Point) -> Self {
        let pivot = self.pivot;
        self.transform(Transform::about(pivot, across, down))
    }

    pub fn about(self, pivot: Point) -> Self {
        Self { pivot, ..self }
    }

    pub fn shift(self, by: Point) -> Self {
        let pivot = self.pivot + by;
        self.transform(Transform::shift(by)).about(pivot)
    }

    pub fn scale(self, factor: f32) -> Self {
        self.stretch(factor, factor)
    }

    pub fn stretch(self, across: f32, down: f32) -> Self {
        self.axes(pt(across, 0.0), pt(0.0, down))
    }

    pub fn mirror_if(self, mirrored: bool) -> Self {
        if mirrored { self.stretch(-1.0, 1.0) } else { self }
    }

    /// Clockwise.
    pub fn turn(self, degrees: f32) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        self.axes(pt(cos, sin), pt(-sin, cos))
    }

    /// Jolts by up to `pixels`, dying away as `progress` goes from 0 to 1. Shake the world,
    /// never the interface. Off with reduced motion.
    pub fn shake(self, pixels: f32, progress: f32) -> Self {
        let force = if self.still { 0.0 } else { pixels * (1.0 - progress).clamp(0.0, 1.0) };
        self.shift(pt((progress * 47.0).cos(), (progress * 31.0).sin() * 0.7) * force)
    }

    /// Multiplies the colours: a dark tint puts a thing in shade.
    pub fn tint(self, colour: Colour) -> Self {
        self.each(|item| item.paint.tint = item.paint.tint.times(colour))
    }

    pub fn alpha(self, opacity: f32) -> Self {
        self.tint(WHITE.alpha(opacity))
    }

    /// Bleaches towards white, from 0 to 1. Off with reduced motion.
    pub fn flash(self, amount: f32) -> Self {
        let flash = if self.still { 0 } else { (amount * 255.0) as u8 };
        self.each(|item| item.paint.flash = flash)
    }

    pub fn additive(self) -> Self {
        self.each(|item| item.paint.additive = true)
    }

    /// Shows only what falls in this part of the screen.
    pub fn clip(self, area: Rect) -> Self {
        self.each(|item| item.clip = item.clip.overlap(area))
    }
}
