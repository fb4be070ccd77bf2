//! A broken OpenGL driver draws an error from the X server, and Xlib answers that by ending the
//! program. With the error ignored, SDL's call fails instead, and our own renderer can take over.
#![allow(unsafe_code, reason = "SDL has no way to set Xlib's error handler")]

use std::ffi::{c_int, c_void};

use sdl2::sys::{SDL_LoadFunction, SDL_LoadObject};

type Handler = extern "C" fn(display: *mut c_void, error: *mut c_void) -> c_int;
type SetHandler = extern "C" fn(Handler) -> Option<Handler>;

pub fn ignore_errors() {
    extern "C" fn ignore(_display: *mut c_void, _error: *mut c_void) -> c_int {
        0
    }
    // SAFETY: SDL's X11 driver has loaded this library already, the handle is never closed, and
    // the function has that signature.
    let set_handler = unsafe {
        let xlib = SDL_LoadObject(c"libX11.so.6".as_ptr());
        let function = SDL_LoadFunction(xlib, c"XSetErrorHandler".as_ptr());
        std::mem::transmute::<*mut c_void, Option<SetHandler>>(function)
    };
    if let Some(set_handler) = set_handler {
        set_handler(ignore);
    }
}
