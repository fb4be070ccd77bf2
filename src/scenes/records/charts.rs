//! Draws the lifetime statistics.

use super::Action;
use super::listing::go_round;
use crate::duel::Class;
use crate::i18n::Texts;
use crate::i18n::say;
use crate::scenes::ModeScenes;
use crate::scenes::charts::{Bar, Chart, Share, Sums};
use crate::store::{ModeId, Records, Tally};
use crate::ui::ease::{cubic_out, span};
use crate::ui::theme::{DIM, GOLD, GOLD_LEAF, MUTED, TRIM, WELL, fade};
use crate::ui::{Control, REST, Rect, Shape, Style, Ui, pt};

pub struct Statistics {
    pub tally: Tally,
    pub charts: Vec<(String, Chart)>,
    page_of_names: usize,
}

impl Statistics {
    pub fn of(mode: ModeId, records: &Records, texts: &Texts) -> Self {
        let charts = (ModeScenes::of(mode).charts)(&Sums { mode, records, texts });
        let titled = |(id, chart)| (say!(texts, format!("chart-{id}")), chart);
        let charts = charts.into_iter().map(titled).collect();
        Self { tally: records.tally(mode), charts, page_of_names: 0 }
    }

    pub fn turn_names(&mut self, step: isize) {
        for (_, chart) in &self.charts {
            if let Chart::Names(bars) = chart {
                let pages = bars.len().div_ceil(NAMES_A_PAGE);
                self.page_of_names = go_round(self.page_of_names, step, pages);
            }
        }
    }
}

const BAR_HEIGHT: f32 = 33.0;
/// A full table fits on one page.
const NAMES_A_PAGE: usize = 8;
const NAMES_HEIGHT: f32 = 208.0;

pub fn view(
    ui: &mut Ui<Action>,
    statistics: &Statistics,
    area: Rect,
    pager: impl Fn(Rect) -> Control<Action>,
) {
    let (texts, tally) = (ui.viewing.texts, statistics.tally);
    ui.panel(area);
    let tiles = [
        ("records-games", tally.games),
        ("records-wins", tally.wins),
        ("records-mean", tally.mean_score()),
    ];
    for (index, (id, figure)) in tiles.into_iter().enumerate() {
        let tile = area.part(18.0, 16.0, area.w - 36.0, 68.0).column(index, tiles.len(), 8.0);
        ui.well(tile);
        let (number, label) = (tile.part(6.0, 6.0, 111.0, 32.0), tile.part(6.0, 40.0, 111.0, 22.0));
        ui.text(texts.number(figure), number, Style::title(28.0).fill(GOLD_LEAF));
        ui.text(say!(texts, id), label, Style::body(15.0).fill(MUTED));
    }
    let mut row = area.part(20.0, 98.0, area.w - 40.0, 30.0);
    for (title, chart) in &statistics.charts {
        let is_paged = matches!(chart, Chart::Names(bars) if bars.len() > NAMES_A_PAGE);
        let [words, corner] = row.across([REST, 160.0], 4.0);
        ui.text(title, if is_paged { words } else { row }, Style::title(19.0).fill(GOLD).left());
        row.y += 34.0;
        match chart {
            Chart::Bars(bars) => {
                for bar in bars {
                    view_bar(ui, bar, row);
                    row.y += BAR_HEIGHT;
                }
            }
            Chart::Names(bars) => {
                let (page, pages) = (statistics.page_of_names, bars.len().div_ceil(NAMES_A_PAGE));
                if is_paged {
                    ui.stepper(
                        pager(corner.inset(0.0, -2.0)),
                        "",
                        &format!("{}/{pages}", page + 1),
                    );
                }
                let count = bars.len().min(NAMES_A_PAGE) as f32;
                let height = BAR_HEIGHT.min((NAMES_HEIGHT / count).floor());
                let mut line = Rect { h: row.h.min(height), ..row };
                for bar in bars.iter().skip(page * NAMES_A_PAGE).take(NAMES_A_PAGE) {
                    view_bar(ui, bar, line);
                    line.y += height;
                }
                row.y += height * count;
            }
            Chart::MatchUps(shares) => view_match_ups(ui, shares, Rect { h: 194.0, ..row }),
        }
        row.y += 10.0;
    }
}

/// A track that fills from the left as the screen opens.
fn view_share(ui: &mut Ui<Action>, share: Share, track: Rect) {
    let grown = share.fraction() * cubic_out(span(ui.age, 0.2, 0.8));
    ui.shapes([Shape::octagon(track, 4.0).fill(WELL).stroke(DIM, 2.0)]);
    ui.shapes([Shape::octagon(track, 4.0).fill(fade(0x5fe8c8, 0x178a8f))])
        .clip(Rect { w: (track.w * grown).round(), ..track });
}

fn view_bar(ui: &mut Ui<Action>, bar: &Bar, row: Rect) {
    ui.icon(&bar.icon, row.at(0.0, 0.5) + pt(15.0, 0.0), row.h);
    ui.text(&bar.label, row.part(36.0, 0.0, 150.0, row.h), Style::body(17.0).left());
    view_share(ui, bar.share, row.part(190.0, row.h / 2.0 - 8.0, 112.0, 16.0));
    ui.text(&bar.value, row.part(306.0, 0.0, row.w - 306.0, row.h), Style::title(18.0).right());
}

fn view_match_ups(ui: &mut Ui<Action>, shares: &[[Share; 3]; 3], area: Rect) {
    let cell = |row, column| area.row(row, 4, 6.0).column(column, 4, 8.0);
    let corner = say!(ui.viewing.texts, "chart-you-and-rival");
    ui.text(corner, cell(0, 0), Style::body(14.0).fill(MUTED));
    for (index, class) in Class::ALL.into_iter().enumerate() {
        let portrait = format!("fighters/{}/portrait", class.id());
        ui.medallion(&portrait, cell(index + 1, 0).centre(), 34.0, TRIM);
        ui.medallion(&portrait, cell(0, index + 1).centre(), 34.0, DIM).mirror_if(true);
        for (rival, share) in shares[index].iter().enumerate() {
            let place = cell(index + 1, rival + 1);
            ui.text(share.percent(), Rect { h: 28.0, ..place }, Style::title(19.0));
            view_share(ui, *share, place.part(4.0, 30.0, place.w - 8.0, 10.0));
        }
    }
}
