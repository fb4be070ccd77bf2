//! Work on one card of her deck, with what it would become.

use crate::i18n::say;
use crate::modes::adventure::cards::{Card, Rarity};
use crate::modes::adventure::rules::{Change, Command, DeckWork, Pack, Phase, Ware};
use crate::modes::adventure::{View, words};
use crate::scenes::adventure::parts::{as_label, view_displaced};
use crate::scenes::adventure::pictures::{change_icon, setting};
use crate::scenes::adventure::screen::{Action, Screen, offer};
use crate::scenes::adventure::table::{Tip, card_area, card_grid, draw_card, draw_card_saying};
use crate::scenes::{Ask, Context};
use crate::ui::ease::wave;
use crate::ui::theme::{DANGER, GEM, GOLD, GOLD_LEAF, MUTED, rgb};
use crate::ui::{Button, PadButton, Rect, Style, Tone, Ui, pt, rect};

const DECK: Rect = rect(16.0, 172.0, 868.0, 484.0);
const BENCH: Rect = rect(896.0, 104.0, 360.0, 474.0);

pub struct Workbench {
    pub work: DeckWork,
    /// She has just been here, for the first of two cards.
    pub is_second: bool,
}

impl Workbench {
    /// The places in her deck that are fit for the work, the likeliest first.
    pub fn places(&self, journey: &View) -> Vec<usize> {
        let deck = &journey.pack().deck;
        let is_fit = |&place: &usize| journey.check(Command::Choose(place)).is_ok();
        let mut places: Vec<usize> = (0..deck.len()).filter(is_fit).collect();
        places.sort_by_key(|&place| {
            let card = deck[place];
            let worth = if card.rarity() == Rarity::Curse { -1 } else { card.rarity() as i8 };
            (if self.work == DeckWork::Remove { worth } else { -worth }, card.order())
        });
        places
    }

    fn about(&self, cx: &Context) -> String {
        say!(cx.texts, format!("journey-work-{}", self.work.id()))
    }

    fn view_result(&self, ui: &mut Ui<Action>, pack: &Pack, card: Card, cx: &Context) {
        let [before, after] =
            [0.255, 0.745].map(|across| card_area(BENCH.at(across, 0.0) + pt(0.0, 150.0), 162.0));
        for (area, id, colour) in
            [(before, "journey-work-now", MUTED), (after, "journey-work-then", GEM)]
        {
            let label = area.part(0.0, -30.0, area.w, 24.0);
            ui.text(say!(cx.texts, id), label, Style::title(18.0).fill(colour));
        }
        match self.work {
            DeckWork::Sharpen => {
                let sharp = card.sharpened().unwrap_or(card);
                let [old, new] = [card, sharp].map(|it| words::cards::card_lines(&cx.texts, it));
                draw_card_saying(ui, card, before, &differences(&old, &new));
                ui.glow(after.inset(-40.0, -40.0), GEM.alpha(0.45 + 0.15 * wave(ui.clock, 1.6)));
                draw_card_saying(ui, sharp, after, &differences(&new, &old));
            }
            DeckWork::Remove => {
                draw_card(ui, card, before);
                ui.well(after);
                ui.icon("remove", after.centre(), 104.0);
            }
            DeckWork::Copy => {
                draw_card(ui, card, before);
                ui.well(after);
                ui.picture(&card.picture(), after.at(0.5, 0.38), 112.0);
                ui.text("×2", after.part(0.0, 150.0, after.w, 48.0), Style::title(40.0).fill(GOLD));
                view_displaced(ui, pack, card, after.shifted(-6.0, after.h + 2.0));
            }
        }
        let mut y = before.bottom() + 10.0;
        for tip in Tip::keywords(&cx.texts, card) {
            let area = rect(BENCH.x + 6.0, y, BENCH.w - 12.0, tip.height(ui, BENCH.w - 12.0));
            y = area.bottom();
            if y < BENCH.bottom() {
                tip.draw(ui, area);
            }
        }
        let room = BENCH.part(20.0, BENCH.h - 96.0, BENCH.w - 40.0, 84.0);
        if y < room.y {
            ui.text(self.about(cx), room, Style::body(18.0).accent(GOLD));
        }
    }
}

