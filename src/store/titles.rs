//! A record's parts in words, for the window and the terminal alike.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::Record;
use crate::i18n::{Texts, say};
use crate::modes::Mode;
use crate::name::printable;

const CLASSES: [&str; 3] = ["warrior", "archer", "mage"];
const CAVE_RULES: [&str; 4] = ["basic", "full", "custom", "board-game"];

/// "Mage, Classic" for `mage-classic`. A board that this version doesn't know shows its id.
pub fn board(texts: &Texts, mode: Mode, id: &str) -> String {
    let word = |word: &str| match word {
        "" => say!(texts, format!("mode-{}", mode.id())),
        _ if CLASSES.contains(&word) => say!(texts, format!("class-{word}")),
        "classic" => say!(texts, "records-board-classic"),
        "easy" | "normal" | "hard" => say!(texts, format!("arena-level-{word}")),
        _ if CAVE_RULES.contains(&word) => say!(texts, format!("cave-rules-{word}")),
        _ => printable(word),
    };
    match id.split_once('-') {
        Some((class, variant)) if CLASSES.contains(&class) => {
            format!("{}, {}", word(class), word(variant))
        }
        _ => word(id),
    }
}

/// The day in the player's time zone.
pub fn date(texts: &Texts, date: Timestamp) -> String {
    let day = TimeZone::system().to_datetime(date);
    let [year, month, day] = ["%Y", "%m", "%d"].map(|part| day.strftime(part).to_string());
    say!(texts, "records-date", year = year, month = month, day = day)
}

pub fn outcome(texts: &Texts, record: &Record) -> String {
    say!(texts, if record.won { "records-won" } else { "records-lost" })
}
