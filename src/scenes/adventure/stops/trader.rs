//! The trader's stall: on the road, and with cards at the edge of the camp too.

use crate::i18n::say;
use crate::modes::adventure::rules::{Command, Item, Journey, Phase, Refusal, Ware};
use crate::modes::adventure::{View, words};
use crate::scenes::Context;
use crate::scenes::adventure::parts::{
    BESIDE, card_control, deck_card_control, keywords, view_displaced,
};
use crate::scenes::adventure::pictures::{roadside, ware_picture};
use crate::scenes::adventure::screen::{Action, Screen, offer};
use crate::scenes::adventure::table::{card_area, explain, explain_card};
use crate::ui::theme::{
    CRIMSON, DANGER, DIM, GEM, INK, PARCHMENT, TRIM, WARNING, WELL, WHITE, rgb,
};
use crate::ui::{Button, Control, Key, PadButton, Rect, Shape, Style, Tone, Ui, pt, rect};

const SHELVES: Rect = rect(24.0, 118.0, 912.0, 532.0);

pub struct Trader {
    /// As it was on arrival, so that nothing changes its place or its key when a ware is sold.
    stock: Vec<Ware>,
}

impl Trader {
    pub fn new(stock: &[Ware]) -> Self {
        let mut stock = stock.to_vec();
        // What concerns her deck shares the top shelf.
        stock.sort_by_key(|ware| !matches!(ware, Ware::Card(_) | Ware::Removal));
        Self { stock }
    }

    fn patter(&self, journey: &Journey) -> &'static str {
        let wares = journey.wares();
        if wares.len() < self.stock.len() {
            "journey-trader-thanks"
        } else if journey.phase() == Phase::Approach {
            "journey-trader-last"
        } else if wares.iter().all(|&ware| journey.price(ware) > journey.pack().gems) {
            "journey-trader-poor"
        } else {
            ["journey-trader-greeting", "journey-trader-jungle", "journey-trader-forest"]
                [journey.region() as usize]
        }
    }

    /// Digits go to the goods in turn.
    fn key(&self, index: usize) -> Key {
        let goods_before = self.stock[..index].iter().filter(|&&it| it != Ware::Removal).count();
        match self.stock[index] {
            Ware::Removal => Key::Char('r'),
            _ => Key::Digit(goods_before as u8 + 1),
        }
    }

    /// Tells whether it has the focus.
    fn view_ware(
        &self,
        ui: &mut Ui<Action>,
        index: usize,
        area: Rect,
        journey: &View,
        cx: &Context,
    ) -> bool {
        let ware = self.stock[index];
        if !journey.wares().contains(&ware) {
            ui.panel_with(area, DIM, WELL.alpha(0.9));
            ui.picture(&ware_picture(ware), area.centre(), 128.0).tint(DIM);
            let sold = say!(cx.texts, "journey-sold");
            ui.ribbon(&sold, area.centre(), DANGER, Style::title(24.0)).turn(-10.0);
            return false;
        }
        let area = if let Ware::Card(_) = ware { card_area(area.centre(), 190.0) } else { area };
        let control = offer(Command::Buy(ware), area, journey, cx).key(self.key(index));
        let (price, refusal) = (journey.price(ware), journey.check(Command::Buy(ware)).err());
        let label = |ui: &mut Ui<Action>| {
            // Beside the studs that tell a card's rarity.
            let tag = Rect::centred(area.at(1.0, 1.0) + pt(-32.0, 3.0), 76.0, 26.0);
            view_price(ui, tag, price, price <= journey.pack().gems);
            if let Some(refusal) = refusal {
                view_refusal(ui, area, refusal);
            }
            if let Ware::Card(card) = ware {
                view_displaced(ui, journey.pack(), card.into(), area);
            }
        };
        let state = match ware {
            Ware::Card(card) => deck_card_control(ui, control, card.into(), label),
            _ => card_control(
                ui,
                control,
                (&ware_picture(ware), &words::ware(&cx.texts, ware)),
                label,
            ),
        };
        state.focused
    }
}

