//! The world of a duel: the two fighters, their blows and what the blows set flying.

use super::beats::{Beat, hit_stop, is_heavy};
use super::show::Show;
use super::{Action, Corner, Staging, facing, on_side, scenery};
use crate::duel::{Class, Side};
use crate::ui::ease::{back_out, cubic_in, cubic_out, hump, pop, scatter, smooth, span};
use crate::ui::theme::{GEM, GOLD, rgb};
use crate::ui::{Point, Rect, Ui, pt};

const FLOOR: f32 = 522.0;
/// How far a Warrior runs to bring the sword within reach.
const CHARGE: f32 = 440.0;

fn chest(side: Side) -> Point {
    on_side(side, 290.0, 380.0)
}

#[derive(Clone, Copy)]
struct Stance {
    pose: &'static str,
    /// Forward, and up.
    offset: (f32, f32),
    /// Degrees forward.
    lean: f32,
    squash: f32,
    flash: f32,
}

impl Stance {
    fn new(pose: &'static str) -> Self {
        Self { pose, offset: (0.0, 0.0), lean: 0.0, squash: 0.0, flash: 0.0 }
    }

    fn at(self, forward: f32, up: f32) -> Self {
        Self { offset: (forward, up), ..self }
    }

    fn of(side: Side, show: &Show, staging: &Staging) -> Self {
        let resting = Self::new(match show.fallen {
            Some(fallen) if fallen == side => "down",
            Some(_) => "win",
            None if side == Side::Rival && staging.taunt && show.is_idle() => "taunt",
            None if side == Side::Rival && staging.rival_is_wary() => "windup",
            None => "idle",
        });
        let Some((beat, progress)) = show.beat() else { return resting };
        let reach = if show.duel.fighter(side).class() == Class::Warrior { CHARGE } else { 26.0 };
        let returning = |from: f32| {
            let away = 1.0 - smooth(span(progress, from, 1.0));
            Self::new(if away > 0.2 { "strike" } else { "idle" })
                .at(reach * away, 0.06 * reach * hump(away))
        };
        match *beat {
            Beat::Enter => resting.at(-420.0 * (1.0 - back_out(span(progress, 0.0, 0.45))), 0.0),
            Beat::Reveal => Self { squash: 0.04 * hump(span(progress, 0.0, 0.6)), ..resting },
            Beat::Tie => resting.at(-22.0 * hump(progress), 0.0),
            Beat::WindUp(by) if by == side => {
                let coil = cubic_out(progress);
                Self { lean: -8.0 * coil, squash: 0.06 * coil, ..Self::new("windup") }
                    .at(-18.0 * coil, 0.0)
            }
            Beat::Strike(by) if by == side => {
                Self::new("strike").at(reach * cubic_in(progress), 0.0)
            }
            Beat::Dodge(dodger) if dodger == side => {
                let leap = hump(span(progress, 0.0, 0.9).sqrt());
                Self { lean: -14.0 * leap, ..resting }.at(-130.0 * leap, 50.0 * leap)
            }
            Beat::Block { side: blocker, .. } if blocker == side => Self::new("windup"),
            Beat::Dodge(_) | Beat::Block { .. } => returning(0.35),
            Beat::Hit { side: hurt, damage, .. } if hurt == side => {
                let stop = hit_stop(damage);
                let knock = hump(span(progress, stop, 1.0).sqrt());
                let flash = 1.0 - span(progress, 0.5 * stop, stop);
                Self { lean: -6.0 * knock, flash, ..Self::new("hurt") }
                    .at(if is_heavy(damage) { -64.0 } else { -36.0 } * knock, 0.0)
            }
            Beat::Hit { damage, struck: true, .. } => returning(hit_stop(damage)),
            Beat::Fall(fallen) if fallen == side && progress < 0.3 => {
                let tilt = span(progress, 0.0, 0.3);
                Self { lean: -50.0 * tilt * tilt, ..Self::new("hurt") }.at(0.0, 40.0 * hump(tilt))
            }
            Beat::Fall(fallen) if fallen == side => {
                resting.at(0.0, 14.0 * hump(span(progress, 0.3, 0.55)))
            }
            Beat::Fall(_) if progress < 0.5 => Self::new("idle"),
            Beat::Fall(_) => resting.at(0.0, 34.0 * hump(span(progress, 0.5, 1.0))),
            _ => resting,
        }
    }
}

pub fn view(ui: &mut Ui<Action>, show: &Show, staging: &Staging) {
    let jolt = |(beat, age): &(Beat, f32)| match beat {
        Beat::Hit { damage, .. } if is_heavy(*damage) => Some((12.0, age / 0.3)),
        Beat::Hit { .. } => Some((6.0, age / 0.18)),
        _ => None,
    };
    let jolt = show.traces.iter().rev().find_map(jolt).filter(|(_, progress)| *progress < 1.0);
    if jolt.is_some() {
        // Fills the edges that the shaken world uncovers.
        ui.backdrop(staging.backdrop);
    }
    let (pixels, progress) = jolt.unwrap_or((0.0, 1.0));
    let in_front = show.throws.and_then(|throws| throws.winner()).unwrap_or(Side::Player);
    ui.group(Point::default(), |ui| {
        scenery(ui, staging.backdrop);
        for side in [in_front.other(), in_front] {
            view_fighter(ui, side, show, staging);
        }
        view_missile(ui, show);
        for (beat, age) in &show.traces {
            view_trace(ui, show, beat, *age);
        }
    })
    .shake(pixels, progress);
}

