//! The strip under a board's rows, which sums up one record's game.

use std::cell::RefCell;

use super::Action;
use crate::scenes::engine::Glance;
use crate::scenes::{Context, ModeScenes};
use crate::store::Record;
use crate::ui::theme::{GOLD, MUTED};
use crate::ui::{REST, Rect, Style, Ui, pt};

/// It keeps the last that it showed, as reading one plays a whole game through.
#[derive(Default)]
pub struct Strip(RefCell<Option<(Record, Option<Glance>)>>);

impl Strip {
    pub fn view(&self, ui: &mut Ui<Action>, area: Rect, record: &Record, cx: &Context) {
        let Some(read) = ModeScenes::of(record.mode).glance else { return };
        let mut kept = self.0.borrow_mut();
        kept.take_if(|(of, _)| of != record);
        let glance = || read(&cx.store.game_of(record).ok()?, &cx.texts);
        let (_, Some(lines)) = kept.get_or_insert_with(|| (record.clone(), glance())) else {
            return;
        };
        ui.well(area);
        for (index, line) in lines.iter().enumerate() {
            let row = area.inset(14.0, 5.0).row(index, lines.len(), 2.0);
            let [heading, label, shelf] = row.across([168.0, 112.0, REST], 6.0);
            ui.text(&line.heading, heading, Style::title(18.0).fill(GOLD).left());
            ui.text(&line.label, label, Style::body(16.0).fill(MUTED).left());
            let step = (shelf.w / line.pictures.len() as f32).min(row.h + 2.0);
            for (place, picture) in line.pictures.iter().enumerate() {
                let centre = shelf.at(0.0, 0.5) + pt((step * (place as f32 + 0.5)).round(), 0.0);
                ui.picture(picture, centre, (step + 4.0).min(34.0).round());
            }
        }
    }
}
