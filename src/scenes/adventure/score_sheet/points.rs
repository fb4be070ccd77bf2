//! The score, part by part.

use crate::i18n::say;
use crate::modes::adventure::rules::{Journey, Part};
use crate::modes::adventure::words;
use crate::ui::ease::{cubic_out, span};
use crate::ui::theme::{GOLD, GOLD_LEAF, MUTED};
use crate::ui::{Rect, Style, Ui, pt};

pub fn view<A: Copy + PartialEq>(ui: &mut Ui<A>, journey: &Journey, area: Rect) {
    let (texts, count) = (ui.viewing.texts, journey.score().parts().count());
    ui.panel(area);
    for (index, (part, points)) in journey.score().parts().enumerate() {
        let row = area.part(16.0, 16.0, area.w - 32.0, 258.0).row(index, count, 6.0);
        let icon = match part {
            Part::Road => "map",
            Part::Duels => "swords",
            Part::Treasure => "gem",
            Part::Rescue => "key",
            Part::Health => "heart",
            Part::Leftovers => "bag",
        };
        ui.arrive(3 * index, |ui| {
            ui.well(row);
            ui.icon(icon, row.at(0.0, 0.5) + pt(26.0, 0.0), 32.0);
            let line = Rect::centred(row.centre(), row.w, 30.0);
            let name = words::score_part(texts, part);
            ui.text(name, line.part(52.0, 0.0, 264.0, 30.0), Style::body(19.0).left());
            let style = Style::title(23.0).right().fill(if points > 0 { GOLD } else { MUTED });
            ui.text(texts.number(points), line.part(320.0, 0.0, 84.0, 30.0), style);
        });
    }
    // It counts up in a few steps, as each figure is a new picture.
    let share = (cubic_out(span(ui.age, 0.3, 1.3)) * 20.0).floor() as u64;
    let total = texts.number(u64::from(journey.score().total()) * share / 20);
    ui.text(say!(texts, "score"), area.part(30.0, 292.0, 160.0, 40.0), Style::title(28.0).left());
    ui.text(
        total,
        area.part(192.0, 278.0, 228.0, 66.0),
        Style::title(54.0).right().fill(GOLD_LEAF),
    );
}
