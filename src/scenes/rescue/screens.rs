//! The ways into Rescue's screens, and what Records shows of it.

use super::camp::{Camp, star_icon};
use super::ending::Epilogue;
use super::map::Map;
use super::night::RescueNight;
use super::opening::Opening;
use super::puzzle::PuzzleNight;
use crate::game::Mode;
use crate::i18n::{Texts, say};
use crate::modes::rescue::{Course, Progress, Rescue, SEEN_ANSWER};
use crate::scenes::charts::{Chart, Share, Sums};
use crate::scenes::{Context, Next, Screens, Session};
use crate::store::Record;

impl Screens for Rescue {
    const ICON: &'static str = "key";

    fn set_up(cx: &mut Context) -> Next {
        if cx.first_time("rescue-story") {
            return Next::push(Opening::new(Map::open));
        }
        let newest = cx.store.wait_for_records().newest(Self::ID);
        let in_book = newest.is_some_and(|record| record.board.starts_with("puzzle"));
        Next::push(Map::at_next(in_book, cx))
    }

    fn show(session: Session<Self>, cx: &mut Context) -> Next {
        let view = session.view(0);
        if view.night().ending().is_some() && view.course != Course::Solution {
            Next::push(Epilogue::new(session))
        } else if view.night().puzzle().is_some() {
            Next::push(PuzzleNight::new(session))
        } else {
            Next::push(Camp::new(RescueNight::new(session, cx)))
        }
    }

    fn charts(sums: &Sums) -> Vec<(&'static str, Chart)> {
        vec![("trail", progress(sums)), ("stars", stars(sums)), ("company", company(sums))]
    }

    fn outcome(record: &Record, texts: &Texts) -> Option<(Vec<&'static str>, String)> {
        if Course::Endless.board().as_ref() == Some(&record.board) {
            let nights = say!(texts, "rescue-nights", nights = record.figure("rescues"));
            return Some((vec!["moon"], nights));
        }
        let stars = (0..3).map(|star| star_icon(star < record.score));
        let mark = (record.figure(SEEN_ANSWER) > 0).then_some("eye");
        record.won.then(|| (stars.chain(mark).collect(), String::new()))
    }
}

/// The best of each designed night.
fn progress(sums: &Sums) -> Chart {
    let progress = Progress::of(sums.records);
    let bar = |icon, id, (part, whole): (u32, u32)| {
        sums.count_bar(icon, say!(sums.texts, id), Share { part: part.into(), whole: whole.into() })
    };
    Chart::Bars(vec![
        bar("map", "rescue-trail", progress.stars(Course::trail())),
        bar("book", "rescue-puzzles", progress.stars(Course::book())),
    ])
}

fn stars(sums: &Sums) -> Chart {
    let nights = [0, 1, 2, 3].map(|stars| sums.total("", &format!("stars-{stars}")));
    let whole = nights.iter().sum();
    let bar = |(stars, part): (usize, &u64)| {
        let label = say!(sums.texts, "chart-star-count", stars = stars);
        sums.count_bar(star_icon(stars > 0), label, Share { part: *part, whole })
    };
    Chart::Bars(nights.iter().enumerate().rev().map(bar).collect())
}

fn company(sums: &Sums) -> Chart {
    let won = |company: &str| Share {
        part: sums.total("", &format!("rescues-{company}")),
        whole: sums.total("", company),
    };
    Chart::Bars(vec![
        sums.percent_bar("paw", "chart-with-dog", won("dog")),
        sums.percent_bar("person", "chart-alone", won("alone")),
    ])
}
