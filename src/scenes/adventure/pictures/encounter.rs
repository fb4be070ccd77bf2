//! The picture of each encounter, before her choice and after it.

use super::figures::{GROUND, Party, figure, prop, rival};
use super::names::roadside;
use crate::modes::adventure::rules::{Encounter, Figure, Journey, Look, Motion, Region};
use crate::scenes::battle::scenery;
use crate::ui::ease::{cubic_in, hump, span, wave};
use crate::ui::theme::{FLAME, GEM, GOLD, WHITE, rgb};
use crate::ui::{Point, Rect, Ui, pt, rect};

fn steam<A: Copy + PartialEq>(ui: &mut Ui<A>, source: Point) {
    for puff in 0..3 {
        let life = (ui.clock / 3.0 + (puff as f32 + 0.5) / 3.0).fract();
        let drift = pt(10.0 * wave(life + puff as f32 * 0.3, 1.0), -90.0 * life);
        ui.glow(Rect::centred(source + drift, 80.0, 64.0), WHITE.alpha(0.55 * hump(life)));
    }
}

fn fire<A: Copy + PartialEq>(ui: &mut Ui<A>, foot: Point, scale: f32) {
    ui.sprite("wayside/logs", foot, scale * 0.62);
    ui.flame(foot - pt(0.0, 18.0 * scale), scale);
}

/// The region's roadside, by night.
fn campfire<A: Copy + PartialEq>(
    ui: &mut Ui<A>,
    backdrop: &str,
    party: Party,
    chosen: Option<&str>,
) {
    ui.backdrop(backdrop).tint(if backdrop == "roadside-forest" {
        rgb(0x8088d0)
    } else {
        rgb(0x444c9c)
    });
    ui.glow(Rect::centred(pt(640.0, 480.0), 900.0, 380.0), FLAME.alpha(0.55));
    match chosen {
        Some("train" | "sharpen") => {
            Party { pose: "strike", dog: false, ..party }.view(ui, pt(250.0, GROUND))
        }
        Some("scout") => {
            figure(ui, "camp/annalyn-spy", pt(400.0, GROUND), 0.9).mirror_if(true);
        }
        _ => {
            figure(ui, "wayside/annalyn-rest", pt(420.0, GROUND), 1.0);
        }
    }
    if party.dog {
        figure(ui, "camp/dog-asleep", pt(940.0, GROUND + 18.0), 0.9).mirror_if(true);
    }
    fire(ui, pt(650.0, GROUND + 6.0), 1.4);
    ui.motes(rect(590.0, 250.0, 120.0, 190.0), GOLD, 5);
}

fn view_figure<A: Copy + PartialEq>(ui: &mut Ui<A>, it: &Figure) {
    let (feet, scale) = (pt(it.at[0], it.at[1]), it.scale.unwrap_or(1.0));
    let (sway, quick, gone) = (wave(ui.clock, 2.4), wave(ui.clock, 0.4), span(ui.age, 0.2, 1.8));
    let drawn = ui.group(feet, |ui| match it.look {
        Look::Flat => _ = ui.sprite(it.sprite, feet, scale).mirror_if(it.mirror).turn(it.turn),
        Look::Prop => _ = prop(ui, it.sprite, feet, scale).mirror_if(it.mirror).turn(it.turn),
        Look::Alive => _ = figure(ui, it.sprite, feet, scale).mirror_if(it.mirror).turn(it.turn),
        Look::Fighter => {
            let (who, pose) = it.sprite.split_once('/').unwrap_or_default();
            rival(ui, who, pose, feet);
        }
        Look::Fire => fire(ui, feet, scale),
        Look::Steam => steam(ui, feet),
        Look::Web => _ = ui.picture("props/web", feet, 340.0 * scale),
        Look::Glow => {
            ui.glow(Rect::centred(feet, 460.0 * scale, 460.0 * scale), GEM.alpha(0.6));
            ui.motes(Rect::centred(feet, 240.0, 200.0), GEM, 5);
        }
    });
    match it.motion {
        Motion::Still => drawn,
        Motion::Sways => drawn.turn(2.0 * sway),
        Motion::Scrabbles => drawn.turn(3.0 * quick),
        Motion::Bobs => drawn.shift(pt(0.0, 6.0 * sway)),
        Motion::Dangles => drawn.about(feet - pt(0.0, 104.0)).turn(7.0 * sway),
        Motion::Flees => drawn.shift(pt(900.0 * cubic_in(gone), -16.0 * quick.abs())),
    };
}

/// `taken` is her option, if she has chosen, and whether luck was with her.
pub fn view<A: Copy + PartialEq>(
    ui: &mut Ui<A>,
    encounter: Encounter,
    journey: &Journey,
    taken: Option<(usize, bool)>,
    pose: &'static str,
) {
    let (party, road) = (Party::of(journey, pose), roadside(Region::of(journey.step())));
    let chosen = taken.and_then(|(option, _)| encounter.options().get(option)).map(|it| it.id);
    if encounter.is_campfire() {
        return campfire(ui, road, party, chosen);
    }
    let Some(picture) = &encounter.entry().picture else {
        scenery(ui, road);
        figure(ui, &format!("wayside/{}", encounter.id()), pt(880.0, GROUND), 1.0);
        return party.view(ui, pt(370.0, GROUND));
    };
    let luck = if matches!(taken, Some((_, false))) { "-failed" } else { "" };
    let moment = format!("{}{luck}", chosen.unwrap_or("before"));
    scenery(ui, picture.backdrop.unwrap_or(road));
    for it in picture.figures.iter().filter(|it| it.is_in(&moment)) {
        view_figure(ui, it);
    }
    let [x, y] = picture.annalyn.unwrap_or([370.0, GROUND]);
    Party { dog: party.dog && !picture.dog_is_busy, ..party }.view(ui, pt(x, y));
}
