//! `ptp-rpg play MODE`: one game as lines of JSON, for programs.

use std::io::{self, BufRead, Write};

use serde_json::{Value, json};

use super::{Context, Failure, input, output, read_line};
use crate::game::chance::{Chance, Stream};
use crate::game::{AnyGame, AnyMode, MAX_SEATS, new_seed};
use crate::i18n::{Texts, say};
use crate::json;

pub fn run(context: &Context, mode: &AnyMode, set_up: &str, advise: bool) -> Result<(), Failure> {
    let texts = &context.texts;
    let seed = new_seed(&mut Chance::at(context.seed, Stream::Layout, 0));
    let mut game = (mode.start)(set_up, seed, texts)
        .map_err(|fault| Failure::Usage(format!("--set-up: {}", fault.sentence(texts))))?;
    let mut story = game.tell_start(texts);
    let mut heard = [0; MAX_SEATS];
    let mut input = input();
    loop {
        while let Some(lines) = game.advance(texts).map_err(Failure::Told)? {
            story.extend(lines);
        }
        let Some(seat) = game.waiting().iter().next() else { break };
        let told = plain(&story[std::mem::replace(&mut heard[seat], story.len())..]);
        let mut question =
            json!({"seat": seat, "told": told, "view": game.view(seat), "legal": game.legal(seat)});
        if advise {
            let step = (game.question() * MAX_SEATS + seat) as u64;
            question["advice"] = game.advice(seat, &mut Chance::at(seed, Stream::Advice, step));
        }
        if !ask(&question, game.as_mut(), seat, &mut input, texts)? {
            break;
        }
    }
    let (score, file) = (game.score(0), game.file());
    let file: Value = json::parse(file.text()).map_err(|it| Failure::Told(it.sentence(texts)))?;
    Ok(print(&json!({
        "over": game.is_over(),
        "won": score.won,
        "score": score.points,
        "told": plain(&story[heard[0]..]),
        "game": file,
    }))?)
}

/// A story's lines, without the indents that a terminal shows.
fn plain(lines: &[String]) -> Vec<&str> {
    lines.iter().map(|line| line.trim()).filter(|line| !line.is_empty()).collect()
}

/// Asks until the seat has chosen. False at the end of the input.
fn ask(
    question: &Value,
    game: &mut dyn AnyGame,
    seat: usize,
    input: &mut impl BufRead,
    texts: &Texts,
) -> Result<bool, Failure> {
    loop {
        print(question)?;
        let Some(line) = read_line(input)? else { return Ok(false) };
        let command = serde_json::from_str(&line).map_err(|_| say!(texts, "play-not-json"));
        match command.and_then(|command| game.choose(game.question(), seat, &command, texts)) {
            Ok(()) => return Ok(true),
            Err(error) => print(&json!({"error": error}))?,
        }
    }
}

fn print(line: &Value) -> io::Result<()> {
    let mut output = output();
    writeln!(output, "{}", json::write(line))?;
    output.flush()
}
