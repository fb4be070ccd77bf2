//! Standard input and output, whatever they are: a terminal, a file, a pipe or a socket.

use std::borrow::Cow;
use std::io::{self, BufReader, BufWriter, Read, Stdin, Stdout, Write};
use std::os::fd::AsFd;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::{Errno, retry_on_intr};
use textwrap::{Options, WordSplitter};

/// Waits for the other end, even if whoever started the game left the stream non-blocking.
pub struct Stream<T>(pub T);

/// Call it once: what it has read ahead goes with it.
pub fn input() -> BufReader<Stream<Stdin>> {
    BufReader::new(Stream(io::stdin()))
}

pub fn output() -> BufWriter<Stream<Stdout>> {
    BufWriter::new(Stream(io::stdout()))
}

impl<T: AsFd> Stream<T> {
    pub fn wait_until(&self, ready: PollFlags) -> io::Result<()> {
        retry_on_intr(|| poll(&mut [PollFd::new(&self.0, ready)], None))?;
        Ok(())
    }

    fn patiently(
        &self,
        ready: PollFlags,
        mut transfer: impl FnMut(&T) -> Result<usize, Errno>,
    ) -> io::Result<usize> {
        loop {
            match transfer(&self.0) {
                Err(Errno::AGAIN) => self.wait_until(ready)?,
                result => return Ok(result?),
            }
        }
    }
}

impl<T: AsFd> Read for Stream<T> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.patiently(PollFlags::IN, |stream| rustix::io::read(stream, &mut *bytes))
    }
}

impl<T: AsFd> Write for Stream<T> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.patiently(PollFlags::OUT, |stream| rustix::io::write(stream, bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Broken between words to fit the terminal as wide as it is now. Other streams get whole lines.
pub fn wrapped(text: &str, stream: impl AsFd) -> Cow<'_, str> {
    match rustix::termios::tcgetwinsize(stream).map(|size| usize::from(size.ws_col)) {
        // The last column stays free for the space after a question.
        Ok(columns @ 2..) => wrap(text, columns - 1).into(),
        _ => text.into(),
    }
}

fn wrap(text: &str, width: usize) -> String {
    let wrap_line = |line: &str| {
        let words = line.trim_start_matches(' ');
        let indent = &line[..line.len() - words.len()];
        let options = Options::new(width).initial_indent(indent).subsequent_indent(indent);
        // A path or a name stays in one piece, so that it can be copied.
        textwrap::fill(words, options.break_words(false).word_splitter(WordSplitter::NoHyphenation))
    };
    text.split('\n').map(wrap_line).collect::<Vec<_>>().join("\n")
}
