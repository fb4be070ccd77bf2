//! What several of the Arena's screens draw.

use crate::duel::rival::Rival;
use crate::duel::{Class, Side};
use crate::i18n::{Texts, say};
use crate::modes::arena::rules::DUELS;
use crate::modes::arena::{Clue, Journal, View, words};
use crate::scenes::battle::Note;
use crate::scenes::{Context, Topic};
use crate::ui::theme::{DANGER, DIM, GOLD, INK, MUTED, PANEL, TRIM};
use crate::ui::{Point, Rect, Shape, Style, Ui, pt};

/// Where the duel at this index is fought: three in each arena, and the last on the summit.
pub fn venue(duel: usize) -> &'static str {
    ["arena-dusk", "arena-day", "arena-jungle", "arena-summit"][(duel / 3).min(3)]
}

pub fn music(duel: usize) -> &'static str {
    if duel + 1 >= DUELS { "champion" } else { "duel" }
}

pub fn portrait(who: &str) -> String {
    format!("fighters/{who}/portrait")
}

/// What a class gains by beating the one that it outranks.
pub fn reward(texts: &Texts, class: Class) -> String {
    let (max, percent) = class.reward();
    say!(texts, "arena-reward", max = max, percent = percent)
}

/// "Mage, Normal".
pub fn board(texts: &Texts, view: &View) -> String {
    words::board(texts, &view.set_up.board()).unwrap_or_default()
}

/// Help from pairs of an icon and the end of a text's id.
pub fn topics(cx: &Context, list: &[(&str, &str)]) -> Vec<Topic> {
    let topic =
        |(icon, id): &(&str, &str)| Topic::new(cx, format!("icons/{icon}"), &format!("help-{id}"));
    list.iter().map(topic).collect()
}

/// A star for each of a rival's clues, lit if the journal has it.
pub fn view_stars<A: Copy + PartialEq>(
    ui: &mut Ui<A>,
    journal: &Journal,
    rival: &Rival,
    centre: Point,
    size: f32,
) {
    let (known, all) = (journal.known(rival).len(), Clue::all(rival).len());
    for star in 0..all {
        let place = centre + pt(size * (star as f32 - (all - 1) as f32 / 2.0), 0.0);
        ui.icon(if star < known { "star" } else { "star-empty" }, place, size);
    }
}

/// A picture, with a title and a text beside it.
pub fn view_note<A: Copy + PartialEq>(ui: &mut Ui<A>, note: &Note, area: Rect) {
    ui.well(area);
    ui.picture(&note.picture, area.at(0.0, 0.5) + pt(28.0, 0.0), 40.0);
    let (width, style) = (area.w - 62.0, Style::body(16.0).left().accent(GOLD));
    let text = ui.sized(style).height(&note.text, width).min(area.h - 26.0);
    let top = ((area.h - 21.0 - text) / 2.0).round();
    let title = Style::title(17.0).fill(GOLD).left();
    ui.text(&note.title, area.part(54.0, top, width, 20.0), title);
    ui.text(&note.text, area.part(54.0, top + 20.0, width, text), style);
}

/// The ten duels of a run in a row, 530 px wide: who was met, and how far there is to go.
pub fn view_ladder<A: Copy + PartialEq>(ui: &mut Ui<A>, view: &View, centre: Point) {
    let (rivals, run) = (&view.met, &view.run);
    let place = |duel: usize| centre + pt(54.0 * (duel as f32 - 4.5), 0.0);
    ui.shapes([Shape::line([place(0), place(DUELS - 1)], INK, 9.0)]);
    for duel in 0..DUELS {
        let winner = run.duels().get(duel).and_then(|duel| duel.winner());
        if let Some((rival, winner)) = rivals.get(duel).zip(winner) {
            let (face, trim, mark) = match winner {
                Side::Player => ("portrait-hurt", TRIM, "check"),
                Side::Rival => ("portrait", DANGER, "cross"),
            };
            ui.medallion(&format!("fighters/{}/{face}", rival.id), place(duel), 38.0, trim);
            ui.icon(mark, place(duel) + pt(14.0, 17.0), 22.0);
            continue;
        }
        let next = duel == run.wins() && !run.is_over();
        let size = if next { 46.0 } else { 38.0 };
        let area = Rect::centred(place(duel), size, size);
        let chip = |area: Rect| Shape::octagon(area, area.w * 0.26);
        let (trim, face) = if next { (TRIM, DANGER) } else { (DIM.into(), PANEL) };
        ui.shapes([chip(area).fill(trim).inked(), chip(area.inset(3.0, 3.0)).fill(face)]);
        if duel + 1 == DUELS {
            ui.icon("crown", place(duel), size - 8.0);
        } else {
            let style = if next { Style::title(24.0) } else { Style::title(18.0).fill(MUTED) };
            ui.text((duel + 1).to_string(), area.inset(4.0, 6.0), style);
        }
    }
}
