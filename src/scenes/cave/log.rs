//! The game so far, in sentences. It is made from the `History`, which holds no pending choice.

use super::cast::Cast;
use super::scenery::card_icon;
use crate::i18n::say;
use crate::modes::cave::rules::{Card, History, Round};
use crate::modes::cave::words::cycle_name;
use crate::scenes::dialog;
use crate::scenes::{Context, Next, Outcome, Scene};
use crate::ui::theme::{GOLD, MUTED};
use crate::ui::{Control, Input, Key, Rect, Style, Ui, pt, rect};

const ROWS: usize = 7;

struct Entry {
    card: Card,
    place: String,
    what: String,
    choices: String,
}

pub struct CaveLog {
    /// The newest first.
    entries: Vec<Entry>,
    page: usize,
}

impl CaveLog {
    pub fn new(cast: &Cast, game: &History, cx: &Context) -> Self {
        let narrator = cast.narrator(&cx.texts);
        let entry = |round: &Round| Entry {
            card: round.card,
            place: say!(
                cx.texts,
                "cave-log-place",
                cycle = cycle_name(&cx.texts, &round.table),
                card = round.number()
            ),
            what: narrator.card(round),
            choices: narrator.choices(round).unwrap_or_default(),
        };
        Self { entries: game.rounds().iter().rev().map(entry).collect(), page: 0 }
    }

    fn pages(&self) -> usize {
        self.entries.len().div_ceil(ROWS).max(1)
    }
}

fn view_entry(ui: &mut Ui<bool>, entry: &Entry, row: Rect) {
    ui.well(row);
    ui.text(&entry.place, row.part(10.0, 4.0, 120.0, row.h - 8.0), Style::body(15.0).fill(MUTED));
    ui.icon(card_icon(entry.card), row.at(0.0, 0.5) + pt(166.0, 0.0), 52.0);
    let (words, style) =
        (row.part(206.0, 5.0, row.w - 218.0, row.h - 10.0), Style::body(18.0).left());
    ui.text(format!("{}\n{}", entry.what, entry.choices).trim_end(), words, style);
}

impl Scene for CaveLog {
    /// Whether to turn to older rounds.
    type Action = bool;
    const NAME: &'static str = "CaveLog";
    const OVERLAY: bool = true;

    fn view(&self, ui: &mut Ui<bool>, cx: &Context) {
        let area = rect(70.0, 44.0, 1140.0, 612.0);
        dialog(ui, area, &say!(cx.texts, "cave-log"), |ui| {
            for (index, entry) in self.entries.iter().skip(self.page * ROWS).take(ROWS).enumerate()
            {
                view_entry(ui, entry, area.part(22.0, 38.0, 1096.0, 498.0).row(index, ROWS, 6.0));
            }
            let pager = Control::new(true, area.part(420.0, 544.0, 300.0, 40.0)).repeating();
            let page = say!(cx.texts, "cave-log-page", page = self.page + 1, pages = self.pages());
            ui.stepper(pager.adjust(false, true), "", &page);
            let order = Style::body(15.0).left().fill(GOLD);
            ui.text(say!(cx.texts, "cave-log-order"), area.part(30.0, 550.0, 360.0, 28.0), order);
        });
        ui.footer();
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        match input.key()? {
            Key::Tab => Some(Next::Pop(Outcome::Closed)),
            Key::PageDown | Key::Down => Some(self.act(true, cx)),
            Key::PageUp | Key::Up if self.page > 0 => Some(self.act(false, cx)),
            _ => None,
        }
    }

    fn act(&mut self, older: bool, _cx: &mut Context) -> Next {
        self.page = (self.page + if older { 1 } else { self.pages() - 1 }) % self.pages();
        Next::Stay
    }
}
