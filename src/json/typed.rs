//! Reads a text that has failed once more, to say why as a `Cause`. The JSON parser's own errors
//! are English sentences about Rust's types, which can be neither translated nor understood.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, Expected, IntoDeserializer, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::{Cause, Shape};

/// One value, as it stands in a text whose syntax is sound.
#[derive(Clone, Copy, Deserialize)]
pub struct Node<'a>(#[serde(borrow)] &'a RawValue);

impl<'a> Node<'a> {
    fn read<T: Deserialize<'a>>(self) -> Result<T, Cause> {
        T::deserialize(self.0).map_err(|error| super::syntax(&error))
    }

    fn opens_with(self, marks: &str) -> bool {
        self.0.get().starts_with(|mark| marks.contains(mark))
    }

    fn entries(self) -> Result<impl MapAccess<'a, Error = Cause>, Cause> {
        let entries = self.0.deserialize_map(Entries).map_err(|error| super::syntax(&error))?;
        Ok(MapDeserializer::new(entries.into_iter()))
    }

    fn visit_if<V: Visitor<'a>>(
        self,
        fits: bool,
        expected: Shape,
        visitor: V,
    ) -> Result<V::Value, Cause> {
        let found = match self.0.get() {
            _ if fits => return self.deserialize_any(visitor),
            _ if self.opens_with("[") => Shape::List,
            _ if self.opens_with("{") => Shape::Object,
            literal => Shape::Literal(literal.to_owned()),
        };
        Err(Cause::Unexpected { found, expected })
    }
}

macro_rules! whole_numbers {
    ($($method:ident: $type:ty),+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Cause> {
            let shape = Shape::Whole { least: <$type>::MIN as i64, most: <$type>::MAX as u64 };
            self.visit_if(self.read::<$type>().is_ok(), shape, visitor)
        }
    )+};
}

macro_rules! by_opening {
    ($($method:ident: $marks:literal $shape:ident),+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Cause> {
            self.visit_if(self.opens_with($marks), Shape::$shape, visitor)
        }
    )+};
}

impl<'de> Deserializer<'de> for Node<'de> {
    type Error = Cause;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Cause> {
        match self.0.get() {
            "null" => visitor.visit_unit(),
            "true" | "false" => visitor.visit_bool(self.read()?),
            _ if self.opens_with("{") => visitor.visit_map(self.entries()?),
            _ if self.opens_with("[") => {
                visitor.visit_seq(SeqDeserializer::new(self.read::<Vec<Self>>()?.into_iter()))
            }
            _ if self.opens_with("\"") => match self.read() {
                Ok(plain) => visitor.visit_borrowed_str(plain),
                Err(_) => visitor.visit_string(self.read()?),
            },
            number => match (number.parse(), number.parse()) {
                (Ok(unsigned), _) => visitor.visit_u64(unsigned),
                (_, Ok(signed)) => visitor.visit_i64(signed),
                _ => visitor.visit_f64(self.read()?),
            },
        }
    }

    whole_numbers!(
        deserialize_u8: u8, deserialize_u16: u16, deserialize_u32: u32, deserialize_u64: u64,
        deserialize_i8: i8, deserialize_i16: i16, deserialize_i32: i32, deserialize_i64: i64
    );
    by_opening!(
        deserialize_bool: "tf" TrueOrFalse, deserialize_seq: "[" List, deserialize_map: "{" Object,
        deserialize_str: "\"" Text, deserialize_string: "\"" Text,
        deserialize_f32: "-0123456789" Number, deserialize_f64: "-0123456789" Number
    );
    serde::forward_to_deserialize_any!(char bytes byte_buf unit unit_struct tuple_struct identifier);

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Cause> {
        if self.0.get() == "null" { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, v: V) -> Result<V::Value, Cause> {
        match self.read::<Vec<de::IgnoredAny>>().map(|items| items.len()) {
            Ok(found) if found != length => Err(Cause::Unexpected {
                found: Shape::ListOf(found),
                expected: Shape::ListOf(length),
            }),
            _ => self.deserialize_seq(v),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Cause> {
        // A `RawValue` asks for its text under such a name.
        if name.starts_with('$') {
            return self.0.deserialize_newtype_struct(name, visitor).map_err(de::Error::custom);
        }
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Cause> {
        // The parser also takes a list of the fields' values.
        let is_listed = self.read::<Vec<de::IgnoredAny>>().is_ok_and(|it| it.len() == fields.len());
        self.visit_if(self.opens_with("{") || is_listed, Shape::Object, visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Cause> {
        match self.entries() {
            Ok(entries) if entries.size_hint() == Some(1) => {
                visitor.visit_enum(MapAccessDeserializer::new(entries))
            }
            _ => {
                let word = self.read::<String>().map_err(|_| Cause::NotAWord)?;
                visitor.visit_enum(word.into_deserializer())
            }
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Cause> {
        visitor.visit_unit()
    }
}

impl<'de> IntoDeserializer<'de, Cause> for Node<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// An object's keys and values in their order, repeats included.
struct Entries;

impl<'de> Visitor<'de> for Entries {
    type Value = Vec<(Node<'de>, Node<'de>)>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("{…}")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

impl de::Error for Cause {
    fn custom<T: fmt::Display>(words: T) -> Self {
        Self::Told(words.to_string())
    }

    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Self {
        let literal = |value: &dyn fmt::Debug| Shape::Literal(format!("{value:?}"));
        let found = match found {
            Unexpected::UnitVariant => {
                return Self::Unexpected { found: Shape::Text, expected: Shape::Object };
            }
            Unexpected::Bool(value) => literal(&value),
            Unexpected::Unsigned(value) => literal(&value),
            Unexpected::Signed(value) => literal(&value),
            Unexpected::Float(value) => literal(&value),
            Unexpected::Str(value) => literal(&value),
            Unexpected::Unit => Shape::Literal("null".to_owned()),
            Unexpected::Seq => Shape::List,
            _ => Shape::Object,
        };
        Self::Unexpected { found, expected: Shape::Literal(expected.to_string()) }
    }

    /// Our own readers give what they expect as examples, such as `0–10`, fit for any language.
    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }

    fn unknown_variant(found: &str, valid: &'static [&'static str]) -> Self {
        Self::NotOneOf { found: found.to_owned(), valid: valid.join(", ") }
    }

    fn unknown_field(found: &str, valid: &'static [&'static str]) -> Self {
        Self::unknown_variant(found, valid)
    }

    fn missing_field(key: &'static str) -> Self {
        Self::Missing(key.to_owned())
    }

    fn duplicate_field(key: &'static str) -> Self {
        Self::Twice(key)
    }
}
