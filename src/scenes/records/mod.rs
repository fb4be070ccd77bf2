//! The Records screen: a tab a mode, its boards in pages, and lifetime statistics.

mod charts;
mod table;
#[cfg(test)]
mod tests;

use charts::Statistics;

use super::{Context, ModeScenes, Next, Scene, Topic};
use crate::i18n::say;
use crate::modes::{self, Mode};
use crate::store::{Record, Records};
use crate::ui::theme::GOLD_LEAF;
use crate::ui::{Button, Control, Input, Key, PadButton, Rect, Style, Tone, Ui, pt, rect};

const ROWS_A_PAGE: usize = 8;
const LIST: Rect = rect(34.0, 156.0, 770.0, 504.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Tab(Mode),
    /// Both go round.
    Board(isize),
    Page(isize),
    Newest,
    /// The row on this page.
    Watch(usize),
    Play,
}

struct RecordsScreen {
    mode: Mode,
    board: String,
    page: usize,
    /// None until the records have been read.
    statistics: Option<Statistics>,
}

/// Opens on the newest record.
pub fn open(cx: &mut Context) -> Next {
    cx.store.refresh_records();
    let mut screen =
        RecordsScreen { mode: Mode::Arena, board: String::new(), page: 0, statistics: None };
    screen.follow_store(cx);
    Next::push(screen)
}

fn go_round(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count.max(1) as isize) as usize
}

impl RecordsScreen {
    /// Records come in from the disk just after start-up, and from another copy of the game.
    fn follow_store(&mut self, cx: &Context) {
        let Some(records) = cx.store.records() else { return };
        match &self.statistics {
            None => {
                let newest = Mode::ALL.into_iter().filter_map(|mode| records.newest(mode));
                let latest = newest.max_by_key(|record| record.arrival);
                self.show_newest(latest.map_or(self.mode, |record| record.mode), cx);
            }
            Some(shown) if shown.tally != records.tally(self.mode) => {
                self.show_newest(self.mode, cx);
            }
            Some(_) => {}
        }
    }

    fn show_newest(&mut self, mode: Mode, cx: &Context) {
        self.mode = mode;
        let Some(records) = cx.store.records() else { return };
        let newest = records.newest(mode);
        self.board = newest.map(|record| record.board.clone()).unwrap_or_default();
        self.page = newest.map_or(0, |record| (records.rank(record).place - 1) / ROWS_A_PAGE);
        self.statistics = Some(Statistics::of(mode, records, &cx.texts));
    }

    fn pages(&self, records: &Records) -> usize {
        records.board(self.mode, &self.board).len().div_ceil(ROWS_A_PAGE)
    }

    fn rows<'a>(&self, records: &'a Records) -> &'a [Record] {
        records.board(self.mode, &self.board).chunks(ROWS_A_PAGE).nth(self.page).unwrap_or(&[])
    }

    fn board_index(&self, records: &Records) -> usize {
        records.boards(self.mode).position(|(id, _)| id == self.board).unwrap_or(0)
    }

    fn view_board(&self, ui: &mut Ui<Action>, cx: &Context, records: &Records) {
        let texts = &cx.texts;
        let stepper = |action: fn(isize) -> Action, area, digit| {
            Control::new(action(1), area).adjust(action(-1), action(1)).key(Key::Digit(digit))
        };
        let board = say!(
            texts,
            "records-board",
            title = modes::board_title(self.mode, &self.board, texts),
            index = self.board_index(records) + 1,
            count = records.boards(self.mode).count(),
        );
        let control = stepper(Action::Board, LIST.part(18.0, 16.0, 734.0, 42.0), 5);
        ui.stepper(control.pad(PadButton::X), "", &board);
        for (index, record) in self.rows(records).iter().enumerate() {
            let area = LIST.part(18.0, 70.0, 734.0, 366.0).row(index, ROWS_A_PAGE, 6.0);
            table::view_row(ui, cx, records, record, Control::new(Action::Watch(index), area));
        }
        let (page, pages) = (self.page as u64 + 1, self.pages(records) as u64);
        let page =
            say!(texts, "records-page", page = texts.number(page), pages = texts.number(pages));
        ui.stepper(stepper(Action::Page, LIST.part(18.0, 448.0, 440.0, 40.0), 6), "", &page);
        let newest = Control::new(Action::Newest, LIST.part(474.0, 448.0, 278.0, 40.0));
        let label = say!(texts, "records-go-newest");
        ui.tab(newest.key(Key::Digit(7)).pad(PadButton::Y), &label, false);
    }

    fn view_invitation(&self, ui: &mut Ui<Action>, cx: &Context) {
        let area = Rect::centred(pt(640.0, 408.0), 860.0, 420.0);
        ui.panel(area);
        ui.picture(&format!("posters/{}", self.mode.id()), area.at(0.22, 0.5), 340.0);
        let words = area.part(390.0, 50.0, 430.0, 50.0);
        let title = say!(cx.texts, "records-empty-title");
        ui.text(title, words, Style::title(32.0).fill(GOLD_LEAF));
        let pitch = say!(cx.texts, format!("mode-{}-pitch", self.mode.id()));
        ui.text(pitch, words.part(0.0, 64.0, words.w, 150.0), Style::body(21.0));
        let play = Control::new(Action::Play, words.part(35.0, 240.0, 360.0, 66.0));
        let label = if cx.store.has_save(self.mode) { "continue" } else { "records-play" };
        ui.button(
            play.default_if(true),
            Button::new(Tone::Gold, say!(cx.texts, label)).icon("play"),
        );
    }

    fn watch(&self, row: usize, cx: &mut Context) -> Next {
        let record = cx.store.records().and_then(|records| self.rows(records).get(row));
        let Some(record) = record else { return Next::Stay };
        let scenes = ModeScenes::of(self.mode);
        let watched = cx.store.game_of(record).and_then(|file| (scenes.watch)(&file, cx));
        watched.unwrap_or_else(|fault| {
            cx.refuse(say!(cx.texts, "records-cannot-watch", cause = fault.sentence(&cx.texts)));
            Next::Stay
        })
    }
}

