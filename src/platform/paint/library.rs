//! The cache of bitmaps, and the placing of a frame's items in the window.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use sdl2::ttf::Sdl2TtfContext;

use super::bitmap::{Area, Bitmap};
use super::text::Typesetter;
use super::{pictures, shapes};
use crate::assets::Assets;
use crate::platform::viewport::Viewport;
use crate::ui::draw::{Content, Fixed, Frame, Item, Paint, Picture};
use crate::ui::geometry::Transform;
use crate::ui::{SCREEN, pt, rect};

/// Bitmaps that the frame doesn't use are kept up to this many screens' worth of pixels.
const SPARE_SCREENS: f32 = 3.0;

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

type Loaded = (Picture, f32, Result<Bitmap, String>);

pub struct Library<'a> {
    assets: Assets,
    typesetter: Typesetter<'a>,
    scale: f32,
    entries: HashMap<Content, Entry>,
    frames: u64,
    ids: u64,
    /// Pictures that another thread is making ready.
    ordered: HashSet<Picture>,
    orders: Sender<(Picture, f32)>,
    deliveries: Receiver<Loaded>,
}

impl<'a> Library<'a> {
    pub fn new(ttf: &'a Sdl2TtfContext, assets: &Assets) -> Result<Self, String> {
        let ((orders, queue), (deliver, deliveries)) = (mpsc::channel(), mpsc::channel());
        let source = assets.clone();
        let work = move || {
            queue.iter().try_for_each(|(picture, scale): (Picture, f32)| {
                let bitmap = pictures::load(&source, &picture, scale);
                deliver.send((picture, scale, bitmap))
            })
        };
        thread::Builder::new().spawn(work).map_err(|error| error.to_string())?;
        Ok(Self {
            assets: assets.clone(),
            typesetter: Typesetter::new(ttf, assets)?,
            scale: 0.0,
            entries: HashMap::new(),
            frames: 0,
            ids: 0,
            ordered: HashSet::new(),
            orders,
            deliveries,
        })
    }

    pub fn place(&mut self, frame: &Frame, viewport: Viewport) -> Vec<Placed> {
        if viewport.scale != self.scale {
            self.scale = viewport.scale;
            self.entries.clear();
            self.ordered.clear();
        }
        self.frames += 1;
        let known = self.ids;
        while let Ok((picture, scale, bitmap)) = self.deliveries.try_recv() {
            if scale == self.scale && self.ordered.remove(&picture) {
                self.keep(Content::Picture(picture), bitmap);
            }
        }
        let placed =
            frame.items.iter().filter_map(|item| self.place_item(item, viewport)).collect();
        frame.upcoming.iter().for_each(|picture| self.order(picture));
        if self.ids != known {
            self.evict();
        }
        placed
    }

    fn order(&mut self, picture: &Picture) {
        if let Some(entry) = self.entries.get_mut(&Content::Picture(picture.clone())) {
            entry.last_frame = self.frames;
        } else if self.ordered.insert(picture.clone()) {
            // Without the other thread, the picture is loaded when it is first shown.
            let _ = self.orders.send((picture.clone(), self.scale));
        }
    }

    fn place_item(&mut self, item: &Item, viewport: Viewport) -> Option<Placed> {
        if item.paint.tint.0[3] == 0 {
            if let Content::Picture(picture) = &item.content {
                self.order(picture);
            }
            return None;
        }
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
            Content::Picture(picture) => {
                self.ordered.remove(picture);
                pictures::load(&self.assets, picture, self.scale)
            }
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
    fn evict(&mut self) {
        let spare = self.entries.values().filter(|entry| entry.last_frame < self.frames);
        // The key and the entry cost something too, however small the bitmap.
        let mut spare: Vec<_> =
            spare.map(|entry| (entry.last_frame, entry.bitmap.pixels.len() + 256)).collect();
        spare.sort_unstable_by(|a, b| b.cmp(a));
        let mut room = SPARE_SCREENS * SCREEN.w * SCREEN.h * self.scale * self.scale;
        let too_old = spare.into_iter().find(|(_, pixels)| {
            room -= *pixels as f32;
            room < 0.0
        });
        if let Some((frame, _)) = too_old {
            self.entries.retain(|_, entry| entry.last_frame > frame);
        }
    }
}
