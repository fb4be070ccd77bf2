//! The two ways of getting placed bitmaps into the window.

mod gpu;
mod software;
mod xlib;

use std::fs;

pub use gpu::Gpu;
use sdl2::EventPump;
pub use software::Software;

use super::paint::Placed;

pub trait Screen {
    /// In the display's own pixels.
    fn size(&self, events: &EventPump) -> Result<(u32, u32), String>;

    fn show(&mut self, items: &[Placed], events: &EventPump) -> Result<(), String>;

    /// What the window showed has been lost, so the next frame is drawn whole.
    fn invalidate(&mut self);
}

/// Without a real GPU, OpenGL is emulated, and is several times slower than our own painting.
pub fn machine_has_gpu() -> bool {
    let mut devices = fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    devices.any(|device| device.file_name().to_string_lossy().starts_with("renderD"))
        || fs::exists("/dev/nvidiactl").unwrap_or(false)
}