impl Scene for RecordsScreen {
    type Action = Action;
    const NAME: &'static str = "Records";

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        ui.backdrop("hall");
        ui.heading(&say!(cx.texts, "records"));
        for (index, mode) in Mode::ALL.into_iter().enumerate() {
            let area = rect(34.0, 96.0, 1212.0, 46.0).column(index, Mode::ALL.len(), 12.0);
            let label = say!(cx.texts, format!("mode-{}", mode.id()));
            let control = Control::new(Action::Tab(mode), area).numbered(index);
            ui.tab(control, &label, mode == self.mode);
        }
        match cx.store.records().zip(self.statistics.as_ref()) {
            Some((_, statistics)) if statistics.tally.games == 0 => {
                ui.arrive(0, |ui| self.view_invitation(ui, cx));
            }
            Some((records, statistics)) => {
                ui.arrive(0, |ui| {
                    ui.panel(LIST);
                    self.view_board(ui, cx, records);
                });
                let area = rect(824.0, LIST.y, 422.0, LIST.h);
                ui.arrive(1, |ui| charts::view(ui, statistics, area));
            }
            None => drop(ui.icon("hourglass", pt(640.0, 400.0), 96.0)),
        }
        ui.footer();
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let step = match input.key()? {
            Key::PageUp => -1,
            Key::PageDown => 1,
            _ => return None,
        };
        cx.play("page");
        Some(self.act(Action::Page(step), cx))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match (action, cx.store.records()) {
            (Action::Tab(mode), _) => self.show_newest(mode, cx),
            (Action::Newest, _) => self.show_newest(self.mode, cx),
            (Action::Board(step), Some(records)) => {
                let count = records.boards(self.mode).count();
                let index = go_round(self.board_index(records), step, count);
                if let Some((id, _)) = records.boards(self.mode).nth(index) {
                    (self.board, self.page) = (id.to_owned(), 0);
                }
            }
            (Action::Page(step), Some(records)) => {
                self.page = go_round(self.page, step, self.pages(records));
            }
            (Action::Board(_) | Action::Page(_), None) => {}
            (Action::Watch(row), _) => return self.watch(row, cx),
            (Action::Play, _) => {
                let saved = cx.store.has_save(self.mode);
                let scenes = ModeScenes::of(self.mode);
                return if saved { scenes.resume } else { scenes.start }(cx);
            }
        }
        Next::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        self.follow_store(cx);
        Next::Stay
    }

    fn music(&self) -> Option<&'static str> {
        Some("title")
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        [("trophy", "boards"), ("play", "watch"), ("chart", "charts")]
            .map(|(icon, id)| {
                Topic::new(cx, format!("icons/{icon}"), &format!("help-records-{id}"))
            })
            .into()
    }
}
