//! The window on the desktop. Its state is read back, since the desktop changes it too.

use std::time::{Duration, Instant};

use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;
use sdl2::surface::Surface;
use sdl2::sys::SDL_WindowFlags;
use sdl2::video::{FullscreenType, Window, WindowPos};
use sdl2::{EventPump, VideoSubsystem};

use super::paint::Bitmap;
use crate::scenes::Context;
use crate::store::Settings;

type Size = (u32, u32);

/// A desktop changes a window in several steps, so a shape counts once it has lasted this long.
const SETTLING: Duration = Duration::from_millis(400);
/// A window that was left as a sliver opens at least this large.
const SMALLEST: Size = (480, 270);
/// Room for a title bar and a panel, where the desktop won't say what they take.
const UNKNOWN_BORDERS: (u16, u16, u16, u16) = (40, 0, 40, 0);

pub struct GameWindow {
    pub sdl: Window,
    /// Its size when it is neither maximised nor in fullscreen.
    plain_size: Size,
    changed_at: Option<Instant>,
    /// What the game and the desktop last agreed on.
    fullscreen: bool,
}

impl GameWindow {
    /// Hidden, so that nothing flashes while a renderer is tried on it.
    pub fn create(video: &VideoSubsystem, settings: &Settings) -> Result<Window, String> {
        let (width, height) = opening_size(video, settings);
        let mut builder = video.window("PTP-RPG", width, height);
        let window = builder.position_centered().resizable().allow_highdpi().hidden().build();
        window.map_err(|cause| format!("can't open a window: {cause}"))
    }

    pub fn show(mut sdl: Window, settings: &Settings, events: &mut EventPump) -> Self {
        sdl.show();
        events.pump_events();
        // Only now has the desktop chosen a screen for it, and put a frame round it.
        let (top, left, bottom, right) = sdl.border_size().unwrap_or(UNKNOWN_BORDERS);
        let [top, left, bottom, right] = [top, left, bottom, right].map(i32::from);
        let room = room_on(sdl.subsystem(), sdl.display_index().unwrap_or(0));
        let (width, height) = ((room.w - left - right).max(1), (room.h - top - bottom).max(1));
        let size = fit(sdl.size(), (width as u32, height as u32));
        if size != sdl.size() && sdl.set_size(size.0, size.1).is_ok() {
            let x = room.x + left + (width - size.0 as i32) / 2;
            sdl.set_position(x.into(), (room.y + top + (height - size.1 as i32) / 2).into());
        }
        if settings.maximised {
            sdl.maximize();
        }
        Self { sdl, plain_size: size, changed_at: None, fullscreen: false }
    }

    pub fn set_icon(&mut self, mut icon: Bitmap) {
        let (width, height) = (icon.width as u32, icon.height as u32);
        let bytes = icon.pixels.as_flattened_mut();
        if let Ok(icon) =
            Surface::from_data(bytes, width, height, 4 * width, PixelFormatEnum::BGRA32)
        {
            self.sdl.set_icon(icon);
        }
    }

    pub fn is_visible(&self) -> bool {
        let hidden = self.sdl.window_flags() & SDL_WindowFlags::SDL_WINDOW_HIDDEN as u32 != 0;
        !hidden && !self.sdl.is_minimized()
    }

    /// Wayland tells SDL nothing of minimising, except that keys and pointer have gone elsewhere.
    pub fn may_be_minimised(&self) -> bool {
        self.driver() == "wayland" && !self.sdl.has_input_focus() && !self.sdl.has_mouse_focus()
    }

