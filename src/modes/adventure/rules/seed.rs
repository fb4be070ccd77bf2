//! A run's seed, as six characters that can be read aloud and typed.

use std::fmt;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize};

use crate::game::chance::{Chance, Stream};

/// Without I, L and O, which pass for digits, and U.
const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: u32 = 6;
const BITS: u32 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(into = "String")]
pub struct Seed(u32);

impl Seed {
    pub const ALPHABET: &str = ALPHABET;
    pub const LENGTH: usize = LENGTH as usize;

    pub fn from_chance(number: u64) -> Self {
        Self((number % (1 << (LENGTH * BITS))) as u32)
    }

    pub fn of_day(year: i16, month: i8, day: i8) -> Self {
        let date = i64::from(year) * 10_000 + i64::from(month) * 100 + i64::from(day);
        Self::from_chance(Chance::at(date as u64, Stream::Layout, 0).seed())
    }

    /// Forgives case, spaces, dashes, and letters typed for the digits that they resemble.
    pub fn typed(text: &str) -> Option<Self> {
        let digit = |character: char| match character.to_ascii_uppercase() {
            'O' => Some(0),
            'I' | 'L' => Some(1),
            other => ALPHABET.find(other),
        };
        let characters = text.chars().filter(|it| *it != '-' && !it.is_whitespace());
        let digits: Vec<usize> = characters.map(digit).collect::<Option<_>>()?;
        let value = || digits.iter().fold(0, |value, &digit| value << BITS | digit as u32);
        (digits.len() == LENGTH as usize).then(|| Self(value()))
    }

    pub(in crate::modes::adventure) fn chance(self, stream: Stream, step: u64) -> Chance {
        Chance::at(self.0.into(), stream, step)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let digit = |place| (self.0 >> (place * BITS)) as usize % ALPHABET.len();
        let code: String = (0..LENGTH).rev().map(|place| &ALPHABET[digit(place)..][..1]).collect();
        let (first, second) = code.split_at(code.len() / 2);
        write!(formatter, "{first}-{second}")
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.to_string()
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        let text = String::deserialize(reader)?;
        Self::typed(&text).ok_or_else(|| Error::invalid_value(Unexpected::Str(&text), &"XXX-XXX"))
    }
}
