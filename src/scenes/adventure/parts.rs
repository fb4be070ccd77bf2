//! Pieces that several of the road's screens are built from.

use super::screen::Action;
use super::table::{Tip, draw_card};
use crate::i18n::{Texts, say};
use crate::modes::adventure::cards::Card;
use crate::modes::adventure::rules::{Item, Pack};
use crate::modes::adventure::words::{self, Pair};
use crate::scenes::Context;
use crate::ui::control::State;
use crate::ui::theme::{CREAM, CRIMSON, DANGER, GOLD, GOLD_LEAF, INK, PANEL, PARCHMENT, TRIM};
use crate::ui::theme::{WELL, fade, rgb};
use crate::ui::{
    Button, Control, Fill, Key, Point, Rect, SCREEN, Shape, Style, Tone, Ui, pt, rect,
};

/// The row of choices, clear of a replay's controls.
pub const CHOICES: Rect = rect(24.0, 562.0, 1232.0, 88.0);

/// Explaining this puts the tips at the right edge, where they hide no other choice.
pub const BESIDE: Rect = rect(SCREEN.w - 10.0, 226.0, 0.0, 0.0);

/// Gains and losses as a label: with a capital, and no line break between a number and its unit.
pub fn as_label(text: &str) -> String {
    let mut label = String::new();
    for letter in text.replace(" HP", "\u{a0}HP").chars() {
        match label.chars().next_back() {
            None => label.extend(letter.to_uppercase()),
            Some('0'..='9') if letter == ' ' => label.push('\u{a0}'),
            Some(_) => label.push(letter),
        }
    }
    label
}

/// A title on a ribbon, over a scroll that tells what is happening.
pub fn story(ui: &mut Ui<Action>, (title, text): &Pair) {
    let scroll = rect(200.0, 118.0, 880.0, 82.0);
    ui.arrive(0, |ui| {
        ui.panel_with(scroll, TRIM, PARCHMENT);
        ui.ribbon(title, scroll.at(0.5, 0.0), DANGER, Style::title(22.0).fill(GOLD_LEAF));
        let style = Style::body(19.0).dark().accent(CRIMSON);
        ui.text(text, scroll.part(20.0, 22.0, scroll.w - 40.0, 54.0), style);
    });
}

/// The words under a full picture, with room for a button beside them.
pub fn tale<A: Copy + PartialEq>(ui: &mut Ui<A>, text: &str) {
    let scroll = rect(60.0, 564.0, 900.0, 90.0);
    ui.arrive(2, |ui| {
        ui.panel_with(scroll, TRIM, PARCHMENT);
        ui.text(text, scroll.inset(26.0, 8.0), Style::body(22.0).dark().accent(CRIMSON));
    });
}

pub fn proceed_button(ui: &mut Ui<Action>, cx: &Context, label: &str) {
    let button = Button::new(Tone::Gold, say!(cx.texts, label)).icon("arrow");
    let control = Control::new(Action::Close, rect(976.0, 578.0, 280.0, 68.0));
    ui.for_player(|ui| _ = ui.button(control, button));
}

/// The button under a full picture.
pub fn turn_page<A: Copy + PartialEq + Default>(ui: &mut Ui<A>, label: &str, icon: &str) {
    let texts = ui.viewing.texts;
    ui.for_player(|ui| {
        let button = Button::new(Tone::Gold, say!(texts, label)).icon(icon);
        let control = Control::new(A::default(), rect(984.0, 574.0, 240.0, 68.0));
        ui.button(control.default_if(true), button);
        ui.prompts(&[(Key::HELP, say!(texts, "help"))], pt(1254.0, 692.0), 1.0);
    });
}

/// The statuses that a charm or a potion names.
pub fn keywords(texts: &Texts, item: Item) -> Vec<Tip> {
    match item {
        Item::Charm(it) => {
            Tip::named_by(texts, it.powers.triggers.iter().flat_map(|it| &it.effects))
        }
        Item::Potion(it) => Tip::named_by(texts, &it.in_duel),
    }
}

