//! The Arena's statistics in Records.

use crate::duel::{Class, Throw};
use crate::scenes::charts::{Chart, Share, Sums};

pub fn throws(sums: &Sums) -> Chart {
    let whole = Throw::ALL.iter().map(|throw| sums.total("", throw.id())).sum();
    let bar = |throw: Throw| {
        let share = Share { part: sums.total("", throw.id()), whole };
        sums.percent_bar(throw.id(), &format!("throw-{}", throw.id()), share)
    };
    Chart::Bars(Throw::ALL.map(bar).into())
}

pub fn match_ups(sums: &Sums) -> Chart {
    Chart::MatchUps(Class::ALL.map(|player| {
        Class::ALL.map(|rival| Share {
            part: sums.total(player.id(), &format!("beat-{}", rival.id())),
            whole: sums.total(player.id(), &format!("met-{}", rival.id())),
        })
    }))
}
