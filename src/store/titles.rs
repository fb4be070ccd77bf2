//! A record's parts in words, for the window and the terminal alike.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::Record;
use crate::i18n::{Texts, say};

/// The day in the player's time zone.
pub fn date(texts: &Texts, date: Timestamp) -> String {
    let day = TimeZone::system().to_datetime(date);
    let [year, month, day] = ["%Y", "%m", "%d"].map(|part| day.strftime(part).to_string());
    say!(texts, "records-date", year = year, month = month, day = day)
}

pub fn outcome(texts: &Texts, record: &Record) -> String {
    say!(texts, if record.won { "records-won" } else { "records-lost" })
}
