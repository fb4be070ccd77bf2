//! The map's stops.

use crate::duel::Class;
use crate::modes::adventure::cards::Rank;
use crate::modes::adventure::cast::rival_of;
use crate::modes::adventure::rules::{Journey, Place, Prize, Region};
use crate::scenes::adventure::pictures::{is_guarded, potion_picture};
use crate::scenes::adventure::screen::Action;
use crate::scenes::battle::class_icon;
use crate::ui::ease::scatter;
use crate::ui::theme::{GEM, GOLD, INK, PANEL, PARCHMENT, TRIM, WELL, fade};
use crate::ui::{Fill, Point, Rect, Shape, Style, Ui, pt};

/// Where she enters a region.
pub const GATE: Point = pt(112.0, 400.0);

/// A stop's middle. A little jitter, the same every time, keeps the map from being a grid.
pub fn spot(journey: &Journey, step: usize, lane: usize) -> Point {
    let (column, lanes) = (step % Region::STEPS, journey.map().steps[step].len());
    if column + 1 == Region::STEPS {
        return pt(1164.0, 392.0);
    }
    let spread = if lanes > 2 { 134.0 } else { 190.0 };
    let down = (lane as f32 - (lanes as f32 - 1.0) / 2.0) * spread;
    let jitter = |salt| (scatter(step * 3 + lane, salt) - 0.5) * 2.0;
    pt(
        (256.0 + 180.0 * column as f32 + 16.0 * jitter(1)).round(),
        (366.0 + down + 10.0 * jitter(2)).round(),
    )
}

pub fn size(place: Place) -> f32 {
    match place {
        _ if is_guarded(place) || place == Place::Camp => 100.0,
        _ if is_elite(place) => 76.0,
        _ => 70.0,
    }
}

pub fn is_elite(place: Place) -> bool {
    matches!(place, Place::Foe { foe, .. } if foe.rank == Rank::Elite)
}

/// A name under `icons`, and the colour behind it.
pub fn emblem(place: Place) -> (&'static str, Fill) {
    match place {
        Place::Foe { .. } if is_guarded(place) => ("crown", fade(0xd8303f, 0xa01c38)),
        Place::Foe { .. } if is_elite(place) => ("elite", fade(0xd8303f, 0xa01c38)),
        Place::Duel { .. } | Place::Foe { .. } => ("swords", fade(0xd8303f, 0xa01c38)),
        Place::Ruin { .. } => ("ruin", fade(0x178a8f, 0x0c5668)),
        Place::Trader => ("stall", fade(0xf0b050, 0xb8722a)),
        Place::Campfire => ("campfire", fade(0x28569a, 0x141c52)),
        Place::Encounter => ("question", fade(0x8a54d8, 0x50348c)),
        Place::Guardian(_) => ("crown", fade(0xd8303f, 0xa01c38)),
        Place::Camp => ("key", PANEL),
    }
}

/// The stop's face alone: a portrait, or an emblem.
pub fn face<A: Copy + PartialEq>(
    ui: &mut Ui<A>,
    journey: &Journey,
    (step, place): (usize, Place),
    centre: Point,
    size: f32,
) {
    let portrait = match (journey.foe_at(step, place), place) {
        (Some((foe, _)), _) => format!("fighters/{}/portrait", rival_of(foe).id),
        (_, Place::Foe { foe, .. }) => format!("fighters/{}/portrait", foe.look()),
        (_, Place::Camp) => "camp/portrait-prisoner-awake".to_owned(),
        _ => {
            let (icon, colour) = emblem(place);
            let octagon =
                |size: f32| Shape::octagon(Rect::centred(centre, size, size), size * 0.26);
            let frame = [octagon(size + 9.0).fill(TRIM).inked(), octagon(size + 3.0).fill(INK)];
            ui.shapes(frame.into_iter().chain([octagon(size).fill(colour)]));
            ui.icon(icon, centre, (size * 0.82).round());
            return;
        }
    };
    let trim = if is_elite(place) { fade(0xf0a8ff, 0x7a28b8) } else { fade(0xff8a7c, 0xb3223f) };
    ui.medallion(&portrait, centre, size, trim);
}

