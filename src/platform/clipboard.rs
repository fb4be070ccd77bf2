//! The desktop's clipboard.

use std::ffi::CStr;

use sdl2::VideoSubsystem;

/// More than any field holds, however much was copied.
const MOST_BYTES: usize = 1024;

pub fn copy(video: &VideoSubsystem, text: &str) {
    if let Err(cause) = video.clipboard().set_clipboard_text(text) {
        eprintln!("ptp-rpg: can't copy: {cause}");
    }
}

/// Another program may have left any bytes there.
#[allow(unsafe_code, reason = "the sdl2 crate's wrapper panics on text that isn't UTF-8")]
pub fn paste(_started: &VideoSubsystem) -> String {
    // SAFETY: video has started. SDL returns null or a C string that is ours to free.
    unsafe {
        let text = sdl2::sys::SDL_GetClipboardText();
        let bytes = if text.is_null() { &[] } else { CStr::from_ptr(text).to_bytes() };
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(MOST_BYTES)]).into_owned();
        sdl2::sys::SDL_free(text.cast());
        start
    }
}
