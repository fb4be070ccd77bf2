//! A journey move by move, in the words of the game that each move belongs to.

use crate::duel::words as duel;
use crate::i18n::{Texts, say};
use crate::modes::adventure::rules::{ANNALYN_SEAT, Event, Journey, Map, Move, Phase};
use crate::modes::adventure::{cards, words};
use crate::modes::cave::rules::History;
use crate::modes::cave::words::Narrator;
use crate::modes::rescue::rules::Night;
use crate::modes::rescue::words as rescue;

/// `journey` is as the move left it, and `night` as it found it.
pub fn tell(
    texts: &Texts,
    journey: &Journey,
    night: Option<&Night>,
    played: &Move,
    events: &[Event],
) -> Vec<String> {
    let mut lines = match *played {
        Move::Throw(_) => turn(texts, journey, events).into_iter().collect(),
        Move::Delve { card, .. } => {
            journey.ruins().last().map_or_else(Vec::new, |ruin| round(texts, ruin, card.is_some()))
        }
        Move::Act(action) => {
            night.iter().map(|night| rescue::watch(texts, night, action)).collect()
        }
        Move::Approach { dog, .. } => vec![words::approach(texts, journey, dog).0],
        _ => Vec::new(),
    };
    if let Some(&Event::Chose { encounter, option, lucky }) = events.first() {
        let (label, _) = words::option(texts, encounter, option);
        lines.push(format!("{label}: {}", words::outcome(texts, encounter, option, lucky)));
    }
    lines.extend(card_duel(texts, journey, events));
    let news = words::news(texts, events);
    lines.extend((!news.is_empty()).then(|| news.join("; ")));
    let begun = journey.fights().last().filter(|fight| fight.duel.history().is_empty());
    lines.extend(begun.map(|fight| words::fight_begins(texts, fight)));
    let heading = matches!(played, Move::Go(_)).then(|| arrival(texts, journey)).flatten();
    let indented = lines.into_iter().map(|line| format!("  {line}"));
    heading.into_iter().chain(indented).map(|line| line.replace('*', "")).collect()
}

/// A line for the cards played, and one for each thing that then acts.
fn card_duel(texts: &Texts, journey: &Journey, events: &[Event]) -> Vec<String> {
    let Some(duel) = journey.duel_view() else { return Vec::new() };
    let in_duel = |event: &Event| if let Event::Cards(it) = event { Some(*it) } else { None };
    let happened: Vec<cards::Event> = events.iter().filter_map(in_duel).collect();
    let tell = |part: &[cards::Event]| {
        let told: Vec<_> =
            part.iter().filter_map(|&it| words::cards::tell_event(texts, &duel, it)).collect();
        let source = match part.first()? {
            cards::Event::Acts(source) => words::cards::source_name(texts, &duel, *source),
            _ => None,
        };
        let credit = source.map(|source| format!("({source}) ")).unwrap_or_default();
        (!told.is_empty()).then(|| credit + &told.join(" "))
    };
    let goes_on = |_: &_, next: &_| {
        use cards::Event::{Acts, Fell, HabitRead, Phase};
        !matches!(next, Acts(_) | Fell { .. } | HabitRead(_) | Phase(_))
    };
    happened.chunk_by(goes_on).filter_map(tell).collect()
}

fn arrival(texts: &Texts, journey: &Journey) -> Option<String> {
    let (place, _) = match journey.phase() {
        Phase::Encounter(encounter) => words::encounter(texts, encounter),
        _ => words::stop(texts, journey, journey.step(), journey.place()?),
    };
    let (step, (region, _)) = (journey.route().len(), words::region(texts, journey.region()));
    Some(say!(texts, "adventure-told-step", step = step, region = region, place = place))
}

fn turn(texts: &Texts, journey: &Journey, events: &[Event]) -> Option<String> {
    // The turn that beats the knight may leave the night going, but begins no other duel.
    let fight = journey.fights().last()?;
    let (throws, foe) = (*fight.duel.history().last()?, words::foe(texts, fight.foe));
    let in_duel = |event: &Event| if let Event::Duel(it) = event { Some(*it) } else { None };
    let happened: Vec<_> = events.iter().filter_map(in_duel).collect();
    let told = duel::turn(
        texts,
        [&say!(texts, "adventure-annalyn"), &foe],
        &fight.duel,
        throws,
        &happened,
    );
    let credit = |pair: &[Event]| match pair {
        [Event::Fired(item), Event::Duel(_)] => Some(words::item(texts, *item).0),
        [Event::Might, _] => Some(say!(texts, "adventure-bout-might")),
        _ => None,
    };
    let items: Vec<String> = events.windows(2).filter_map(credit).collect();
    Some(if items.is_empty() { told } else { format!("{told} ({})", items.join(", ")) })
}

/// The choices just revealed, and the card after them if one was drawn.
fn round(texts: &Texts, ruin: &History, drew: bool) -> Vec<String> {
    let name = |seat: usize| match seat {
        ANNALYN_SEAT => say!(texts, "adventure-annalyn"),
        _ => say!(texts, "adventure-told-explorer", seat = seat),
    };
    let explorers = Narrator::new(texts, (0..Map::MOST_EXPLORERS.into()).map(name));
    let mut rounds = ruin.rounds().iter().rev();
    let card = drew.then(|| rounds.next()).flatten().map(|round| explorers.card(round));
    let choices = rounds.next().and_then(|round| explorers.choices(round));
    choices.into_iter().chain(card).filter(|line| !line.is_empty()).collect()
}