fn badge(ui: &mut Ui<Action>, picture: &str, centre: Point) {
    ui.shapes([Shape::octagon(Rect::centred(centre, 32.0, 32.0), 9.0).fill(PARCHMENT).inked()]);
    ui.picture(picture, centre, 30.0);
}

/// A rival's class, with an arrow up if she outranks it and down if it outranks her.
fn class_badge(ui: &mut Ui<Action>, own: Class, theirs: Class, centre: Point) {
    badge(ui, &format!("icons/{}", class_icon(theirs)), centre);
    let (rise, colour) = match (own.outranks(theirs), theirs.outranks(own)) {
        (true, _) => (9.0, fade(0xa8f868, 0x3cb85a)),
        (_, true) => (-9.0, fade(0xff7a5c, 0xe0304c)),
        _ => return,
    };
    let corners = [pt(0.0, -rise), pt(11.0, rise), pt(-11.0, rise)];
    ui.shapes([Shape::polygon(corners.map(|it| centre + pt(-25.0, 2.0) + it))
        .fill(colour)
        .inked()]);
}

/// A stop that lies ahead, with badges for a rival's class and for what a win brings.
pub fn stop(ui: &mut Ui<Action>, journey: &Journey, (step, place): (usize, Place), centre: Point) {
    let half = size(place) / 2.0;
    if is_elite(place) {
        let spikes = Shape::star(centre, half + 21.0, half + 6.0, 12);
        ui.shapes([spikes.fill(fade(0xb050e8, 0x58208c)).inked()]);
    }
    face(ui, journey, (step, place), centre, size(place));
    let class = match place {
        Place::Foe { foe, .. } => foe.class,
        _ => journey.foe_at(step, place).map(|(_, fighter)| fighter.class()),
    };
    if let Some(class) = class {
        let own = journey.pack().annalyn.class();
        class_badge(ui, own, class, centre + pt(4.0 - half, half - 2.0));
    }
    match place {
        _ if is_guarded(place) || place == Place::Camp => {
            ui.icon(emblem(place).0, centre + pt(half - 4.0, half - 6.0), 44.0);
        }
        Place::Duel { gems, prize, .. } | Place::Foe { gems, prize, .. } => {
            if is_elite(place) {
                ui.icon("elite", centre + pt(half + 8.0, 10.0), 38.0);
            }
            let purse = Rect::centred(centre + pt(20.0, half + 2.0), 54.0, 24.0);
            ui.shapes([Shape::octagon(purse, 7.0).fill(WELL).stroke(TRIM.1, 3.0)]);
            ui.icon("gem", purse.at(0.0, 0.5) + pt(14.0, 0.0), 20.0);
            ui.text(
                gems.to_string(),
                purse.part(25.0, 1.0, 26.0, 22.0),
                Style::title(18.0).fill(GEM),
            );
            let prize = prize.map(|prize| match prize {
                Prize::Charm => "icons/chest".to_owned(),
                Prize::Clue => "icons/clue".to_owned(),
                Prize::Potion(potion) => potion_picture(potion),
            });
            if let Some(prize) = prize {
                badge(ui, &prize, centre + pt(half + 2.0, 4.0 - half));
            }
        }
        _ => {}
    }
}

/// A stop that she has been to, or has passed by.
pub fn past(ui: &mut Ui<Action>, place: Place, centre: Point, visited: bool) {
    let stone = Shape::ellipse(Rect::centred(centre, 52.0, 36.0));
    ui.group(centre, |ui| {
        ui.shapes([if visited { stone.fill(GOLD).inked() } else { stone.fill(INK.alpha(0.4)) }]);
        ui.icon(emblem(place).0, centre - pt(0.0, 8.0), 40.0).alpha(if visited {
            1.0
        } else {
            0.5
        });
    });
}
