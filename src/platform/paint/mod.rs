//! From a draw list to pixels. Each distinct content becomes a bitmap once, at the window's
//! scale; a frame is then only a list of bitmaps and their places.

mod bitmap;
mod blend;
mod compositor;
mod library;
mod pictures;
mod resample;
mod shapes;
mod text;

pub use bitmap::{Area, Bitmap};
pub use compositor::Compositor;
pub use library::{Library, Placed};
pub use pictures::decode;
