//! `ptp-rpg records`

use std::io::{self, Write};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{Context, Failure, warn};
use crate::i18n::{Texts, say};
use crate::json;
use crate::modes::Mode;
use crate::store::{Notice, Record, Records, Store, titles};

pub fn run(context: &Context, as_json: bool) -> Result<(), Failure> {
    let texts = &context.texts;
    let mut store = context.open_store();
    store.wait_for_records();
    let mut closed = None;
    for notice in store.poll() {
        match notice {
            Notice::Newer { .. } | Notice::CannotRead { .. } if store.is_about_records(&notice) => {
                closed = Some(notice.in_full(texts));
            }
            _ => warn(&notice.in_full(texts)),
        }
    }
    let records = store.records().filter(|records| !records.is_empty());
    let mut output = super::output();
    match records {
        Some(records) if as_json => write_json(&mut output, &store, records)?,
        Some(records) => write_tables(&mut output, texts, records)?,
        None if closed.is_some() => {}
        None if as_json => writeln!(output, "[]")?,
        None => writeln!(output, "{}", say!(texts, "records-none"))?,
    }
    output.flush()?;
    closed.map_or(Ok(()), |message| Err(Failure::Told(message)))
}

fn write_json(output: &mut impl Write, store: &Store, records: &Records) -> io::Result<()> {
    #[derive(Serialize)]
    struct Entry<'a> {
        #[serde(flatten)]
        record: &'a Record,
        rank: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        game_file: Option<String>,
    }
    let mut opening = "[";
    for mode in Mode::ALL {
        let mut all: Vec<_> = records.boards(mode).flat_map(|(_, board)| board.ranked()).collect();
        all.sort_by_key(|record| record.standing());
        for record in all {
            let game_file = store.game_path(record).map(|path| path.display().to_string());
            let entry = Entry { record, rank: records.rank(record).place, game_file };
            write!(output, "{opening}\n{}", json::write(&entry))?;
            opening = ",";
        }
    }
    writeln!(output, "\n]")
}

fn write_tables(output: &mut impl Write, texts: &Texts, records: &Records) -> io::Result<()> {
    let mut gap = "";
    for mode in Mode::ALL {
        for (id, board) in records.boards(mode) {
            let title = say!(texts, format!("mode-{}", mode.id()));
            writeln!(output, "{gap}{title} · {}", titles::board(texts, mode, id))?;
            let widest = board.ranked().iter().map(|record| record.name.as_str().width()).max();
            let digits = board.ranked().len().to_string().len();
            for record in board.ranked() {
                writeln!(
                    output,
                    "  {:>digits$}. {}{} {:>7}  {}  {}",
                    records.rank(record).place,
                    record.name,
                    " ".repeat(widest.unwrap_or(0) - record.name.as_str().width()),
                    texts.number(record.score),
                    titles::date(texts, record.date),
                    titles::outcome(texts, record),
                )?;
            }
            gap = "\n";
        }
    }
    Ok(())
}
