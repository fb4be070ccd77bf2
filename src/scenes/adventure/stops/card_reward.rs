//! A reward: one card for her deck, or none.

use std::collections::BTreeSet;

use crate::duel::Throw;
use crate::i18n::say;
use crate::modes::adventure::cards::Card;
use crate::modes::adventure::rules::{Change, Command, Place, REROLL_PRICE, Stat};
use crate::modes::adventure::{Progress, View, words};
use crate::scenes::Context;
use crate::scenes::adventure::parts::{
    BESIDE, CHOICES, as_label, deck_card_control, story, view_displaced,
};
use crate::scenes::adventure::pictures::figures::{GROUND, Party, rival};
use crate::scenes::adventure::pictures::setting;
use crate::scenes::adventure::screen::{Action, Screen, offer};
use crate::scenes::adventure::table::{card_area, explain_card, style_badge, throw_badge};
use crate::scenes::battle::scenery;
use crate::ui::layout::REST;
use crate::ui::theme::{CREAM, DANGER, MUTED, WELL, rgb};
use crate::ui::{Button, PadButton, Rect, Style, Tone, Ui, pt, rect};

const ROW: Rect = rect(284.0, 226.0, 668.0, 290.0);

pub struct CardReward {
    /// Those on offer that no earlier journey has shown her.
    new: Vec<Card>,
    /// The very first reward has enough to take in without a way to spend gems.
    can_reroll: bool,
}

impl CardReward {
    pub fn new(journey: &View, before: &Progress, cx: &mut Context) -> Self {
        cx.play("deal");
        let has_travelled = journey.pack().deck.iter().any(|card| before.has_met_card(card.kind));
        let is_new = |card: &Card| has_travelled && !before.has_met_card(card.kind);
        let new = journey.cards().iter().copied().filter(is_new).collect();
        Self { new, can_reroll: !cx.first_time("journey-reward") }
    }

    fn view_cards(
        &self,
        ui: &mut Ui<Action>,
        journey: &View,
        cx: &Context,
    ) -> Option<(Card, Rect)> {
        let (cards, mut focused) = (journey.cards(), None);
        let width = ROW.column(0, cards.len().max(3), 16.0).w.floor();
        let cells = ROW.tiles(width, ROW.h, 16.0).centred().cells(cards.len());
        for (index, (&card, cell)) in cards.iter().zip(cells).enumerate() {
            let area = card_area(cell.centre(), width);
            let control = offer(Command::Card(card.kind), area, journey, cx).numbered(index);
            ui.arrive(2 + 3 * index, |ui| {
                if deck_card_control(ui, control, card, |_| {}).focused {
                    focused = Some((card, area));
                }
                let held = journey.pack().deck.iter().filter(|it| it.kind == card.kind).count();
                let rarity = words::cards::rarity(&cx.texts, card.rarity());
                let (id, face) = match held {
                    0 if self.new.contains(&card) => ("journey-reward-new", DANGER),
                    _ => ("journey-reward-held", WELL.into()),
                };
                let label = say!(cx.texts, id, rarity = rarity, held = held);
                ui.tag(&label, area.at(0.5, 1.0) + pt(0.0, 28.0), face, Style::title(14.0));
                view_displaced(ui, journey.pack(), card, area);
            });
        }
        focused
    }

    fn view_buttons(&self, ui: &mut Ui<Action>, journey: &View, cx: &Context) {
        let (texts, count) = (&cx.texts, journey.cards().len());
        let places = CHOICES.part(260.0, 10.0, 972.0, 72.0).across([ROW.w, REST], 20.0);
        let detail = match journey.pack().bonus(Stat::GrowthPerSkip) {
            0 => say!(texts, "journey-reward-skip-detail"),
            growth => as_label(&words::change(texts, Change::MaxHp(growth as i32))),
        };
        let skip = Button::new(Tone::Plum, say!(texts, "journey-reward-skip")).detail(detail);
        let control = offer(Command::Leave, places[0], journey, cx).pad(PadButton::X);
        ui.button(control.numbered(count), skip.icon("arrow"));
        if self.can_reroll {
            let price = as_label(&words::change(texts, Change::Gems(-(REROLL_PRICE as i32))));
            let reroll =
                Button::new(Tone::Teal, say!(texts, "journey-reward-reroll")).detail(price);
            let control = offer(Command::Reroll, places[1], journey, cx);
            ui.button(control.numbered(count + 1), reroll.icon("reroll"));
        }
    }
}

/// A deck that lacks a throw can't answer it, and one with few cards of a style seldom flows.
fn view_deck(ui: &mut Ui<Action>, deck: &[Card], cx: &Context) {
    let area = CHOICES.part(0.0, -30.0, 240.0, 118.0);
    ui.panel(area);
    let title = say!(cx.texts, "journey-deck-title");
    ui.text(title, area.part(10.0, 7.0, 220.0, 22.0), Style::body(16.0).fill(MUTED));
    let tally = |ui: &mut Ui<Action>, row: f32, column: usize, is: &dyn Fn(&&Card) -> bool| {
        let cell = area.part(14.0, 32.0 + 40.0 * row, 216.0, 36.0).column(column, 3, 0.0);
        let count = deck.iter().filter(is).count().to_string();
        ui.text(count, cell.part(36.0, 4.0, 34.0, 28.0), Style::title(22.0).fill(CREAM));
        cell.at(0.24, 0.5)
    };
    for (column, throw) in Throw::ALL.into_iter().enumerate() {
        let place = tally(ui, 0.0, column, &|card| card.throw() == throw);
        throw_badge(ui, throw, place, 32.0);
    }
    let builds: BTreeSet<_> = deck.iter().filter_map(|card| card.kind.build).collect();
    for (column, build) in builds.into_iter().take(3).enumerate() {
        let place = tally(ui, 1.0, column, &|card| card.kind.build == Some(build));
        style_badge(ui, build, place, 32.0);
    }
}

impl Screen for CardReward {
    const NAME: &'static str = "AdventureReward";
    const IS_SUDDEN: bool = true;

    fn view(&self, ui: &mut Ui<Action>, journey: &View, cx: &Context) {
        scenery(ui, setting(journey.region(), journey.place()));
        let id = match journey.place() {
            Some(Place::Foe { foe, .. }) => {
                let feet = pt(1110.0, GROUND);
                ui.group(feet, |ui| rival(ui, foe.look(), "down", feet))
                    .scale(0.8)
                    .tint(rgb(0xd8c8e8));
                if journey.step() == 0 { "journey-reward-first" } else { "journey-reward-duel" }
            }
            Some(Place::Ruin { .. }) => "journey-reward-ruin",
            _ => "journey-reward-gift",
        };
        let (party, feet) = (Party { dog: false, ..Party::of(journey, "idle") }, pt(152.0, GROUND));
        ui.group(feet, |ui| party.view(ui, feet)).scale(0.85);
        story(ui, &(say!(cx.texts, format!("{id}-title")), say!(cx.texts, id)));
        let focused = self.view_cards(ui, journey, cx);
        self.view_buttons(ui, journey, cx);
        view_deck(ui, &journey.pack().deck, cx);
        if let Some((card, area)) = focused {
            explain_card(ui, card, Rect { x: BESIDE.x, y: BESIDE.y, ..area });
        }
    }
}
