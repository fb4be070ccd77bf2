//! From a draw list to pixels. Each distinct content becomes a bitmap once, at the window's
//! scale; a frame is then only a list of bitmaps and their places.

mod bitmap;
mod blend;
mod compositor;
mod decode;
mod library;
mod loader;
mod pictures;
mod shapes;
mod text;

pub use bitmap::Bitmap;
pub use compositor::{Canvas, Compositor};
pub use decode::decode;
pub use library::{Library, Pace, Placed};
