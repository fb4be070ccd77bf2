//! The signs of a card's throw and of its style.

use crate::duel::Throw;
use crate::modes::adventure::cards::Build;
use crate::ui::theme::{CREAM, INK, WELL, fade};
use crate::ui::{Fill, Point, Rect, Shape, Ui};

/// The colours of a card that is in flow.
pub const FLOW: Fill = fade(0xff9a30, 0xe0481c);

pub fn throw_colours(throw: Throw) -> Fill {
    match throw {
        Throw::Rock => fade(0xf08a44, 0xb3383f),
        Throw::Paper => fade(0x3fb0e0, 0x2c54a8),
        Throw::Scissors => fade(0x58c878, 0x14787c),
    }
}

/// Rock is round, paper square and scissors pointed, so that colour is never needed.
pub fn throw_badge<A: Copy + PartialEq>(ui: &mut Ui<A>, throw: Throw, centre: Point, size: f32) {
    let outline = |size: f32| match throw {
        Throw::Rock => Shape::ellipse(Rect::centred(centre, size, size)),
        Throw::Paper => Shape::rect(Rect::centred(centre, size * 0.88, size * 0.88)),
        Throw::Scissors => Shape::star(centre, size * 0.62, size * 0.62, 2),
    };
    let rim = outline(size).fill(throw_colours(throw)).stroke(INK, 4.0);
    ui.shapes([rim, outline(size - 6.0).fill(CREAM)]);
    ui.icon(throw.id(), centre, (size * 0.8).round());
}

pub fn style_picture(build: Build) -> String {
    match build {
        Build::Dog => "icons/paw".into(),
        Build::Patience => "icons/hourglass".into(),
        Build::Sight => "statuses/foresight".into(),
        _ => format!("statuses/{}", build.id()),
    }
}

pub fn style_badge<A: Copy + PartialEq>(ui: &mut Ui<A>, build: Build, centre: Point, size: f32) {
    let octagon = |size: f32| Shape::octagon(Rect::centred(centre, size, size), size * 0.28);
    ui.shapes([octagon(size).fill(FLOW.0).stroke(INK, 3.0), octagon(size - 4.0).fill(WELL)]);
    ui.picture(&style_picture(build), centre, (size * 0.84).round());
}
