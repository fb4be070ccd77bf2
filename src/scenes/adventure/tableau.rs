//! The pictures of the road: who stands where, over which backdrop.

use super::parts::roadside;
use crate::rules::adventure::Encounter::{self, *};
use crate::rules::adventure::{Journey, Region};
use crate::rules::duel::Class;
use crate::scenes::battle::scenery;
use crate::ui::ease::{hump, wave};
use crate::ui::theme::{FLAME, GEM, GOLD, WHITE, rgb};
use crate::ui::{Drawn, Point, Rect, Ui, pt, rect};

/// Where feet stand, above the row of choices.
pub const GROUND: f32 = 532.0;
const FIGHTER_SCALE: f32 = 0.86;

/// The folder of Annalyn's sprites under `fighters`.
pub fn heroine(class: Class) -> &'static str {
    match class {
        Class::Warrior => "annalyn-sword",
        Class::Archer => "annalyn-bow",
        Class::Mage => "annalyn-staff",
    }
}

/// Annalyn and perhaps her dog, as they look just now.
#[derive(Clone, Copy)]
pub struct Party {
    class: Class,
    pose: &'static str,
    dog: bool,
}

impl Party {
    pub fn of(journey: &Journey, pose: &'static str) -> Self {
        Self { class: journey.pack().annalyn.class(), pose, dog: journey.pack().dog }
    }

    pub fn view<A: Copy + PartialEq>(self, ui: &mut Ui<A>, feet: Point) {
        if self.dog {
            let pose = if self.pose == "hurt" { "camp/dog-bark" } else { "camp/dog-happy" };
            figure(ui, pose, feet + pt(-190.0, -4.0), 0.68);
        }
        ui.shadow(feet, 190.0);
        ui.fighter(heroine(self.class), self.pose, feet, FIGHTER_SCALE);
    }
}

/// A sprite on the ground, with its shadow. Its frame has 10 px of room below the feet.
pub fn figure<'a, A: Copy + PartialEq>(
    ui: &'a mut Ui<A>,
    sprite: &str,
    feet: Point,
    scale: f32,
) -> Drawn<'a> {
    ui.shadow(feet, (170.0 * scale).round());
    ui.sprite(sprite, feet + pt(0.0, 10.0 * scale), scale)
}

/// A duellist who faces Annalyn.
pub fn rival<A: Copy + PartialEq>(ui: &mut Ui<A>, who: &str, pose: &str, feet: Point) {
    ui.shadow(feet, 190.0);
    ui.fighter(who, pose, feet, FIGHTER_SCALE).mirror_if(true);
}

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
fn campfire<A: Copy + PartialEq>(ui: &mut Ui<A>, backdrop: &str, dog: bool) {
    ui.backdrop(backdrop).tint(if backdrop == "forest-trail" {
        rgb(0x8088d0)
    } else {
        rgb(0x444c9c)
    });
    ui.glow(Rect::centred(pt(640.0, 480.0), 900.0, 380.0), FLAME.alpha(0.55));
    ui.shadow(pt(440.0, GROUND), 240.0);
    ui.sprite("wayside/annalyn-rest", pt(420.0, GROUND + 10.0), 1.0);
    if dog {
        figure(ui, "camp/dog-asleep", pt(870.0, GROUND), 0.9).mirror_if(true);
    }
    fire(ui, pt(650.0, GROUND + 6.0), 1.4);
    ui.motes(rect(590.0, 250.0, 120.0, 190.0), GOLD, 5);
}

fn backdrop_of(encounter: Encounter) -> &'static str {
    match encounter {
        Basket | Llama | Herder => "meadow",
        Shrine => "hall",
        Shells => "temple-gate",
        Spring => "arena-jungle",
        Mummy => "corridor",
        Web => "corridor-deep",
        Cook => "camp-empty",
        Bridge => "gorge",
        Drill => "arena-dusk",
        Dig | Scent | Campfire => "forest-trail",
    }
}

pub fn encounter<A: Copy + PartialEq>(
    ui: &mut Ui<A>,
    encounter: Encounter,
    journey: &Journey,
    pose: &'static str,
) {
    let mut party = Party::of(journey, pose);
    if encounter == Campfire {
        return campfire(ui, roadside(Region::of(journey.step())), party.dog);
    }
    scenery(ui, backdrop_of(encounter));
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
            figure(ui, "explorers/6/scared", at(790.0), 1.15).mirror_if(true);
        }
        Shells => {
            rival(ui, "atoq", "idle", at(960.0));
            figure(ui, "wayside/cups", at(700.0), 0.95);
        }
        Spring => {
            ui.sprite("wayside/spring", at(850.0) + pt(0.0, 20.0), 1.15);
            for x in [740.0, 850.0, 960.0] {
                steam(ui, pt(x, 460.0));
            }
        }
        Mummy => {
            figure(ui, "props/mummy", pt(880.0, feet.y), 1.1).turn(1.5 * sway);
        }
        Web => {
            ui.picture("props/web", pt(900.0, 370.0), 380.0);
            ui.sprite("explorers/4/scared", pt(930.0, 480.0), 1.0).mirror_if(true).turn(-16.0);
            ui.picture("props/web", pt(900.0, 410.0), 170.0).alpha(0.8);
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
            figure(ui, "camp/dog-bark", at(660.0), 0.85);
            figure(ui, "wayside/ribbon", at(900.0), 1.05);
        }
        Bridge => {
            feet = pt(310.0, 508.0);
            let knot = pt(800.0, 452.0);
            ui.sprite("wayside/pack", knot + pt(0.0, 104.0), 0.7).about(knot).turn(7.0 * sway);
        }
        Drill => {
            figure(ui, "wayside/dummy", at(720.0), 0.95);
            rival(ui, "sisa", "idle", at(980.0));
        }
        Campfire => {}
    }
    party.view(ui, feet);
}

/// The camp from the bushes, before she has decided how to go in.
pub fn camp<A: Copy + PartialEq>(ui: &mut Ui<A>, dog: bool) {
    ui.backdrop("camp");
    figure(ui, "camp/knight-awake", pt(670.0, 496.0), 0.95);
    figure(ui, "camp/archer-awake", pt(970.0, 498.0), 0.95);
    caged(ui, "camp/prisoner-awake", pt(1140.0, 494.0));
    ui.flame(pt(832.0, 508.0), 1.1);
    ui.sprite("camp/annalyn-spy", pt(190.0, 600.0), 0.9);
    if dog {
        ui.sprite("camp/dog-hide", pt(420.0, 590.0), 0.85);
    }
    ui.sprite("props/camp-foreground", pt(640.0, 720.0), 1.0);
}

pub fn caged<A: Copy + PartialEq>(ui: &mut Ui<A>, prisoner: &str, foot: Point) {
    ui.sprite("camp/cage-back", foot, 1.0);
    ui.sprite(prisoner, foot - pt(0.0, 14.0), 1.0);
    ui.sprite("camp/cage-front", foot, 1.0);
}
