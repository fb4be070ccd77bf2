//! What a night's terms look like: clouds, mist, falling leaves and midwinter's snow.

use super::choices::Choice;
use crate::modes::rescue::rules::{Terms, Twist};
use crate::ui::ease::{hump, scatter, span, wave};
use crate::ui::theme::{WHITE, fade, rgb};
use crate::ui::{Point, Rect, Shape, Ui, pt, rect};

/// From under the timeline to the ground.
const AIR: Rect = rect(20.0, 150.0, 1240.0, 450.0);

/// A slow sway in whole pixels, so that a wide bank is seldom drawn anew.
fn drift(ui: &Ui<Choice>, index: usize) -> Point {
    pt((18.0 * wave(ui.clock.floor() + 17.0 * index as f32, 90.0)).round(), 0.0)
}

pub fn view_sky(ui: &mut Ui<Choice>, terms: &Terms) {
    if terms.clouds.is_empty() {
        return;
    }
    for (index, (centre, width, colour)) in
        [(pt(490.0, 212.0), 300.0, 0x35598c), (pt(350.0, 252.0), 360.0, 0x274878)]
            .into_iter()
            .enumerate()
    {
        let puffs = [
            (0.0, 0.0, 1.0, 0.11),
            (-0.2, -0.04, 0.3, 0.15),
            (0.04, -0.07, 0.34, 0.2),
            (0.25, -0.03, 0.24, 0.12),
        ];
        let puff = |(x, y, w, h): (f32, f32, f32, f32)| {
            let area = Rect::centred(centre + pt(x, y) * width, w * width, h * width);
            Shape::ellipse(area).fill(rgb(colour))
        };
        let drift = drift(ui, index);
        ui.shapes(puffs.map(puff)).shift(drift);
    }
}

/// What hangs or falls in front of the camp. It fades with `strength` as dawn comes.
pub fn view_front(ui: &mut Ui<Choice>, terms: &Terms, strength: f32) {
    if terms.has(Twist::Mist) {
        view_mist(ui, strength);
    }
    if terms.has(Twist::DryLeaves) {
        let outline =
            [(-13.0, 0.0), (-5.0, -7.0), (5.0, -6.0), (13.0, 0.0), (4.0, 7.0), (-6.0, 6.0)];
        let leaf = Shape::polygon(outline.map(|(x, y)| pt(x, y))).fill(fade(0xffa132, 0xb8481c));
        view_fall(ui, &leaf, 12, strength);
    }
    if terms.watches >= Terms::MOST_WATCHES {
        let flake = Shape::ellipse(Rect::centred(Point::default(), 7.0, 7.0)).fill(WHITE);
        view_fall(ui, &flake, 30, 0.85 * strength);
    }
}

fn view_mist(ui: &mut Ui<Choice>, strength: f32) {
    let banks = [
        rect(180.0, 318.0, 640.0, 46.0),
        rect(700.0, 346.0, 600.0, 52.0),
        rect(380.0, 392.0, 520.0, 40.0),
        rect(820.0, 470.0, 500.0, 48.0),
        rect(260.0, 486.0, 640.0, 60.0),
    ];
    for (index, bank) in banks.into_iter().enumerate() {
        let (drift, haze) = (drift(ui, index), rgb(0xb4d4f0).alpha(0.13));
        let wisps = [bank, bank.inset(bank.w * 0.2, 6.0).shifted(-50.0, -14.0)];
        ui.shapes(wisps.map(|wisp| Shape::ellipse(wisp).fill(haze))).shift(drift).alpha(strength);
    }
}

fn view_fall(ui: &mut Ui<Choice>, shape: &Shape, count: usize, strength: f32) {
    for index in 0..count {
        let life = (ui.clock / (7.0 + 5.0 * scatter(index, 1)) + scatter(index, 2)).fract();
        let sway = wave(life + scatter(index, 3), 0.3);
        ui.shapes([shape.clone()])
            .shift(AIR.at((index as f32 + 0.5) / count as f32, life) + pt(22.0 * sway, 0.0))
            .turn(40.0 * sway)
            .scale(0.7 + 0.5 * scatter(index, 4))
            .alpha(strength * span(hump(life), 0.0, 0.3));
    }
}