    fn driver(&self) -> &'static str {
        self.sdl.subsystem().current_video_driver()
    }

    /// While text input is on, a dead key or an input method swallows keys.
    pub fn allow_text(&self, allowed: bool) {
        let text = self.sdl.subsystem().text_input();
        match (allowed, text.is_active()) {
            (true, false) => text.start(),
            (false, true) => text.stop(),
            _ => {}
        }
    }

    pub fn allow_screensaver(&self, allowed: bool) {
        let video = self.sdl.subsystem();
        if allowed { video.enable_screen_saver() } else { video.disable_screen_saver() }
    }

    pub fn note_change(&mut self) {
        self.changed_at = Some(Instant::now());
    }

    /// Passes the game's wish on to the desktop, and what the desktop did back to the game.
    pub fn agree_with(&mut self, cx: &mut Context) {
        if self.fullscreen != cx.fullscreen {
            self.set_fullscreen(cx.fullscreen);
        } else if self.is_visible()
            && self.changed_at.take_if(|time| time.elapsed() > SETTLING).is_some()
        {
            self.fullscreen = self.is_fullscreen();
            if self.fullscreen != cx.fullscreen {
                cx.toggle_fullscreen();
            }
            if !self.fullscreen {
                // SDL 2 may still believe itself in fullscreen; the desktop has left it already.
                let _ = self.sdl.set_fullscreen(FullscreenType::Off);
            }
            self.remember_shape(cx);
        }
    }

    pub fn remember_shape(&mut self, cx: &mut Context) {
        if self.fullscreen || self.is_fullscreen() || !self.is_visible() {
            return;
        }
        let (size, maximised) = (self.sdl.size(), self.sdl.is_maximized());
        cx.store.change_settings(|settings| {
            settings.maximised = maximised;
            if !maximised && std::mem::replace(&mut self.plain_size, size) != size {
                settings.window_size = Some(size);
            }
        });
    }

    fn is_fullscreen(&self) -> bool {
        let says_so = self.sdl.fullscreen_state() != FullscreenType::Off;
        if self.driver() != "x11" {
            return says_so;
        }
        // On X11, SDL 2 only repeats what it was asked for, so the size has to tell.
        let (display, size) = (self.sdl.display_index(), self.sdl.size());
        let screen = display.and_then(|index| self.sdl.subsystem().display_bounds(index));
        let is_explained = size == self.plain_size || self.sdl.is_maximized();
        screen.is_ok_and(|screen| screen.size() == size) && (says_so || !is_explained)
    }

    fn set_fullscreen(&mut self, fullscreen: bool) {
        self.fullscreen = fullscreen;
        self.note_change();
        // SDL 2 can leave a fullscreen that the desktop began only by first making it its own.
        let is_desktops = !fullscreen && self.sdl.fullscreen_state() == FullscreenType::Off;
        let mut changed = self.sdl.set_fullscreen(FullscreenType::Desktop);
        if !fullscreen {
            changed = self.sdl.set_fullscreen(FullscreenType::Off);
        }
        if is_desktops && changed.is_ok() {
            let (width, height) = self.plain_size;
            changed = self.sdl.set_size(width, height).map_err(|cause| cause.to_string());
            self.sdl.set_position(WindowPos::Centered, WindowPos::Centered);
        }
        if let Err(cause) = changed {
            eprintln!("ptp-rpg: can't change to or from fullscreen: {cause}");
        }
    }
}

pub fn opening_size(video: &VideoSubsystem, settings: &Settings) -> Size {
    size_within(room_on(video, 0).size(), settings.window_size)
}

/// A screen less its panels.
fn room_on(video: &VideoSubsystem, display: i32) -> Rect {
    video.display_usable_bounds(display).unwrap_or(Rect::new(0, 0, 1280, 720))
}

fn size_within(room: Size, remembered: Option<Size>) -> Size {
    // Two thirds of a dense screen, in steps that keep the 16:9 shape whole.
    let steps = ((room.0 / 24).min(room.1 * 2 / 27) / 20 * 20).max(80);
    let (width, height) = remembered.unwrap_or((16 * steps, 9 * steps));
    fit((width.max(SMALLEST.0), height.max(SMALLEST.1)), room)
}

/// Shrinks a size that is too large, and keeps its shape.
fn fit((width, height): Size, room: Size) -> Size {
    let share = |room: u32, side: u32| f64::from(room) / f64::from(side.max(1));
    let share = share(room.0, width).min(share(room.1, height)).min(1.0);
    let shrunk = |side: u32, least: u32| ((f64::from(side) * share).round() as u32).max(least);
    (shrunk(width, SMALLEST.0.min(width)), shrunk(height, SMALLEST.1.min(height)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_suits_the_screen() {
        assert_eq!(size_within((1024, 600), None), (1024, 576));
        assert_eq!(size_within((1280, 720), None), (1280, 720));
        assert_eq!(size_within((1920, 1040), None), (1280, 720));
        assert_eq!(size_within((3840, 2160), None), (2560, 1440));
        assert_eq!(size_within((1080, 1920), None), (1080, 608));
    }

    #[test]
    fn a_remembered_size_is_kept_if_it_fits_and_can_be_used() {
        let on_a_laptop = |size| size_within((1366, 768), Some(size));
        assert_eq!(on_a_laptop((900, 700)), (900, 700));
        assert_eq!(on_a_laptop((2560, 1440)), (1365, 768));
        assert_eq!(on_a_laptop((0, 1)), SMALLEST);
        assert_eq!(on_a_laptop((u32::MAX, 1)), (1366, 270));
    }
}
