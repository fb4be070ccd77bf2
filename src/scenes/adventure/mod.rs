//! The Adventure's screens. None opens another: each pops when it is done, and `guide` opens the next.

mod ending;
mod guide;
mod help;
mod map;
mod pack;
mod parts;
mod pictures;
mod road;
mod run;
mod score_sheet;
mod screen;
mod shared;
mod start;
mod stops;
mod table;
#[cfg(test)]
mod tests;

use super::charts::{Chart, Sums};
use super::engine::{Screens, Session};
use super::{Context, Next};
use crate::duel::Class;
use crate::i18n::say;
use crate::modes::adventure::Adventure;
use guide::Guide;
use start::{Opening, SetUp};

impl Screens for Adventure {
    const ICON: &'static str = "map";

    fn set_up(cx: &mut Context) -> Next {
        if cx.first_time("adventure-opening") {
            Next::push(Opening::before(|cx| Next::replace(SetUp::new(Guide::begin, cx))))
        } else {
            Next::push(SetUp::new(Guide::begin, cx))
        }
    }

    fn show(session: Session<Self>, cx: &mut Context) -> Next {
        Next::push(Guide::new(session, cx))
    }

    fn charts(sums: &Sums) -> Vec<(&'static str, Chart)> {
        let bar = |(class, weapon): (Class, &str)| {
            let share = sums.wins_with(&format!("class-{}", class.id()));
            sums.count_bar(weapon, say!(sums.texts, format!("chart-{weapon}")), share)
        };
        let weapons = Class::ALL.into_iter().zip(["sword", "bow", "staff"]).map(bar);
        vec![("weapons", Chart::Bars(weapons.collect())), ("names", sums.wins_by_name())]
    }
}
