//! What a duel of either ruleset has won, for its closing banner.

use crate::i18n::{Texts, say};
use crate::modes::adventure::rules::{Change, Event, GROWTH, POINTS_PER_STEP};
use crate::modes::adventure::words;
use crate::scenes::battle::Note;

/// The banner has three lines: health, things, and points.
pub fn spoil_notes(texts: &Texts, spoils: &[Event]) -> Vec<Note> {
    let kind = |event: &Event| match event {
        Event::Changed(Change::Hp(_) | Change::MaxHp(_)) => "recovery",
        Event::Changed(Change::Points(_)) => "score",
        _ => "spoils",
    };
    let note = |(wanted, icon): (&str, &str)| {
        let credited = spoils.chunk_by(|event, _| matches!(event, Event::Fired(_)));
        let of_kind = credited.filter(|events| events.last().map(kind) == Some(wanted));
        let tell = |events: &[Event]| match events {
            [Event::Changed(Change::MaxHp(..0))] => {
                vec![say!(texts, "adventure-bout-faded", kept = GROWTH)]
            }
            [Event::Changed(points @ Change::Points(_))] => {
                let points = words::change(texts, *points);
                vec![say!(texts, "adventure-bout-points", points = points, road = POINTS_PER_STEP)]
            }
            _ => words::news(texts, events),
        };
        let told: Vec<String> = of_kind.flat_map(tell).collect();
        let title = say!(texts, format!("adventure-bout-{wanted}"));
        (!told.is_empty()).then(|| Note::new(format!("icons/{icon}"), title, told.join(", ")))
    };
    let kinds = [("spoils", "gem"), ("recovery", "heart"), ("score", "star")];
    kinds.into_iter().filter_map(note).collect()
}
