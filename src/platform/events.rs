//! From SDL's keyboard and mouse events to the game's input.

use std::collections::BTreeMap;

use sdl2::event::Event;
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::mouse::MouseButton;

use super::viewport::Viewport;
use crate::ui::{Input, Key};

/// Runs of scancodes that follow each other, with what they type on a US keyboard.
const PLACES: [(Scancode, &str); 7] = [
    (Scancode::A, "abcdefghijklmnopqrstuvwxyz1234567890"),
    (Scancode::Minus, "-=[]\\\\;'`,./"),
    (Scancode::KpDivide, "/*-+"),
    (Scancode::Kp1, "1234567890.<"),
    (Scancode::KpComma, ","),
    (Scancode::International1, "?"),
    (Scancode::KpEquals, "="),
];

#[derive(Default)]
pub struct Translator {
    /// Whether to drop the text of the key that is down: it is a repeat, or the key was a command,
    /// perhaps the very one that opened a text field.
    drops_text: bool,
}

impl Translator {
    /// `viewport` is in the units of the window's size, which on HiDPI are not pixels.
    pub fn translate(&mut self, event: &Event, viewport: Viewport, typing: bool) -> Option<Input> {
        match *event {
            Event::KeyDown { scancode, keymod, repeat, .. } => {
                self.drops_text = repeat || !typing;
                let chord = Mod::LALTMOD | Mod::LCTRLMOD | Mod::RCTRLMOD | Mod::LGUIMOD;
                let key = key_at(scancode?, keymod.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD))?;
                let repeats =
                    matches!(key, Key::Up | Key::Down | Key::Left | Key::Right | Key::Backspace);
                (!keymod.intersects(chord) && (repeats || !repeat)).then_some(Input::Key(key))
            }
            Event::KeyUp { .. } => {
                self.drops_text = false;
                None
            }
            Event::TextInput { ref text, .. } if !self.drops_text => {
                Some(Input::Text(text.clone()))
            }
            Event::MouseMotion { x, y, .. } => Some(Input::Pointer(viewport.to_logical(x, y))),
            Event::MouseButtonDown { mouse_btn: MouseButton::Left, x, y, .. } => {
                Some(Input::Click(viewport.to_logical(x, y)))
            }
            Event::MouseButtonDown { mouse_btn: MouseButton::X1, .. } => {
                Some(Input::Key(Key::Back))
            }
            Event::MouseWheel { y, .. } if y != 0 => {
                Some(Input::Key(if y > 0 { Key::PageUp } else { Key::PageDown }))
            }
            _ => None,
        }
    }
}

/// The close button, SIGTERM and SIGINT all arrive as `Quit`. Alt+F4 is usually the window
/// manager's to send, but there may be none.
pub fn asks_to_quit(event: &Event) -> bool {
    match event {
        Event::KeyDown { scancode: Some(Scancode::F4), keymod, .. } => {
            keymod.contains(Mod::LALTMOD)
        }
        _ => matches!(event, Event::Quit { .. }),
    }
}

fn places() -> impl Iterator<Item = (i32, char)> {
    PLACES.into_iter().flat_map(|(first, characters)| (first as i32..).zip(characters.chars()))
}

/// Keys are known by their place, so that digits work on every layout and with Num Lock off.
fn key_at(scancode: Scancode, shifted: bool) -> Option<Key> {
    let function = scancode as i32 - Scancode::F1 as i32;
    Some(match scancode {
        Scancode::Return | Scancode::KpEnter => Key::Confirm,
        Scancode::Escape => Key::Back,
        Scancode::Space => Key::Space,
        Scancode::Up => Key::Up,
        Scancode::Down => Key::Down,
        Scancode::Left => Key::Left,
        Scancode::Right => Key::Right,
        Scancode::Tab if shifted => Key::BackTab,
        Scancode::Tab => Key::Tab,
        Scancode::Backspace => Key::Backspace,
        Scancode::PageUp => Key::PageUp,
        Scancode::PageDown => Key::PageDown,
        _ if (0..12).contains(&function) => Key::Function(function as u8 + 1),
        _ => {
            let (_, character) = places().find(|(code, _)| *code == scancode as i32)?;
            character.to_digit(10).map_or(Key::Char(character), |digit| Key::Digit(digit as u8))
        }
    })
}

/// What the present layout prints on each character key.
pub fn layout() -> BTreeMap<char, char> {
    let printed = |(code, place)| {
        let keycode = Keycode::from_scancode(Scancode::from_i32(code)?)?;
        Some((place, char::from_u32(keycode.into_i32() as u32).filter(|c| !c.is_control())?))
    };
    places().take_while(|(code, _)| *code <= Scancode::Slash as i32).filter_map(printed).collect()
}
