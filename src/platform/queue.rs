//! SDL's events, less those at which the sdl2 crate would panic. sdl2-compat sends them: buttons
//! that SDL 2 never had, and text cut in the middle of a character.
#![allow(unsafe_code, reason = "an event must be checked before the sdl2 crate converts it")]

use std::ffi::c_int;
use std::time::Duration;

use sdl2::EventPump;
use sdl2::event::{Event, EventType};
use sdl2::sys::{self, SDL_Event, SDL_GameControllerAxis, SDL_GameControllerButton};

/// The next event, or none if none comes in time.
pub fn next(_running: &mut EventPump, patience: Duration) -> Option<Event> {
    let mut milliseconds = patience.as_micros().div_ceil(1000) as c_int;
    loop {
        let mut raw = SDL_Event { padding: [0; 56] };
        // SAFETY: the pump shows that events are running on this thread, and `raw` is writable.
        if unsafe { sys::SDL_WaitEventTimeout(&raw mut raw, milliseconds) } != 1 {
            return None;
        }
        match convert(raw) {
            None => milliseconds = 0,
            event => return event,
        }
    }
}

fn convert(mut raw: SDL_Event) -> Option<Event> {
    // SAFETY: all bytes of the union are set, and each field used is a plain number.
    let is_usable = unsafe {
        match EventType::try_from(raw.type_).ok()? {
            EventType::ControllerButtonDown | EventType::ControllerButtonUp => {
                raw.cbutton.button < SDL_GameControllerButton::SDL_CONTROLLER_BUTTON_MAX as u8
            }
            EventType::ControllerAxisMotion => {
                raw.caxis.axis < SDL_GameControllerAxis::SDL_CONTROLLER_AXIS_MAX as u8
            }
            EventType::TextInput => {
                let bytes = raw.text.text.map(|byte| byte.to_ne_bytes()[0]);
                if let Err(cut) = str::from_utf8(&bytes) {
                    raw.text.text[cut.valid_up_to()] = 0;
                }
                true
            }
            EventType::TextEditing | EventType::First | EventType::Last => false,
            _ => true,
        }
    };
    is_usable.then(|| Event::from_ll(raw))
}

/// Lets another thread end the loop's wait, with an `Event::User`.
pub fn waker(sdl: &sdl2::Sdl) -> Result<crate::phones::Waker, String> {
    let sender = sdl.event()?.event_sender();
    Ok(std::sync::Arc::new(move || {
        let (type_, none) = (sdl2::event::EventType::User as u32, std::ptr::null_mut());
        let event =
            Event::User { timestamp: 0, window_id: 0, type_, code: 0, data1: none, data2: none };
        // A full queue wakes the loop too.
        let _ = sender.push_event(event);
    }))
}

#[cfg(test)]
mod tests {
    use sdl2::controller::Button;

    use super::*;

    /// An event's own fields begin after its type, its time and its window or device.
    fn event(kind: u32, fields: &[u8]) -> Option<Event> {
        let mut padding = [0; 56];
        padding[..4].copy_from_slice(&kind.to_ne_bytes());
        padding[12..][..fields.len()].copy_from_slice(fields);
        convert(SDL_Event { padding })
    }

    #[test]
    fn no_event_ends_the_game_whatever_it_holds() {
        // These two hold a pointer, which SDL always sets.
        let drops = [EventType::DropFile as u32, EventType::DropText as u32];
        let known = (0..=0xffff).filter(|&kind| EventType::try_from(kind).is_ok());
        let mut converted = 0;
        for kind in known.filter(|kind| !drops.contains(kind)) {
            converted += (0..=255).filter_map(|byte| event(kind, &[byte; 44])).count();
        }
        assert!(converted > 30 * 256);
    }

    #[test]
    fn a_pad_s_known_buttons_pass_and_newer_ones_do_not() {
        let press = |button| event(EventType::ControllerButtonDown as u32, &[button]);
        assert!(matches!(
            press(6),
            Some(Event::ControllerButtonDown { button: Button::Start, .. })
        ));
        assert!(press(20).is_some() && press(21).is_none());
    }

    #[test]
    fn text_that_was_cut_keeps_its_whole_characters() {
        let cut = &"こんにちは、世界のみなさん".as_bytes()[..31];
        let typed = event(EventType::TextInput as u32, cut);
        assert!(
            matches!(typed, Some(Event::TextInput { text, .. }) if text == "こんにちは、世界のみ")
        );
    }
}
