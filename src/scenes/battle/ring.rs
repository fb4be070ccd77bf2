//! The world of a duel: the two fighters, their blows and what the blows set flying.

use super::beats::{Beat, is_heavy};
use super::stance::Stance;
use super::{facing, on_side, scenery};
use crate::duel::{Class, Side};
use crate::ui::ease::{back_out, cubic_out, hump, pop, scatter, span};
use crate::ui::theme::{GEM, GOLD, rgb};
use crate::ui::{Colour, Point, Rect, Ui, pt};

/// How far short of the other fighter a charge ends, to bring the sword within reach.
const SWORDS_LENGTH: f32 = 300.0;

pub struct Figure<'a> {
    /// A folder in `assets/sprites/fighters`.
    pub who: &'a str,
    /// A Warrior charges, and the others shoot.
    pub class: Class,
    /// Between blows, while nobody has fallen.
    pub pose: &'static str,
    pub taunts: bool,
    pub aura: Option<Colour>,
    /// Which of a guardian's `phase-N` pictures surround it, or 0.
    pub phase: usize,
}

pub struct Ring<'a> {
    pub backdrop: &'a str,
    /// The player's. The rival's mirror them.
    pub feet: Point,
    pub scale: f32,
    pub figures: [Figure<'a>; 2],
    pub in_front: Side,
    pub fallen: Option<Side>,
    pub beat: Option<(&'a Beat, f32)>,
    /// Recent beats, each with the seconds since it began.
    pub traces: Vec<(&'a Beat, f32)>,
}

impl Ring<'_> {
    /// `company` is whatever else stands in it, and shakes with it.
    pub fn view<A: Copy + PartialEq>(&self, ui: &mut Ui<A>, company: impl FnOnce(&mut Ui<A>)) {
        let jolt = |&(beat, age): &(&Beat, f32)| match beat {
            Beat::Hit { damage, .. } if is_heavy(*damage) => Some((12.0, age / 0.3)),
            Beat::Hit { .. } => Some((6.0, age / 0.18)),
            _ => None,
        };
        let jolt = self.traces.iter().rev().find_map(jolt).filter(|(_, progress)| *progress < 1.0);
        if jolt.is_some() {
            // Fills the edges that the shaken world uncovers.
            ui.backdrop(self.backdrop);
        }
        let (pixels, progress) = jolt.unwrap_or((0.0, 1.0));
        ui.group(Point::default(), |ui| {
            scenery(ui, self.backdrop);
            for side in [self.in_front.other(), self.in_front] {
                self.view_fighter(ui, side);
            }
            company(ui);
            self.view_missile(ui);
            for &(beat, age) in &self.traces {
                self.view_trace(ui, beat, age);
            }
        })
        .shake(pixels, progress);
        // Unseen, so that they are ready for the first blow.
        for (effect, size) in [("effects/slash", 320.0), ("effects/impact", 160.0)] {
            ui.picture(effect, self.feet, size).alpha(0.0);
        }
    }

    /// A place by a fighter's feet, in the pixels of its sprite.
    pub fn place(&self, side: Side, forward: f32, up: f32) -> Point {
        on_side(side, self.feet.x + forward * self.scale, self.feet.y - up * self.scale)
    }

    fn chest(&self, side: Side) -> Point {
        self.place(side, 20.0, 142.0)
    }

    fn class(&self, side: Side) -> Class {
        self.figures[side as usize].class
    }

    fn stance(&self, side: Side) -> Stance {
        let pose = match self.fallen {
            Some(fallen) if fallen == side => "down",
            Some(_) => "win",
            None => self.figures[side as usize].pose,
        };
        let charge = 2.0 * (640.0 - self.feet.x) / self.scale - SWORDS_LENGTH;
        let reach = if self.class(side) == Class::Warrior { charge } else { 26.0 };
        let moving = |(beat, progress)| Stance::during(beat, progress, side, pose, reach);
        self.beat.map_or(Stance::new(pose), moving)
    }

    fn view_fighter<A: Copy + PartialEq>(&self, ui: &mut Ui<A>, side: Side) {
        let Figure { who, taunts, aura, phase, .. } = self.figures[side as usize];
        let (mut stance, scale) = (self.stance(side), self.scale);
        if ui.viewing.reduced_motion {
            stance = Stance::new(stance.pose);
        }
        let (feet, is_down) = (self.place(side, stance.offset.0, 0.0), self.fallen == Some(side));
        let trappings = |ui: &mut Ui<A>, layer: &str| {
            if phase > 0 && !is_down {
                ui.fighter(who, &format!("phase-{phase}-{layer}"), feet, scale).mirror_if(true);
            }
        };
        ui.shadow(feet, if stance.pose == "down" { 340.0 } else { 240.0 } * scale);
        if let Some(aura) = aura.filter(|_| self.fallen.is_none()) {
            ui.glow(Rect::centred(feet - pt(0.0, 160.0 * scale), 460.0, 480.0), aura);
        }
        trappings(ui, "back");
        ui.fighter(who, stance.pose, feet, scale)
            .stretch(1.0 + stance.squash, 1.0 - stance.squash)
            .turn(stance.lean)
            .mirror_if(side == Side::Rival)
            .shift(pt(0.0, -stance.offset.1))
            .flash(stance.flash);
        trappings(ui, "front");
        let poses = ["windup", "strike", "hurt", "win", "down"];
        for pose in poses.into_iter().chain(taunts.then_some("taunt")) {
            ui.prepare_sprite(&format!("fighters/{who}/{pose}"), scale);
        }
    }

    fn view_missile<A: Copy + PartialEq>(&self, ui: &mut Ui<A>) {
        let (from, owner, share) = match self.beat {
            Some((&Beat::Strike(by), progress)) => (by, by, progress),
            Some((&Beat::Block { side, back: true }, progress)) if progress > 0.5 => {
                (side, side.other(), span(progress, 0.5, 1.0))
            }
            _ => return,
        };
        let (picture, size) = match self.class(owner) {
            Class::Warrior => return,
            Class::Archer => ("effects/arrow", 180.0),
            Class::Mage => ("effects/bolt", 170.0),
        };
        let target = self.place(from.other(), 80.0, 142.0);
        let place = self.place(from, 150.0, 156.0).towards(target, share);
        ui.picture(picture, place, size).mirror_if(from == Side::Rival);
    }

    fn view_trace<A: Copy + PartialEq>(&self, ui: &mut Ui<A>, beat: &Beat, age: f32) {
        match *beat {
            Beat::Hit { side, damage, struck } if age < 0.5 => {
                let class = self.class(side.other());
                let (centre, fading) = (self.chest(side), 1.0 - span(age, 0.16, 0.34));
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
                let centre = self.chest(side) - pt(20.0 * facing(side), 20.0);
                ui.picture("effects/barrier", centre, 380.0 * self.scale)
                    .scale(0.8 + 0.2 * back_out(span(age, 0.0, 0.12)))
                    .alpha(1.0 - span(age, 0.3, 0.55));
                ui.sparks(self.place(side, 180.0, 152.0), 120.0, GEM, age / 0.4);
            }
            Beat::Dodge(side) => self.view_dust(ui, side, age / 0.5),
            Beat::Fall(side) => self.view_dust(ui, side, (age - 0.24) / 0.6),
            Beat::Gain { side, drained, .. } if age < 0.8 => {
                self.view_healing(ui, side, drained, age / 0.8);
            }
            _ => {}
        }
    }

    fn view_dust<A: Copy + PartialEq>(&self, ui: &mut Ui<A>, side: Side, progress: f32) {
        if !(0.0..1.0).contains(&progress) || ui.viewing.reduced_motion {
            return;
        }
        for spread in [-1.0, -0.4, 0.5, 1.0] {
            let forward = spread * (70.0 + 90.0 * cubic_out(progress));
            ui.picture("effects/dust", self.place(side, forward, 14.0 + 22.0 * progress), 100.0)
                .scale(0.6 + 0.5 * progress)
                .alpha(1.0 - progress);
        }
    }

    fn view_healing<A: Copy + PartialEq>(
        &self,
        ui: &mut Ui<A>,
        side: Side,
        drained: bool,
        progress: f32,
    ) {
        let (colour, chest) = (if drained { GEM } else { rgb(0x9cf06a) }, self.chest(side));
        ui.glow(Rect::centred(chest, 340.0, 400.0), colour.alpha(0.5 * hump(progress)));
        if ui.viewing.reduced_motion {
            return;
        }
        for index in 0..9 {
            let (delay, aside) = (0.4 * scatter(index, 1), scatter(index, 2));
            let share = span(progress, delay, delay + 0.6);
            let place = match drained {
                true => self.chest(side.other()).arc_to(chest, 150.0 * aside, share),
                false => self.place(side, 200.0 * aside - 100.0, 42.0 + 220.0 * share),
            };
            ui.picture("effects/sparkle", place, 44.0).scale(hump(share).sqrt()).tint(colour);
        }
    }
}
