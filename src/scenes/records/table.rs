//! One row of a board.

use super::Action;
use crate::i18n::say;
use crate::scenes::ModeScenes;
use crate::store::{Record, titles};
use crate::ui::theme::{DANGER, GEM, GOLD, GOLD_LEAF, MUTED, fade};
use crate::ui::{Control, Fill, Rect, Shape, Style, Ui, pt};

const MEDALS: [Fill; 3] = [GOLD_LEAF, fade(0xffffff, 0xb4bed4), fade(0xffcf9e, 0xd98a4a)];

/// Tells whether it has the focus.
pub fn view_row(
    ui: &mut Ui<Action>,
    record: &Record,
    place: usize,
    is_newest: bool,
    control: Control<Action>,
) -> bool {
    let texts = ui.viewing.texts;
    let (room, state) = ui.slot(control.default_if(is_newest));
    let cell = |x: f32, width: f32| room.part(x, 2.0, width, room.h - 4.0);
    view_rank(ui, place, cell(-4.0, 62.0));
    ui.text(record.name.as_str(), cell(64.0, 182.0), Style::body(20.0).left());
    if is_newest {
        ui.tag(&say!(texts, "records-new"), cell(250.0, 70.0).centre(), DANGER, Style::title(13.0));
    }
    ui.text(texts.number(record.score), cell(324.0, 92.0), Style::title(22.0).fill(GOLD).right());
    let plain =
        || (vec![if record.won { "crown" } else { "flag" }], titles::outcome(texts, record));
    let (icons, words) = (ModeScenes::of(record.mode).outcome)(record, texts).unwrap_or_else(plain);
    for (index, icon) in icons.into_iter().enumerate() {
        ui.icon(icon, cell(432.0 + 30.0 * index as f32, 28.0).centre(), 27.0);
    }
    if !words.is_empty() {
        let colour = if record.won { GEM } else { MUTED };
        ui.text(words, cell(464.0, 80.0), Style::body(16.0).left().fill(colour));
    }
    ui.text(titles::date(texts, record.date), cell(550.0, 116.0), Style::body(16.0).fill(MUTED));
    ui.icon("play", room.at(1.0, 0.5) - pt(14.0, 0.0), 24.0)
        .scale(1.0 + 0.2 * state.lift)
        .alpha(if state.focused { 1.0 } else { 0.4 });
    state.focused
}

fn view_rank(ui: &mut Ui<Action>, place: usize, area: Rect) {
    let style = Style::title(19.0);
    let Some(medal) = MEDALS.get(place - 1) else {
        ui.text(place.to_string(), area, style.fill(MUTED));
        return;
    };
    ui.shapes([Shape::star(area.centre(), 18.0, 14.5, 10).fill(*medal)]);
    ui.text(place.to_string(), Rect::centred(area.centre(), 24.0, 20.0), style.dark());
}
