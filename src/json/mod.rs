//! Reading JSON as editors save it, within limits, with faults that name the place.

mod fault;
#[cfg(test)]
mod tests;
mod typed;

use std::fmt::Write as _;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

pub use self::fault::{Cause, Fault, Shape};
use self::typed::Node;
use crate::name::is_unprintable;

pub const MEBIBYTE: u64 = 1 << 20;
/// The limit for every file but the records.
pub const MAX_BYTES: u64 = 16 * MEBIBYTE;
pub const MAX_DEPTH: usize = 64;

pub fn read(path: &Path, max_bytes: u64) -> Result<String, Fault> {
    let file = File::open(path)?;
    if file.metadata()?.len() > max_bytes {
        return Err(Cause::TooLarge { mebibytes: max_bytes / MEBIBYTE }.into());
    }
    read_from(file, max_bytes)
}

pub fn read_from(input: impl Read, max_bytes: u64) -> Result<String, Fault> {
    let mut bytes = Vec::new();
    if input.take(max_bytes + 1).read_to_end(&mut bytes)? as u64 > max_bytes {
        return Err(Cause::TooLarge { mebibytes: max_bytes / MEBIBYTE }.into());
    }
    decode(bytes)
}

/// UTF-8, or UTF-16 behind its byte-order mark.
pub fn decode(bytes: Vec<u8>) -> Result<String, Fault> {
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    match is_garbled.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten() {
        Some(offset) => Err(fault_at_byte(text.as_bytes(), offset, Cause::NotText)),
        None => Ok(text.into_owned()),
    }
}

/// Parses a text that holds one JSON object.
pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Fault> {
    let text = text.trim_start_matches('\u{feff}');
    match text.find(|c: char| !c.is_ascii_whitespace()) {
        Some(start) if !text[start..].starts_with('{') => {
            Err(fault_at_byte(text.as_bytes(), start, Cause::NotAnObject))
        }
        _ => parse_any(text),
    }
}

/// Parses a text that holds any one JSON value.
pub fn parse_any<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Fault> {
    if text.trim_ascii().is_empty() {
        return Err(Cause::Empty.into());
    }
    check_depth(text.as_bytes())?;
    serde_json::from_str(text).map_err(|error| {
        let fault = match serde_json::from_str::<IgnoredAny>(text) {
            Ok(_) => diagnose::<T>(text).unwrap_or_else(|| Fault::at("", remark(&error))),
            Err(broken) if error.is_data() => return placed(syntax(&broken).into(), &broken),
            Err(_) => syntax(&error).into(),
        };
        placed(fault, &error)
    })
}

fn diagnose<'a, T: Deserialize<'a>>(text: &'a str) -> Option<Fault> {
    let whole: Node = serde_json::from_str(text).ok()?;
    let error = serde_path_to_error::deserialize::<_, T>(whole).err()?;
    let path = error.path().to_string();
    Some(Fault::new(path.trim_end_matches(['.', '?']), error.into_inner()))
}

fn placed(fault: Fault, error: &serde_json::Error) -> Fault {
    Fault { position: (error.line() > 0).then(|| (error.line(), error.column().max(1))), ..fault }
}

fn syntax(error: &serde_json::Error) -> Cause {
    if error.is_eof() { Cause::CutShort } else { Cause::Syntax(remark(error)) }
}

/// The parser's own words, less the place, which a fault tells in the player's language.
fn remark(error: &serde_json::Error) -> String {
    let place = format!(" at line {} column {}", error.line(), error.column());
    error.to_string().trim_end_matches(&place).to_owned()
}

/// Reads `format` before all else, since a newer file may differ in any other way.
pub fn require_format(text: &str, newest: u64) -> Result<(), Fault> {
    #[derive(Deserialize)]
    struct Stamp {
        format: u64,
    }
    match parse::<Stamp>(text)?.format {
        0 => Err(Fault::new("format", Cause::NotOneOf { found: "0".into(), valid: "1".into() })),
        number if number > newest => {
            Err(Fault::new("format", Cause::Newer { key: "format", number }))
        }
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
