//! `ptp-rpg replay FILE`

use std::io::{self, Write};
use std::path::Path;

use super::{Context, Failure, input, output, wrapped};
use crate::game::file::GameFile;
use crate::json;
use crate::name::printable;

pub fn run(context: &Context, file: &Path, as_json: bool) -> Result<(), Failure> {
    let texts = &context.texts;
    let replay = read(file)
        .and_then(|text| GameFile::from_text(&text))
        .and_then(|game| game.replay(texts))
        .map_err(|fault| Failure::Told(format!("{}: {}", file.display(), fault.sentence(texts))))?;
    let mut output = output();
    if as_json {
        writeln!(output, "{}", json::write(&replay.state))?;
    } else {
        for line in &replay.story {
            writeln!(output, "{}", wrapped(&printable(line), io::stdout()))?;
        }
    }
    Ok(output.flush()?)
}

/// Standard input can't be opened by its name when it is a socket.
fn read(file: &Path) -> Result<String, json::Fault> {
    if ["-", "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"].map(Path::new).contains(&file) {
        json::read_from(input(), json::MAX_BYTES)
    } else {
        json::read(file, json::MAX_BYTES)
    }
}
