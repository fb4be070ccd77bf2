//! The way into a region.

use super::parts::{CHOICES, proceed_button, roadside, story};
use super::road::{Action, Screen};
use super::tableau::{GROUND, Party};
use super::{Run, map};
use crate::i18n::say;
use crate::modes::adventure::play::Adventure;
use crate::modes::adventure::rules::Region;
use crate::modes::adventure::words;
use crate::scenes::battle::scenery;
use crate::scenes::{Context, Next};
use crate::ui::ease::{cubic_out, span};
use crate::ui::theme::{CREAM, DIM, GOLD, MUTED, PANEL, TRIM};
use crate::ui::{Style, Ui, pt};

pub struct Border;

impl Screen for Border {
    const NAME: &'static str = "AdventureRegion";
    const TELLS: bool = true;

    fn view(&self, ui: &mut Ui<Action>, adventure: &Adventure, cx: &Context) {
        let (journey, texts) = (adventure.journey(), &cx.texts);
        let here = journey.region();
        scenery(ui, roadside(here));
        ui.prepare_backdrop(&map::backdrop(here));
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

    fn proceed(&mut self, run: &Run, cx: &mut Context) -> Next {
        map::open(run, cx)
    }
}
