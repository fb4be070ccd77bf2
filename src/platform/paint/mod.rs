//! From a draw list to pixels. Each distinct content becomes a bitmap once, at the window's
//! scale; a frame is then only a list of bitmaps and their places.

mod bitmap;
mod blend;
mod compositor;
mod indexed;
mod library;
mod loader;
mod pictures;
mod resample;
mod shapes;
mod text;

pub use bitmap::Bitmap;
pub use compositor::{Canvas, Compositor};
pub use library::{Library, Placed};
pub use pictures::decode;
