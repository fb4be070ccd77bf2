//! Entering a short text.

mod name_entry;
mod text_entry;

pub use name_entry::NameEntry;
pub use text_entry::{Subject, TextEntry};
