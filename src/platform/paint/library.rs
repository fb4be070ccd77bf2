//! The cache of bitmaps, and the placing of a frame's items in the window.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

use sdl2::ttf::Sdl2TtfContext;

use super::bitmap::{Area, Bitmap};
use super::loader::Loader;
use super::shapes;
use super::text::Typesetter;
use crate::assets::Assets;
use crate::platform::viewport::Viewport;
use crate::ui::draw::{Content, Fixed, Frame, Item, Paint, Picture};
use crate::ui::geometry::Transform;
use crate::ui::{SCREEN, pt, rect};

/// Bitmaps that the frame doesn't use are kept up to this many screens' worth of pixels.
const SPARE_SCREENS: f32 = 1.5;

/// How long a frame may spend on making bitmaps that could be left to the next.
const MAKING_TIME: Duration = Duration::from_millis(4);

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// Everything is drawn, however long that takes.
    Thorough,
    /// What lies in the dark, as a new scene does while it fades in, may come a few frames late.
    Timely,
}

pub struct Placed {
    /// Never given to another bitmap.
    pub id: u64,
    /// None for a wash, which is white all over.
    pub bitmap: Option<Rc<Bitmap>>,
    /// From the bitmap's pixels to the window's.
    pub transform: Transform,
    /// The window's pixels that it may touch.
    pub area: Area,
    pub paint: Paint,
}

struct Entry {
    id: u64,
    bitmap: Rc<Bitmap>,
    last_frame: u64,
}

pub struct Library<'a> {
    loader: Loader,
    typesetter: Typesetter<'a>,
    scale: f32,
    entries: HashMap<Content, Entry>,
    frames: u64,
    ids: u64,
    is_up_to_date: bool,
}

impl<'a> Library<'a> {
    pub fn new(ttf: &'a Sdl2TtfContext, assets: &Assets) -> Result<Self, String> {
        Ok(Self {
            loader: Loader::start(assets)?,
            typesetter: Typesetter::new(ttf, assets)?,
            scale: 0.0,
            entries: HashMap::new(),
            frames: 0,
            ids: 0,
            is_up_to_date: true,
        })
    }

    /// Starts on pictures, so that they load while other things are done.
    pub fn prepare<'p>(&mut self, pictures: impl IntoIterator<Item = &'p Picture>, scale: f32) {
        if scale != self.scale {
            self.scale = scale;
            self.entries.clear();
            self.loader.rescale(scale);
        }
        while let Some((picture, bitmap)) = self.loader.delivery() {
            self.keep(Content::Picture(picture), bitmap);
        }
        pictures.into_iter().for_each(|picture| self.order(picture, true));
    }

    fn order(&mut self, picture: &Picture, now: bool) {
        if !self.touch(&Content::Picture(picture.clone())) {
            self.loader.order(picture, now);
        }
    }

    pub fn place(&mut self, frame: &Frame, viewport: Viewport, pace: Pace) -> Vec<Placed> {
        let (is_first, start) = (self.frames == 0, Instant::now());
        self.frames += 1;
        let known = self.ids;
        self.prepare(frame.visible_pictures(), viewport.scale);
        // Nothing competes with the first frame.
        if !is_first {
            frame.later_pictures().for_each(|picture| self.order(picture, false));
        }
        let (mut placed, mut is_dark) = (Vec::new(), false);
        self.is_up_to_date = true;
        // Backwards, as the loader works forwards: the two threads meet in the middle.
        for item in frame.items.iter().rev().filter(|item| item.paint.tint.0[3] > 0) {
            let is_slow =
                matches!(item.content, Content::Picture(_)) || start.elapsed() > MAKING_TIME;
            if is_dark && is_slow && item.content != Content::Wash && !self.touch(&item.content) {
                self.is_up_to_date = false;
                continue;
            }
            is_dark |= pace == Pace::Timely && darkens(item);
            placed.extend(self.place_item(item, viewport));
        }
        placed.reverse();
        // What has yet to fade in is made ahead, in frames that have little else to make.
        for item in frame.items.iter().filter(|item| item.paint.tint.0[3] == 0 && !is_first) {
            let is_ours = !matches!(item.content, Content::Picture(_) | Content::Wash);
            if is_ours && !self.touch(&item.content) && start.elapsed() < MAKING_TIME / 4 {
                self.bitmap(&item.content);
            }
        }
        // A backdrop takes 8 MB while it is decoded, so all that is spare makes way.
        if self.loader.awaits_backdrop() {
            self.evict(0.0);
        } else if self.ids != known {
            self.evict(SPARE_SCREENS);
        }
        placed
    }

    /// Whether the last frame was placed whole.
    pub fn is_up_to_date(&self) -> bool {
        self.is_up_to_date
    }

    /// Marks a bitmap as in use, and tells whether there is one.
    fn touch(&mut self, content: &Content) -> bool {
        self.entries.get_mut(content).map(|entry| entry.last_frame = self.frames).is_some()
    }

    fn place_item(&mut self, item: &Item, viewport: Viewport) -> Option<Placed> {
        let to_window = viewport.to_window();
        let clip = Area::nearest(to_window.bounds(item.clip));
        let clip = clip.overlap(Area::nearest(to_window.bounds(SCREEN)))?;
        let mut transform =
            Transform { origin: to_window.apply(item.transform.origin), ..item.transform };
        if item.content == Content::Wash {
            return Some(Placed { id: 0, bitmap: None, transform, area: clip, paint: item.paint });
        }
        let (id, bitmap) = self.bitmap(&item.content);
        transform.origin = transform.apply(bitmap.offset);
        // What isn't scaled along an axis lies on whole pixels along it, and so stays sharp.
        if transform.across.y == 0.0 && transform.down.x == 0.0 {
            let snap =
                |place: f32, scale: f32| if scale.abs() == 1.0 { place.round() } else { place };
            let Transform { across, down, origin } = transform;
            transform.origin = pt(snap(origin.x, across.x), snap(origin.y, down.y));
        }
        transform.inverse()?;
        let whole = rect(0.0, 0.0, bitmap.width as f32, bitmap.height as f32);
        let area = Area::covering(transform.bounds(whole)).overlap(clip)?;
        (!bitmap.pixels.is_empty()).then_some(Placed {
            id,
            bitmap: Some(bitmap),
            transform,
            area,
            paint: item.paint,
        })
    }

    fn bitmap(&mut self, content: &Content) -> (u64, Rc<Bitmap>) {
        if let Some(entry) = self.entries.get_mut(content) {
            entry.last_frame = self.frames;
            return (entry.id, entry.bitmap.clone());
        }
        let bitmap = match content {
            Content::Picture(picture) => self.loader.fetch(picture),
            Content::Shapes(layers) => Ok(shapes::draw(layers, self.scale)),
            Content::Text(line) => self.typesetter.draw(line, self.scale),
            Content::Glow(radii) => Ok(shapes::glow(Fixed::point(*radii) * self.scale)),
            Content::Wash => Ok(Bitmap::default()),
        };
        self.keep(content.clone(), bitmap)
    }

    /// What can't be drawn is reported and left out, and the game goes on.
    fn keep(&mut self, content: Content, bitmap: Result<Bitmap, String>) -> (u64, Rc<Bitmap>) {
        let bitmap = Rc::new(bitmap.unwrap_or_else(|cause| {
            eprintln!("ptp-rpg: {cause}");
            Bitmap::default()
        }));
        self.ids += 1;
        let entry = Entry { id: self.ids, bitmap: bitmap.clone(), last_frame: self.frames };
        self.entries.insert(content, entry);
        (self.ids, bitmap)
    }

    /// Drops the bitmaps that have gone unused longest.
    fn evict(&mut self, spare_screens: f32) {
        let spare = self.entries.values().filter(|entry| entry.last_frame < self.frames);
        // The key and the entry cost something too, however small the bitmap.
        let mut spare: Vec<_> =
            spare.map(|entry| (entry.last_frame, entry.bitmap.pixels.len() + 256)).collect();
        spare.sort_unstable_by(|a, b| b.cmp(a));
        let mut room = spare_screens * SCREEN.w * SCREEN.h * self.scale * self.scale;
        let too_old = spare.into_iter().find(|(_, pixels)| {
            room -= *pixels as f32;
            room < 0.0
        });
        if let Some((frame, _)) = too_old {
            self.entries.retain(|_, entry| entry.last_frame > frame);
        }
    }
}

