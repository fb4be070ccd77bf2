//! How the pack shows a change: numbers that pop, charms that swell, and cards that fly.

use std::mem::discriminant;

use crate::modes::adventure::rules::{Change, Event};
use crate::scenes::adventure::pictures::item_picture;
use crate::scenes::adventure::screen::Action;
use crate::scenes::adventure::table::{card_area, draw_card};
use crate::ui::ease::{cubic_in, cubic_out, hump, span};
use crate::ui::theme::{FLAME, GEM, WARNING};
use crate::ui::{Point, SCREEN, Ui, pt};

const CREDIT_SECONDS: f32 = 1.4;

/// What the latest move did, and the seconds since.
pub struct Changes {
    news: Vec<Event>,
    pub age: f32,
}

impl Changes {
    pub fn new(news: Vec<Event>) -> Self {
        Self { news, age: 0.0 }
    }

    pub fn sum(&self, amount: impl Fn(Change) -> i32) -> i32 {
        let amount = |event: &Event| if let Event::Changed(it) = *event { amount(it) } else { 0 };
        self.news.iter().map(amount).sum()
    }

    /// How much a thing swells, if one of these events concerns it.
    pub fn swell(&self, events: &[Event]) -> f32 {
        let concerned = events.iter().any(|event| self.news.contains(event));
        1.0 + if concerned { 0.6 * hump(span(self.age, 0.1, 0.7)) } else { 0.0 }
    }

    /// The charm behind a change of this kind rises beside its number.
    pub fn credit(&self, ui: &mut Ui<Action>, kind: Change, centre: Point) {
        let cause = self.news.windows(2).find_map(|pair| match *pair {
            [Event::Fired(item), Event::Changed(it)]
                if discriminant(&it) == discriminant(&kind) =>
            {
                Some(item)
            }
            _ => None,
        });
        if let Some(item) = cause.filter(|_| self.age < CREDIT_SECONDS) {
            let rise =
                if ui.viewing.reduced_motion { 0.0 } else { cubic_out(span(self.age, 0.0, 1.0)) };
            ui.picture(&item_picture(item), centre, 48.0)
                .shift(pt(0.0, -16.0 * rise))
                .alpha(1.0 - span(self.age, CREDIT_SECONDS - 0.3, CREDIT_SECONDS));
        }
    }

    /// A card that joins her deck flies to it, and one that leaves it burns away.
    pub fn view_cards(&self, ui: &mut Ui<Action>, deck: Point) {
        let (area, is_shown) = (card_area(SCREEN.centre(), 190.0), !ui.viewing.reduced_motion);
        for event in self.news.iter().filter(|_| is_shown) {
            let (card, held, colour) = match *event {
                Event::Changed(Change::Card(card)) => (card, 0.5, GEM),
                Event::Changed(Change::Sharpened(card)) => (card, 0.8, GEM),
                Event::Changed(Change::Removed(card)) => (card, 0.6, FLAME),
                _ => continue,
            };
            let gone = cubic_in(span(self.age, held, held + 0.4));
            ui.sparks(area.centre(), 240.0, colour, span(self.age, 0.0, held + 0.5));
            if gone < 1.0 && colour == FLAME {
                draw_card(ui, card, area).tint(FLAME).stretch(1.0, 1.0 - gone).alpha(1.0 - gone);
            } else if gone < 1.0 {
                draw_card(ui, card, area)
                    .scale(1.0 - 0.85 * gone)
                    .shift((deck - area.centre()) * gone);
            }
        }
    }

    pub fn pop_up(&self, ui: &mut Ui<Action>, amount: i32, centre: Point) {
        if amount != 0 {
            let colour = if amount > 0 { GEM } else { WARNING };
            ui.popup(&format!("{amount:+}"), centre, 40.0, colour.into(), 0.7 * self.age);
        }
    }
}
