//! What is wrong with a file, and where.

use std::path::PathBuf;
use std::{fmt, io};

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
    /// The way to the file passes a link to this, which is missing.
    LinkAway(PathBuf),
    NotAFile,
    TooManySaves,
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
    Twice(&'static str),
    NotOneOf {
        found: String,
        valid: String,
    },
    Unexpected {
        found: Shape,
        expected: Shape,
    },
    Newer {
        key: &'static str,
        number: u64,
    },
}

/// A value, or a kind of value, that was found or expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    Literal(String),
    Whole { least: i64, most: u64 },
    Number,
    TrueOrFalse,
    Text,
    List,
    ListOf(usize),
    Object,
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

/// Only serde asks for this; players get a `sentence`.
impl fmt::Display for Cause {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, formatter)
    }
}

impl std::error::Error for Cause {}

impl Cause {
    fn sentence(&self, texts: &Texts) -> String {
        match self {
            Self::Told(words) => excerpt(words),
            Self::System(kind, words) => {
                system_text(*kind).map_or_else(|| words.clone(), |id| say!(texts, id))
            }
            Self::LinkAway(target) => {
                say!(texts, "fault-link-away", target = target.display().to_string())
            }
            Self::NotAFile => say!(texts, "fault-not-a-file"),
            Self::TooManySaves => say!(texts, "fault-too-many-saves"),
            Self::Empty => say!(texts, "fault-empty"),
            Self::NotText => say!(texts, "fault-not-text"),
            Self::NotAnObject => say!(texts, "fault-not-an-object"),
            Self::NotAWord => say!(texts, "fault-not-a-word"),
            Self::CutShort => say!(texts, "fault-cut-short"),
            Self::Syntax(detail) => say!(texts, "fault-syntax", detail = excerpt(detail)),
            Self::TooLarge { mebibytes } => say!(texts, "fault-too-large", limit = *mebibytes),
            Self::TooDeep { levels } => say!(texts, "fault-too-deep", limit = *levels),
            Self::Missing(key) => say!(texts, "fault-missing", key = key.as_str()),
            Self::Twice(key) => say!(texts, "fault-twice", key = *key),
            Self::NotOneOf { found, valid } => {
                say!(texts, "fault-not-one-of", found = excerpt(found), valid = valid.as_str())
            }
            Self::Unexpected { found, expected } => {
                say!(
                    texts,
                    "fault-unexpected",
                    found = found.words(texts),
                    expected = expected.words(texts)
                )
            }
            Self::Newer { key, number } => {
                say!(texts, "fault-newer", key = *key, number = number.to_string())
            }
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

impl Shape {
    fn words(&self, texts: &Texts) -> String {
        match *self {
            Self::Literal(ref literal) => excerpt(literal),
            Self::Whole { least: ..0, .. } => say!(texts, "fault-signed-whole-number"),
            Self::Whole { most: u64::MAX, .. } => say!(texts, "fault-any-whole-number"),
            Self::Whole { most, .. } => say!(texts, "fault-whole-number", limit = most.to_string()),
            Self::Number => say!(texts, "fault-a-number"),
            Self::TrueOrFalse => say!(texts, "fault-true-or-false"),
            Self::Text => say!(texts, "fault-a-text"),
            Self::List => say!(texts, "fault-a-list"),
            Self::ListOf(length) => say!(texts, "fault-a-list-of", length = length),
            Self::Object => say!(texts, "fault-an-object"),
        }
    }
}

/// A file can put megabytes into a key or a value; a message quotes only their start.
fn excerpt(text: &str) -> String {
    match text.char_indices().nth(240) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
