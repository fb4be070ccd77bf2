//! `ptp-rpg records`

use std::collections::BTreeSet;
use std::io::{self, Write};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{Context, Failure, warn};
use crate::i18n::{Texts, say};
use crate::json;
use crate::modes;
use crate::store::{Board, ModeId, Notice, Record, Records, Store, titles};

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

/// In the order of the menu, and then any that this version doesn't know.
fn listed_modes(records: &Records) -> impl Iterator<Item = ModeId> {
    let unknown = records.modes().filter(|mode| modes::find(mode.id()).is_err());
    modes::ALL.iter().map(|mode| mode.id).chain(unknown)
}

fn write_json(output: &mut impl Write, store: &Store, records: &Records) -> io::Result<()> {
    #[derive(Serialize)]
    struct Entry<'a> {
        #[serde(flatten)]
        record: &'a Record,
        rank: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        rank_by_size: Option<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        game_file: Option<String>,
    }
    let mut opening = "[";
    for mode in listed_modes(records) {
        let boards = records.boards(mode).map(|(_, board)| board);
        let mut all: Vec<_> = boards.flat_map(by_size).flat_map(|(_, ranking)| ranking).collect();
        all.sort_by_key(|(_, record)| record.standing());
        for (place, record) in all {
            let entry = Entry {
                record,
                rank: records.rank(record).place,
                rank_by_size: record.seats().map(|_| place),
                game_file: store.game_path(record).map(|path| path.display().to_string()),
            };
            write!(output, "{opening}\n{}", json::write(&entry))?;
            opening = ",";
        }
    }
    writeln!(output, "\n]")
}

type Ranking<'a> = Vec<(usize, &'a Record)>;

/// Each of a board's records once, under the size of its table if it has one.
fn by_size(board: &Board) -> impl Iterator<Item = (Option<u32>, Ranking<'_>)> {
    let sizes: BTreeSet<_> = board.ranked().iter().map(Record::seats).collect();
    sizes.into_iter().map(|seats| {
        (seats, board.ranking(seats).filter(|(_, record)| record.seats() == seats).collect())
    })
}

fn write_tables(output: &mut impl Write, texts: &Texts, records: &Records) -> io::Result<()> {
    let mut gap = "";
    for mode in listed_modes(records) {
        for (id, board) in records.boards(mode) {
            for (seats, ranking) in by_size(board) {
                let mut title = vec![modes::title(mode, texts)];
                title.push(modes::board_title(mode, id, texts));
                title.extend(seats.map(|seats| say!(texts, "records-size", seats = seats)));
                writeln!(output, "{gap}{}", title.join(" · "))?;
                write_table(output, texts, &ranking)?;
                gap = "\n";
            }
        }
    }
    Ok(())
}

fn write_table(output: &mut impl Write, texts: &Texts, ranking: &Ranking) -> io::Result<()> {
    let widest = ranking.iter().map(|(_, record)| record.name.as_str().width()).max();
    let digits = ranking.len().to_string().len();
    for (place, record) in ranking {
        writeln!(
            output,
            "  {place:>digits$}. {}{} {:>7}  {}  {}",
            record.name,
            " ".repeat(widest.unwrap_or(0) - record.name.as_str().width()),
            texts.number(record.score),
            titles::date(texts, record.date),
            titles::outcome(texts, record),
        )?;
    }
    Ok(())
}
