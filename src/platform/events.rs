//! From SDL's keyboard and mouse events to the game's input.

use std::collections::BTreeMap;

use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::mouse::MouseButton;

use super::viewport::Viewport;
use crate::ui::{Input, Key, Point};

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

/// A click this soon after another, and this near to it, is the second of a double click.
const DOUBLE_CLICK_MS: u32 = 500;
const DOUBLE_CLICK_REACH: f32 = 16.0;
/// The click that gives a window the focus may be reported just after the focus is.
const REFOCUS_MS: u32 = 100;
/// A touchpad sends a flood of notches for one stroke.
const WHEEL_MS: u32 = 120;

const ALT: Mod = Mod::LALTMOD.union(Mod::RALTMOD).union(Mod::MODEMOD);
const CTRL: Mod = Mod::LCTRLMOD.union(Mod::RCTRLMOD);
const SHIFT: Mod = Mod::LSHIFTMOD.union(Mod::RSHIFTMOD);
const SUPER: Mod = Mod::LGUIMOD.union(Mod::RGUIMOD);

/// Times are SDL's, in milliseconds.
#[derive(Default)]
pub struct Translator {
    /// Whether to drop the text of the key that is down: it is a repeat, or the key was a command,
    /// perhaps the very one that opened a text field.
    drops_text: bool,
    first_click: Option<(u32, Point)>,
    in_background: bool,
    focused_at: Option<u32>,
    wheeled_at: Option<u32>,
}

fn within(span: u32, then: Option<u32>, now: u32) -> bool {
    then.is_some_and(|then| now.wrapping_sub(then) < span)
}

impl Translator {
    /// `viewport` is in the units of the window's size, which on HiDPI are not pixels.
    pub fn translate(&mut self, event: &Event, viewport: Viewport, typing: bool) -> Option<Input> {
        match *event {
            Event::KeyDown { scancode, keycode, keymod, repeat, .. } => {
                // The right Alt is AltGr on many layouts, and types letters.
                let is_command = keymod.intersects(Mod::LALTMOD | CTRL | SUPER);
                self.drops_text = repeat || !typing || is_command;
                let key = key_of(scancode, keycode, keymod)?;
                let moves = matches!(key, Key::Up | Key::Down | Key::Left | Key::Right);
                let erases = typing && matches!(key, Key::Backspace | Key::Delete);
                return (moves || erases || !repeat).then_some(Input::Key(key));
            }
            Event::KeyUp { .. } => self.drops_text = false,
            Event::TextInput { ref text, .. } if !self.drops_text => {
                return Some(Input::Text(text.clone()));
            }
            Event::MouseMotion { x, y, .. } => {
                return Some(Input::Pointer(viewport.to_logical(x, y)));
            }
            Event::MouseButtonDown { mouse_btn, timestamp, x, y, .. } => {
                return self.click(mouse_btn, viewport.to_logical(x, y), timestamp);
            }
            Event::MouseWheel { y, timestamp, .. }
                if y != 0 && !within(WHEEL_MS, self.wheeled_at, timestamp) =>
            {
                self.wheeled_at = Some(timestamp);
                return Some(Input::Key(if y > 0 { Key::PageUp } else { Key::PageDown }));
            }
            Event::Window { win_event: WindowEvent::FocusLost, .. } => self.in_background = true,
            Event::Window { win_event: WindowEvent::FocusGained, timestamp, .. } => {
                (self.in_background, self.focused_at) = (false, Some(timestamp));
            }
            _ => {}
        }
        None
    }

    fn click(&mut self, button: MouseButton, point: Point, now: u32) -> Option<Input> {
        // Only one click is lost to the background, as some desktops never give the focus back.
        let refocuses =
            std::mem::take(&mut self.in_background) || within(REFOCUS_MS, self.focused_at, now);
        let is_second = self.first_click.is_some_and(|(then, first)| {
            let moved = point - first;
            within(DOUBLE_CLICK_MS, Some(then), now) && moved.x.hypot(moved.y) < DOUBLE_CLICK_REACH
        });
        if button == MouseButton::Left && !is_second {
            self.first_click = Some((now, point));
        }
        match button {
            _ if refocuses => None,
            MouseButton::Left if is_second => Some(Input::ClickAgain(point)),
            MouseButton::Left => Some(Input::Click(point)),
            MouseButton::X1 => Some(Input::Key(Key::Back)),
            _ => None,
        }
    }
}

/// The close button, or Alt+F4, which is usually the window manager's to send, but there may be none.
pub fn asks_to_quit(event: &Event) -> bool {
    match event {
        Event::KeyDown { keycode: Some(Keycode::F4), keymod, .. } => {
            keymod.intersects(ALT) && !keymod.intersects(CTRL | SUPER)
        }
        _ => matches!(event, Event::Window { win_event: sdl2::event::WindowEvent::Close, .. }),
    }
}

