//! All that her journeys have met, with a page for each, and the shape of what they have not.

mod entry;
#[cfg(test)]
mod tests;

use entry::{Entry, Page};

use super::card::{card_area, draw_card, draw_card_back, draw_small_card};
use super::tips::{Tip, height};
use crate::i18n::say;
use crate::modes::adventure::Progress;
use crate::modes::adventure::cards::Card;
use crate::scenes::{Context, Next, Scene};
use crate::ui::theme::{DIM, GOLD, GOLD_LEAF, INK, MUTED, PANEL, SHADOW, TRIM, WHITE, rgb};
use crate::ui::{Button, Colour, Control, REST, Rect, SCREEN, Shape, Style, Tone, Ui, pt, rect};

const SHELF: Rect = rect(24.0, 152.0, 730.0, 512.0);
const SHEET: Rect = rect(770.0, 152.0, 486.0, 512.0);
/// The tint that leaves only a thing's outline.
const VEIL: Colour = rgb(0x100818);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Chapter(usize),
    Entry(Entry),
}

pub struct Compendium {
    progress: Progress,
    chapters: Vec<(&'static str, Vec<Entry>)>,
    open: usize,
}

impl Compendium {
    pub fn new(cx: &mut Context) -> Self {
        Self { progress: cx.store.document(), chapters: entry::chapters(), open: 0 }
    }

    fn tint(&self, entry: Entry) -> Colour {
        if entry.is_found(&self.progress) { WHITE } else { VEIL }
    }

    fn view_tabs(&self, ui: &mut Ui<Action>, cx: &Context) {
        let tabs = rect(24.0, 96.0, 1232.0, 40.0).grid(self.chapters.len(), 1, 14.0);
        for (index, (id, entries)) in self.chapters.iter().enumerate() {
            let found = entries.iter().filter(|entry| entry.is_found(&self.progress)).count();
            let label = say!(cx.texts, *id, found = found, all = entries.len());
            let tone = if index == self.open { Tone::Gold } else { Tone::Plum };
            let control =
                Control::new(Action::Chapter(index), tabs.cell(index, self.chapters.len()));
            ui.button(control.numbered(index).silent(), Button::new(tone, label));
        }
    }

    /// Gives the entry that has the focus, or else the first one in sight.
    fn view_shelf(&self, ui: &mut Ui<Action>) -> Option<Entry> {
        let ((list, entries), mut chosen) = (&self.chapters[self.open], None);
        let (w, h) = match entries[0] {
            Entry::Card(_) => (74.0, 100.0),
            Entry::Charm(_) | Entry::Potion(_) | Entry::Foe(_) => (74.0, 74.0),
            Entry::Ending(_) | Entry::Feat(_) => (162.0, 150.0),
        };
        ui.panel(SHELF);
        let grid = SHELF.inset(16.0, 14.0).tiles(w, h, 13.0).centred();
        ui.list(list, grid, entries.len(), |ui, index, cell| {
            let entry = entries[index];
            let state = ui.control(Control::new(Action::Entry(entry), cell).silent());
            if SHELF.contains(cell.centre()) {
                if state.focused {
                    ui.focus_ring(cell);
                }
                chosen = chosen.filter(|_| !state.focused).or(Some(entry));
                self.view_tile(ui, entry, cell);
            }
        });
        chosen
    }

