//! The figures that the road's pictures are made of.

use crate::duel::Class;
use crate::modes::adventure::rules::Journey;
use crate::ui::ease::wave;
use crate::ui::{Drawn, Point, Ui, pt};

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
    pub class: Class,
    pub pose: &'static str,
    pub dog: bool,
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

/// A `prop` that breathes, each at its own pace.
pub fn figure<'a, A: Copy + PartialEq>(
    ui: &'a mut Ui<A>,
    sprite: &str,
    feet: Point,
    scale: f32,
) -> Drawn<'a> {
    let breath = wave(ui.clock + sprite.len() as f32 * 0.37, 2.0);
    prop(ui, sprite, feet, scale).stretch(1.0, 1.0 + 0.012 * breath)
}

/// A sprite on the ground, with its shadow. Its frame has 10 px of room below the feet.
pub fn prop<'a, A: Copy + PartialEq>(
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

/// The camp from the bushes, before she has decided how to go in.
pub fn camp<A: Copy + PartialEq>(ui: &mut Ui<A>, journey: &Journey) {
    ui.backdrop("camp");
    figure(ui, "camp/knight-awake", pt(670.0, 496.0), 0.95);
    figure(ui, "camp/archer-awake", pt(970.0, 498.0), 0.95);
    caged(ui, "camp/prisoner-awake", pt(1140.0, 494.0));
    ui.flame(pt(832.0, 508.0), 1.1);
    ui.sprite("camp/annalyn-spy", pt(190.0, 600.0), 0.9);
    if journey.pack().dog {
        ui.sprite("camp/dog-hide", pt(420.0, 590.0), 0.85);
    } else if journey.dog_is_ahead() {
        figure(ui, "camp/dog-asleep", pt(1206.0, 536.0), 0.5).mirror_if(true);
    }
    ui.sprite("props/camp-foreground", pt(640.0, 720.0), 1.0);
}

pub fn caged<A: Copy + PartialEq>(ui: &mut Ui<A>, prisoner: &str, foot: Point) {
    ui.sprite("camp/cage-back", foot, 1.0);
    ui.sprite(prisoner, foot - pt(0.0, 14.0), 1.0);
    ui.sprite("camp/cage-front", foot, 1.0);
}
