//! Paints what changed on the window's surface, with the CPU.

use sdl2::EventPump;
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;
use sdl2::surface::Surface;
use sdl2::video::Window;

use super::Screen;
use crate::platform::paint::{Bitmap, Canvas, Compositor, Placed};

const OUR_LAYOUT: PixelFormatEnum = if cfg!(target_endian = "little") {
    PixelFormatEnum::RGB888
} else {
    PixelFormatEnum::BGRX8888
};

pub struct Software {
    window: Window,
    compositor: Compositor,
    /// Painted on instead of a surface of another layout, such as 16-bit colour.
    draft: Bitmap,
}

impl Software {
    pub fn new(window: Window) -> Self {
        // Else SDL loads OpenGL just to show the surface. Only X11 can do without it.
        if window.subsystem().current_video_driver() == "x11" {
            sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        Self { window, compositor: Compositor::default(), draft: Bitmap::default() }
    }
}

impl Screen for Software {
    fn size(&self, events: &EventPump) -> Result<(u32, u32), String> {
        Ok(self.window.surface(events)?.size())
    }

    fn show(&mut self, items: &[Placed], events: &EventPump) -> Result<(), String> {
        let mut surface = self.window.surface(events)?;
        let (size, stride) = (surface.size(), surface.pitch() as usize / 4);
        let damage = if surface.pixel_format_enum() == OUR_LAYOUT {
            surface.with_lock_mut(|bytes| {
                let mut canvas = Canvas { pixels: bytes.as_chunks_mut().0, stride };
                self.compositor.paint(items, &mut canvas, size)
            })
        } else {
            let damage = self.compositor.paint_on(items, &mut self.draft, size);
            let bytes = self.draft.pixels.as_flattened_mut();
            let draft = Surface::from_data(bytes, size.0, size.1, size.0 * 4, OUR_LAYOUT)?;
            for area in damage.iter().copied().map(Rect::from) {
                draft.blit(area, &mut surface, area)?;
            }
            damage
        };
        let damage: Vec<Rect> = damage.into_iter().map(Rect::from).collect();
        if damage.is_empty() { Ok(()) } else { surface.update_window_rects(&damage) }
    }

    fn invalidate(&mut self) {
        self.compositor = Compositor::default();
    }
}
