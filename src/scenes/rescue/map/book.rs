//! The puzzle book's page: a panel for each chapter, and the puzzles that are dealt.

use super::stop::{Action, Page, emblem};
use crate::i18n::say;
use crate::modes::rescue::puzzles::Level;
use crate::modes::rescue::{Course, puzzles};
use crate::ui::theme::GOLD;
use crate::ui::{Button, Control, Rect, Style, Tone, Ui, pt, rect};

const CHAPTERS: Rect = rect(24.0, 112.0, 850.0, 548.0);
const DEALT: Rect = rect(892.0, 542.0, 364.0, 111.0);
/// A longer chapter goes on in another panel.
const PUZZLES_IN_A_PANEL: usize = 4;

pub fn view(ui: &mut Ui<Action>, page: &mut Page, today: Course) {
    let places: Vec<_> = (0..puzzles().len()).collect();
    let chapters =
        places.chunk_by(|&one, &other| puzzles()[one].chapter == puzzles()[other].chapter);
    let panels: Vec<_> = chapters.flat_map(|it| it.chunks(PUZZLES_IN_A_PANEL)).collect();
    ui.list("chapters", CHAPTERS.grid(2, 3, 16.0), panels.len(), |ui, index, area| {
        ui.panel(area);
        let id = format!("rescue-chapter-{}", puzzles()[panels[index][0]].chapter);
        let heading = area.part(20.0, 9.0, area.w - 40.0, 26.0);
        ui.text(say!(ui.viewing.texts, id), heading, Style::title(21.0).fill(GOLD));
        for (column, &place) in panels[index].iter().enumerate() {
            let room = area.inset(10.0, 0.0).column(column, PUZZLES_IN_A_PANEL, 0.0);
            page.view_stop(ui, Course::Book(place), room.centre() + pt(3.0, 4.0));
        }
    });
    let dealt = [today].into_iter().chain(Level::ALL.map(Course::Dealt));
    for (course, area) in dealt.zip(DEALT.grid(2, 2, 17.0).cells(4)) {
        let (tone, id) = match course {
            Course::Dealt(level) => (Tone::Plum, level.id()),
            _ if page.progress.best(course).is_some() => (Tone::Teal, "daily"),
            _ => (Tone::Gold, "daily"),
        };
        let icon = emblem(course).trim_start_matches("icons/");
        let button =
            Button::new(tone, say!(ui.viewing.texts, format!("rescue-deal-{id}"))).icon(icon);
        let control = Control::new(Action::Enter(course), area).default_if(course == page.here);
        if ui.button(control, button).focused {
            page.focused = Some(course);
        }
    }
}
