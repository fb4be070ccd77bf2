//! What the charts show: sums over all of a mode's records.

use std::cmp::Reverse;

use crate::i18n::{Texts, say};
use crate::store::ModeId;
use crate::store::Records;

pub enum Chart {
    Bars(Vec<Bar>),
    /// Any number of them, in pages.
    Names(Vec<Bar>),
    /// Duels won, by the player's class and then the rival's.
    MatchUps([[Share; 3]; 3]),
}

pub struct Bar {
    pub icon: String,
    pub label: String,
    pub share: Share,
    pub value: String,
}

#[derive(Clone, Copy)]
pub struct Share {
    pub part: u64,
    pub whole: u64,
}

impl Share {
    /// A file may hold any figures, so this is kept within 0 to 1.
    pub fn fraction(self) -> f32 {
        (self.part as f32 / self.whole.max(1) as f32).min(1.0)
    }

    pub fn percent(self) -> String {
        if self.whole == 0 { "–".into() } else { format!("{:.0}%", 100.0 * self.fraction()) }
    }
}

pub struct Sums<'a> {
    pub mode: ModeId,
    pub records: &'a Records,
    pub texts: &'a Texts,
}

impl Sums<'_> {
    /// A figure's sum over the boards whose ids start so.
    pub fn total(&self, boards: &str, figure: &str) -> u64 {
        let chosen = self.records.boards(self.mode).filter(|(id, _)| id.starts_with(boards));
        chosen.map(|(_, board)| board.total(figure)).sum()
    }

    /// The wins among the games that have a figure.
    pub fn wins_with(&self, figure: &str) -> Share {
        let all = self.records.boards(self.mode).flat_map(|(_, board)| board.ranked());
        let games = all.filter(|record| record.figure(figure) > 0);
        games.fold(Share { part: 0, whole: 0 }, |sum, record| Share {
            part: sum.part + u64::from(record.won),
            whole: sum.whole + 1,
        })
    }

    pub fn percent_bar(&self, icon: &str, label: &str, share: Share) -> Bar {
        Bar { icon: icon.into(), label: say!(self.texts, label), share, value: share.percent() }
    }

    pub fn count_bar(&self, icon: &str, label: String, share: Share) -> Bar {
        let value = format!("{}/{}", share.part, share.whole);
        Bar { icon: icon.into(), label, share, value }
    }

    pub fn wins_by_name(&self) -> Chart {
        let mut players: Vec<_> = self.records.players(self.mode).collect();
        players.sort_by_key(|(_, tally)| (Reverse(tally.wins), tally.games));
        let bars = players.iter().enumerate().map(|(place, (name, tally))| {
            let icon = if place == 0 && tally.wins > 0 { "crown" } else { "person" };
            self.count_bar(icon, name.to_string(), Share { part: tally.wins, whole: tally.games })
        });
        Chart::Names(bars.collect())
    }
}
