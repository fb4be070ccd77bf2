//! Paints on the CPU, and copies what changed to the window's surface.

use sdl2::EventPump;
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;
use sdl2::surface::Surface;
use sdl2::video::Window;

use super::Screen;
use crate::platform::paint::{Compositor, Placed};

pub struct Software {
    window: Window,
    compositor: Compositor,
}

impl Software {
    pub fn new(window: Window) -> Self {
        // Else SDL loads OpenGL just to show the surface. Only X11 can do without it.
        if window.subsystem().current_video_driver() == "x11" {
            sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        Self { window, compositor: Compositor::default() }
    }
}

impl Screen for Software {
    fn window(&mut self) -> &mut Window {
        &mut self.window
    }

    fn size(&self, events: &EventPump) -> Result<(u32, u32), String> {
        Ok(self.window.surface(events)?.size())
    }

    fn show(&mut self, items: &[Placed], events: &EventPump) -> Result<(), String> {
        let mut surface = self.window.surface(events)?;
        let (width, height) = surface.size();
        let damage = self.compositor.paint(items, (width, height));
        let damage: Vec<Rect> = damage.into_iter().map(Rect::from).collect();
        if damage.is_empty() {
            return Ok(());
        }
        let bytes = self.compositor.canvas.pixels.as_flattened_mut();
        let layout = if cfg!(target_endian = "little") {
            PixelFormatEnum::RGB888
        } else {
            PixelFormatEnum::BGRX8888
        };
        let canvas = Surface::from_data(bytes, width, height, width * 4, layout)?;
        for &area in &damage {
            canvas.blit(area, &mut surface, area)?;
        }
        surface.update_window_rects(&damage)
    }

    fn invalidate(&mut self) {
        self.compositor = Compositor::default();
    }
}
