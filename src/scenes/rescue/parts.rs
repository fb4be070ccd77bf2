//! What several of Rescue's screens draw or say.

use super::camp::star_icon;
use crate::i18n::{Texts, say};
use crate::modes::rescue::{Course, HEARTS, words};
use crate::scenes::{Context, Topic};
use crate::ui::theme::rgb;
use crate::ui::{Point, Ui, pt};

/// What a night is called. `number` is its place in a streak.
pub fn title(texts: &Texts, course: Course, number: Option<u32>) -> String {
    number.map_or_else(
        || words::name(texts, course),
        |it| say!(texts, "rescue-endless-night", number = it),
    )
}

pub fn topics(cx: &Context, topics: &[(&str, &str)]) -> Vec<Topic> {
    let topic = |(icon, id): &(&str, &str)| {
        Topic::new(cx, format!("icons/{icon}"), &format!("rescue-help-{id}"))
    };
    topics.iter().map(topic).collect()
}

/// Three stars in a row, of which `lit` shine.
pub fn view_stars<A: Copy + PartialEq>(ui: &mut Ui<A>, lit: u32, centre: Point, size: f32) {
    for star in 0..3 {
        let place = centre + pt((star as f32 - 1.0) * size * 0.92, 0.0);
        ui.icon(star_icon(star < lit), place, size);
    }
}

pub fn view_hearts<A: Copy + PartialEq>(ui: &mut Ui<A>, left: u32, centre: Point, size: f32) {
    for heart in 0..HEARTS {
        let place = centre + pt((heart as f32 - 1.0) * size * 1.05, 0.0);
        if heart < left {
            ui.icon("heart", place, size);
        } else {
            ui.icon("heart", place, size).tint(rgb(0x40385c));
            ui.icon("cross", place, size * 0.5);
        }
    }
}