/// A price in red says enough by itself.
fn view_refusal(ui: &mut Ui<Action>, ware: Rect, refusal: Refusal) {
    ui.icon("lock", ware.at(0.0, 1.0) + pt(14.0, 2.0), 30.0);
    let id = match refusal {
        Refusal::BeltFull => "journey-belt-full",
        Refusal::AllKnown => "journey-all-known",
        Refusal::SmallestDeck => "journey-deck-thin",
        _ => return,
    };
    ui.tag(&say!(ui.viewing.texts, id), ware.at(0.5, 0.4), DANGER, Style::title(16.0));
}

fn view_price(ui: &mut Ui<Action>, label: Rect, price: u32, affordable: bool) {
    ui.shapes([
        Shape::octagon(label, 9.0).fill(WELL).stroke(INK, 8.0),
        Shape::octagon(label, 9.0).stroke(TRIM.1, 3.0),
    ]);
    ui.icon("gem", label.at(0.0, 0.5) + pt(19.0, 0.0), 22.0);
    let style = Style::title(21.0).fill(if affordable { GEM } else { WARNING });
    ui.text(price.to_string(), label.part(33.0, 0.0, 38.0, label.h), style);
}

impl Screen for Trader {
    const NAME: &'static str = "AdventureTrader";

    fn view(&self, ui: &mut Ui<Action>, journey: &View, cx: &Context) {
        let (texts, count) = (&cx.texts, self.stock.len());
        let at_the_camp = journey.phase() == Phase::Approach;
        ui.backdrop(roadside(journey.region())).tint(if at_the_camp {
            rgb(0x8088d0)
        } else {
            WHITE
        });
        ui.shadow(pt(1108.0, 550.0), 340.0);
        ui.sprite("wayside/stall", pt(1108.0, 560.0), 0.68);
        ui.motes(rect(980.0, 330.0, 260.0, 170.0), GEM, 6);
        let (columns, shelves) = match count {
            ..=4 => (4, SHELVES.inset(0.0, 116.0)),
            // A card is too tall for these shelves.
            5 | 6 if !journey.has_cards() => {
                (3, SHELVES.part(0.0, 36.0, SHELVES.w, SHELVES.h - 36.0))
            }
            _ => (4, SHELVES),
        };
        let (grid, mut focused) =
            (shelves.grid(columns, if count > 4 { 2 } else { 1 }, 18.0), None);
        ui.list("wares", grid.centred(), count, |ui, index, area| {
            ui.arrive(index, |ui| {
                if self.view_ware(ui, index, area, journey, cx) {
                    focused = Some(self.stock[index]);
                }
            });
        });
        let scroll = rect(956.0, 112.0, 300.0, 96.0);
        ui.panel_with(scroll, TRIM, PARCHMENT);
        let style = Style::body(18.0).dark().accent(CRIMSON);
        ui.text(say!(texts, self.patter(journey)), scroll.inset(14.0, 7.0), style);
        let area = rect(956.0, 582.0, 300.0, 64.0);
        let leave = if at_the_camp {
            Control::new(Action::Close, area)
        } else {
            offer(Command::Leave, area, journey, cx)
        };
        // Enter must never spend gems unasked.
        let is_default = leave.is_default || journey.upcoming.is_none();
        let button = Button::new(Tone::Gold, say!(texts, "journey-move-on")).icon("arrow");
        ui.button(leave.key(Key::Char('x')).pad(PadButton::X).default_if(is_default), button);
        match focused {
            Some(Ware::Card(card)) => {
                explain_card(
                    ui,
                    card.into(),
                    Rect { x: BESIDE.x, y: BESIDE.y, ..card_area(pt(0.0, 0.0), 190.0) },
                );
            }
            Some(Ware::Charm(it)) => explain(ui, &keywords(texts, Item::Charm(it)), BESIDE),
            Some(Ware::Potion(it)) => explain(ui, &keywords(texts, Item::Potion(it)), BESIDE),
            _ => {}
        }
    }

    /// At the camp, leaving the stall is no move, so a replay must be told when she has left it.
    fn only_tells(&self, journey: &View) -> bool {
        matches!(journey.upcoming, Some(Command::Approach { .. }))
    }
}
