//! Words over the world: numbers as they change, announcements, and what the foe says.

use super::beats::Beat;
use super::show::{TRACE_SECONDS, moved};
use super::sight::{Sight, Thing};
use super::tips::status_picture;
use crate::duel::Side;
use crate::duel::rival::Line;
use crate::i18n::say;
use crate::modes::adventure::cards::{Event, Rank, Source, Status};
use crate::modes::adventure::words::cards as words;
use crate::scenes::adventure::pictures::{charm_picture, potion_picture};
use crate::scenes::battle::{is_heavy, on_side};
use crate::ui::ease::{back_out, cubic_out, pop, span};
use crate::ui::theme::{CREAM, DANGER, GEM, GOLD_LEAF, WARNING, fade};
use crate::ui::{Fill, Point, Pointing, Rect, Style, Ui, pt};

const HEALING: Fill = fade(0xe0ffc0, 0x7ee060);
/// Call-outs pile up from a fighter's knees, and begin again when they reach the plate.
const PILE_HEIGHT: f32 = 250.0;

struct CallOut {
    side: Side,
    picture: Option<String>,
    text: String,
    size: f32,
    fill: Fill,
}

/// What shows whose doing an event was.
fn picture_of(source: Source) -> Option<String> {
    Some(match source {
        Source::Held(card) => card.picture(),
        Source::Charm(charm) => charm_picture(charm),
        Source::Potion(potion) => potion_picture(potion),
        Source::Status(_, status) => status_picture(status),
        Source::Dog => "icons/paw".into(),
        Source::Fatigue => "icons/zzz".into(),
        Source::Card(_) | Source::FoeRule | Source::Edge(_) | Source::Trail => return None,
    })
}

fn call_outs(sight: &Sight, event: Event, source: Option<Source>) -> Vec<CallOut> {
    let texts = sight.texts;
    let number = |side, text, size, fill| CallOut {
        side,
        picture: source.and_then(picture_of),
        text,
        size,
        fill,
    };
    let small = |side, picture: String, text, fill: Fill| CallOut {
        side,
        picture: Some(picture),
        text,
        size: 24.0,
        fill,
    };
    let of_status = |side, status: Status, change: i32| {
        let text = format!("{change:+} {}", words::status_name(texts, status));
        small(
            side,
            status_picture(status),
            text,
            [GEM, WARNING][status.is_harmful() as usize].into(),
        )
    };
    vec![match event {
        Event::Hurt { side, damage, blocked } => {
            let (size, fill) =
                if is_heavy(damage) { (76.0, GOLD_LEAF) } else { (56.0, CREAM.into()) };
            let text = if damage > 0 { format!("-{damage}") } else { "0".into() };
            let lost = (damage > 0 || blocked == 0).then(|| number(side, text, size, fill));
            let guard = (blocked > 0).then(|| of_status(side, Status::Guard, -(blocked as i32)));
            return guard.into_iter().chain(lost).collect();
        }
        Event::Healed { side, hp } => number(side, format!("+{hp}"), 52.0, HEALING),
        Event::Grew { side, max_hp } => {
            small(side, "icons/heart".into(), say!(texts, "battle-max-hp", hp = max_hp), HEALING)
        }
        Event::Dodged { side } => {
            small(side, status_picture(Status::Dodge), say!(texts, "battle-fired-dodge"), GOLD_LEAF)
        }
        Event::Rose { side, hp } => {
            small(side, status_picture(Status::Rise), say!(texts, "table-rises", hp = hp), HEALING)
        }
        Event::Status { side, status, change: change @ 1.., .. } => of_status(side, status, change),
        Event::Gems(gems) => {
            small(Side::Player, "icons/gem".into(), format!("{gems:+}"), GEM.into())
        }
        Event::Cursed(card) => {
            small(Side::Player, card.picture(), words::card_name(texts, card), WARNING.into())
        }
        Event::HabitRead(_) => {
            small(Side::Rival, "icons/book".into(), say!(texts, "table-habit-read"), GOLD_LEAF)
        }
        _ => return Vec::new(),
    }]
}

pub fn view(ui: &mut Ui<Thing>, sight: &Sight) {
    let Sight { show, duel, texts, .. } = *sight;
    let mut piled = [0.0; 2];
    for (event, source, age) in show.events() {
        for call_out in call_outs(sight, event, source) {
            let pile = &mut piled[call_out.side as usize];
            let centre = on_side(call_out.side, 250.0, 450.0 - *pile - call_out.size / 2.0);
            *pile = (*pile + call_out.size + 10.0) % PILE_HEIGHT;
            if age < TRACE_SECONDS {
                view_call_out(ui, &call_out, centre, age);
            }
        }
        if let Event::Phase(phase) = event {
            announce(ui, &words::phase_name(texts, duel.foe.id, phase), age, show.is_idle());
        }
    }
    if let Some((Beat::Motion(_), progress)) = show.beat().filter(|_| show.is_entering()) {
        let gender = words::foe_gender(duel.foe.id).id();
        let id = format!("table-enter-{}", duel.foe.id.rank.id());
        announce(ui, &say!(texts, id, gender = gender), progress * 1.1, false);
    }
}

fn view_call_out(ui: &mut Ui<Thing>, call_out: &CallOut, centre: Point, age: f32) {
    let style = Style::title(call_out.size).fill(call_out.fill).floating();
    let area = Rect::centred(centre, style.width(&call_out.text) + 2.0, call_out.size);
    let time = moved(ui, age);
    ui.group(centre, |ui| {
        if let Some(picture) = &call_out.picture {
            ui.picture(picture, area.at(0.0, 0.5) - pt(24.0, 0.0), 40.0);
        }
        ui.text(&call_out.text, area, style);
    })
    .scale(pop(span(time, 0.0, 0.16)))
    .shift(pt(0.0, -6.0 * cubic_out(span(time, 0.0, TRACE_SECONDS))))
    .alpha(1.0 - span(age, TRACE_SECONDS - 0.3, TRACE_SECONDS));
}

fn announce(ui: &mut Ui<Thing>, words: &str, age: f32, is_over: bool) {
    if age < 1.1 && !is_over {
        let (style, time) = (Style::title(44.0).fill(GOLD_LEAF).floating(), moved(ui, age));
        ui.ribbon(words, pt(640.0, 380.0), DANGER, style)
            .scale(back_out(span(time, 0.05, 0.3)))
            .alpha(1.0 - span(age, 0.95, 1.1));
    }
}

/// A tell comes before a greeting.
pub fn view_speech(ui: &mut Ui<Thing>, sight: &Sight) {
    let Sight { show, duel, texts, .. } = *sight;
    let line = match (show.winner(), duel.foe.tell) {
        (Some(Side::Player), _) => Line::Beaten,
        (Some(Side::Rival), _) => Line::Triumph,
        (None, Some(throw)) => Line::Hint { throw, wording: (duel.turn % 2) as _ },
        (None, None) if duel.turn == 1 => Line::Greeting,
        _ => return,
    };
    if let Some(words) = words::foe_line(texts, duel.foe.id, line) {
        let size = back_out(span(moved(ui, show.resting), 0.0, 0.16));
        let height = ui.sized(Style::body(18.0)).height(&words.replace('*', ""), 390.0) + 34.0;
        let tip = match line {
            // Some guardians bow instead of falling.
            Line::Beaten if duel.foe.id.rank != Rank::Guardian => pt(1076.0, 340.0),
            Line::Beaten | Line::Triumph => pt(1040.0, 126.0 + height),
            _ => pt(1040.0, 150.0 + height),
        };
        ui.speech(&words, tip, Pointing::Down, 422.0).scale(size);
    }
}
