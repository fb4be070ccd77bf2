//! What is wrong with a file, and where.

use std::io;

use crate::i18n::{Texts, say};
use crate::name::printable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The way to the value, such as `duels[0].turns[3]`; empty for the file as a whole.
    pub path: String,
    /// Line and column, from 1.
    pub position: Option<(usize, usize)>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Already in words: a refusal by the rules, or a remark of the JSON parser.
    Told(String),
    System(io::ErrorKind, String),
    Empty,
    NotText,
    NotAnObject,
    NotAWord,
    CutShort,
    Syntax(String),
    TooLarge {
        mebibytes: u64,
    },
    TooDeep {
        levels: usize,
    },
    Missing(String),
    NotOneOf {
        found: String,
        valid: String,
    },
    Unexpected {
        found: String,
        expected: String,
    },
    Newer {
        format: u64,
    },
}

impl Fault {
    /// A fault that a replay found: `Fault::at("rounds[2].leave", say!(texts, "…"))`.
    pub fn at(path: impl Into<String>, cause: impl Into<String>) -> Self {
        Self::new(path, Cause::Told(cause.into()))
    }

    pub fn new(path: impl Into<String>, cause: Cause) -> Self {
        Self { path: path.into(), position: None, cause }
    }

    /// The place and the cause, safe to print.
    pub fn sentence(&self, texts: &Texts) -> String {
        let position = self
            .position
            .map(|(line, column)| say!(texts, "fault-position", line = line, column = column));
        let path = (!self.path.is_empty()).then(|| excerpt(&self.path));
        let parts = [position, path, Some(self.cause.sentence(texts))];
        printable(&parts.into_iter().flatten().collect::<Vec<_>>().join(": "))
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        Self::new("", cause)
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Cause::System(error.kind(), error.to_string()).into()
    }
}

impl Cause {
    fn sentence(&self, texts: &Texts) -> String {
        match self {
            Self::Told(words) => excerpt(words),
            Self::System(kind, words) => {
                system_text(*kind).map_or_else(|| words.clone(), |id| say!(texts, id))
            }
            Self::Empty => say!(texts, "fault-empty"),
            Self::NotText => say!(texts, "fault-not-text"),
            Self::NotAnObject => say!(texts, "fault-not-an-object"),
            Self::NotAWord => say!(texts, "fault-not-a-word"),
            Self::CutShort => say!(texts, "fault-cut-short"),
            Self::Syntax(detail) => say!(texts, "fault-syntax", detail = excerpt(detail)),
            Self::TooLarge { mebibytes } => say!(texts, "fault-too-large", limit = *mebibytes),
            Self::TooDeep { levels } => say!(texts, "fault-too-deep", limit = *levels),
            Self::Missing(key) => say!(texts, "fault-missing", key = key.as_str()),
            Self::NotOneOf { found, valid } => {
                say!(texts, "fault-not-one-of", found = excerpt(found), valid = valid.as_str())
            }
            Self::Unexpected { found, expected } => {
                say!(
                    texts,
                    "fault-unexpected",
                    found = in_plain_words(texts, found),
                    expected = in_plain_words(texts, expected)
                )
            }
            Self::Newer { format } => say!(texts, "fault-newer", format = format.to_string()),
        }
    }
}

fn system_text(kind: io::ErrorKind) -> Option<&'static str> {
    use io::ErrorKind::*;
    Some(match kind {
        NotFound => "fault-not-found",
        PermissionDenied => "fault-permission",
        ReadOnlyFilesystem => "fault-read-only",
        StorageFull | QuotaExceeded => "fault-disk-full",
        IsADirectory => "fault-is-a-folder",
        NotADirectory | AlreadyExists => "fault-not-a-folder",
        WouldBlock => "fault-busy",
        _ => return None,
    })
}

/// The parser names values and types as Rust does.
fn in_plain_words(texts: &Texts, term: &str) -> String {
    let literal = ["integer ", "floating point ", "boolean ", "string "]
        .into_iter()
        .find_map(|kind| term.strip_prefix(kind));
    let up_to = |limit: u64| say!(texts, "fault-whole-number", limit = limit.to_string());
    match term {
        "u8" => up_to(u8::MAX.into()),
        "u16" => up_to(u16::MAX.into()),
        "u32" => up_to(u32::MAX.into()),
        "u64" | "usize" | "i64" => say!(texts, "fault-any-whole-number"),
        "a nonzero u64" => "1".to_owned(),
        "a boolean" => say!(texts, "fault-true-or-false"),
        "a string" | "variant identifier" => say!(texts, "fault-a-text"),
        "sequence" | "a sequence" => say!(texts, "fault-a-list"),
        "map" | "a map" => say!(texts, "fault-an-object"),
        _ if term.starts_with("struct ") => say!(texts, "fault-an-object"),
        _ => excerpt(literal.unwrap_or(term).trim_matches('`')),
    }
}

/// A file can put megabytes into a key or a value; a message quotes only their start.
fn excerpt(text: &str) -> String {
    match text.char_indices().nth(240) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
