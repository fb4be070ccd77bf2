//! Words over the world: numbers, abilities, charms and what the rival says.

use super::beats::{Beat, is_heavy};
use super::show::{Show, TRACE_SECONDS};
use super::{Action, Note, Staging, on_side};
use crate::duel::rival::Mood;
use crate::duel::{Ability, Side};
use crate::i18n::say;
use crate::ui::ease::{back_out, pop, span};
use crate::ui::theme::{CREAM, DANGER, Fill, GOLD, GOLD_LEAF, PANEL, SAFE, fade};
use crate::ui::{Pointing, Rect, Style, Ui, pt};

const HEALING: Fill = fade(0xe0ffc0, 0x7ee060);

pub fn view(ui: &mut Ui<Action>, show: &Show, staging: &Staging) {
    if show.is_idle() {
        view_tell(ui, show, staging);
        view_news(ui, show, staging);
    }
    if let Some((Beat::Enter, progress)) = show.beat().filter(|_| !staging.announcement.is_empty())
    {
        let style = Style::title(44.0).fill(GOLD_LEAF).floating();
        let size = entrance(ui, back_out(span(progress, 0.1, 0.35)));
        ui.ribbon(&staging.announcement, pt(640.0, 300.0), DANGER, style)
            .scale(size)
            .alpha(1.0 - span(progress, 0.88, 1.0));
    }
    // Several of a kind on one side stack up, so that a skipped exchange can still be read.
    let (mut numbers, mut charms) = ([0.0; 2], 0.0);
    let next = |stack: &mut [f32; 2], side: Side, height: f32| {
        stack[side as usize] += height;
        stack[side as usize] - height
    };
    for (beat, age) in &show.traces {
        match beat {
            Beat::Hit { side, damage, .. } => {
                let place = on_side(*side, 130.0, 490.0 - next(&mut numbers, *side, 150.0));
                let (size, fill) =
                    if is_heavy(*damage) { (84.0, GOLD_LEAF) } else { (68.0, CREAM.into()) };
                ui.popup(&format!("-{damage}"), place, size, fill, *age);
            }
            Beat::Gain { side, gain, .. } => {
                let place = on_side(*side, 130.0, 490.0 - next(&mut numbers, *side, 150.0));
                ui.popup(&format!("+{}", gain.hp), place, 60.0, HEALING, *age);
                if gain.max_hp > 0 {
                    let words = say!(ui.viewing.texts, "battle-max-hp", hp = gain.max_hp);
                    ui.popup(&words, place + pt(0.0, 46.0), 22.0, HEALING, *age);
                }
            }
            Beat::Fired(by, ability) => view_ability(ui, *by, *ability, *age),
            Beat::Charm(side, note) if show.winner().is_none() => {
                view_charm(ui, *side, note, charms, *age);
                charms += 62.0;
            }
            _ => {}
        }
    }
}

fn entrance(ui: &Ui<Action>, size: f32) -> f32 {
    if ui.viewing.reduced_motion { 1.0 } else { size }
}

fn view_tell(ui: &mut Ui<Action>, show: &Show, staging: &Staging) {
    let size = entrance(ui, back_out(span(show.resting, 0.0, 0.16)));
    if let Some(line) = &staging.line {
        let (tip, way) = match show.fallen {
            Some(Side::Rival) => (pt(1080.0, 350.0), Pointing::Down),
            _ => (pt(850.0, 214.0), Pointing::Right),
        };
        ui.speech(line, tip, way, 350.0).scale(size);
    }
    let mood = match staging.corners[Side::Rival as usize].mood {
        _ if show.fallen.is_some() => None,
        Mood::Calm => None,
        Mood::Suspicious => Some(("battle-suspicious", PANEL)),
        Mood::Wary => Some(("battle-wary", DANGER)),
    };
    if let Some((id, face)) = mood {
        let gender = staging.corners[Side::Rival as usize].gender.id();
        let words = say!(ui.viewing.texts, id, gender = gender);
        ui.icon("spyglass", pt(1180.0, 226.0), 54.0).scale(size);
        ui.tag(&words, pt(1180.0, 262.0), face, Style::title(18.0)).scale(size);
    }
    if staging.taunt && show.fallen.is_none() {
        let words = say!(ui.viewing.texts, "battle-taunt");
        ui.tag(&words, pt(1170.0, 300.0), DANGER, Style::title(18.0)).turn(-7.0).scale(size);
    }
}

fn view_news(ui: &mut Ui<Action>, show: &Show, staging: &Staging) {
    let size = entrance(ui, back_out(span(show.resting, 0.0, 0.2)));
    for (index, note) in staging.news.iter().enumerate().filter(|_| show.fallen.is_none()) {
        let area = Rect::centred(pt(640.0, 436.0 - 84.0 * index as f32), 400.0, 76.0);
        ui.group(area.centre(), |ui| {
            ui.panel_with(area, Fill(CREAM, GOLD), PANEL);
            ui.picture(&note.picture, area.at(0.0, 0.5) + pt(38.0, 0.0), 50.0);
            let title = Style::title(21.0).fill(GOLD).left();
            ui.text(&note.title, area.part(72.0, 7.0, 316.0, 24.0), title);
            let style = Style::body(16.0).left().accent(GOLD);
            ui.text(&note.text, area.part(72.0, 30.0, 316.0, 40.0), style);
        })
        .scale(size);
    }
}

/// A boost is named over the damage that it does; the rest beside whoever used them.
fn view_ability(ui: &mut Ui<Action>, by: Side, ability: Ability, age: f32) {
    let boosts = matches!(ability, Ability::Combo | Ability::Double);
    let side = if boosts { by.other() } else { by };
    let words = say!(ui.viewing.texts, format!("battle-fired-{}", ability.id()));
    let style = Style::title(27.0).floating();
    let place = on_side(side, (style.width(&words) / 2.0 + 44.0).max(130.0), 384.0);
    let size = entrance(ui, pop(span(age, 0.0, 0.16)));
    ui.ribbon(&words, place, if boosts { DANGER } else { SAFE }, style)
        .turn(-7.0)
        .scale(size)
        .alpha(1.0 - span(age, TRACE_SECONDS - 0.25, TRACE_SECONDS));
}

fn view_charm(ui: &mut Ui<Action>, side: Side, note: &Note, below: f32, age: f32) {
    let area = Rect::centred(on_side(side, 570.0, 296.0 + below), 300.0, 56.0);
    let size = entrance(ui, back_out(span(age, 0.0, 0.16)));
    ui.group(area.centre(), |ui| {
        ui.panel(area);
        ui.picture(&note.picture, area.at(0.0, 0.5) + pt(32.0, 0.0), 42.0);
        let title = Style::title(17.0).fill(GOLD).left().floating();
        ui.text(&note.title, area.part(60.0, 6.0, 230.0, 22.0), title);
        let style = Style::body(17.0).left().accent(GOLD).floating();
        ui.text(&note.text, area.part(60.0, 28.0, 230.0, 22.0), style);
    })
    .scale(size)
    .alpha(1.0 - span(age, TRACE_SECONDS - 0.2, TRACE_SECONDS));
}
