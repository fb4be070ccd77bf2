//! The three cards to choose from, and the two that were thrown.

use super::beats::Beat;
use super::show::Show;
use super::{Action, facing, on_side, two_hands};
use crate::duel::words;
use crate::duel::{Side, Throw, Throws};
use crate::i18n::say;
use crate::scenes::Context;
use crate::ui::ease::{back_out, cubic_out, hump, lerp, smooth, span};
use crate::ui::theme::{GOLD, PANEL, WHITE, rgb};
use crate::ui::{Control, Rect, Style, Ui, pt};

/// How far the cards have sunk out of the way of an exchange, from 0 to 1.
pub fn sunk(ui: &Ui<Action>, show: &Show) -> f32 {
    match show.is_idle() {
        idle if ui.viewing.reduced_motion => f32::from(!idle),
        true => 1.0 - cubic_out(span(show.resting, 0.0, 0.14)),
        false if show.throws.is_none() => 1.0,
        false => cubic_out(span(show.playing, 0.0, 0.14)),
    }
}

pub fn view(ui: &mut Ui<Action>, show: &Show) {
    let sunk = sunk(ui, show);
    for (index, throw) in Throw::ALL.into_iter().enumerate() {
        let aside = index as f32 - 1.0;
        let area =
            Rect::centred(pt(640.0 + 160.0 * aside, 622.0 + 6.0 * aside.abs()), 144.0, 158.0);
        let control = Control::new(Action::Throw(Side::Player, throw), area);
        let control = control.numbered(index).silent();
        let state = ui.control(control.clone());
        ui.group(area.centre(), |ui| {
            if state.focused && show.is_idle() {
                ui.card_halo(area);
            }
            ui.card(throw.id(), area, &words::throw(ui.viewing.texts, throw));
            if let Some(key) = ui.control_label(&control, state) {
                ui.prompt_cap(&key, area.at(0.0, 0.0) + pt(14.0, 14.0));
            }
        })
        .turn(4.0 * aside)
        .shift(pt(0.0, lerp(-12.0 * state.lift, 120.0, sunk)))
        .alpha(1.0 - sunk);
    }
}

pub fn view_two(ui: &mut Ui<Action>, cx: &Context, show: &Show, thrown: [bool; 2]) {
    let action = |side, place: usize| Action::Throw(side, Throw::ALL[place]);
    let card = |ui: &mut Ui<Action>, place: usize, area| {
        ui.card(Throw::ALL[place].id(), area, &words::throw(&cx.texts, Throw::ALL[place]));
    };
    ui.for_player(|ui| two_hands::view(ui, cx, thrown, 1.0 - sunk(ui, show), action, card));
}

fn verdict(ui: &Ui<Action>, throws: Throws) -> String {
    let id = throws.winner().map_or("tie", |winner| throws.of(winner).id());
    say!(ui.viewing.texts, format!("battle-verdict-{id}"))
}

/// The cards meet in the middle, then drop to make room for the blow. At rest, a line tells of it.
pub fn view_throws(ui: &mut Ui<Action>, show: &Show) {
    let Some(throws) = show.throws else {
        if let Some(&last) = show.history.last() {
            ui.tag(&verdict(ui, last), pt(640.0, 496.0), PANEL, Style::title(16.0));
        }
        return;
    };
    let still = ui.viewing.reduced_motion;
    let reveal = if still { 1.0 } else { span(show.playing, 0.0, Beat::Reveal.seconds()) };
    let after = show.playing - Beat::Reveal.seconds();
    let dropped = if still { 1.0 } else { smooth(span(after, 0.05, 0.25)) };
    let centre = pt(640.0, 360.0);
    let on_top = throws.winner().unwrap_or(Side::Player);
    ui.group(centre, |ui| {
        for side in [on_top.other(), on_top] {
            view_thrown(ui, throws, side, reveal);
        }
        ui.sparks(centre, 150.0, GOLD, (after + 0.06) / 0.35);
    })
    .scale(1.0 - 0.2 * dropped)
    .shift(pt(0.0, 228.0 * dropped));
    if reveal >= 1.0 {
        let place = pt(640.0, lerp(470.0, 496.0, dropped));
        ui.tag(&verdict(ui, throws), place, PANEL, Style::title(20.0).fill(GOLD).floating());
    }
}

fn view_thrown(ui: &mut Ui<Action>, throws: Throws, side: Side, reveal: f32) {
    let area = Rect::centred(on_side(side, 556.0, 360.0), 144.0, 158.0);
    let decided = throws.winner().filter(|_| reveal > 0.85);
    let label = words::throw(ui.viewing.texts, throws.of(side));
    let distance = 220.0 * (1.0 - back_out(span(reveal, 0.0, 0.5)))
        + 26.0 * hump(span(reveal, 0.55, 0.85))
        - 12.0 * hump(span(reveal, 0.8, 1.0));
    let lost = decided == Some(side.other());
    ui.flip(area.centre(), span(reveal, 0.15, 0.55), |ui, face_up| {
        if decided == Some(side) {
            ui.card_halo(area);
        }
        match face_up {
            true => ui.card(throws.of(side).id(), area, if lost { "" } else { &label }),
            false => ui.card("throw-back", area, ""),
        };
    })
    .turn(if lost { -12.0 } else { 3.0 } * facing(side))
    .scale(if lost { 0.86 } else { 1.0 })
    .shift(pt(-distance * facing(side), 0.0))
    .tint(if lost { rgb(0xa898b8) } else { WHITE })
    .alpha(span(reveal, 0.0, 0.15));
}
