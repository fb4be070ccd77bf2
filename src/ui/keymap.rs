//! The player's own keys, and the names that key caps show.

use std::collections::BTreeMap;

use super::input::Key;
use crate::i18n::{Texts, say};

/// What can be given a second key, by its name in the settings file.
pub const ACTIONS: [(&str, Key); 12] = [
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

/// To go on and to leave, for the first person in the cave, the second and so on.
/// The fewer play, the further apart their hands.
pub const PAIRS: [&str; 8] = ["qw", "op", "zx", "nm", "rt", "kl", "df", "78"];

/// Something that the player can choose a key for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Binding {
    /// An index in `ACTIONS`. The standard key keeps working, so nobody can lock themselves out.
    Action(usize),
    /// An index in `PAIRS`, and a side. The chosen key replaces the standard one.
    Pair(usize, usize),
}

impl Binding {
    fn all() -> impl Iterator<Item = Self> {
        let pairs = (0..PAIRS.len() * 2).map(|index| Self::Pair(index / 2, index % 2));
        (0..ACTIONS.len()).map(Self::Action).chain(pairs)
    }

    /// In the settings file.
    fn name(self) -> String {
        match self {
            Self::Action(index) => ACTIONS[index].0.into(),
            Self::Pair(person, side) => format!("cave_{}_{}", person + 1, ["go_on", "leave"][side]),
        }
    }

    pub fn standard(self) -> Key {
        match self {
            Self::Action(index) => ACTIONS[index].1,
            Self::Pair(person, side) => Key::at(PAIRS[person].as_bytes()[side].into()),
        }
    }

    pub fn is_pair(self) -> bool {
        matches!(self, Self::Pair(..))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Keymap {
    chosen: BTreeMap<Binding, Key>,
    /// What the present keyboard layout prints on each character key.
    pub layout: BTreeMap<char, char>,
}

impl Keymap {
    /// Takes the bindings of the settings file. Returns the name of each that it had to leave out,
    /// with the id of a text that says why.
    pub fn load(&mut self, stored: &BTreeMap<String, String>) -> Vec<(String, &'static str)> {
        let mut faults = Vec::new();
        self.chosen.clear();
        for (name, id) in stored {
            let binding = Binding::all().find(|binding| binding.name() == *name);
            match (binding, Self::free_keys().find(|key| Self::id(*key).eq_ignore_ascii_case(id))) {
                (None, _) => faults.push((name.clone(), "keys-bad-action")),
                (_, None) => faults.push((name.clone(), "keys-bad-key")),
                (Some(binding), Some(key)) => _ = self.chosen.insert(binding, key),
            }
        }
        // One that goes back to its standard key may in turn meet another there.
        while let Some((&twice, _)) =
            self.chosen.iter().rfind(|(binding, key)| self.rival(**binding, **key).is_some())
        {
            self.chosen.remove(&twice);
            faults.push((twice.name(), "keys-bad-twice"));
        }
        faults
    }

    pub fn stored(&self) -> BTreeMap<String, String> {
        self.chosen.iter().map(|(binding, key)| (binding.name(), Self::id(*key))).collect()
    }

    /// The key that the player has chosen, or else the standard one.
    pub fn key(&self, binding: Binding) -> Key {
        self.chosen.get(&binding).copied().unwrap_or(binding.standard())
    }

    pub fn pair(&self, person: usize) -> [Key; 2] {
        [0, 1].map(|side| self.key(Binding::Pair(person, side)))
    }

    /// The other bindings that have this key.
    pub fn holders(&self, key: Key, besides: Binding) -> impl Iterator<Item = Binding> {
        Binding::all().filter(move |other| *other != besides && self.key(*other) == key)
    }

    /// The holder that can't share a key with this binding, being of the same kind.
    fn rival(&self, binding: Binding, key: Key) -> Option<Binding> {
        self.holders(key, binding).find(|other| other.is_pair() == binding.is_pair())
    }

    /// Returns the binding that had the key. An action does without; a pair gets the old key.
    pub fn bind(&mut self, binding: Binding, key: Key) -> Option<Binding> {
        let (rival, old) = (self.rival(binding, key), self.key(binding));
        if let Some(rival) = rival {
            self.chosen.insert(rival, if rival.is_pair() { old } else { rival.standard() });
        }
        self.chosen.insert(binding, key);
        self.chosen.retain(|binding, key| binding.standard() != *key);
        rival
    }

    pub fn clear(&mut self) {
        self.chosen.clear();
    }

    /// For a screen that has its own jobs for these keys: their actions keep the standard ones.
    pub fn yielding(&self, claimed: &[Key]) -> Self {
        let mut keymap = self.clone();
        keymap.chosen.retain(|binding, key| binding.is_pair() || !claimed.contains(key));
        keymap
    }

    /// Keys that no action has as its standard one.
    pub fn free_keys() -> impl Iterator<Item = Key> {
        let characters = ('a'..='z').chain("-=[]\\;',./`67890".chars()).map(Key::at);
        let functions = [5, 6, 7, 8, 9, 10, 12].map(Key::Function);
        characters.chain(functions).chain([Key::Space, Key::Backspace])
    }

    /// A key's name in the settings file, and the end of its name's id in the catalogues.
    fn id(key: Key) -> String {
        match key {
            Key::Digit(digit) => return digit.to_string(),
            Key::Char(character) => return character.to_string(),
            Key::Function(number) => return format!("f{number}"),
            Key::Confirm => "enter",
            Key::Back => "escape",
            Key::Space => "space",
            Key::Up => "up",
            Key::Down => "down",
            Key::Left => "left",
            Key::Right => "right",
            Key::Tab | Key::BackTab => "tab",
            Key::Backspace => "backspace",
            Key::PageUp => "page-up",
            Key::PageDown => "page-down",
            Key::Delete => "delete",
            Key::Home => "home",
            Key::End => "end",
            Key::Copy => "copy",
            Key::Paste => "paste",
        }
        .into()
    }

    /// Each standard key with the player's own for it.
    fn second_keys(&self) -> impl Iterator<Item = (Key, Key)> {
        let actions = self.chosen.iter().filter(|(binding, _)| !binding.is_pair());
        actions.map(|(binding, key)| (binding.standard(), *key))
    }

    /// The standard key that a pressed one stands for.
    pub fn meaning(&self, pressed: Key) -> Key {
        self.second_keys().find(|(_, own)| *own == pressed).map_or(pressed, |(key, _)| key)
    }

    /// The key to show for a standard one.
    pub fn preferred(&self, standard: Key) -> Key {
        self.second_keys().find(|(key, _)| *key == standard).map_or(standard, |(_, own)| own)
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