fn view_fighter(ui: &mut Ui<Action>, side: Side, show: &Show, staging: &Staging) {
    let Corner { who, taunts, .. } = &staging.corners[side as usize];
    let mut stance = Stance::of(side, show, staging);
    if ui.viewing.reduced_motion {
        stance = Stance::new(stance.pose);
    }
    let feet = on_side(side, 270.0 + stance.offset.0, FLOOR);
    ui.shadow(feet, if stance.pose == "down" { 340.0 } else { 240.0 });
    if side == Side::Rival && staging.rival_is_wary() && show.fallen.is_none() {
        ui.glow(Rect::centred(feet - pt(0.0, 160.0), 460.0, 480.0), rgb(0xff3020).alpha(0.7));
    }
    ui.fighter(who, stance.pose, feet, 1.0)
        .stretch(1.0 + stance.squash, 1.0 - stance.squash)
        .turn(stance.lean)
        .mirror_if(side == Side::Rival)
        .shift(pt(0.0, -stance.offset.1))
        .flash(stance.flash);
    for pose in
        ["windup", "strike", "hurt", "win", "down"].into_iter().chain(taunts.then_some("taunt"))
    {
        ui.prepare_sprite(&format!("fighters/{who}/{pose}"), 1.0);
    }
}

fn view_missile(ui: &mut Ui<Action>, show: &Show) {
    let (from, owner, share) = match show.beat() {
        Some((&Beat::Strike(by), progress)) => (by, by, progress),
        Some((&Beat::Block { side, back: true }, progress)) if progress > 0.5 => {
            (side, side.other(), span(progress, 0.5, 1.0))
        }
        _ => return,
    };
    let (picture, size) = match show.duel.fighter(owner).class() {
        Class::Warrior => return,
        Class::Archer => ("effects/arrow", 180.0),
        Class::Mage => ("effects/bolt", 170.0),
    };
    let place = on_side(from, 420.0, 366.0).towards(on_side(from, 930.0, 380.0), share);
    ui.picture(picture, place, size).mirror_if(from == Side::Rival);
}

fn view_trace(ui: &mut Ui<Action>, show: &Show, beat: &Beat, age: f32) {
    match *beat {
        Beat::Hit { side, damage, struck } if age < 0.5 => {
            let class = show.duel.fighter(side.other()).class();
            let (centre, fading) = (chest(side), 1.0 - span(age, 0.16, 0.34));
            if struck && class == Class::Warrior {
                // It is gone before the sword is, so it never hangs in the air alone.
                ui.picture("effects/slash", centre, 320.0)
                    .mirror_if(side == Side::Player)
                    .alpha(1.0 - span(age, 0.1, 0.22));
            }
            let size = if is_heavy(damage) { 230.0 } else { 160.0 };
            ui.picture("effects/impact", centre, size)
                .scale(0.6 + 0.4 * pop(span(age, 0.0, 0.12)))
                .alpha(fading);
            ui.sparks(centre, size, if class == Class::Mage { GEM } else { GOLD }, age / 0.5);
        }
        Beat::Block { side, .. } if age < 0.55 => {
            ui.picture("effects/barrier", chest(side) - pt(20.0 * facing(side), 20.0), 380.0)
                .scale(0.8 + 0.2 * back_out(span(age, 0.0, 0.12)))
                .alpha(1.0 - span(age, 0.3, 0.55));
            ui.sparks(on_side(side, 450.0, 370.0), 120.0, GEM, age / 0.4);
        }
        Beat::Dodge(side) => view_dust(ui, side, age / 0.5),
        Beat::Fall(side) => view_dust(ui, side, (age - 0.24) / 0.6),
        Beat::Gain { side, drained, .. } if age < 0.8 => view_healing(ui, side, drained, age / 0.8),
        _ => {}
    }
}

fn view_dust(ui: &mut Ui<Action>, side: Side, progress: f32) {
    if !(0.0..1.0).contains(&progress) || ui.viewing.reduced_motion {
        return;
    }
    for spread in [-1.0, -0.4, 0.5, 1.0] {
        let x = 270.0 + spread * (70.0 + 90.0 * cubic_out(progress));
        ui.picture("effects/dust", on_side(side, x, FLOOR - 14.0 - 22.0 * progress), 100.0)
            .scale(0.6 + 0.5 * progress)
            .alpha(1.0 - progress);
    }
}

fn view_healing(ui: &mut Ui<Action>, side: Side, drained: bool, progress: f32) {
    let colour = if drained { GEM } else { rgb(0x9cf06a) };
    ui.glow(Rect::centred(chest(side), 340.0, 400.0), colour.alpha(0.5 * hump(progress)));
    if ui.viewing.reduced_motion {
        return;
    }
    for index in 0..9 {
        let delay = 0.4 * scatter(index, 1);
        let share = span(progress, delay, delay + 0.6);
        let place = match drained {
            true => chest(side.other()).arc_to(chest(side), 150.0 * scatter(index, 2), share),
            false => on_side(side, 170.0 + 200.0 * scatter(index, 2), 480.0 - 220.0 * share),
        };
        ui.picture("effects/sparkle", place, 44.0).scale(hump(share).sqrt()).tint(colour);
    }
}
