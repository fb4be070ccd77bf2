//! Entering a player's name.

use super::{Subject, TextEntry};
use crate::i18n::say;
use crate::name::Name;
use crate::scenes::{Context, Next, Outcome};

/// Pops with `Outcome::Named`, or with `Closed` on Esc or when the name is left empty.
pub type NameEntry = TextEntry<PlayerName>;

pub struct PlayerName {
    title: String,
}

impl NameEntry {
    pub fn new(title: String, name: &str) -> Self {
        Self::of(PlayerName { title }, name)
    }
}

impl Subject for PlayerName {
    const NAME: &'static str = "NameEntry";
    const MOST_LETTERS: usize = Name::MAX_LETTERS;
    const LETTERS: &'static str = "abcdefghijklmnopqrstuvwxyzáàâãçéêíóôõúü0123456789-'.";
    const HAS_SPACES: bool = true;

    fn title(&self, _cx: &Context) -> String {
        self.title.clone()
    }

    fn about(&self, cx: &Context) -> String {
        say!(cx.texts, "name-about")
    }

    fn finish(&mut self, text: &str, _cx: &mut Context) -> Next {
        Next::Pop(Name::typed(text).map_or(Outcome::Closed, Outcome::Named))
    }
}
