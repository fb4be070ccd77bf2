//! The way into a region.

use crate::i18n::say;
use crate::modes::adventure::View;
use crate::modes::adventure::rules::Region;
use crate::modes::adventure::words;
use crate::scenes::Context;
use crate::scenes::adventure::parts::{CHOICES, proceed_button, story};
use crate::scenes::adventure::pictures::figures::{GROUND, Party};
use crate::scenes::adventure::pictures::roadside;
use crate::scenes::adventure::screen::{Action, Screen};
use crate::scenes::battle::scenery;
use crate::ui::ease::{cubic_out, span};
use crate::ui::theme::{CREAM, DIM, GOLD, MUTED, PANEL, TRIM};
use crate::ui::{Style, Ui, pt};

pub struct RegionGate;

impl Screen for RegionGate {
    const NAME: &'static str = "AdventureRegion";

    fn only_tells(&self, _journey: &View) -> bool {
        true
    }

    fn view(&self, ui: &mut Ui<Action>, journey: &View, cx: &Context) {
        let texts = &cx.texts;
        let here = journey.region();
        scenery(ui, roadside(here));
        ui.prepare_backdrop(&format!("map-{}", here.id()));
        let to_go = 1.0 - cubic_out(span(ui.age, 0.0, 0.9));
        let feet = pt(680.0, GROUND + 14.0);
        ui.group(feet, |ui| Party::of(journey, "idle").view(ui, feet))
            .shift(pt(-260.0 * to_go, 0.0));
        story(ui, &words::region(texts, here));
        for (index, region) in Region::ALL.into_iter().enumerate() {
            let area = CHOICES.part(0.0, 18.0, 930.0, 68.0).column(index, Region::ALL.len(), 14.0);
            let (icon, trim, colour) = match index.cmp(&(here as usize)) {
                std::cmp::Ordering::Less => ("check", DIM.into(), MUTED),
                std::cmp::Ordering::Equal => ("flag", TRIM, GOLD),
                std::cmp::Ordering::Greater => ("map", DIM.into(), CREAM),
            };
            ui.arrive(2 + index, |ui| {
                ui.panel_with(area, trim, PANEL);
                ui.icon(icon, area.at(0.0, 0.5) + pt(36.0, 0.0), 44.0);
                let room = area.part(66.0, 8.0, area.w - 78.0, 22.0);
                let count =
                    say!(texts, "journey-region", number = index + 1, of = Region::ALL.len());
                ui.text(count, room, Style::body(15.0).left().fill(MUTED));
                let name = words::region(texts, region).0;
                ui.text(
                    name,
                    room.part(0.0, 23.0, room.w, 28.0),
                    Style::title(21.0).left().fill(colour),
                );
            });
        }
        proceed_button(ui, cx, "journey-open-map");
    }
}
