//! What stands still: names, health, recent throws, charms and notes.

use super::beats::Beat;
use super::plate::Plate;
use super::show::Show;
use super::{Action, Note, Staging, history, on_side};
use crate::duel::words;
use crate::duel::{Ability, Class, Side};
use crate::i18n::say;
use crate::scenes::Context;
use crate::ui::ease::hump;
use crate::ui::theme::{DANGER, DIM, GOLD, GOLD_LEAF, MUTED, PANEL, TRIM, WARNING, WELL};
use crate::ui::{Control, Point, Pointing, Rect, Shape, Style, Ui, pt, rect};

pub fn class_icon(class: Class) -> &'static str {
    match class {
        Class::Warrior => "sword",
        Class::Archer => "bow",
        Class::Mage => "staff",
    }
}

pub fn view(ui: &mut Ui<Action>, show: &Show, staging: &Staging) {
    for side in Side::BOTH {
        view_plate(ui, side, show, staging);
        history::view(ui, side, show, staging);
        view_charms(ui, side, show, &staging.corners[side as usize].charms);
    }
    let (label, value) = &staging.headline;
    let area = rect(556.0, 14.0, 168.0, 82.0);
    ui.panel(area);
    ui.text(label, area.part(10.0, 10.0, 148.0, 20.0), Style::title(16.0).fill(MUTED));
    ui.text(value, area.part(10.0, 30.0, 148.0, 40.0), Style::title(36.0).fill(GOLD_LEAF));
    let round = show.duel.history().len() + usize::from(show.winner().is_none());
    let round = say!(ui.viewing.texts, "battle-round", round = round);
    ui.tag(&round, pt(640.0, 104.0), DANGER, Style::title(16.0));
}

fn view_plate(ui: &mut Ui<Action>, side: Side, show: &Show, staging: &Staging) {
    let (corner, fighter) = (&staging.corners[side as usize], show.duel.fighter(side));
    let plate = Plate {
        who: &corner.who,
        name: &corner.name,
        caption: &words::class_as(ui.viewing.texts, fighter.class(), corner.gender),
        hp: fighter.hp(),
        max_hp: fighter.max_hp(),
        former: show.former_hp[side as usize],
    };
    plate.view(ui, side);
}

fn charm_place(side: Side, index: usize) -> Point {
    let (column, row) = ((index / 8) as f32, (index % 8) as f32);
    on_side(side, 36.0 + 44.0 * column, 146.0 + 44.0 * row)
}

/// It comes after the hand, which so keeps the focus.
pub fn explain_charms(ui: &mut Ui<Action>, staging: &Staging) {
    for side in Side::BOTH {
        for (index, note) in staging.corners[side as usize].charms.iter().enumerate() {
            let area = Rect::centred(charm_place(side, index), 42.0, 42.0);
            if ui.control(Control::new(Action::Charm(side, index), area).silent()).focused {
                ui.focus_ring(area.inset(4.0, 4.0));
                let way = if side == Side::Player { Pointing::Left } else { Pointing::Right };
                let told = format!("*{}*\n{}", note.title, note.text.replace('*', ""));
                ui.speech(&told, area.at(1.0 - side as usize as f32, 0.5), way, 340.0);
            }
        }
    }
}

fn view_charms(ui: &mut Ui<Action>, side: Side, show: &Show, charms: &[Note]) {
    for (index, Note { picture, .. }) in charms.iter().enumerate() {
        let centre = charm_place(side, index);
        let lit = show.traces.iter().find_map(|(beat, age)| match beat {
            Beat::Charm(by, note) if *by == side && note.picture == *picture => Some(hump(*age)),
            _ => None,
        });
        if let Some(light) = lit {
            ui.glow(Rect::centred(centre, 120.0, 120.0), GOLD.alpha(light));
        }
        let frame = Shape::octagon(Rect::centred(centre, 38.0, 38.0), 10.0).fill(WELL);
        ui.shapes([frame.stroke(if lit.is_some() { GOLD } else { DIM }, 4.0)]);
        ui.picture(picture, centre, 34.0);
    }
}

/// The abilities in play on the left, and the mode's own notes on the right.
pub fn view_notes(ui: &mut Ui<Action>, cx: &Context, show: &Show, staging: &Staging, two: bool) {
    let bottom = (ui.floor() - 6.0).min(670.0);
    let place = |x: f32, bottom: f32, from_last: usize| {
        rect(x, bottom - 64.0 - 72.0 * from_last as f32, 364.0, 64.0)
    };
    // Between two hands, the notes share their place with the thrown cards.
    for side in Side::BOTH.into_iter().filter(|_| !two || show.is_idle()) {
        for (index, &ability) in show.duel.abilities(side).iter().rev().enumerate() {
            let ready = ability == Ability::Combo && show.duel.combo_ready(side);
            let text = format!("battle-{}{}", ability.id(), if ready { "-ready" } else { "" });
            let name = say!(cx.texts, format!("ability-{}", ability.id()));
            let owner = staging.corners[side as usize].name.as_str();
            let title = say!(cx.texts, "battle-ability-of", ability = name, name = owner);
            let note = Note::new(format!("icons/{}", ability.id()), title, say!(cx.texts, text));
            let area = match two {
                true => place(458.0, bottom, index),
                false => place(16.0, (ui.floor() - 6.0).min(700.0), index),
            };
            view_note(ui, &note, area, side == Side::Rival && !two);
        }
    }
    let mut floor = bottom;
    for (index, note) in staging.notes.iter().rev().enumerate() {
        let height = 28.0 + 20.0 * (note.text.lines().count() as f32).max(1.8);
        let threat = index == 0 && staging.rival_is_wary();
        view_note(ui, note, rect(900.0, floor - height, 364.0, height), threat);
        floor -= height + 8.0;
    }
}

fn view_note(ui: &mut Ui<Action>, note: &Note, area: Rect, threat: bool) {
    ui.panel_with(area, if threat { DANGER } else { TRIM }, PANEL);
    ui.picture(&note.picture, area.at(0.0, 0.5) + pt(30.0, 0.0), 40.0);
    let title = Style::title(16.0).fill(if threat { WARNING } else { GOLD }).left();
    let style = Style::body(15.0).left().accent(GOLD);
    let width = area.w - 66.0;
    let drop = if ui.sized(style).width(&note.text) <= width { 6.0 } else { 0.0 };
    ui.text(&note.title, area.part(56.0, 5.0 + drop, width, 18.0), title);
    ui.text(&note.text, area.part(56.0, 22.0, width, area.h - 27.0), style);
}
