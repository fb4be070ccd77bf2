//! The journal: a page for each rival, which opens as the focus reaches the portrait.

use super::{clues, parts};
use crate::duel::rival::{RIVALS, Rival};
use crate::duel::{Class, words};
use crate::game::Mode;
use crate::i18n::say;
use crate::modes::arena::{Arena, Clue, Journal};
use crate::scenes::battle::class_icon;
use crate::scenes::{Context, Next, Scene, Topic};
use crate::ui::theme::{CREAM, CRIMSON, DIM, GOLD, GOLD_LEAF, INK, PARCHMENT, TRIM, WHITE, rgb};
use crate::ui::{Control, Fill, REST, Rect, Shape, Style, Ui, pt, rect};

pub struct JournalScene {
    journal: Journal,
    first: &'static Rival,
}

type JournalUi<'a> = Ui<'a, &'static Rival>;

fn roster() -> &'static [Rival] {
    RIVALS.of(Arena::RULESET)
}

impl JournalScene {
    /// Opens at `first`, or else at the first rival met.
    pub fn new(first: Option<&Rival>, cx: &mut Context) -> Self {
        let journal: Journal = cx.store.document();
        let first = first.and_then(|rival| RIVALS.find(Arena::RULESET, rival.id));
        let met = || roster().iter().find(|rival| journal.results(rival).is_some());
        Self { first: first.or_else(met).unwrap_or(&roster()[0]), journal }
    }

    /// Returns whether it has the focus.
    fn view_portrait(&self, ui: &mut JournalUi, rival: &'static Rival, cell: Rect) -> bool {
        let state = ui.control(Control::new(rival, cell).default_if(rival == self.first).silent());
        let (centre, met) = (cell.at(0.5, 0.4), self.journal.results(rival).is_some());
        let (trim, tint) = if met { (TRIM, WHITE) } else { (DIM.into(), rgb(0x40345c)) };
        ui.group(centre, |ui| {
            if state.focused {
                let ring = Shape::octagon(Rect::centred(centre, 92.0, 92.0), 24.0);
                ui.shapes([ring.fill(Fill(CREAM, GOLD)).inked()]);
            }
            ui.medallion(&parts::portrait(rival.id), centre, 70.0, trim).tint(tint);
            if !met {
                ui.icon(if rival.is_champion() { "crown" } else { "question" }, centre, 38.0);
            }
        })
        .shift(pt(0.0, -4.0 * state.lift));
        parts::view_stars(ui, &self.journal, rival, centre + pt(0.0, 56.0), 18.0);
        state.focused
    }

    fn view_page(&self, ui: &mut JournalUi, rival: &Rival, sheet: Rect) {
        let (texts, results) = (ui.viewing.texts, self.journal.results(rival));
        ui.panel_with(sheet, TRIM, PARCHMENT);
        ui.shapes([Shape::fret(sheet.part(20.0, 14.0, sheet.w - 40.0, 12.0), rgb(0xd8b078))]);
        let [head, body] = sheet.inset(18.0, 18.0).down([200.0, REST], 6.0);
        let [figure, facts] = head.across([210.0, REST], 10.0);
        let feet = figure.at(0.5, 0.96);
        ui.shadow(feet, 130.0);
        ui.fighter(rival.id, "idle", feet, 0.46).tint(if results.is_some() { WHITE } else { INK });
        let [_, name, title, class, tally] = facts.down([20.0, 46.0, 28.0, 30.0, REST], 2.0);
        ui.text(
            words::class_as(texts, rival.class, rival.gender),
            class,
            Style::title(19.0).dark(),
        );
        let Some((wins, losses)) = results else {
            ui.text("?", name, Style::title(38.0).dark());
            let id = if rival.is_champion() { "arena-unmet-champion" } else { "arena-unmet" };
            let unmet = say!(texts, id, gender = rival.gender.id());
            ui.text(unmet, body.inset(12.0, 60.0), Style::body(21.0).dark());
            return;
        };
        let crimson = Style::body(18.0).dark().fill(CRIMSON);
        ui.text(words::name(texts, rival), name, Style::title(38.0).dark());
        ui.text(words::title(texts, rival), title, crimson);
        ui.text(say!(texts, "arena-tally", wins = wins, losses = losses), tally, crimson);
        let all = Clue::all(rival);
        for (&clue, area) in all.iter().zip(body.grid(1, all.len().max(4), 4.0).cells(all.len())) {
            parts::view_note(ui, &clues::note(texts, &self.journal, rival, clue), area);
        }
    }
}

impl Scene for JournalScene {
    type Action = &'static Rival;
    const NAME: &'static str = "Journal";

    fn view(&self, ui: &mut JournalUi, cx: &Context) {
        ui.backdrop("hall");
        ui.heading(&say!(cx.texts, "arena-journal"));
        let [index, sheet] = rect(24.0, 104.0, 1232.0, 552.0).across([620.0, REST], 16.0);
        ui.panel(index);
        let found: usize = roster().iter().map(|rival| self.journal.known(rival).len()).sum();
        let all: usize = roster().iter().map(|rival| Clue::all(rival).len()).sum();
        let [heading, shelves] = index.inset(14.0, 14.0).down([32.0, REST], 10.0);
        let progress = say!(cx.texts, "arena-clues-found", found = found, all = all);
        ui.text(progress, heading, Style::title(24.0).fill(GOLD_LEAF));
        let mut open = self.first;
        for (class, shelf) in Class::ALL.into_iter().zip(shelves.grid(1, 3, 8.0).cells(3)) {
            ui.well(shelf);
            ui.icon(class_icon(class), shelf.at(0.0, 0.0) + pt(24.0, 18.0), 26.0);
            let name = words::class(&cx.texts, class);
            ui.text(name, shelf.part(44.0, 6.0, 300.0, 22.0), Style::title(17.0).left());
            let mut rivals: Vec<_> = roster().iter().filter(|it| it.class == class).collect();
            rivals.sort_by_key(|rival| rival.rank);
            let row = shelf.part(2.0, 38.0, shelf.w - 4.0, 112.0).tiles(98.0, 112.0, 0.0);
            ui.list(class.id(), row, rivals.len(), |ui, place, cell| {
                if self.view_portrait(ui, rivals[place], cell) {
                    open = rivals[place];
                }
            });
        }
        self.view_page(ui, open, sheet);
        ui.footer();
    }

    fn act(&mut self, _rival: &'static Rival, cx: &mut Context) -> Next {
        cx.play("page");
        Next::Stay
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        let list = [
            ("star", "arena-journal"),
            ("book", "arena-habits"),
            ("eye", "arena-tells"),
            ("spyglass", "arena-wary"),
        ];
        parts::topics(cx, &list)
    }
}
