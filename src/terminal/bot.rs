//! `ptp-rpg bot duel` and `ptp-rpg bot cave`. Blank lines are passed over. A bad line ends the
//! command, as every later answer would be out of step.

use std::io::{self, Write};

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Context, Failure, input, output, read_line};
use crate::duel::predictor::Predictor;
use crate::duel::{Throw, Throws};
use crate::game::chance::{Chance, Stream};
use crate::i18n::{Texts, say};
use crate::json;
use crate::json::{Cause, Fault};
use crate::modes::cave::rules::{Choice, MAX_SEATS, Phase, Refusal};
use crate::modes::cave::words::refusal;
use crate::modes::cave::{Cave, View};
use crate::store::GameFile;

pub fn duel(context: &Context) -> Result<(), Failure> {
    let chance = &mut Chance::at(context.seed, Stream::Bots, 0);
    let mut predictor = Predictor::default();
    let mut ours = predictor.choose(chance);
    print(ours.id())?;
    answer_lines(&context.texts, |line| {
        predictor.observe(Throws([read_throw(line)?, ours]));
        ours = predictor.choose(chance);
        Ok(ours.id())
    })
}

pub fn cave(context: &Context) -> Result<(), Failure> {
    answer_lines(&context.texts, |line| {
        let view = read_question(line, &context.texts)?;
        // With the seat in it, copies that share a seed still don't share their whims.
        let step = (view.game.rounds().len() * MAX_SEATS + view.seat) as u64;
        match view.masters_choice(&mut Chance::at(context.seed, Stream::Bots, step)) {
            Choice::GoOn => Ok("stay"),
            Choice::Leave => Ok("leave"),
        }
    })
}

fn print(word: &str) -> io::Result<()> {
    let mut output = output();
    writeln!(output, "{word}")?;
    output.flush()
}

fn answer_lines(
    texts: &Texts,
    mut answer: impl FnMut(&str) -> Result<&'static str, Fault>,
) -> Result<(), Failure> {
    let mut input = input();
    let mut number = 0_usize;
    while let Some(line) = read_line(&mut input)? {
        number += 1;
        if !line.is_empty() {
            print(answer(&line).map_err(|fault| {
                let cause = Fault { position: None, ..fault }.sentence(texts);
                Failure::Told(say!(texts, "bot-bad-line", line = number.to_string(), cause = cause))
            })?)?;
        }
    }
    Ok(())
}

fn read_throw(word: &str) -> Result<Throw, Fault> {
    Throw::ALL.into_iter().find(|throw| word.eq_ignore_ascii_case(throw.id())).ok_or_else(|| {
        let valid = Throw::ALL.map(Throw::id).join(", ");
        Cause::NotOneOf { found: word.to_owned(), valid }.into()
    })
}

/// A seat that is inside, and a game that awaits its choice.
fn read_question(line: &str, texts: &Texts) -> Result<View, Fault> {
    #[derive(Deserialize)]
    struct Question<'a> {
        seat: usize,
        #[serde(borrow)]
        game: &'a RawValue,
    }
    let Question { seat, game } = json::parse(line)?;
    let view = GameFile::from_text(game.get())
        .and_then(|file| crate::game::Game::<Cave>::open(&file, texts))
        .map(|game| game.view(seat))
        .map_err(|fault| {
            Fault::new(format!("game.{}", fault.path).trim_end_matches('.'), fault.cause)
        })?;
    if view.game.table().phase() != Phase::ChoicesDue {
        return Err(Fault::at("game.rounds", say!(texts, "bot-no-choice-due")));
    }
    if !view.game.table().inside().contains(seat) {
        return Err(Fault::at("seat", refusal(texts, Refusal::NotInside(seat))));
    }
    Ok(view)
}
