//! One line of text being edited, with a cursor.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// One letter can carry any number of accents, so bytes have a limit too.
const BYTES_A_LETTER: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Left,
    Right,
    /// Puts the cursor after this many letters, or after the last.
    Place(usize),
    EraseBefore,
    EraseAfter,
}

/// Letters are counted as a reader counts them.
pub struct TextField {
    before: String,
    after: String,
    limit: usize,
    /// The text that it opened with gives way to the first thing typed.
    pub untouched: bool,
}

impl TextField {
    pub fn new(text: &str, limit: usize) -> Self {
        let mut field =
            Self { before: String::new(), after: String::new(), limit, untouched: true };
        field.insert(text);
        Self { untouched: !text.is_empty(), ..field }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    pub fn letters(&self) -> Vec<String> {
        self.text().graphemes(true).map(String::from).collect()
    }

    /// How many letters are before the cursor.
    pub fn cursor(&self) -> usize {
        self.before.graphemes(true).count()
    }

    pub fn starts_word(&self) -> bool {
        self.untouched || self.before.is_empty() || self.before.ends_with(' ')
    }

    /// Takes as much as there is room for, and returns whether that was all.
    /// A text that would fill the field by itself, as a pasted one may, replaces what is there.
    pub fn insert(&mut self, text: &str) -> bool {
        if std::mem::take(&mut self.untouched) || text.graphemes(true).count() >= self.limit {
            (self.before, self.after) = Default::default();
        }
        text.graphemes(true).all(|letter| {
            let longer: String = self.before.chars().chain(letter.chars()).nfc().collect();
            let whole = format!("{longer}{}", self.after);
            let fits = whole.graphemes(true).count() <= self.limit
                && whole.len() <= self.limit * BYTES_A_LETTER;
            if fits {
                self.before = longer;
            }
            fits
        })
    }

    pub fn edit(&mut self, edit: Edit) {
        let mut letters = self.letters();
        let at = self.cursor().min(letters.len());
        let cursor = match edit {
            Edit::Left | Edit::EraseBefore => at.saturating_sub(1),
            Edit::Right => at + 1,
            Edit::Place(place) => place,
            Edit::EraseAfter => at,
        };
        match edit {
            Edit::EraseBefore if at > 0 => _ = letters.remove(cursor),
            Edit::EraseAfter if at < letters.len() => _ = letters.remove(cursor),
            _ => {}
        }
        let (before, after) = letters.split_at(cursor.min(letters.len()));
        (self.before, self.after, self.untouched) = (before.concat(), after.concat(), false);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edits_work_on_whole_letters_at_the_cursor() {
        let mut field = TextField::new("Joa\u{303}o👩‍🚀", 16);
        for edit in [Edit::Left, Edit::EraseAfter, Edit::EraseAfter, Edit::Left, Edit::EraseBefore]
        {
            field.edit(edit);
        }
        assert!(field.insert("rg"));
        assert_eq!((field.text().as_str(), field.cursor()), ("Jorgo", 4));
        for edit in [Edit::Place(0), Edit::Left, Edit::EraseBefore, Edit::Place(99), Edit::Right] {
            field.edit(edit);
        }
        assert_eq!((field.text().as_str(), field.cursor()), ("Jorgo", 5));
    }

    #[test]
    fn a_full_field_refuses_more_and_loses_nothing() {
        let mut field = TextField::new("abcd", 5);
        field.edit(Edit::Place(1));
        assert!(!field.insert("xyz") && field.text() == "axbcd");
        assert!(field.insert("\u{308}") && field.text() == "aẍbcd");
        assert!(!field.insert(&"\u{301}".repeat(500)));
        assert!(field.insert("12345") && field.text() == "12345");
    }
}
