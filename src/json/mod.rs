//! Reading JSON as editors save it, within limits, with faults that name the place.

mod fault;

use std::fmt::Write as _;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::error::Category;

pub use self::fault::{Cause, Fault};
use crate::name::is_unprintable;

pub const MEBIBYTE: u64 = 1 << 20;
/// The limit for every file but the records.
pub const MAX_BYTES: u64 = 16 * MEBIBYTE;
pub const MAX_DEPTH: usize = 64;

pub fn read(path: &Path, max_bytes: u64) -> Result<String, Fault> {
    let too_large = Cause::TooLarge { mebibytes: max_bytes / MEBIBYTE };
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    if length > max_bytes {
        return Err(too_large.into());
    }
    // A pipe has no length, so reading has a limit too.
    let mut bytes = Vec::with_capacity(length as usize);
    if file.take(max_bytes + 1).read_to_end(&mut bytes)? as u64 > max_bytes {
        return Err(too_large.into());
    }
    decode(bytes)
}

/// UTF-8, or UTF-16 behind its byte-order mark.
pub fn decode(bytes: Vec<u8>) -> Result<String, Fault> {
    let wide = |unit: fn([u8; 2]) -> u16| match bytes.as_chunks() {
        (pairs, []) => char::decode_utf16(pairs.iter().copied().map(unit))
            .collect::<Result<String, _>>()
            .map_err(|_| Fault::from(Cause::NotText)),
        _ => Err(Cause::CutShort.into()),
    };
    match bytes[..] {
        [0xff, 0xfe, ..] => wide(u16::from_le_bytes),
        [0xfe, 0xff, ..] => wide(u16::from_be_bytes),
        _ => String::from_utf8(bytes).map_err(|error| {
            fault_at_byte(error.as_bytes(), error.utf8_error().valid_up_to(), Cause::NotText)
        }),
    }
}

/// Parses a text that holds one JSON object.
pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Fault> {
    let text = text.trim_start_matches('\u{feff}');
    let Some(start) = text.find(|c: char| !c.is_ascii_whitespace()) else {
        return Err(Cause::Empty.into());
    };
    check_depth(text.as_bytes())?;
    if !text[start..].starts_with('{') {
        return Err(fault_at_byte(text.as_bytes(), start, Cause::NotAnObject));
    }
    // Keeping track of the path is slow, so only a text that fails is read that way.
    serde_json::from_str(text).map_err(|error| {
        let mut reader = serde_json::Deserializer::from_str(text);
        let tracked = serde_path_to_error::deserialize::<_, T>(&mut reader).err();
        let path = tracked.map(|error| error.path().to_string()).unwrap_or_default();
        // The parser blames the syntax when a sound value of another type stands for a variant.
        let is_no_word = error.to_string().starts_with("expected value")
            && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
        Fault {
            path: path.trim_end_matches(['.', '?']).to_owned(),
            position: (error.line() > 0).then(|| (error.line(), error.column().max(1))),
            cause: if is_no_word { Cause::NotAWord } else { cause_of(&error) },
        }
    })
}

/// Reads `format` before all else, since a newer file may differ in any other way.
pub fn require_format(text: &str, newest: u64) -> Result<(), Fault> {
    #[derive(Deserialize)]
    struct Stamp {
        format: std::num::NonZeroU64,
    }
    match parse::<Stamp>(text)?.format.get() {
        format if format > newest => Err(Fault::new("format", Cause::Newer { format })),
        _ => Ok(()),
    }
}

/// One line of JSON in which all that could steer a terminal is escaped.
pub fn write(value: &impl Serialize) -> String {
    let plain = serde_json::to_string(value);
    debug_assert!(plain.is_ok(), "a stored type has no JSON form: {plain:?}");
    let mut text = String::new();
    for character in plain.unwrap_or_default().chars() {
        if is_unprintable(character) {
            let _ = write!(text, "\\u{:04x}", u32::from(character));
        } else {
            text.push(character);
        }
    }
    text
}

/// Sorts the parser's remarks into causes, which have a sentence in each language.
pub fn cause_of(error: &serde_json::Error) -> Cause {
    let remark = error.to_string();
    let position = format!(" at line {} column {}", error.line(), error.column());
    let remark = remark.strip_suffix(&position).unwrap_or(&remark);
    let contrast = |opening| remark.strip_prefix(opening)?.rsplit_once(", expected ");
    match error.classify() {
        Category::Eof => return Cause::CutShort,
        Category::Syntax => return Cause::Syntax(remark.to_owned()),
        Category::Data | Category::Io => {}
    }
    if let Some(key) = remark.strip_prefix("missing field ") {
        Cause::Missing(key.replace('`', ""))
    } else if let Some((found, valid)) = contrast("unknown variant ") {
        let valid = valid.trim_start_matches("one of ").replace(" or ", ", ").replace('`', "");
        Cause::NotOneOf { found: found.trim_matches('`').to_owned(), valid }
    } else if let Some((found, expected)) =
        contrast("invalid type: ").or_else(|| contrast("invalid value: "))
    {
        Cause::Unexpected { found: found.to_owned(), expected: expected.to_owned() }
    } else {
        Cause::Told(remark.to_owned())
    }
}

fn check_depth(bytes: &[u8]) -> Result<(), Fault> {
    let (mut depth, mut quoted, mut escaped) = (0_usize, false, false);
    for (offset, byte) in bytes.iter().enumerate() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' if quoted => escaped = true,
            b'"' => quoted = !quoted,
            b'[' | b'{' if !quoted => depth += 1,
            b']' | b'}' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MAX_DEPTH {
            return Err(fault_at_byte(bytes, offset, Cause::TooDeep { levels: MAX_DEPTH }));
        }
    }
    Ok(())
}

fn fault_at_byte(bytes: &[u8], offset: usize, cause: Cause) -> Fault {
    let lines = bytes[..offset].split(|byte| *byte == b'\n');
    let position = lines.enumerate().last().map(|(index, line)| (index + 1, line.len() + 1));
    Fault { position, ..cause.into() }
}
