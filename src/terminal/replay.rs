//! `ptp-rpg replay FILE`

use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::{Context, Failure};
use crate::game::file::GameFile;
use crate::json;
use crate::name::printable;

pub fn run(context: &Context, file: &Path, as_json: bool) -> Result<(), Failure> {
    let texts = &context.texts;
    let path = if file == Path::new("-") { Path::new("/dev/stdin") } else { file };
    let replay = GameFile::read(path)
        .and_then(|game| game.replay(texts))
        .map_err(|fault| Failure::Told(format!("{}: {}", file.display(), fault.sentence(texts))))?;
    let mut output = BufWriter::new(io::stdout().lock());
    if as_json {
        writeln!(output, "{}", json::write(&replay.state))?;
    } else {
        for line in &replay.story {
            writeln!(output, "{}", printable(line))?;
        }
    }
    Ok(output.flush()?)
}
