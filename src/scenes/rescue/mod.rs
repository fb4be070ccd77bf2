//! The rescue mode's screens. Each replaces the last, so Continue can open any of them.

mod briefing;
mod camp;
mod ending;
mod map;
mod opening;
mod session;
mod tableau;
#[cfg(test)]
mod tests;

pub use camp::{Camp, CampGame};
use session::Session;

use super::{Context, ModeScenes, Next, Topic};
use crate::game::file::GameFile;
use crate::i18n::say;
use crate::json::Fault;
use crate::modes::rescue::play::{Course, HEARTS, Outing, Script};
use crate::modes::rescue::words;
use crate::ui::theme::rgb;
use crate::ui::{Point, Ui, pt};

pub const SCENES: ModeScenes = ModeScenes {
    id: crate::modes::Mode::Rescue,
    icon: "key",
    start,
    resume,
    watch,
    outcome,
    charts: |sums| {
        vec![("trail", sums.trail()), ("stars", sums.stars()), ("company", sums.company())]
    },
};

fn outcome(
    record: &crate::store::Record,
    texts: &crate::i18n::Texts,
) -> Option<(Vec<&'static str>, String)> {
    if record.board == "endless" {
        return Some((
            vec!["moon"],
            say!(texts, "rescue-nights", nights = record.figure("rescues")),
        ));
    }
    let stars = (0..3).map(|star| camp::star_icon(star < record.score));
    record.won.then(|| (stars.collect(), String::new()))
}

fn start(cx: &mut Context) -> Next {
    if cx.first_time("rescue-story") {
        Next::push(opening::Opening::default())
    } else {
        Next::push(map::Map::new(None, cx))
    }
}

fn resume(cx: &mut Context) -> Next {
    match cx.store.resume(Outing::resume) {
        Some(outing) if outing.night().ending().is_some() => {
            let rank = outing.keep(&mut cx.store);
            Next::push(ending::Epilogue::new(outing, rank))
        }
        Some(outing) => Next::push(Camp::new(Session::playing(outing, cx))),
        None => Next::Stay,
    }
}

fn watch(file: &GameFile, cx: &mut Context) -> Result<Next, Fault> {
    let whole = Outing::resume(file.parse()?).map_err(|forbidden| forbidden.fault(&cx.texts))?;
    Ok(Next::watch(Camp::new(Session::replaying(Script::of(whole)))))
}

/// What the night of `outing` is called.
fn title(cx: &Context, outing: &Outing) -> String {
    match outing.course() {
        Course::Designed(place) => words::night_name(&cx.texts, place),
        Course::Endless => say!(cx.texts, "rescue-endless-night", number = outing.number()),
        Course::Practice => say!(cx.texts, "rescue-practice"),
    }
}

/// The picture that stands for a course on the map.
fn emblem(course: Course) -> &'static str {
    match course.id().unwrap_or_default() {
        "quiet_moment" => "icons/key",
        "bird_call" => "icons/bird",
        "spyglass" => "icons/spyglass",
        "cold_steel" => "icons/dagger",
        "midsummer" => "icons/sun",
        "dry_leaves" => "effects/leaf",
        "light_sleeper" => "camp/portrait-knight-awake",
        "false_hopes" => "icons/question",
        "lullaby" => "icons/note",
        "thick_mist" => "icons/cloud",
        "clockwork" => "icons/gear",
        "two_locks" => "icons/lock",
        "relay" => "icons/double",
        "whisper" => "camp/portrait-prisoner-awake",
        "longest_night" => "icons/crown",
        _ => "icons/moon",
    }
}

fn topics(cx: &Context, topics: &[(&str, &str)]) -> Vec<Topic> {
    let topic = |(icon, id): &(&str, &str)| {
        Topic::new(cx, format!("icons/{icon}"), &format!("rescue-help-{id}"))
    };
    topics.iter().map(topic).collect()
}

/// Three stars in a row, of which `lit` shine.
fn view_stars<A: Copy + PartialEq>(ui: &mut Ui<A>, lit: u32, centre: Point, size: f32) {
    for star in 0..3 {
        let place = centre + pt((star as f32 - 1.0) * size * 0.92, 0.0);
        ui.icon(camp::star_icon(star < lit), place, size);
    }
}

fn view_hearts<A: Copy + PartialEq>(ui: &mut Ui<A>, left: u32, centre: Point, size: f32) {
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
