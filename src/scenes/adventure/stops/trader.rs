//! The trader's stall.

use crate::i18n::say;
use crate::modes::adventure::View;
use crate::modes::adventure::rules::{Command, Journey, Ware};
use crate::modes::adventure::words;
use crate::scenes::Context;
use crate::scenes::adventure::parts::card_control;
use crate::scenes::adventure::pictures::{roadside, ware_picture};
use crate::scenes::adventure::screen::{Action, Screen, offer};
use crate::ui::theme::{CRIMSON, DANGER, DIM, GEM, INK, PARCHMENT, TRIM, WARNING, WELL};
use crate::ui::{Button, Rect, Shape, Style, Tone, Ui, pt, rect};

const SHELVES: Rect = rect(24.0, 150.0, 792.0, 500.0);

pub struct Trader {
    /// As it was on arrival, so that nothing changes its place or its key when a ware is sold.
    stock: Vec<Ware>,
}

impl Trader {
    pub fn new(journey: &Journey) -> Self {
        Self { stock: journey.wares().to_vec() }
    }

    fn patter(&self, journey: &Journey) -> &'static str {
        let wares = journey.wares();
        if wares.len() < self.stock.len() {
            "journey-trader-thanks"
        } else if wares.iter().all(|&ware| journey.price(ware) > journey.pack().gems) {
            "journey-trader-poor"
        } else {
            "journey-trader-greeting"
        }
    }
}

fn view_price(ui: &mut Ui<Action>, card: Rect, price: u32, affordable: bool) {
    let label = card.part(card.w - 80.0, -6.0, 86.0, 38.0);
    ui.shapes([
        Shape::octagon(label, 9.0).fill(WELL).stroke(INK, 8.0),
        Shape::octagon(label, 9.0).stroke(TRIM.1, 3.0),
    ]);
    ui.icon("gem", label.at(0.0, 0.5) + pt(22.0, 0.0), 28.0);
    let style = Style::title(24.0).fill(if affordable { GEM } else { WARNING });
    ui.text(price.to_string(), label.part(38.0, 4.0, 42.0, 30.0), style);
}

impl Screen for Trader {
    const NAME: &'static str = "AdventureTrader";

    fn view(&self, ui: &mut Ui<Action>, journey: &View, cx: &Context) {
        let texts = &cx.texts;
        ui.backdrop(roadside(journey.region()));
        ui.shadow(pt(1046.0, 556.0), 420.0);
        ui.sprite("wayside/stall", pt(1046.0, 566.0), 0.84);
        let scroll = rect(846.0, 106.0, 410.0, 66.0);
        ui.panel_with(scroll, TRIM, PARCHMENT);
        let style = Style::body(18.0).dark().accent(CRIMSON);
        ui.text(say!(texts, self.patter(journey)), scroll.inset(16.0, 7.0), style);
        ui.list("wares", SHELVES.grid(3, 2, 20.0), self.stock.len(), |ui, index, area| {
            let ware = self.stock[index];
            if !journey.wares().contains(&ware) {
                ui.panel_with(area, DIM, WELL.alpha(0.9));
                ui.picture(&ware_picture(ware), area.centre(), 128.0).tint(DIM);
                ui.ribbon(&say!(texts, "journey-sold"), area.centre(), DANGER, Style::title(24.0))
                    .turn(-10.0);
                return;
            }
            let control = offer(Command::Buy(ware), area, journey, cx).numbered(index);
            let (price, refused) = (journey.price(ware), control.refusal.is_some());
            let face = (ware_picture(ware), words::ware(texts, ware));
            ui.arrive(index, |ui| {
                card_control(ui, control, (&face.0, &face.1), |ui| {
                    view_price(ui, area, price, price <= journey.pack().gems);
                    if refused {
                        ui.icon("lock", area.at(1.0, 0.0) + pt(-36.0, 94.0), 36.0);
                    }
                });
            });
        });
        // Enter must never spend gems unasked.
        let leave = offer(Command::Leave, rect(876.0, 582.0, 340.0, 64.0), journey, cx);
        let is_default = leave.is_default || journey.upcoming.is_none();
        let button = Button::new(Tone::Gold, say!(texts, "journey-move-on")).icon("arrow");
        ui.button(leave.numbered(self.stock.len()).default_if(is_default), button);
    }
}
