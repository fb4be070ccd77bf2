//! The choice of a night, on the trail or in the puzzle book.

mod book;
mod scene;
mod stop;
mod trail;

pub use scene::Map;
