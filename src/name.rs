//! Players' names, and any other text from outside, made safe to draw and to print.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// Printable, trimmed, in NFC and never empty.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    /// The most letters, as a reader counts them, that can be typed.
    pub const MAX_LETTERS: usize = 16;
    /// A repeated name is cut to this with its number, as the first release told stored games.
    const NUMBERED_LETTERS: usize = 12;
    /// One letter can carry any number of accents, so bytes have a limit too.
    const MAX_BYTES: usize = 96;
    /// A name in a file may be longer than a typed one, up to this.
    const MAX_FILE_BYTES: usize = 1024;

    /// The name in what a player typed, unless nothing visible is left of it.
    pub fn typed(text: &str) -> Option<Self> {
        Self::visible(&Self::while_typing(text))
    }

    /// What a text field holds after a key: as `typed`, but it may be empty or end in a space.
    pub fn while_typing(text: &str) -> String {
        cut(printable(text).trim_start(), Self::MAX_LETTERS, Self::MAX_BYTES).to_owned()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The same names, with a number after each repeat: Ana, Ana 2, Ana 3.
    pub fn told_apart(names: &[Self]) -> Vec<Self> {
        let mut distinct = Vec::<Self>::new();
        for name in names {
            let (mut candidate, mut number) = (name.clone(), 1);
            while distinct.iter().any(|other| other.reads_as(&candidate))
                || number > 1 && names.iter().any(|other| other.reads_as(&candidate))
            {
                number += 1;
                candidate = name.numbered(number);
            }
            distinct.push(candidate);
        }
        distinct
    }

    fn reads_as(&self, other: &Self) -> bool {
        let seen = |name: &Self| name.0.replace(is_joiner, "").to_lowercase();
        seen(self) == seen(other)
    }

    fn numbered(&self, number: usize) -> Self {
        let suffix = format!(" {number}");
        let stem =
            cut(&self.0, Self::NUMBERED_LETTERS - suffix.len(), Self::MAX_BYTES - suffix.len());
        Self(format!("{}{suffix}", stem.trim_end()))
    }

    fn visible(text: &str) -> Option<Self> {
        let shows = text.chars().any(|c| !c.is_whitespace() && !is_joiner(c));
        shows.then(|| Self(text.trim().to_owned()))
    }
}

/// For a name in a file, which may hold anything.
impl From<&str> for Name {
    fn from(text: &str) -> Self {
        let text = printable(text);
        let text = cut(text.trim_start(), usize::MAX, Self::MAX_FILE_BYTES);
        Self::visible(text).unwrap_or_else(|| Self("?".to_owned()))
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl AsRef<str> for Name {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.0)
    }
}

/// One line in NFC, with nothing that could steer a terminal or reorder the text around it.
pub fn printable(text: &str) -> String {
    let spaced = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    spaced.filter(|c| !is_unprintable(*c)).nfc().collect()
}

/// Control characters, direction marks, and fillers that draw nothing.
pub fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character,
            '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}' | '\u{200e}'
            | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{3164}'
            | '\u{feff}' | '\u{ffa0}' | '\u{fff9}'..='\u{fffb}')
}

/// Invisible alone, but part of many emoji and of some scripts.
fn is_joiner(character: char) -> bool {
    matches!(character, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e01ef}')
}

/// The longest start of `text`, in whole letters, within both limits.
fn cut(text: &str, letters: usize, bytes: usize) -> &str {
    if text.len() <= letters.min(bytes) {
        return text;
    }
    let ends = text.grapheme_indices(true).take(letters).map(|(at, letter)| at + letter.len());
    &text[..ends.take_while(|end| *end <= bytes).last().unwrap_or(0)]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn typed_names_are_composed_trimmed_and_limited() {
        let cases = [
            ("  Joa\u{303}o ", Some("João")),
            ("Conceição da Silva", Some("Conceição da Sil")),
            ("Maria Eduarda", Some("Maria Eduarda")),
            ("Maria Clara Luz Reis", Some("Maria Clara Luz")),
            ("\u{1b}[31mA\u{202e}na\u{9b}\0", Some("[31mAna")),
            ("Ana\tRui", Some("Ana Rui")),
            ("👩‍🚀", Some("👩‍🚀")),
            ("", None),
            (" \u{200b}\u{200d}\n", None),
        ];
        for (text, expected) in cases {
            assert_eq!(Name::typed(text).as_ref().map(Name::as_str), expected, "{text:?}");
        }
        assert_eq!(Name::typed(&"a".repeat(500)).unwrap().as_str(), "a".repeat(16));
        assert_eq!(Name::typed(&format!("ab{}", "\u{301}".repeat(500))).unwrap().as_str(), "a");
        assert_eq!(Name::while_typing(" Ana "), "Ana ");
    }

    #[test]
    fn a_name_in_a_file_keeps_its_length_and_is_never_empty() {
        let read = |json| serde_json::from_str::<Name>(json).unwrap().0;
        assert_eq!(read(r#""Maria da Conceição\u0007""#), "Maria da Conceição");
        assert_eq!(read(r#"" ""#), "?");
    }

    #[test]
    fn repeats_get_a_number_that_nobody_else_has() {
        let names = ["Ana", "ana", "Ana 2", "Maximiliano!", "Maximiliano!"].map(Name::from);
        let expected = ["Ana", "ana 3", "Ana 2", "Maximiliano!", "Maximilian 2"].map(Name::from);
        assert_eq!(Name::told_apart(&names), expected);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: prop::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_typed_name_is_the_same_after_a_restart(text in "(?s).{0,30}") {
            if let Some(name) = Name::typed(&text) {
                prop_assert!(!name.0.contains(is_unprintable));
                prop_assert!(name.0.graphemes(true).count() <= Name::MAX_LETTERS);
                prop_assert_eq!(Name::from(name.as_str()), name);
            }
        }
    }
}
