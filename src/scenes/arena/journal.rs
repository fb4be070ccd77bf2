//! The journal: a page for each rival, which opens as the focus reaches the portrait.

use super::{parts, topics};
use crate::duel::Class;
use crate::duel::rival::{CHAMPION_RANK, RIVALS, Rival};
use crate::i18n::say;
use crate::modes::arena::play::{Clue, Journal};
use crate::modes::arena::words;
use crate::scenes::battle::class_icon;
use crate::scenes::{Context, Next, Scene, Topic};
use crate::ui::theme::{CREAM, CRIMSON, DIM, GOLD, GOLD_LEAF, INK, PARCHMENT, TRIM, WHITE, rgb};
use crate::ui::{Control, Fill, Rect, Shape, Style, Ui, pt, rect};

pub struct JournalScene {
    journal: Journal,
    first: &'static Rival,
}

type JournalUi<'a> = Ui<'a, &'static Rival>;

impl JournalScene {
    /// Opens at `first`, or else at the first rival met.
    pub fn new(first: Option<&'static Rival>, cx: &mut Context) -> Self {
        let journal: Journal = cx.store.document();
        let met = || RIVALS.of(1).iter().find(|rival| journal.page(rival).is_some());
        Self { first: first.or_else(met).unwrap_or(&RIVALS.of(1)[0]), journal }
    }

    /// Returns whether it has the focus.
    fn view_portrait(&self, ui: &mut JournalUi, rival: &'static Rival, cell: Rect) -> bool {
        let state = ui.control(Control::new(rival, cell).default_if(rival == self.first).silent());
        let (centre, met) = (cell.at(0.5, 0.4), self.journal.page(rival).is_some());
        let trim = if met { TRIM } else { DIM.into() };
        ui.group(centre, |ui| {
            if state.focused {
                let ring = Shape::octagon(Rect::centred(centre, 92.0, 92.0), 24.0);
                ui.shapes([ring.fill(Fill(CREAM, GOLD)).inked()]);
            }
            ui.medallion(&parts::portrait(rival.id), centre, 70.0, trim).tint(if met {
                WHITE
            } else {
                rgb(0x40345c)
            });
            if !met {
                ui.icon(if rival.is_champion() { "crown" } else { "question" }, centre, 38.0);
            }
        })
        .shift(pt(0.0, -4.0 * state.lift));
        for (index, clue) in Clue::BOTH.into_iter().enumerate() {
            let icon = if self.journal.knows(rival, clue) { "star" } else { "star-empty" };
            ui.icon(icon, centre + pt(26.0 * index as f32 - 13.0, 56.0), 24.0);
        }
        state.focused
    }

    fn view_page(&self, ui: &mut JournalUi, rival: &Rival, sheet: Rect) {
        let (texts, page) = (ui.viewing.texts, self.journal.page(rival));
        ui.panel_with(sheet, TRIM, PARCHMENT);
        ui.shapes([Shape::fret(sheet.part(20.0, 14.0, sheet.w - 40.0, 12.0), rgb(0xd8b078))]);
        let feet = sheet.at(0.0, 0.0) + pt(150.0, 322.0);
        ui.shadow(feet, 180.0);
        ui.fighter(rival.id, "idle", feet, 0.72).tint(if page.is_some() { WHITE } else { INK });
        let line = |y: f32, h: f32| sheet.part(296.0, y, sheet.w - 316.0, h);
        let (dark, class) =
            (Style::body(18.0).dark(), words::class_as(texts, rival.class, rival.gender));
        let Some(page) = page else {
            ui.text("?", line(60.0, 70.0), Style::title(64.0).dark());
            ui.text(class, line(140.0, 28.0), Style::title(22.0).dark());
            let id = if rival.is_champion() { "arena-unmet-champion" } else { "arena-unmet" };
            ui.text(
                say!(texts, id, gender = rival.gender.id()),
                sheet.part(30.0, 370.0, sheet.w - 60.0, 110.0),
                Style::body(21.0).dark(),
            );
            return;
        };
        ui.text(words::name(texts, rival), line(50.0, 44.0), Style::title(38.0).dark());
        ui.text(words::title(texts, rival), line(96.0, 26.0), dark.fill(CRIMSON));
        ui.text(class, line(126.0, 26.0), Style::title(19.0).dark());
        ui.text(format!("“{}”", words::rumour(texts, rival)), line(164.0, 110.0), dark);
        let tally = say!(texts, "arena-tally", wins = page.wins, losses = page.losses);
        ui.text(tally, line(286.0, 48.0), dark.fill(CRIMSON));
        for (index, clue) in Clue::BOTH.into_iter().enumerate() {
            let area = sheet.part(18.0, 350.0, sheet.w - 36.0, 170.0).row(index, 2, 8.0);
            parts::view_note(ui, &parts::clue(texts, rival, page, clue), area);
        }
    }
}

impl Scene for JournalScene {
    type Action = &'static Rival;
    const NAME: &'static str = "Journal";

    fn view(&self, ui: &mut JournalUi, cx: &Context) {
        ui.backdrop("hall");
        ui.heading(&say!(cx.texts, "arena-journal"));
        let index = rect(34.0, 110.0, 640.0, 538.0);
        ui.panel(index);
        let (found, all) = self.journal.progress();
        let progress = say!(cx.texts, "arena-clues-found", found = found, all = all);
        ui.text(progress, index.part(20.0, 14.0, 600.0, 32.0), Style::title(24.0).fill(GOLD_LEAF));
        let mut open = self.first;
        for (row, class) in Class::ALL.into_iter().enumerate() {
            let shelf = index.part(14.0, 56.0, 612.0, 468.0).row(row, 3, 8.0);
            ui.well(shelf);
            ui.icon(class_icon(class), shelf.at(0.0, 0.0) + pt(24.0, 18.0), 26.0);
            let name = words::class(&cx.texts, class);
            ui.text(name, shelf.part(44.0, 6.0, 300.0, 22.0), Style::title(17.0).left());
            for rank in 1..=CHAMPION_RANK {
                let cells = shelf.part(6.0, 36.0, shelf.w - 12.0, 112.0);
                let cell = cells.column(usize::from(rank - 1), CHAMPION_RANK.into(), 0.0);
                if self.view_portrait(ui, Rival::of(class, rank), cell) {
                    open = Rival::of(class, rank);
                }
            }
        }
        self.view_page(ui, open, rect(694.0, 110.0, 552.0, 538.0));
        ui.footer();
    }

    fn act(&mut self, _rival: &'static Rival, cx: &mut Context) -> Next {
        cx.play("page");
        Next::Stay
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        topics(cx, &[("star", "arena-journal"), ("book", "arena-habits"), ("eye", "arena-tells")])
    }
}