fn places() -> impl Iterator<Item = (i32, char)> {
    PLACES.into_iter().flat_map(|(first, characters)| (first as i32..).zip(characters.chars()))
}

/// Characters are known by their place, so that digits work on every layout and with Num Lock
/// off. Named keys follow the desktop's mapping. Any shortcut but ours is the desktop's business.
fn key_of(scancode: Option<Scancode>, keycode: Option<Keycode>, held: Mod) -> Option<Key> {
    let place = places().find(|(code, _)| Some(*code) == scancode.map(|code| code as i32));
    let placed = place.map(|(_, character)| Key::at(character));
    let named = keycode.and_then(|keycode| named_key(keycode, held.intersects(SHIFT)));
    let key = if matches!(placed, Some(Key::Digit(_))) { placed } else { named.or(placed) };
    // Ctrl+C follows the letter, or on a layout with no Latin ones, its place.
    let letter = keycode.and_then(|code| u8::try_from(code.into_i32()).ok()).map(char::from);
    let letter = letter.or(place.map(|(_, character)| character));
    let inserts = keycode == Some(Keycode::INSERT);
    match [ALT, CTRL, SUPER].map(|modifier| held.intersects(modifier)) {
        [false, false, false] if inserts && held.intersects(SHIFT) => Some(Key::Paste),
        [false, false, false] => key,
        [true, false, false] if key == Some(Key::Confirm) => Some(Key::FULLSCREEN),
        [false, true, false] if inserts || letter == Some('c') => Some(Key::Copy),
        [false, true, false] if letter == Some('v') => Some(Key::Paste),
        _ => None,
    }
}

fn named_key(keycode: Keycode, shifted: bool) -> Option<Key> {
    let function = keycode.into_i32().wrapping_sub(Keycode::F1.into_i32());
    Some(match keycode {
        Keycode::RETURN | Keycode::KP_ENTER => Key::Confirm,
        Keycode::ESCAPE => Key::Back,
        Keycode::SPACE => Key::Space,
        Keycode::UP => Key::Up,
        Keycode::DOWN => Key::Down,
        Keycode::LEFT => Key::Left,
        Keycode::RIGHT => Key::Right,
        Keycode::TAB if shifted => Key::BackTab,
        Keycode::TAB => Key::Tab,
        Keycode::BACKSPACE => Key::Backspace,
        Keycode::DELETE => Key::Delete,
        Keycode::HOME => Key::Home,
        Keycode::END => Key::End,
        Keycode::PAGEUP => Key::PageUp,
        Keycode::PAGEDOWN => Key::PageDown,
        _ if (0..12).contains(&function) => Key::Function(function as u8 + 1),
        _ => return None,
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::pt;

    #[test]
    fn keys_go_by_place_or_by_name_and_shortcuts_by_letter() {
        let cyrillic_es = Keycode::from_i32(0x441).unwrap();
        let cases = [
            (Scancode::CapsLock, Keycode::ESCAPE, Mod::NOMOD, Some(Key::Back)),
            (Scancode::Escape, Keycode::CAPSLOCK, Mod::CAPSMOD, None),
            (Scancode::Kp1, Keycode::END, Mod::NOMOD, Some(Key::Digit(1))),
            (Scancode::Q, Keycode::A, Mod::NUMMOD, Some(Key::Char('q'))),
            (Scancode::Return, Keycode::RETURN, Mod::MODEMOD, Some(Key::FULLSCREEN)),
            (Scancode::Tab, Keycode::TAB, Mod::RALTMOD, None),
            (Scancode::Period, Keycode::V, Mod::RCTRLMOD, Some(Key::Paste)),
            (Scancode::V, Keycode::K, Mod::LCTRLMOD, None),
            (Scancode::C, cyrillic_es, Mod::LCTRLMOD, Some(Key::Copy)),
            (Scancode::Insert, Keycode::INSERT, Mod::LSHIFTMOD, Some(Key::Paste)),
        ];
        for (scancode, keycode, held, key) in cases {
            assert_eq!(key_of(Some(scancode), Some(keycode), held), key, "{scancode:?}");
        }
    }

    #[test]
    fn a_click_is_a_second_one_only_if_it_is_both_soon_and_near() {
        let mut translator = Translator { focused_at: Some(0), ..Translator::default() };
        let clicks = [
            (0.0, 20, None),
            (0.0, 200, Some(Input::ClickAgain(pt(0.0, 0.0)))),
            (0.0, 600, Some(Input::Click(pt(0.0, 0.0)))),
            (5.0, 750, Some(Input::ClickAgain(pt(5.0, 0.0)))),
            (5.0, 900, Some(Input::ClickAgain(pt(5.0, 0.0)))),
            (90.0, 950, Some(Input::Click(pt(90.0, 0.0)))),
        ];
        for (x, time, input) in clicks {
            assert_eq!(translator.click(MouseButton::Left, pt(x, 0.0), time), input, "{time}");
        }
    }
}
