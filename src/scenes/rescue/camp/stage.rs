//! The clearing: the camp by its fire, and Annalyn and the dog in the bushes.

use super::choices::Choice;
use super::moment::{Beat, Moment, in_steps};
use super::sleepers::{self, CAGE};
use super::weather;
use crate::modes::rescue::rules::{Ending, Sleeper};
use crate::ui::ease::{cubic_in, hump, lerp, smooth, span, wave};
use crate::ui::theme::{FLAME, GOLD, rgb};
use crate::ui::{Point, Rect, Ui, pt, rect};

const HIDEOUT: Point = pt(176.0, 640.0);
const DOG_HIDEOUT: Point = pt(412.0, 622.0);
const AT_THE_CAGE: Point = pt(1050.0, 584.0);
const REUNION: Point = pt(1116.0, 590.0);
const AT_THE_KNIGHT: Point = pt(540.0, 540.0);
const LOCK: Point = pt(1140.0, 438.0);
/// Annalyn's size in the camp, where she is further off than in the bushes.
const FAR: f32 = 0.62;

pub fn view(ui: &mut Ui<Choice>, moment: &Moment) {
    let night = moment.night();
    let dawn = match night.ending() {
        Some(Ending::Dawn) => moment.during(Beat::Dawn).map_or(1.0, |t| smooth(span(t, 0.0, 0.6))),
        _ => 0.0,
    };
    ui.backdrop("camp");
    if night.watch() + 2 >= night.naps().len() {
        ui.prepare_backdrop("camp-dawn");
    }
    let first_light = span(night.watch() as f32 + 5.0 - night.naps().len() as f32, 0.0, 4.0);
    if first_light > 0.0 {
        ui.glow(rect(40.0, 150.0, 800.0, 330.0), rgb(0xff7a5c).alpha(0.55 * first_light));
    }
    weather::view_sky(ui, night.terms());
    if dawn > 0.0 {
        ui.backdrop("camp-dawn").alpha(dawn);
    }
    view_cage(ui, moment);
    sleepers::view_figure(ui, moment, Sleeper::Knight);
    sleepers::view_figure(ui, moment, Sleeper::Archer);
    if dawn < 0.5 {
        ui.flame(pt(832.0, 516.0), 1.15);
        ui.motes(rect(806.0, 330.0, 56.0, 110.0), FLAME, 4);
        ui.motes(rect(330.0, 330.0, 220.0, 110.0), rgb(0xd8ff8a), 3);
    }
    weather::view_front(ui, night.terms(), 1.0 - dawn);
    if night.dog() {
        view_dog(ui, moment);
    }
    view_annalyn(ui, moment);
    ui.sprite("props/camp-foreground", pt(640.0, 720.0), 1.0);
    for sleeper in Sleeper::ALL {
        if sleeper != Sleeper::Prisoner || !night.is_rescued() {
            sleepers::view_signs(ui, moment, sleeper);
        }
    }
    view_deed(ui, moment);
}

pub fn view_waiting_dog(ui: &mut Ui<Choice>) {
    ui.sprite("camp/dog-asleep", CAGE + pt(66.0, 30.0), 0.5).mirror_if(true);
}

fn view_cage(ui: &mut Ui<Choice>, moment: &Moment) {
    let night = moment.night();
    ui.shadow(CAGE - pt(0.0, 12.0), 200.0);
    if night.is_rescued() {
        ui.sprite("camp/cage-open", CAGE, 1.0);
        return;
    }
    ui.sprite("camp/cage-back", CAGE, 1.0);
    sleepers::view_figure(ui, moment, Sleeper::Prisoner);
    ui.sprite("camp/cage-front", CAGE, 1.0).shake(3.0, moment.during(Beat::Unlock).unwrap_or(1.0));
    if night.locks_left() > 1 && moment.during(Beat::Retreat).is_none() {
        let fall = moment.during(Beat::Unlock).map_or(0.0, cubic_in);
        ui.icon("lock", LOCK + pt(44.0, 60.0 * fall), 42.0).turn(70.0 * fall).alpha(1.0 - fall);
    }
}

