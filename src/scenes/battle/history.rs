//! The two rows of recent throws, and the marks under the rival's.

use super::show::Show;
use super::{Action, Marks, Staging};
use crate::duel::{Side, Throw, Throws, words};
use crate::i18n::{Texts, say};
use crate::ui::theme::{CREAM, DANGER, DIM, INK, PANEL, TRIM, fade};
use crate::ui::{Control, Point, Pointing, Rect, Shape, Style, Ui, pt};

const RECENT_THROWS: usize = 7;

/// The latest turns, each with its index and its place in the row of `side`. Both rows run from
/// old to new, left to right, so that they can be compared.
fn recent(show: &Show, side: Side) -> impl Iterator<Item = (usize, Throws, Point)> {
    let first = show.history.len().saturating_sub(RECENT_THROWS);
    let left = if side == Side::Player { 156.0 } else { 788.0 };
    show.history.iter().enumerate().skip(first).map(move |(index, &throws)| {
        (index, throws, pt(left + 57.0 * (index - first) as f32, 128.0))
    })
}

fn chip(centre: Point, size: f32) -> Shape {
    Shape::octagon(Rect::centred(centre, size, size), size * 0.26)
}

pub fn view(ui: &mut Ui<Action>, side: Side, show: &Show, staging: &Staging) {
    for (index, throws, centre) in recent(show, side) {
        let marks = staging.corners[side as usize].marks.get(index).copied().unwrap_or_default();
        let (size, won) = (
            if index + 1 == show.history.len() { 52.0 } else { 44.0 },
            throws.winner() == Some(side),
        );
        let (trim, face) = if won { (TRIM, fade(0x7a4a2c, 0x4a2a28)) } else { (DIM.into(), PANEL) };
        let face = if marks.was_wary { DANGER } else { face };
        ui.shapes([
            chip(centre, size).fill(trim).stroke(INK, 5.0),
            chip(centre, size - 5.0).fill(face),
        ]);
        ui.icon(throws.of(side).id(), centre, size - 8.0);
        if won {
            ui.icon("star", centre + pt(0.38, -0.38) * size, 22.0);
        }
        view_marks(ui, marks, throws.of(side), centre);
    }
}

/// Below the throw, what was hinted. On its corners, habit or slip, and a taunt.
fn view_marks(ui: &mut Ui<Action>, marks: Marks, thrown: Throw, centre: Point) {
    if let Some(hint) = marks.cue.hint() {
        let middle = centre + pt(6.0, 38.0);
        ui.shapes([chip(middle, 27.0).fill(CREAM).stroke(INK, 4.0)]);
        ui.icon(hint.id(), middle, 25.0);
        if hint != thrown {
            let stroke = [middle + pt(-11.0, 11.0), middle + pt(11.0, -11.0)];
            ui.shapes([Shape::line(stroke, INK, 7.0), Shape::line(stroke, DANGER.0, 4.0)]);
        }
    }
    if let Some(kept) = marks.kept_habit {
        let corner = centre + pt(-17.0, 17.0);
        ui.shapes([chip(corner, 22.0).fill(PANEL).stroke(INK, 3.0)]);
        ui.icon(if kept { "book" } else { "dice" }, corner, 22.0);
    }
    if marks.cue.taunt {
        let corner = centre + pt(-18.0, -17.0);
        ui.shapes([chip(corner, 20.0).fill(DANGER).stroke(INK, 4.0)]);
        ui.text("!", Rect::centred(corner, 18.0, 22.0), Style::title(17.0));
    }
}

/// Puts the marks of the throw that has the focus into words. It comes after the hand.
pub fn explain_marks(ui: &mut Ui<Action>, show: &Show, staging: &Staging) {
    let marked = &staging.corners[Side::Rival as usize].marks;
    for (index, throws, centre) in recent(show, Side::Rival) {
        let Some(&marks) = marked.get(index).filter(|it| **it != Marks::default()) else {
            continue;
        };
        let area = Rect::centred(centre + pt(0.0, 12.0), 54.0, 76.0);
        if ui.control(Control::new(Action::Marks(index), area).silent()).focused {
            ui.focus_ring(area.inset(4.0, 4.0));
            let told = in_words(ui.viewing.texts, marks, throws.of(Side::Rival));
            ui.speech(&told, pt(centre.x, 184.0), Pointing::Up, 270.0);
        }
    }
}

fn in_words(texts: &Texts, marks: Marks, thrown: Throw) -> String {
    let hint = marks.cue.hint().map(|hint| {
        let id = if hint == thrown { "battle-mark-true" } else { "battle-mark-bluff" };
        say!(texts, id, throw = words::throw(texts, hint).to_lowercase())
    });
    let others = [
        (marks.cue.taunt, "battle-mark-taunt"),
        (marks.was_wary, "battle-mark-wary"),
        (marks.kept_habit == Some(true), "battle-mark-habit"),
        (marks.kept_habit == Some(false), "battle-mark-slip"),
    ];
    let others = others.into_iter().filter(|(holds, _)| *holds).map(|(_, id)| say!(texts, id));
    hint.into_iter().chain(others).collect::<Vec<_>>().join("\n")
}
