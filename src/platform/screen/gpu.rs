//! Draws each bitmap as a textured quad through SDL's accelerated renderer.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ffi::c_int;
use std::rc::{Rc, Weak};

use sdl2::EventPump;
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::{FPoint, Rect};
use sdl2::render::{BlendMode, ScaleMode, Texture, TextureCreator, Vertex, WindowCanvas};
use sdl2::video::{Window, WindowContext};

use super::{Screen, xlib};
use crate::platform::paint::{Bitmap, Placed};
use crate::ui::theme::{SHADOW, WHITE};
use crate::ui::{Colour, pt, rect};

pub struct Gpu<'a> {
    canvas: WindowCanvas,
    creator: &'a TextureCreator<WindowContext>,
    /// By bitmap, and whether it is the white silhouette for a flash. Each goes with its bitmap.
    textures: HashMap<(u64, bool), (Weak<Bitmap>, Texture<'a>)>,
}

impl<'a> Gpu<'a> {
    /// SDL may answer with its software renderer, which can't blend as we need.
    pub fn canvas(window: Window) -> Result<WindowCanvas, String> {
        if window.subsystem().current_video_driver() == "x11" {
            xlib::ignore_errors();
        }
        let canvas = window.into_canvas().accelerated().build().map_err(|it| it.to_string())?;
        if canvas.info().name == "software" {
            return Err("SDL offers only its software renderer".into());
        }
        Ok(canvas)
    }

    pub fn new(canvas: WindowCanvas, creator: &'a TextureCreator<WindowContext>) -> Self {
        Self { canvas, creator, textures: HashMap::new() }
    }

    fn quad(&mut self, item: &Placed, bitmap: &Rc<Bitmap>, flash: bool) -> Result<(), String> {
        let texture = match self.textures.entry((item.id, flash)) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                entry.insert((Rc::downgrade(bitmap), upload(self.creator, bitmap, flash)?))
            }
        };
        let strength = if flash { WHITE.alpha(f32::from(item.paint.flash) / 255.0) } else { WHITE };
        let tint = item.paint.tint.times(strength);
        let [r, g, b, _] = tint.times(Colour([tint.0[3]; 4])).0;
        // With premultiplied blending, light that covers nothing is simply added.
        let color = Color::RGBA(r, g, b, if item.paint.additive { 0 } else { tint.0[3] });
        let vertices = rect(0.0, 0.0, 1.0, 1.0).corners().map(|corner| {
            let pixel = pt(corner.x * bitmap.width as f32, corner.y * bitmap.height as f32);
            let place = item.transform.apply(pixel);
            let tex_coord = FPoint::new(corner.x, corner.y);
            Vertex { position: FPoint::new(place.x, place.y), color, tex_coord }
        });
        let triangles: &[u8] = &[0, 1, 2, 0, 2, 3];
        (self.canvas.render_geometry(&vertices, Some(&texture.1), triangles))
            .map_err(|error| error.to_string())
    }
}

impl Screen for Gpu<'_> {
    fn size(&self, _events: &EventPump) -> Result<(u32, u32), String> {
        self.canvas.output_size()
    }

    fn show(&mut self, items: &[Placed], _events: &EventPump) -> Result<(), String> {
        let colour = |Colour([r, g, b, a])| Color::RGBA(r, g, b, a);
        self.textures.retain(|_, (bitmap, _)| bitmap.strong_count() > 0);
        self.canvas.set_clip_rect(None);
        self.canvas.set_draw_color(colour(SHADOW));
        self.canvas.clear();
        for item in items {
            self.canvas.set_clip_rect(Rect::from(item.area));
            if let Some(bitmap) = &item.bitmap {
                self.quad(item, bitmap, false)?;
                if item.paint.flash > 0 {
                    self.quad(item, bitmap, true)?;
                }
            } else {
                let blending = if item.paint.additive { BlendMode::ADD } else { BlendMode::BLEND };
                self.canvas.set_blend_mode(blending);
                self.canvas.set_draw_color(colour(item.paint.tint));
                self.canvas.fill_rect(Rect::from(item.area))?;
            }
        }
        self.canvas.present();
        Ok(())
    }

    fn invalidate(&mut self) {
        self.textures.clear();
    }
}

fn upload<'a>(
    creator: &'a TextureCreator<WindowContext>,
    bitmap: &Bitmap,
    silhouette: bool,
) -> Result<Texture<'a>, String> {
    let (width, height) = (bitmap.width as u32, bitmap.height as u32);
    let mut texture = (creator.create_texture_static(PixelFormatEnum::BGRA32, width, height))
        .map_err(|error| error.to_string())?;
    let white: Option<Vec<_>> =
        silhouette.then(|| bitmap.pixels.iter().map(|pixel| [pixel[3]; 4]).collect());
    let pixels = white.as_ref().unwrap_or(&bitmap.pixels).as_flattened();
    texture.update(None, pixels, bitmap.width * 4).map_err(|error| error.to_string())?;
    texture.set_scale_mode(ScaleMode::Linear);
    blend_premultiplied(&mut texture)?;
    Ok(texture)
}

#[allow(unsafe_code, reason = "the sdl2 crate has no way to name a custom blend mode")]
fn blend_premultiplied(texture: &mut Texture) -> Result<(), String> {
    const ONE: c_int = 2;
    const ONE_MINUS_SOURCE_ALPHA: c_int = 6;
    const ADD: c_int = 1;
    // sdl2-sys types the mode as an enum, which a composed mode is no value of.
    unsafe extern "C" {
        safe fn SDL_ComposeCustomBlendMode(
            source_colour: c_int,
            target_colour: c_int,
            colour_operation: c_int,
            source_alpha: c_int,
            target_alpha: c_int,
            alpha_operation: c_int,
        ) -> c_int;
        fn SDL_SetTextureBlendMode(texture: *mut sdl2::sys::SDL_Texture, mode: c_int) -> c_int;
    }
    let rest = ONE_MINUS_SOURCE_ALPHA;
    let mode = SDL_ComposeCustomBlendMode(ONE, rest, ADD, ONE, rest, ADD);
    // SAFETY: the pointer is that of a live texture, which is borrowed mutably.
    let status = unsafe { SDL_SetTextureBlendMode(texture.raw(), mode) };
    if status == 0 { Ok(()) } else { Err(sdl2::get_error()) }
}
