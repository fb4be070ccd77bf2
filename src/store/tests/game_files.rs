use std::path::Path;

use serde::{Deserialize, Serialize};

use super::ARENA;
use crate::duel::Throw;
use crate::i18n::Language;
use crate::i18n::Texts;
use crate::json::{self, Cause, Fault};
use crate::store::GameFile;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Sample {
    throws: Vec<Throw>,
}

fn read(bytes: impl Into<Vec<u8>>) -> Result<Sample, Fault> {
    GameFile::from_text(&json::decode(bytes.into())?)?.read_as(ARENA, 1)
}

#[test]
fn a_file_opens_with_its_format_and_mode() {
    let file = GameFile::of(ARENA, 1, &Sample { throws: vec![Throw::Rock] });
    assert_eq!(file.text(), r#"{"format":1,"mode":"arena","ruleset":1,"throws":["rock"]}"#);
}

#[test]
fn files_read_the_same_however_an_editor_saved_them() {
    let text = "\u{feff}{\"throws\": [\"rock\"],\r\n\"x\": {\"[\\\"\": 1},\r\n\"mode\": \"arena\", \"format\": 1}\r\n";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.into(), little, big] {
        assert_eq!(read(bytes), Ok(Sample { throws: vec![Throw::Rock] }));
    }
}

#[test]
fn faults_name_the_place_and_the_cause() {
    let deep = format!("{{\"x\":{}", "[".repeat(100_000));
    let cases: [(&[u8], &str); 10] = [
        (b" \n", "the file is empty"),
        (b"[1]", "line 1, column 1: this is not a JSON object"),
        (b"{\n\"a\xff", "line 2, column 3: this is not UTF-8 text"),
        (b"{\"format\": 1,\n", "line 2, column 1: the file is cut short"),
        (b"{\"format\": 1}", "line 1, column 13: \"mode\" is missing"),
        (b"{\"format\": 2}", "format: a newer version of the game wrote this file (format 2)"),
        (b"{\"format\": 1, \"mode\": \"cave\"}", "mode: \"cave\" is not one of: arena"),
        (
            b"{\"format\": 1, \"mode\": \"arena\",\n\"throws\": [\"rock\", \"\\u001bx\"]}",
            "line 2, column 28: throws[1]: \"x\" is not one of: rock, paper, scissors",
        ),
        (
            b"{\"format\": 1, \"mode\": 7}",
            "line 1, column 23: mode: found 7, but expected a text in quotes",
        ),
        (deep.as_bytes(), "line 1, column 69: nesting goes deeper than the limit of 64 levels"),
    ];
    let [english, portuguese] = Language::ALL.map(Texts::embedded);
    for (bytes, expected) in cases {
        let fault = read(bytes).unwrap_err();
        assert_eq!(fault.sentence(&english), expected);
        assert_ne!(fault.sentence(&portuguese), expected);
    }
}

#[test]
fn an_endless_file_is_refused() {
    let fault = GameFile::read(Path::new("/dev/zero")).unwrap_err();
    assert_eq!(fault.cause, Cause::TooLarge { mebibytes: 16 });
}

#[test]
fn written_json_escapes_what_could_steer_a_terminal() {
    assert_eq!(json::write(&"é\u{1b}\u{9b}\u{202e}"), r#""é\u001b\u009b\u202e""#);
}
