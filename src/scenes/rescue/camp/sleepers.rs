//! The knight, the archer and the prisoner, and the signs of who is awake.

use super::choices::Choice;
use super::moment::{Beat, Moment, in_steps};
use crate::i18n::say;
use crate::modes::rescue::rules::{Ending, Sleeper};
use crate::ui::ease::{back_out, hump, span, wave};
use crate::ui::theme::{GOLD_LEAF, fade, rgb};
use crate::ui::{Point, Rect, Shape, Style, Ui, pt};

pub const CAGE: Point = pt(1140.0, 500.0);
/// Low enough to leave room for a hint under the timeline.
const LABEL_TOP: f32 = 236.0;

pub fn foot(sleeper: Sleeper) -> Point {
    [pt(676.0, 506.0), pt(958.0, 514.0), pt(1140.0, 484.0)][sleeper as usize]
}

fn pose(moment: &Moment, sleeper: Sleeper) -> &'static str {
    let (night, is_knight) = (moment.night(), sleeper == Sleeper::Knight);
    let dog_is_loose = night.dog()
        && (night.is_rescued() || matches!(moment.beat, Some((Beat::Sneak | Beat::Unlock, _))));
    match night.awake().has(sleeper) {
        _ if is_knight && night.is_knight_beaten(night.watch()) => "beaten",
        _ if is_knight && moment.during(Beat::Withdraw).is_some() => "beaten",
        _ if is_knight && (dog_is_loose || moment.during(Beat::Charge) > Some(0.7)) => "scared",
        _ if night.ending() == Some(Ending::Dawn) => "awake",
        true if moment.shown().is_turning(sleeper) => "drowsy",
        true => "awake",
        false => "asleep",
    }
}

pub fn view_figure(ui: &mut Ui<Choice>, moment: &Moment, sleeper: Sleeper) {
    let (foot, pose) = (foot(sleeper), pose(moment, sleeper));
    let name = |pose: &str| format!("camp/{}-{pose}", sleeper.id());
    for pose in ["awake", "drowsy", "asleep"] {
        ui.prepare_sprite(&name(pose), 1.0);
    }
    // Whoever wakes springs up, and whoever nods off slumps.
    let turning = moment.during(Beat::Pass).filter(|_| moment.changes(sleeper));
    let settle = turning.map_or(0.0, |progress| 1.0 - back_out(span(progress, 0.0, 0.7)));
    let spring = settle * if pose == "asleep" { 0.16 } else { -0.18 };
    let clock = in_steps(ui.clock + sleeper as usize as f32 * 0.7);
    let breath = if pose == "asleep" { 0.016 * wave(clock, 3.0) } else { 0.008 * wave(clock, 1.8) };
    let is_stirring = pose == "asleep" && moment.shown().is_turning(sleeper);
    let sway = if is_stirring || pose == "scared" { 2.0 * wave(clock, 0.4) } else { 0.0 };
    if sleeper != Sleeper::Prisoner {
        ui.shadow(foot - pt(0.0, 12.0), 150.0);
    }
    ui.sprite(&name(pose), foot, 1.0)
        .stretch(1.0 - spring / 2.0, 1.0 + spring + breath)
        .shift(pt(sway, 0.0));
}

/// Snores, a start on waking, and the label over each head.
pub fn view_signs(ui: &mut Ui<Choice>, moment: &Moment, sleeper: Sleeper) {
    let (night, pose) = (moment.night(), pose(moment, sleeper));
    if pose == "asleep" {
        let mouth = foot(sleeper)
            + [pt(52.0, -128.0), pt(-62.0, -104.0), pt(16.0, -112.0)][sleeper as usize];
        view_snores(ui, mouth, if sleeper == Sleeper::Archer { -1.0 } else { 1.0 });
    }
    if night.ending().is_some() || pose == "scared" {
        return;
    }
    let passing = moment.during(Beat::Pass).filter(|_| moment.changes(sleeper));
    if let Some(progress) = passing.filter(|_| night.awake().has(sleeper)) {
        ui.popup("!", foot(sleeper) + pt(64.0, -170.0), 56.0, GOLD_LEAF, 0.9 * progress);
    }
    let top = pt(foot(sleeper).x, LABEL_TOP);
    ui.group(top + pt(0.0, 44.0), |ui| view_label(ui, moment, sleeper, top))
        .scale(1.0 + 0.18 * passing.map_or(0.0, hump));
}

fn view_snores(ui: &mut Ui<Choice>, mouth: Point, way: f32) {
    let style = Style::title(28.0).fill(rgb(0xbfe6ff)).floating();
    for index in 0..3 {
        let life = (ui.clock / 3.0 + (index as f32 + 0.5) / 3.0).fract();
        ui.text("Z", Rect::centred(mouth, 30.0, 30.0), style)
            .scale(0.55 + 0.55 * life)
            .shift(pt(way * 56.0 * life, -54.0 * life))
            .alpha(span(hump(life), 0.0, 0.4));
    }
}

fn view_label(ui: &mut Ui<Choice>, moment: &Moment, sleeper: Sleeper, top: Point) {
    let (night, texts) = (moment.night(), ui.viewing.texts);
    let awake = night.awake().has(sleeper);
    let (state, icon, colour) = match sleeper {
        Sleeper::Knight if night.is_knight_beaten(night.watch()) => {
            ("beaten", "dagger", rgb(0xd8c8f0))
        }
        _ if !awake => ("asleep", "zzz", rgb(0xb4d4ff)),
        Sleeper::Prisoner => ("awake", "eye", rgb(0x9ff0c0)),
        _ => ("on-watch", "eye", rgb(0xffb85c)),
    };
    let next =
        moment.shown().is_turning(sleeper).then_some(if awake { "nodding" } else { "waking" });
    let height = if next.is_some() { 54.0 } else { 34.0 };
    let area = Rect::centred(top + pt(0.0, height / 2.0), 158.0, height);
    let tip = top + pt(0.0, height + 10.0);
    let tail = Shape::polygon([tip, tip + pt(9.0, -12.0), tip + pt(-9.0, -12.0)]);
    let body = Shape::octagon(area, 8.0).fill(colour).inked();
    ui.shapes([tail.clone().inked(), body, tail.fill(colour)]);
    ui.icon(icon, area.at(0.0, 0.0) + pt(22.0, 17.0), 26.0);
    let word = say!(texts, format!("rescue-state-{state}"));
    ui.text(word, area.part(38.0, 4.0, 112.0, 26.0), Style::title(19.0).dark());
    if let Some(next) = next {
        let strip = area.part(4.0, 31.0, area.w - 8.0, 19.0);
        ui.shapes([Shape::octagon(strip, 5.0).fill(fade(0x3d2454, 0x221335))]);
        ui.text(
            say!(texts, format!("rescue-state-{next}")),
            strip.inset(4.0, 0.0),
            Style::body(15.0),
        );
    }
}
