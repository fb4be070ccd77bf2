//! The picture of each encounter, before her choice and after it.

use super::parts::roadside;
use super::tableau::{GROUND, Party, figure, prop, rival};
use crate::modes::adventure::rules::Encounter::{self, *};
use crate::modes::adventure::rules::{Journey, Region};
use crate::scenes::battle::scenery;
use crate::ui::ease::{hump, wave};
use crate::ui::theme::{FLAME, GEM, GOLD, WHITE, rgb};
use crate::ui::{Point, Rect, Ui, pt, rect};

const CORRIDOR_FLOOR: f32 = 496.0;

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
    ui.backdrop(backdrop).tint(if backdrop == "forest-trail" {
        rgb(0x8088d0)
    } else {
        rgb(0x444c9c)
    });
    ui.glow(Rect::centred(pt(640.0, 480.0), 900.0, 380.0), FLAME.alpha(0.55));
    match chosen {
        Some("train") => Party { pose: "strike", dog: false, ..party }.view(ui, pt(330.0, GROUND)),
        Some("scout") => {
            figure(ui, "camp/annalyn-spy", pt(400.0, GROUND), 0.9).mirror_if(true);
        }
        _ => {
            figure(ui, "wayside/annalyn-rest", pt(420.0, GROUND), 1.0);
        }
    }
    if party.dog {
        figure(ui, "camp/dog-asleep", pt(890.0, GROUND + 18.0), 0.9).mirror_if(true);
    }
    fire(ui, pt(650.0, GROUND + 6.0), 1.4);
    ui.motes(rect(590.0, 250.0, 120.0, 190.0), GOLD, 5);
}

fn backdrop_of(encounter: Encounter, region: Region) -> &'static str {
    match encounter {
        Shrine => "hall",
        Spring => "arena-jungle",
        Mummy => "corridor",
        Web => "corridor-deep",
        Cook => "camp-empty",
        Bridge => "gorge",
        Drill => "arena-dusk",
        Basket | Llama | Herder | Shells | Dig | Scent | Campfire => roadside(region),
    }
}

/// `option` is the one that she has taken, if any.
pub fn view<A: Copy + PartialEq>(
    ui: &mut Ui<A>,
    encounter: Encounter,
    journey: &Journey,
    option: Option<usize>,
    pose: &'static str,
) {
    let mut party = Party::of(journey, pose);
    let backdrop = backdrop_of(encounter, Region::of(journey.step()));
    let chosen = option.and_then(|it| encounter.options().get(it)).map(|choice| choice.id);
    if encounter == Campfire {
        return campfire(ui, backdrop, party, chosen);
    }
    scenery(ui, backdrop);
    let (mut feet, sway) = (pt(370.0, GROUND), wave(ui.clock, 2.4));
    let at = |x: f32| pt(x, GROUND);
    match encounter {
        Basket => {
            ui.sprite("wayside/spill", at(820.0), 1.25);
        }
        Llama => {
            figure(ui, "wayside/llama", at(830.0), 0.98);
        }
        Shrine => {
            ui.glow(Rect::centred(pt(860.0, 310.0), 460.0, 460.0), GEM.alpha(0.6));
            ui.sprite("wayside/plinth", at(860.0) + pt(0.0, 10.0), 1.1);
            ui.sprite("props/idol", pt(860.0, 374.0), 1.05);
            ui.motes(rect(740.0, 220.0, 240.0, 200.0), GEM, 5);
        }
        Dig => {
            party.dog = false;
            ui.sprite("wayside/hole", at(830.0) + pt(0.0, 16.0), 1.0);
            let scrabble = 3.0 * wave(ui.clock, 0.4);
            figure(ui, "camp/dog-run", at(640.0), 0.8).turn(14.0 + scrabble);
            ui.sprite("props/snake", at(1040.0), 0.8);
        }
        Herder => {
            figure(ui, "wayside/llama-bare", pt(620.0, 440.0), 0.6);
            figure(ui, "wayside/llama-bare", pt(1120.0, 500.0), 0.95).mirror_if(true).turn(-8.0);
            figure(ui, "wayside/llama-bare", pt(980.0, 460.0), 0.72).mirror_if(true).turn(6.0);
            let helped = matches!(chosen, Some("lend" | "chase"));
            let herder = if helped { "explorers/6/idle" } else { "explorers/6/scared" };
            figure(ui, herder, at(if helped { 860.0 } else { 790.0 }), 1.15).mirror_if(true);
            if chosen == Some("lend") {
                figure(ui, "camp/dog-run", at(1040.0) + pt(0.0, 10.0), 0.62);
            }
        }
        Shells => {
            rival(ui, "atoq", "idle", at(960.0));
            prop(ui, "wayside/cups", at(700.0), 0.95);
        }
        Spring => {
            ui.sprite("wayside/spring", at(850.0) + pt(0.0, 20.0), 1.15);
            for x in [740.0, 850.0, 960.0] {
                steam(ui, pt(x, 460.0));
            }
        }
        Mummy => {
            feet.y = CORRIDOR_FLOOR;
            figure(ui, "props/mummy", pt(880.0, feet.y), 1.1).turn(1.5 * sway);
        }
        Web => {
            feet.y = CORRIDOR_FLOOR;
            ui.picture("props/web", pt(900.0, 360.0), 340.0);
            if chosen.is_none() {
                ui.sprite("explorers/4/scared", pt(900.0, 250.0), 1.0).turn(176.0 + 3.0 * sway);
                ui.picture("props/web", pt(900.0, 296.0), 140.0).alpha(0.8);
                ui.icon("bag", pt(760.0, feet.y - 30.0), 68.0);
            } else if chosen == Some("cut") {
                figure(ui, "explorers/4/idle", pt(680.0, feet.y), 1.0).mirror_if(true);
            }
            ui.sprite("props/spider", pt(1070.0, 340.0), 0.75).shift(pt(0.0, 6.0 * sway));
        }
        Cook => {
            fire(ui, pt(830.0, GROUND), 0.62);
            ui.sprite("wayside/pot", pt(830.0, GROUND + 8.0), 1.0);
            steam(ui, pt(830.0, 380.0));
            figure(ui, "wayside/cook", at(1050.0), 0.98);
        }
        Scent => {
            party.dog = false;
            if journey.pack().dog {
                figure(ui, "camp/dog-bark", at(700.0), 0.85);
            }
            prop(ui, "wayside/ribbon", at(980.0), 1.05);
        }
        Bridge => {
            feet = pt(310.0, 508.0);
            let knot = pt(800.0, 452.0);
            ui.sprite("wayside/pack", knot + pt(0.0, 104.0), 0.7).about(knot).turn(7.0 * sway);
        }
        Drill => {
            prop(ui, "wayside/dummy", at(720.0), 0.95);
            rival(ui, "sisa", "idle", at(980.0));
        }
        Campfire => {}
    }
    party.view(ui, feet);
}