/// A card's `lines`, with stars only round the words that the `others` have otherwise.
fn differences(lines: &[String], others: &[String]) -> Vec<String> {
    let mark = |(index, line): (usize, &String)| {
        let other = others.get(index).map_or_else(String::new, |it| it.replace('*', ""));
        let line = line.replace('*', "");
        let [own, other] = [&line, &other].map(|it| it.split(' ').collect::<Vec<_>>());
        let marked = own.iter().enumerate().map(|(place, &word)| {
            let stays =
                if own.len() == other.len() { other[place] == word } else { other.contains(&word) };
            if stays { word.to_owned() } else { format!("*{word}*") }
        });
        marked.collect::<Vec<_>>().join(" ")
    };
    lines.iter().enumerate().map(mark).collect()
}

impl Screen for Workbench {
    const NAME: &'static str = "AdventureWorkbench";

    fn view(&self, ui: &mut Ui<Action>, journey: &View, cx: &Context) {
        let (texts, places) = (&cx.texts, self.places(journey));
        ui.backdrop(setting(journey.region(), journey.place())).tint(rgb(0x585080));
        let left = journey.work_left(self.work);
        let title = match journey.way_back() {
            Some(Phase::Trader) => {
                say!(texts, "journey-work-paid", price = journey.price(Ware::Removal))
            }
            _ if self.is_second => say!(texts, "journey-work-second", work = self.work.id()),
            _ => as_label(&words::work(texts, self.work, left)),
        };
        ui.ribbon(&title, pt(DECK.centre().x, 126.0), DANGER, Style::title(24.0).fill(GOLD_LEAF));
        let cards: Vec<Card> = places.iter().map(|&place| journey.pack().deck[place]).collect();
        let control = |index, cell| offer(Command::Choose(places[index]), cell, journey, cx);
        let focused = card_grid(ui, "deck", DECK, &cards, control);
        ui.panel(BENCH);
        if let Some((index, _)) = focused {
            self.view_result(ui, journey.pack(), cards[index], cx);
        } else {
            ui.icon(change_icon(Change::Work(self.work)), BENCH.at(0.5, 0.3), 128.0);
            ui.text(
                self.about(cx),
                BENCH.part(24.0, 230.0, 312.0, 150.0),
                Style::body(20.0).accent(GOLD),
            );
        }
        let leave = match journey.way_back() {
            Some(_) => "journey-turn-back",
            None if self.is_second || left > 1 => "journey-work-skip",
            None => "journey-work-none",
        };
        let control = offer(Command::Leave, rect(BENCH.x, 594.0, BENCH.w, 54.0), journey, cx);
        let button = Button::new(Tone::Plum, say!(texts, leave)).icon("back");
        ui.button(control.numbered(0).pad(PadButton::X), button);
    }

    fn doubt(&self, command: Command, journey: &View, cx: &Context) -> Option<Ask> {
        let (DeckWork::Remove, Command::Choose(place)) = (self.work, command) else { return None };
        let (texts, card) = (&cx.texts, *journey.pack().deck.get(place)?);
        let price = journey.way_back().filter(|&it| it == Phase::Trader);
        let price = price.map_or(0, |_| journey.price(Ware::Removal));
        let name = words::cards::card_name(texts, card);
        Some(Ask {
            title: say!(texts, "journey-remove-title"),
            picture: card.picture(),
            question: say!(texts, "journey-remove", card = name, price = price),
            answers: vec![
                Button::new(Tone::Teal, say!(texts, "journey-remove-no")),
                Button::new(Tone::Red, say!(texts, "journey-remove-yes")),
            ],
        })
    }
}

#[test]
fn only_what_sharpening_changes_is_marked() {
    let marked = |line: &str, other: &str| differences(&[line.into()], &[other.into()]).concat();
    assert_eq!(
        marked("Deal 60, gain 60 *guard*", "Deal 80, gain 60 *guard*"),
        "Deal *60,* gain 60 guard"
    );
    assert_eq!(marked("Deal 50 ×2", "Deal 50"), "Deal 50 *×2*");
}
