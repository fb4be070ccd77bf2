//! Frames painted with no display, for screenshots and for tests that look at pixels.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

pub use super::paint::Bitmap;
use super::paint::{Compositor, Library, Pace};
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
        let ttf = sdl2::ttf::init().unwrap();
        let library = Library::new(&ttf, &Assets::default()).unwrap();
        work(&mut Camera { library, compositor: Compositor::default(), film: Bitmap::default() })
    }

    pub fn paint(&mut self, frame: &Frame, size: (u32, u32)) -> &Bitmap {
        let items = self.library.place(frame, Viewport::new(size), Pace::Thorough);
        self.compositor.paint_on(&items, &mut self.film, size);
        &self.film
    }

    pub fn save(&mut self, frame: &Frame, size: (u32, u32), path: &Path) {
        let pixels = self.paint(frame, size).pixels.iter();
        let bytes: Vec<u8> = pixels.flat_map(|&[b, g, r, _]| [r, g, b]).collect();
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        let mut file = png::Encoder::new(std::fs::File::create(path).unwrap(), size.0, size.1);
        file.set_color(png::ColorType::Rgb);
        file.set_compression(png::Compression::Fast);
        file.write_header().unwrap().write_image_data(&bytes).unwrap();
    }
}
