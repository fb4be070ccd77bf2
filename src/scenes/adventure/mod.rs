//! The Adventure's screens. None opens another: each pops when it is done, and `guide` opens the next.

mod ending;
mod feats;
mod glance;
mod guide;
mod help;
mod last_stand;
mod map;
mod pack;
mod parts;
mod pictures;
mod road;
mod run;
mod score_sheet;
mod screen;
mod shared;
mod spoils;
mod start;
mod stops;
mod table;
#[cfg(test)]
pub mod tests;
mod tiles;

use super::battle::class_icon;
use super::charts::{Chart, Sums};
use super::engine::{self, Screens, Session};
use super::{Context, Next};
use crate::duel::Class;
use crate::game::Game;
use crate::i18n::{Texts, say};
use crate::modes::adventure::Adventure;
use crate::store::{Record, titles};
use guide::Guide;
use score_sheet::ScoreSheet;
use start::{Opening, SetUp};

impl Screens for Adventure {
    const ICON: &'static str = "map";
    const GLANCE: Option<engine::ReadGlance> = Some(glance::of);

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

    fn outcome(record: &Record, texts: &Texts) -> Option<(Vec<&'static str>, String)> {
        let bore = |class: &Class| record.figure(&format!("class-{}", class.id())) > 0;
        Some((vec![class_icon(Class::ALL.into_iter().find(bore)?)], titles::outcome(texts, record)))
    }

    fn open_record(game: Game<Self>, _cx: &mut Context) -> Next {
        ScoreSheet::of_record(&game).map_or_else(|| engine::watch(game), Next::push)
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
