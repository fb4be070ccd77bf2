//! Input, in terms that belong to no one device or keyboard layout.

use super::geometry::Point;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    /// A button of the pad in this slot. Slots count from 0, and a replugged pad gets its own back.
    Pad(usize, PadButton),
    /// Typed text, after dead keys and the layout have had their say.
    Text(String),
    Pointer(Point),
    Click(Point),
    /// The second click of a double click. Scenes never hear it.
    ClickAgain(Point),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    /// From the top row or the keypad.
    Digit(u8),
    /// Another character key, named by what its place types on a US keyboard, in lower case.
    Char(char),
    Confirm,
    Back,
    Space,
    Up,
    Down,
    Left,
    Right,
    Tab,
    BackTab,
    Backspace,
    /// The mouse wheel sends these two as well.
    PageUp,
    PageDown,
    Function(u8),
    Delete,
    Home,
    End,
    Copy,
    Paste,
}

impl Key {
    pub const HELP: Self = Self::Function(1);
    pub const SETTINGS: Self = Self::Function(2);
    pub const FULLSCREEN: Self = Self::Function(11);

    /// The key whose place types this on a US keyboard.
    pub fn at(place: char) -> Self {
        place.to_digit(10).map_or(Self::Char(place), |digit| Self::Digit(digit as u8))
    }

    pub fn is_character(self) -> bool {
        matches!(self, Self::Digit(_) | Self::Char(_))
    }

    /// The pad button that does the same, if one does.
    pub fn pad_button(self) -> Option<PadButton> {
        PadButton::ALL.into_iter().find(|button| button.key() == Some(self))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    /// The d-pad or the left stick.
    Up,
    Down,
    Left,
    Right,
    LeftShoulder,
    RightShoulder,
    Select,
    Start,
}

impl PadButton {
    pub const ALL: [Self; 12] = [
        Self::A,
        Self::B,
        Self::X,
        Self::Y,
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::LeftShoulder,
        Self::RightShoulder,
        Self::Select,
        Self::Start,
    ];

    /// The key that it stands for when no control has asked for the button itself.
    pub fn key(self) -> Option<Key> {
        Some(match self {
            Self::A => Key::Confirm,
            Self::B | Self::Start => Key::Back,
            Self::X | Self::Y => return None,
            Self::Up => Key::Up,
            Self::Down => Key::Down,
            Self::Left => Key::Left,
            Self::Right => Key::Right,
            Self::LeftShoulder => Key::PageUp,
            Self::RightShoulder => Key::PageDown,
            Self::Select => Key::HELP,
        })
    }

    pub fn label(self) -> &'static str {
        ["A", "B", "X", "Y", "↑", "↓", "←", "→", "LB", "RB", "Select", "Start"][self as usize]
    }
}

/// Whose prompts the screen shows: those of the device last used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
}

impl Input {
    /// The key pressed, or the one that a pad button stands for.
    pub fn key(&self) -> Option<Key> {
        match self {
            Self::Key(key) => Some(*key),
            Self::Pad(_, button) => button.key(),
            _ => None,
        }
    }

    /// A key, button or click that may skip an animation: any but pause, help and the like.
    pub fn is_press(&self) -> bool {
        let reserved =
            matches!(self.key(), Some(Key::Back | Key::Function(_) | Key::Copy | Key::Paste));
        matches!(self, Self::Key(_) | Self::Pad(..) | Self::Click(_)) && !reserved
    }
}
