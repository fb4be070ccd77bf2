//! Questions and answers, in plain lines.

use std::cell::RefCell;
use std::io::{self, BufReader, Write};
use std::ops::RangeInclusive;

use super::echo::{Echo, Keyboard};
use crate::i18n::{Texts, say};
use crate::terminal::{output, read_line, wrapped};

pub struct Console<'a> {
    pub texts: &'a Texts,
    pub echo: Echo,
    input: RefCell<BufReader<Keyboard>>,
}

impl<'a> Console<'a> {
    pub fn new(texts: &'a Texts) -> io::Result<Self> {
        let echo = Echo::new()?;
        Ok(Self { texts, input: BufReader::new(echo.keyboard()).into(), echo })
    }

    pub fn tell(&self, line: impl AsRef<str>) -> io::Result<()> {
        print(line.as_ref(), '\n')
    }

    /// The end of input is an error of the kind `UnexpectedEof`.
    pub fn read(&self, question: &str) -> io::Result<String> {
        print(question, ' ')?;
        let answer = read_line(&mut *self.input.borrow_mut()).map_err(io::Error::other)?;
        if answer.is_none() || !Echo::shows_typing() {
            self.tell("")?;
        }
        answer.ok_or_else(|| io::ErrorKind::UnexpectedEof.into())
    }

    /// Asks until `understand` does. A wrong answer isn't quoted, as it may give a choice away.
    pub fn ask<T>(
        &self,
        question: &str,
        valid: &str,
        understand: impl Fn(&str) -> Option<T>,
    ) -> io::Result<T> {
        loop {
            match understand(&self.read(question)?.to_lowercase()) {
                Some(answer) => return Ok(answer),
                None => self.tell(say!(self.texts, "cave-terminal-invalid", valid = valid))?,
            }
        }
    }

    pub fn valid_numbers(&self, range: &RangeInclusive<usize>) -> String {
        say!(self.texts, "cave-terminal-valid-number", low = *range.start(), high = *range.end())
    }

    /// Lists the entries by number, from 1, and gives the number chosen.
    pub fn menu(&self, question: &str, entries: &[&str], default: usize) -> io::Result<usize> {
        for (number, id) in (1..).zip(entries) {
            self.tell(format!("{number}. {}", say!(self.texts, id)))?;
        }
        let range = 1..=entries.len();
        let question = say!(self.texts, question, default = default);
        self.ask(&question, &self.valid_numbers(&range), |answer| number(answer, &range, default))
    }

    pub fn confirm(&self, question: &str, default: bool) -> io::Result<bool> {
        let how =
            if default { "cave-terminal-yes-by-default" } else { "cave-terminal-no-by-default" };
        let question = format!("{} {}", say!(self.texts, question), say!(self.texts, how));
        self.ask(&question, &say!(self.texts, "cave-terminal-valid-yes-no"), |answer| {
            if answer.is_empty() { Some(default) } else { self.yes_or_no(answer) }
        })
    }

    /// The words of the other languages count too, after this one's.
    fn yes_or_no(&self, word: &str) -> Option<bool> {
        let answers = [("cave-terminal-yes", true), ("cave-terminal-no", false)];
        let own = answers.iter().find(|(id, _)| self.texts.lists(id, word));
        let other = || answers.iter().find(|(id, _)| self.texts.any_language_lists(id, word));
        own.or_else(other).map(|(_, answer)| *answer)
    }
}

fn print(text: &str, end: char) -> io::Result<()> {
    let mut output = output();
    write!(output, "{}{end}", wrapped(text, io::stdout()))?;
    output.flush()
}

pub fn number(answer: &str, range: &RangeInclusive<usize>, default: usize) -> Option<usize> {
    if answer.is_empty() {
        Some(default)
    } else {
        answer.parse().ok().filter(|n| range.contains(n))
    }
}
