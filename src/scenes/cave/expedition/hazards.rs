//! How each hazard comes: once as a warning, again in force, and then the roof falls.

use super::{Canvas, PEDESTAL};
use crate::modes::cave::rules::Hazard;
use crate::ui::ease::{back_out, cubic_out, hump, scatter, smooth, span, wave};
use crate::ui::theme::{CREAM, FLAME, GEM, rgb};
use crate::ui::{Point, Rect, Shape, pt, rect};

pub const BACK_TO_FRONT: [Hazard; 5] =
    [Hazard::Spiders, Hazard::Mummies, Hazard::Fire, Hazard::Rockslide, Hazard::Snakes];
const FLOOR: f32 = 420.0;

/// At a progress of 1 the hazard has settled where it lurks for the rest of the cycle.
pub fn warning(ui: &mut Canvas, hazard: Hazard, progress: f32) {
    match hazard {
        Hazard::Rockslide => {
            for (index, (x, y)) in
                [(1205.0, 380.0), (1150.0, 402.0), (1246.0, 416.0)].into_iter().enumerate()
            {
                let start = 0.14 * index as f32;
                boulder(ui, index, pt(x, y), 0.7, span(progress, start, start + 0.7));
            }
            for index in 0..9 {
                let fall = span(progress, 0.05 * index as f32, 0.45 + 0.05 * index as f32);
                let place = pt(740.0 + 420.0 * scatter(index, 1), FLOOR);
                ui.group(place, |ui| boulder(ui, 2, place, 0.45, fall))
                    .alpha(1.0 - span(fall, 0.8, 1.0));
            }
        }
        Hazard::Snakes => {
            let reach = 330.0 * (1.0 - cubic_out(span(progress, 0.0, 0.4)))
                - 150.0 * hump(span(progress, 0.25, 1.0));
            snake(
                ui,
                pt(1066.0 + reach, FLOOR + 4.0),
                0.62,
                progress,
                (0.45..0.75).contains(&progress),
            );
        }
        Hazard::Mummies => {
            let (out, aside) =
                (cubic_out(span(progress, 0.0, 0.45)), smooth(span(progress, 0.7, 1.0)));
            let foot = PEDESTAL.towards(pt(870.0, FLOOR), out).towards(pt(1120.0, 396.0), aside);
            ui.glow(
                Rect::centred(foot - pt(0.0, 110.0), 320.0, 320.0),
                GEM.alpha(0.5 * hump(progress)),
            );
            ui.group(foot, |ui| mummy(ui, foot, progress, (0.3..0.75).contains(&progress)))
                .scale(0.3 + 0.7 * out - 0.34 * aside)
                .alpha(span(progress, 0.0, 0.15));
        }
        Hazard::Spiders => {
            ui.picture("props/web", pt(1010.0, 196.0), 170.0)
                .scale(back_out(span(progress, 0.0, 0.3)))
                .alpha(0.75);
            let lunge = hump(span(progress, 0.15, 1.0));
            let y = -60.0 + 290.0 * back_out(span(progress, 0.0, 0.4)) + 100.0 * lunge;
            spider(ui, pt(1010.0 - 130.0 * lunge, y), 0.55 + 0.45 * lunge, progress);
        }
        Hazard::Fire => {
            for index in 0..6 {
                let height = hump(span(progress, 0.07 * index as f32, 0.6 + 0.07 * index as f32));
                blaze(
                    ui,
                    pt(1030.0 - 54.0 * index as f32, FLOOR),
                    height * (1.0 - 0.07 * index as f32),
                );
            }
            ui.group(pt(1010.0, 398.0), |ui| {
                ui.flame(pt(1024.0, 394.0), 0.9);
                ui.flame(pt(990.0, 400.0), 0.55);
            })
            .scale(span(progress, 0.2, 0.7));
        }
    }
}

/// The second of a kind sweeps the whole corridor. `time` runs on past 1 during the cave-in.
pub fn onslaught(ui: &mut Canvas, hazard: Hazard, time: f32) {
    let wave_of = |index: usize, gap: f32, length: f32| {
        span(time, gap * index as f32, gap * index as f32 + length)
    };
    match hazard {
        Hazard::Rockslide => (0..9).for_each(|index| {
            let place = pt(1100.0 - 120.0 * index as f32, 380.0 + 30.0 * scatter(index, 2));
            boulder(ui, index, place, 0.85, wave_of(index, 0.06, 0.6));
        }),
        Hazard::Snakes => (0..5).for_each(|index| {
            let x = 1450.0 - (1150.0 - 190.0 * index as f32) * cubic_out(wave_of(index, 0.07, 0.7));
            let strikes = time > 0.45 && (time * 5.0 + 0.6 * index as f32).fract() < 0.5;
            snake(ui, pt(x, FLOOR + 14.0), 0.85, time, strikes);
        }),
        Hazard::Mummies => (0..4).rev().for_each(|index| {
            let out = wave_of(index, 0.12, 0.8);
            let foot =
                PEDESTAL.towards(pt(470.0 + 170.0 * index as f32, FLOOR + 10.0), smooth(out));
            ui.group(foot, |ui| mummy(ui, foot, time + 0.3 * index as f32, true))
                .scale(0.35 + 0.7 * cubic_out(out))
                .alpha(span(out, 0.0, 0.15));
        }),
        Hazard::Spiders => (0..7).for_each(|index| {
            let (x, drop) = (1080.0 - 155.0 * index as f32, wave_of(index, 0.07, 0.45));
            let y = 200.0 + 110.0 * scatter(index, 3);
            ui.picture("props/web", pt(x, y + 30.0), 280.0).scale(cubic_out(drop)).alpha(0.7);
            spider(ui, pt(x, -90.0 + (y + 90.0) * back_out(drop)), 0.85, time + scatter(index, 4));
        }),
        Hazard::Fire => {
            ui.wash(rect(0.0, 0.0, 1280.0, 720.0), FLAME.alpha(0.22 * span(time, 0.0, 0.6)));
            (0..13).for_each(|index| {
                let height = back_out(wave_of(index, 0.045, 0.3)) * (0.7 + 0.4 * scatter(index, 5));
                blaze(ui, pt(1220.0 - 96.0 * index as f32, FLOOR + 16.0), height);
            });
        }
    }
}