/// A charm or a potion: its picture in a lit window, its name and what it does.
pub fn card<A: Copy + PartialEq>(
    ui: &mut Ui<A>,
    area: Rect,
    picture: &str,
    (name, sentence): &Pair,
    state: State,
) {
    if state.focused {
        ui.focus_ring(area);
    }
    ui.panel_with(area, if state.focused { Fill(CREAM, GOLD) } else { TRIM }, PANEL);
    // A long sentence takes room from the picture.
    let style = Style::body(17.0).accent(GOLD);
    let height = style.height(sentence, area.w - 24.0).ceil().max(78.0).min(area.h - 124.0);
    let window = area.part(12.0, 12.0, area.w - 24.0, area.h - height - 60.0);
    let sky = if picture.starts_with("potions") {
        fade(0x4c48b8, 0x302878)
    } else {
        fade(0x178a8f, 0x0c5668)
    };
    ui.shapes([Shape::stepped(window).fill(sky).stroke(INK, 4.0)]);
    ui.picture("effects/rays", window.centre(), 260.0)
        .tint(rgb(0xffe9a0).alpha(0.6))
        .additive()
        .clip(window.inset(6.0, 2.0));
    ui.picture(picture, window.centre(), (window.h - 8.0).min(128.0)).turn(-6.0 * state.lift);
    let words = area.part(12.0, window.h + 16.0, area.w - 24.0, height + 30.0);
    ui.text(name, Rect { h: 28.0, ..words }, Style::title(21.0).fill(GOLD_LEAF));
    ui.text(sentence, words.part(0.0, 30.0, words.w, height), style);
}

/// A `card` that can be chosen, with `extra` drawn over it.
pub fn card_control(
    ui: &mut Ui<Action>,
    control: Control<Action>,
    (picture, words): (&str, &Pair),
    extra: impl FnOnce(&mut Ui<Action>),
) -> State {
    let area = control.area;
    lifting(ui, control, pt(16.0, 12.0), |ui, state| {
        card(ui, area, picture, words, state);
        extra(ui);
    })
}

/// The same for a card of the deck.
pub fn deck_card_control(
    ui: &mut Ui<Action>,
    control: Control<Action>,
    card: Card,
    extra: impl FnOnce(&mut Ui<Action>),
) -> State {
    let area = control.area;
    lifting(ui, control, pt(-3.0, -7.0), |ui, state| {
        if state.focused {
            ui.glow(area.inset(-50.0, -50.0), GOLD.alpha(0.6));
            ui.focus_ring(area);
        }
        draw_card(ui, card, area);
        extra(ui);
    })
}

/// It rises with the focus, and has its key `cap` away from its top left.
fn lifting(
    ui: &mut Ui<Action>,
    control: Control<Action>,
    cap: Point,
    draw: impl FnOnce(&mut Ui<Action>, State),
) -> State {
    let (area, state) = (control.area, ui.control(control.clone().silent()));
    ui.group(area.centre(), |ui| {
        draw(ui, state);
        if let Some(key) = ui.control_label(&control, state) {
            ui.prompt_cap(&key, area.at(0.0, 0.0) + cap);
        }
    })
    .shift(pt(0.0, -6.0 * state.lift));
    state
}

/// Which card of her deck this one would replace, if any.
pub fn view_displaced<A: Copy + PartialEq>(ui: &mut Ui<A>, pack: &Pack, card: Card, area: Rect) {
    let Some(plain) = pack.displaced_by(card) else { return };
    let texts = ui.viewing.texts;
    let label = say!(texts, "journey-replaces", card = words::cards::card_name(texts, plain));
    ui.tag(&label, area.at(0.54, 0.0) - pt(0.0, 11.0), WELL, Style::body(14.0));
}