/// How far Annalyn is on her way into the camp, from 0 to 1.
fn way_in(moment: &Moment) -> f32 {
    match moment.beat {
        Some((Beat::Sneak | Beat::Charge, progress)) => smooth(progress),
        Some((Beat::Retreat | Beat::Withdraw, progress)) => 1.0 - smooth(progress),
        Some((Beat::Unlock, _)) => 1.0,
        _ => f32::from(u8::from(moment.night().is_rescued())),
    }
}

fn is_attacking(moment: &Moment) -> bool {
    matches!(moment.beat, Some((Beat::Charge | Beat::Withdraw, _)))
}

/// The bounce of a run.
fn stride(way: f32) -> Point {
    pt(0.0, -14.0 * wave(way, 0.4).abs() * hump(way))
}

fn view_annalyn(ui: &mut Ui<Choice>, moment: &Moment) {
    for pose in ["spy", "signal", "run"] {
        ui.prepare_sprite(&format!("camp/annalyn-{pose}"), 1.0);
    }
    if moment.night().is_rescued() {
        let leap = moment.during(Beat::Reunion).map_or(0.0, |t| hump(span(t, 0.0, 0.25)));
        ui.glow(Rect::centred(REUNION - pt(0.0, 110.0), 420.0, 380.0), GOLD.alpha(0.45));
        ui.shadow(REUNION - pt(0.0, 8.0), 190.0);
        ui.sprite("camp/hug", REUNION, FAR).shift(pt(0.0, -26.0 * leap));
        return;
    }
    let way = way_in(moment);
    let pose = match moment.beat {
        _ if way > 0.0 => "run",
        Some((Beat::Spy, _)) => "spy",
        Some((Beat::Signal, _)) => "signal",
        _ => "hide",
    };
    let goal = if is_attacking(moment) { AT_THE_KNIGHT } else { AT_THE_CAGE };
    let lean = moment.during(Beat::Spy).or(moment.during(Beat::Signal)).map_or(0.0, hump);
    let breath = 0.008 * wave(in_steps(ui.clock), 2.6);
    ui.sprite(&format!("camp/annalyn-{pose}"), HIDEOUT, 1.0)
        .stretch(1.0, 1.0 + breath)
        .scale(lerp(1.0, FAR, way))
        .mirror_if(matches!(moment.beat, Some((Beat::Retreat | Beat::Withdraw, _))))
        .shift((goal - HIDEOUT) * way + stride(way) + pt(10.0, -8.0) * lean);
}

/// It goes for the knight while Annalyn goes for the cage.
fn view_dog(ui: &mut Ui<Choice>, moment: &Moment) {
    let way = if is_attacking(moment) { 0.0 } else { way_in(moment) };
    let pose = if way == 0.0 {
        "hide"
    } else if way < 1.0 {
        "run"
    } else {
        "bark"
    };
    let breath = 0.012 * wave(in_steps(ui.clock), 1.4);
    ui.sprite(&format!("camp/dog-{pose}"), DOG_HIDEOUT, 1.0)
        .stretch(1.0, 1.0 + breath)
        .scale(lerp(1.0, 0.7, way))
        .mirror_if(moment.during(Beat::Retreat).is_some())
        .shift((AT_THE_KNIGHT - DOG_HIDEOUT) * way + stride(way));
}

fn view_deed(ui: &mut Ui<Choice>, moment: &Moment) {
    match moment.beat {
        Some((Beat::Signal, progress)) => {
            for index in 0..3 {
                let flown = span(progress - 0.1 * index as f32, 0.0, 0.8);
                let place = pt(320.0, 380.0).arc_to(pt(1110.0, 370.0), 36.0, smooth(flown));
                ui.icon("note", Point::default(), 44.0)
                    .shift(place + pt(0.0, 14.0 * wave(flown, 0.3)))
                    .alpha(span(hump(flown), 0.0, 0.3));
            }
        }
        Some((Beat::Spy, progress)) => {
            let spot = pt(lerp(660.0, 1140.0, smooth(progress)), 400.0);
            ui.glow(Rect::centred(spot, 300.0, 300.0), rgb(0x9fe8ff).alpha(0.55 * hump(progress)));
        }
        Some((Beat::Unlock, progress)) => ui.sparks(LOCK, 70.0, GOLD, progress),
        Some((Beat::Reunion, progress)) => {
            ui.sparks(REUNION - pt(0.0, 130.0), 200.0, GOLD, span(progress, 0.0, 0.55));
        }
        _ => {}
    }
}
