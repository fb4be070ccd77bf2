//! Frames painted with no display, for screenshots and for tests that look at pixels.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use sdl2::image::{InitFlag, SaveSurface};
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;

pub use super::paint::Bitmap;
use super::paint::{Compositor, Library};
use super::viewport::Viewport;
use crate::assets::Assets;
use crate::ui::draw::Frame;

/// SDL's libraries keep global state, and tests run on several threads.
pub static SDL: Mutex<()> = Mutex::new(());

pub struct Camera<'a> {
    library: Library<'a>,
    compositor: Compositor,
    film: Bitmap,
}

impl Camera<'_> {
    pub fn with<T>(work: impl FnOnce(&mut Camera) -> T) -> T {
        let _turn = SDL.lock().unwrap_or_else(PoisonError::into_inner);
        // Pictures are also decoded on another thread, so the decoders must never be unloaded.
        std::mem::forget(sdl2::image::init(InitFlag::PNG | InitFlag::JPG).unwrap());
        let ttf = sdl2::ttf::init().unwrap();
        let library = Library::new(&ttf, &Assets::default()).unwrap();
        work(&mut Camera { library, compositor: Compositor::default(), film: Bitmap::default() })
    }

    pub fn paint(&mut self, frame: &Frame, size: (u32, u32)) -> &Bitmap {
        let items = self.library.place(frame, Viewport::new(size));
        self.compositor.paint_on(&items, &mut self.film, size);
        &self.film
    }

    pub fn save(&mut self, frame: &Frame, size: (u32, u32), path: &Path) {
        let pixels = self.paint(frame, size).pixels.iter();
        let mut bytes: Vec<u8> = pixels.flat_map(|&[b, g, r, _]| [r, g, b]).collect();
        let surface =
            Surface::from_data(&mut bytes, size.0, size.1, size.0 * 3, PixelFormatEnum::RGB24);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        surface.unwrap().save(path).unwrap();
    }
}
