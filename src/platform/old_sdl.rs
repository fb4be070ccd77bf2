//! The sdl2 crate calls two functions that SDL gained in 2.28, so older ones fail to link.
//! Saying that there is no surface is right: no window gets both a surface and a renderer.
#![allow(unsafe_code, reason = "these take the place of missing SDL symbols")]

use std::ffi::{c_int, c_void};

#[unsafe(no_mangle)]
extern "C" fn SDL_HasWindowSurface(_window: *mut c_void) -> c_int {
    0
}

#[unsafe(no_mangle)]
extern "C" fn SDL_DestroyWindowSurface(_window: *mut c_void) -> c_int {
    0
}