/// The boulders that seal the doorway, behind the explorers.
pub fn rubble(ui: &mut Canvas, progress: f32) {
    const PILE: [(f32, f32); 9] = [
        (790.0, 365.0),
        (1010.0, 365.0),
        (900.0, 360.0),
        (835.0, 280.0),
        (965.0, 285.0),
        (900.0, 270.0),
        (850.0, 205.0),
        (955.0, 205.0),
        (900.0, 190.0),
    ];
    for (index, (x, y)) in PILE.into_iter().enumerate() {
        let start = 0.055 * index as f32;
        boulder(ui, index % 2, pt(x, y), 1.15, span(progress, start, start + 0.4));
    }
}

/// The stones and dust that come down in front of them.
pub fn cave_in(ui: &mut Canvas, progress: f32) {
    for index in 0..14 {
        let start = 0.5 * scatter(index, 8);
        let place = pt(30.0 + 90.0 * index as f32, 412.0 + 14.0 * scatter(index, 9));
        boulder(ui, 1 + index % 2, place, 0.45, span(progress, start, start + 0.4));
    }
    for index in 0..8 {
        let billow = span(progress, 0.15 + 0.2 * scatter(index, 10), 1.0);
        if billow > 0.0 && billow < 1.0 {
            let place = pt(80.0 + 160.0 * index as f32, 390.0 - 90.0 * billow);
            ui.picture("effects/dust", place, 300.0).tint(rgb(0xb9a3b8)).alpha(0.85 * hump(billow));
        }
    }
}

/// Falls from above the screen, bounces, and lies at `rest` in a puff of dust.
fn boulder(ui: &mut Canvas, kind: usize, rest: Point, scale: f32, progress: f32) {
    if progress <= 0.0 {
        return;
    }
    let (fall, bounce) = (span(progress, 0.0, 0.55), span(progress, 0.55, 0.85));
    let height = (rest.y + 100.0) * (1.0 - fall * fall) + 22.0 * hump(bounce);
    let size = [150.0, 112.0, 68.0][kind % 3] * scale;
    ui.picture(&format!("props/rock-{}", kind % 3 + 1), rest - pt(0.0, height), size)
        .turn(-140.0 * (1.0 - fall));
    let puff = span(progress, 0.55, 1.0);
    if puff > 0.0 && puff < 1.0 {
        ui.picture("effects/dust", rest + pt(0.0, size * 0.3), 140.0)
            .scale(scale * (0.6 + puff))
            .alpha(0.9 * (1.0 - puff));
    }
}

fn snake(ui: &mut Canvas, foot: Point, scale: f32, time: f32, strikes: bool) {
    let sprite = if strikes { "props/snake-strike" } else { "props/snake" };
    let writhe = 0.06 * wave(time, 0.25);
    ui.sprite(sprite, foot, scale).stretch(1.0 + writhe, 1.0 - writhe);
}

fn mummy(ui: &mut Canvas, foot: Point, time: f32, reaches: bool) {
    let sprite = if reaches { "props/mummy-reach" } else { "props/mummy" };
    ui.sprite(sprite, foot, 0.9).turn(6.0 * wave(time, 0.5));
}

fn spider(ui: &mut Canvas, centre: Point, scale: f32, time: f32) {
    ui.shapes([Shape::rect(rect(0.0, -400.0, 2.0, 400.0)).fill(CREAM.alpha(0.7))]).shift(centre);
    ui.picture("props/spider", centre, 170.0).scale(scale).turn(12.0 * wave(time, 0.25));
}

fn blaze(ui: &mut Canvas, foot: Point, height: f32) {
    if height > 0.02 {
        let flicker = scatter((ui.clock * 12.0) as usize, foot.x as u32);
        ui.glow(Rect::centred(foot - pt(0.0, 70.0), 240.0, 280.0), FLAME.alpha(0.4 * height));
        ui.sprite("props/flame", foot, 2.0)
            .stretch(0.6 + 0.4 * height, height * (0.95 + 0.15 * flicker))
            .mirror_if(flicker > 0.5);
    }
}
