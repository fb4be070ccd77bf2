//! The player's own keys, and the names that key caps show.

use std::collections::BTreeMap;

use super::input::Key;
use crate::i18n::{Texts, say};

/// What can be given a key of the player's choice, by its name in the settings file.
pub const BINDABLE: [(&str, Key); 12] = [
    ("choice_1", Key::Digit(1)),
    ("choice_2", Key::Digit(2)),
    ("choice_3", Key::Digit(3)),
    ("choice_4", Key::Digit(4)),
    ("choice_5", Key::Digit(5)),
    ("help", Key::HELP),
    ("confirm", Key::Confirm),
    ("back", Key::Back),
    ("up", Key::Up),
    ("down", Key::Down),
    ("left", Key::Left),
    ("right", Key::Right),
];

/// A chosen key works beside the standard one, so that nobody can lock themselves out.
#[derive(Clone, Debug, Default)]
pub struct Keymap {
    /// From the standard key to the player's.
    chosen: BTreeMap<Key, Key>,
    /// What the present keyboard layout prints on each character key.
    pub layout: BTreeMap<char, char>,
}

impl Keymap {
    /// Takes the bindings of the settings file, passing over any that it doesn't know.
    pub fn load(&mut self, stored: &BTreeMap<String, String>) {
        let binding = |(name, standard): (&str, Key)| {
            let key = Self::free_keys().find(|&key| Some(&Self::id(key)) == stored.get(name))?;
            Some((standard, key))
        };
        self.chosen = BINDABLE.into_iter().filter_map(binding).collect();
    }

    /// Keys with no standard meaning to lose.
    pub fn free_keys() -> impl Iterator<Item = Key> {
        let characters = ('a'..='z').chain("-=[]\\;',./`".chars()).map(Key::Char);
        let digits = [6, 7, 8, 9, 0].map(Key::Digit);
        let functions = [5, 6, 7, 8, 9, 10, 12].map(Key::Function);
        characters.chain(digits).chain(functions).chain([Key::Space, Key::Backspace])
    }

    /// A key's name in the settings file, and the end of its name's id in the catalogues.
    pub fn id(key: Key) -> String {
        match key {
            Key::Digit(digit) => digit.to_string(),
            Key::Char(character) => character.to_string(),
            Key::Function(number) => format!("f{number}"),
            Key::Confirm => "enter".into(),
            Key::Back => "escape".into(),
            Key::Space => "space".into(),
            Key::Up => "up".into(),
            Key::Down => "down".into(),
            Key::Left => "left".into(),
            Key::Right => "right".into(),
            Key::Tab | Key::BackTab => "tab".into(),
            Key::Backspace => "backspace".into(),
            Key::PageUp => "page-up".into(),
            Key::PageDown => "page-down".into(),
        }
    }

    /// The standard key that a pressed one stands for.
    pub fn meaning(&self, pressed: Key) -> Key {
        self.chosen.iter().find(|(_, key)| **key == pressed).map_or(pressed, |(key, _)| *key)
    }

    /// The key to show for a standard one.
    pub fn preferred(&self, standard: Key) -> Key {
        self.chosen.get(&standard).copied().unwrap_or(standard)
    }

    /// What is printed on a key.
    pub fn label(&self, key: Key, texts: &Texts) -> String {
        match key {
            Key::Char(place) => self.layout.get(&place).unwrap_or(&place).to_uppercase().collect(),
            Key::Digit(_) | Key::Function(_) => Self::id(key).to_uppercase(),
            _ => say!(texts, format!("key-{}", Self::id(key))),
        }
    }
}