    fn view_tile(&self, ui: &mut Ui<Action>, entry: Entry, cell: Rect) {
        let is_found = entry.is_found(&self.progress);
        match entry {
            Entry::Card(card) if is_found => drop(draw_small_card(ui, card.into(), cell)),
            Entry::Card(_) => drop(draw_card_back(ui, cell).tint(rgb(0x786890))),
            _ => {
                let (trim, face) =
                    if is_found { (TRIM, PANEL) } else { (DIM.into(), rgb(0x4a3868).into()) };
                let frame = |inset| Shape::octagon(cell.inset(inset, inset), 16.0 - inset / 2.0);
                ui.shapes([frame(0.0).fill(trim).stroke(INK, 5.0), frame(3.0).fill(face)]);
                let name = entry.label(ui.viewing.texts, is_found);
                let [_, picture, label] =
                    cell.down([5.0, REST, if name.is_some() { 44.0 } else { 5.0 }], 0.0);
                ui.picture(&entry.picture(), picture.centre(), picture.h).tint(self.tint(entry));
                name.inspect(|name| _ = ui.text(name, label.inset(8.0, 4.0), Style::title(16.0)));
                if matches!(entry, Entry::Foe(_)) && !is_found {
                    ui.icon("question", cell.centre(), 36.0);
                }
            }
        }
        if entry.lock(&self.progress).is_some() {
            ui.icon("lock", cell.at(1.0, 1.0) - pt(10.0, 12.0), 30.0);
        }
    }

    fn view_likeness(&self, ui: &mut Ui<Action>, entry: Entry, area: Rect) {
        ui.glow(area.inset(40.0, -10.0), rgb(0xb080ff).alpha(0.55));
        match entry {
            Entry::Card(card) if entry.is_found(&self.progress) => {
                let forms = [Card::from(card)].into_iter().chain(Card::from(card).sharpened());
                let forms: Vec<_> = forms.collect();
                let cells = area.tiles(160.0, area.h, 24.0).centred().cells(forms.len());
                for (form, cell) in forms.into_iter().zip(cells) {
                    draw_card(ui, form, card_area(cell.centre(), cell.w));
                }
            }
            Entry::Card(_) => drop(draw_card_back(ui, card_area(area.centre(), 160.0))),
            Entry::Foe(foe) => {
                ui.fighter(foe.look(), "idle", area.at(0.5, 1.0), 0.34).tint(self.tint(entry));
            }
            _ => drop(ui.picture(&entry.picture(), area.centre(), area.h).tint(self.tint(entry))),
        }
    }

    fn view_page(&self, ui: &mut Ui<Action>, entry: Entry) {
        let Page { title, caption, text, tips } = entry.page(ui.viewing.texts, &self.progress);
        let (inner, style) = (SHEET.inset(14.0, 12.0), Style::body(17.0).accent(GOLD));
        let likeness = match entry {
            Entry::Card(_) | Entry::Ending(_) => 218.0,
            Entry::Foe(_) => 128.0,
            _ => 160.0,
        };
        let said = if text.is_empty() { 0.0 } else { ui.sized(style).height(&text, inner.w) + 6.0 };
        let [name, kind, picture, words, notes] =
            inner.down([32.0, 22.0, likeness, said, REST], 4.0);
        ui.panel(SHEET);
        self.view_likeness(ui, entry, picture);
        ui.text(title, name, Style::title(28.0).fill(GOLD_LEAF));
        ui.text(caption, kind, Style::body(16.0).fill(MUTED));
        if !text.is_empty() {
            ui.text(text, words, style);
        }
        // Many notes close up, and then share the room as their words shrink.
        let is_crowded = height(ui, &tips, notes.w) > notes.h;
        let tips = if is_crowded { tips.into_iter().map(Tip::compact).collect() } else { tips };
        let heights: Vec<f32> = tips.iter().map(|tip| tip.height(ui, notes.w)).collect();
        let (share, mut y) = ((notes.h / heights.iter().sum::<f32>()).min(1.0), notes.y);
        for (tip, height) in tips.iter().zip(heights) {
            tip.draw(ui, Rect { y, h: height * share, ..notes });
            y += height * share;
        }
    }
}

impl Scene for Compendium {
    type Action = Action;
    const NAME: &'static str = "Compendium";

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        ui.backdrop("hall");
        ui.wash(SCREEN, SHADOW.alpha(0.35));
        ui.heading(&say!(cx.texts, "compendium"));
        if let Some(entry) = self.view_shelf(ui) {
            self.view_page(ui, entry);
        }
        self.view_tabs(ui, cx);
        ui.footer();
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        if let Action::Chapter(index) = action {
            cx.play("page");
            self.open = index;
        }
        Next::Stay
    }
}
