//! `ptp-rpg replay FILE`

use std::io::{self, Write};
use std::path::Path;

use super::{Context, Failure, input, output, wrapped};
use crate::json::{self, Fault};
use crate::modes;
use crate::name::printable;
use crate::store::GameFile;

pub fn run(context: &Context, path: &Path, as_json: bool) -> Result<(), Failure> {
    let texts = &context.texts;
    let told = |it: Fault| Failure::Told(format!("{}: {}", path.display(), it.sentence(texts)));
    let file = read(path).and_then(|text| GameFile::from_text(&text)).map_err(told)?;
    let mode = modes::find(file.mode().id()).map_err(told)?;
    // The whole file is checked first, so that none of a bad one is told.
    let state = (mode.state_of)(&file, texts).map_err(told)?;
    let (mut output, mut written) = (output(), Ok(()));
    if as_json {
        writeln!(output, "{}", json::write(&state))?;
    } else {
        let mut say = |line: String| {
            if written.is_ok() {
                written = writeln!(output, "{}", wrapped(&printable(&line), io::stdout()));
            }
        };
        (mode.tell)(&file, texts, &mut say).map_err(told)?;
    }
    Ok(written.and_then(|()| output.flush())?)
}

/// Standard input can't be opened by its name when it is a socket.
fn read(file: &Path) -> Result<String, Fault> {
    if ["-", "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"].map(Path::new).contains(&file) {
        json::read_from(input(), json::MAX_BYTES)
    } else {
        json::read(file, json::MAX_BYTES)
    }
}
