//! A mode's name, as files spell it.

use std::fmt;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const LONGEST: usize = 23;

/// Being short and plain, it can't lead out of a folder.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ModeId([u8; LONGEST]);

impl ModeId {
    /// For constants: a name that won't do fails the build.
    pub const fn new(name: &str) -> Self {
        Self::parse(name).expect("a mode's name is a short, plain word")
    }

    pub const fn parse(name: &str) -> Option<Self> {
        let (name, mut letters, mut place) = (name.as_bytes(), [0; LONGEST], 0);
        while place < name.len() {
            let letter = name[place];
            if place == LONGEST || !(letter.is_ascii_alphanumeric() || letter == b'_') {
                return None;
            }
            letters[place] = letter;
            place += 1;
        }
        if place == 0 { None } else { Some(Self(letters)) }
    }

    pub fn id(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}

impl fmt::Display for ModeId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.id())
    }
}

impl fmt::Debug for ModeId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.id())
    }
}

impl Serialize for ModeId {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        writer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for ModeId {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        let name = String::deserialize(reader)?;
        Self::parse(&name).ok_or_else(|| D::Error::invalid_value(Unexpected::Str(&name), &"a–z"))
    }
}
