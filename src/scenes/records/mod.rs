//! The Records screen: a tab a mode, its boards in pages, and lifetime statistics.

mod charts;
mod glance;
mod listing;
mod table;
#[cfg(test)]
mod tests;

use charts::Statistics;
use listing::{Listing, ROWS_A_PAGE};

use super::{Context, ModeScenes, Next, Scene, Topic};
use crate::i18n::say;
use crate::modes::board_title;
use crate::store::{self, ModeId};
use crate::ui::theme::GOLD_LEAF;
use crate::ui::{Button, Control, Input, Key, PadButton, REST, Rect, Style, Tone, Ui, pt, rect};

const LIST: Rect = rect(34.0, 156.0, 770.0, 504.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Tab(ModeId),
    /// These four go round.
    Board(isize),
    Size(isize),
    Page(isize),
    Names(isize),
    Newest,
    /// The row on this page.
    Watch(usize),
    Play,
}

struct Records {
    tabs: Vec<ModeId>,
    mode: ModeId,
    listing: Listing,
    /// None until the records have been read.
    statistics: Option<Statistics>,
    strip: glance::Strip,
}

/// Opens on the newest record.
pub fn open(cx: &mut Context) -> Next {
    cx.store.refresh_records();
    let modes = super::modes::ALL.iter().map(|mode| mode.id);
    let has_charts =
        |&mode: &ModeId| !Statistics::of(mode, &Default::default(), &cx.texts).charts.is_empty();
    let tabs: Vec<_> = modes.filter(has_charts).collect();
    let Some(&mode) = tabs.first() else { return Next::Stay };
    let mut screen = Records {
        tabs,
        mode,
        listing: Listing::default(),
        statistics: None,
        strip: Default::default(),
    };
    screen.follow_store(cx);
    Next::push(screen)
}

impl Records {
    /// Records come in from the disk just after start-up, and from another copy of the game.
    fn follow_store(&mut self, cx: &Context) {
        let Some(records) = cx.store.records() else { return };
        match &self.statistics {
            None => {
                let newest = self.tabs.iter().filter_map(|&mode| records.newest(mode));
                let latest = newest.max_by_key(|record| record.arrival);
                self.show_newest(latest.map_or(self.mode, |record| record.mode), cx);
            }
            Some(shown) if shown.tally != records.tally(self.mode) => {
                self.show_newest(self.mode, cx);
            }
            Some(_) => {}
        }
    }

    fn show_newest(&mut self, mode: ModeId, cx: &Context) {
        self.mode = mode;
        let Some(records) = cx.store.records() else { return };
        self.listing = Listing::newest(records, mode).unwrap_or_default();
        self.statistics = Some(Statistics::of(mode, records, &cx.texts));
    }

    /// The digits go on from those of the tabs.
    fn numbered(&self, control: Control<Action>, index: usize) -> Control<Action> {
        let index = self.tabs.len() + index;
        if index < 10 { control.numbered(index) } else { control }
    }

    fn stepper(&self, action: fn(isize) -> Action, area: Rect, index: usize) -> Control<Action> {
        self.numbered(Control::new(action(1), area).adjust(action(-1), action(1)), index)
    }

    fn view_board(&self, ui: &mut Ui<Action>, cx: &Context, records: &store::Records) {
        let (texts, listing) = (&cx.texts, &self.listing);
        let boards: Vec<_> = records.boards(self.mode).collect();
        let Some(index) = boards.iter().position(|(id, _)| *id == listing.board) else { return };
        let [top, rows, bottom] = LIST.inset(18.0, 16.0).down([42.0, REST, 40.0], 12.0);
        let [left, right] = top.across([REST, 278.0], 16.0);
        let has_sizes = boards[index].1.sizes().next().is_some();
        let title = board_title(self.mode, &listing.board, texts);
        let title =
            say!(texts, "records-board", title = title, index = index + 1, count = boards.len());
        let control = self.stepper(Action::Board, if has_sizes { left } else { top }, 0);
        ui.stepper(control.pad(PadButton::X), "", &title);
        if has_sizes {
            let id = if listing.seats.is_some() { "records-size" } else { "records-any-size" };
            let size = say!(texts, id, seats = listing.seats.unwrap_or(0));
            ui.stepper(self.stepper(Action::Size, right, 3), "", &size);
        }
        let mut glanced_at = listing.rows.first().map(|(_, record)| record);
        for (index, (place, record)) in listing.rows.iter().enumerate() {
            let control = Control::new(Action::Watch(index), rows.row(index, ROWS_A_PAGE, 6.0));
            if table::view_row(ui, record, *place, records.is_newest(record), control) {
                glanced_at = Some(record);
            }
        }
        if let Some(record) = glanced_at {
            let top = rows.row(listing.length, ROWS_A_PAGE, 6.0).y;
            self.strip.view(ui, Rect { y: top, h: rows.bottom() - top, ..rows }, record, cx);
        }
        let [left, right] = bottom.across([REST, 278.0], 16.0);
        let [page, pages] = [listing.page + 1, listing.pages].map(|it| texts.number(it as u64));
        let page = say!(texts, "records-page", page = page, pages = pages);
        ui.stepper(self.stepper(Action::Page, left, 1), "", &page);
        let newest = self.numbered(Control::new(Action::Newest, right), 2);
        ui.tab(newest.pad(PadButton::Y), &say!(texts, "records-go-newest"), false);
    }

    fn turned(&self, action: Action, cx: &Context) -> Option<Listing> {
        let boards: Vec<_> = cx.store.records()?.boards(self.mode).collect();
        let (_, board) = boards.iter().find(|(id, _)| *id == self.listing.board)?;
        match action {
            Action::Board(step) => self.listing.turn_board(&boards, step),
            Action::Size(step) => Some(self.listing.turn_size(board, step)),
            Action::Page(step) => Some(self.listing.turn_page(board, step)),
            _ => None,
        }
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
        let Some((_, record)) = self.listing.rows.get(row) else { return Next::Stay };
        let scenes = ModeScenes::of(self.mode);
        let watched = cx.store.game_of(record).and_then(|file| (scenes.watch)(&file, cx));
        watched.unwrap_or_else(|fault| {
            cx.refuse(say!(cx.texts, "records-cannot-watch", cause = fault.sentence(&cx.texts)));
            Next::Stay
        })
    }
}

impl Scene for Records {
    type Action = Action;
    const NAME: &'static str = "Records";

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        ui.backdrop("hall");
        ui.heading(&say!(cx.texts, "records"));
        for (index, &mode) in self.tabs.iter().enumerate() {
            let area = rect(34.0, 96.0, 1212.0, 46.0).column(index, self.tabs.len(), 12.0);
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
                ui.arrive(1, |ui| {
                    charts::view(ui, statistics, area, |it| self.stepper(Action::Names, it, 4))
                });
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
        match action {
            Action::Tab(mode) => self.show_newest(mode, cx),
            Action::Newest => self.show_newest(self.mode, cx),
            Action::Board(_) | Action::Size(_) | Action::Page(_) => {
                self.listing = self.turned(action, cx).unwrap_or_default();
            }
            Action::Names(step) => self.statistics.iter_mut().for_each(|it| it.turn_names(step)),
            Action::Watch(row) => return self.watch(row, cx),
            Action::Play => {
                cx.store.refresh_saves();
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