/// Whether it hides over half of all that is under it.
fn darkens(item: &Item) -> bool {
    let is_dense = item.paint.tint.0[3] >= 128 && !item.paint.additive;
    item.content == Content::Wash && item.clip == SCREEN && is_dense
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::still::SDL;
    use crate::ui::theme::SHADOW;
    use crate::ui::{Colour, backdrop};

    #[test]
    fn what_has_yet_to_fade_in_is_made_ahead_and_not_shown() {
        let _turn = SDL.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        let (ttf, viewport) = (sdl2::ttf::init().unwrap(), Viewport::new((160, 90)));
        let mut library = Library::new(&ttf, &Assets::default()).unwrap();
        let content = Content::Glow(Fixed::pair(pt(9.0, 9.0)));
        let paint = Paint { tint: SHADOW.alpha(0.0), flash: 0, additive: false };
        let item = Item { content, transform: viewport.to_window(), paint, clip: SCREEN };
        let frame = Frame { items: vec![item], ..Frame::default() };
        assert!((0..50).all(|_| library.place(&frame, viewport, Pace::Timely).is_empty()));
        assert!(library.touch(&frame.items[0].content));
    }

    #[test]
    fn only_what_lies_in_the_dark_comes_late_and_it_does_come() {
        let _turn = SDL.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        let (ttf, viewport) = (sdl2::ttf::init().unwrap(), Viewport::new((160, 90)));
        let mut library = Library::new(&ttf, &Assets::default()).unwrap();
        let item = |content, tint| {
            let paint = Paint { tint, flash: 0, additive: false };
            Item { content, transform: Viewport::new((1280, 720)).to_window(), paint, clip: SCREEN }
        };
        let fading = |name, dark| {
            let picture = item(Content::Picture(backdrop(name)), Colour([255; 4]));
            Frame {
                items: vec![picture, item(Content::Wash, SHADOW.alpha(dark))],
                ..Frame::default()
            }
        };
        assert_eq!(library.place(&fading("hall", 0.3), viewport, Pace::Timely).len(), 2);
        assert_eq!(library.place(&fading("camp", 0.8), viewport, Pace::Thorough).len(), 2);
        let late = fading("title", 0.8);
        assert_eq!(library.place(&late, viewport, Pace::Timely).len(), 1);
        assert!(!library.is_up_to_date());
        while library.place(&late, viewport, Pace::Timely).len() < 2 {
            std::thread::sleep(Duration::from_millis(5));
        }
        assert!(library.is_up_to_date());
    }
}
