//! What a choice may bring, and what it brought. All of it is worded from the tables.

use super::{Pair, cards, charm, foe, gender, item, potion};
use crate::duel::words as duel;
use crate::i18n::{Texts, say};
use crate::modes::adventure::cards::Rarity;
use crate::modes::adventure::rules::{
    Change, DeckWork, Encounter, Ending, Event, GROWTH_PER_GEM, Journey, Map, Place, RUIN_PRIZES,
};

/// "+100 HP".
pub fn change(texts: &Texts, change: Change) -> String {
    let signed = |id: &str, amount: i64| {
        let (sign, count) = (if amount < 0 { "−" } else { "+" }, amount.unsigned_abs());
        let amount = format!("{sign}{}", texts.number(count));
        say!(texts, format!("adventure-change-{id}"), amount = amount, count = count)
    };
    let on_card = |id: &str, card| {
        say!(texts, format!("adventure-change-{id}"), card = cards::card_name(texts, card))
    };
    match change {
        Change::Hp(hp) => signed("hp", hp.into()),
        Change::MaxHp(hp) => signed("max-hp", hp.into()),
        Change::Gems(gems) => signed("gems", gems.into()),
        Change::Clues(clues) => signed("clues", clues.into()),
        Change::Points(points) => signed("points", points.into()),
        Change::Charm(found) => charm(texts, found).0,
        Change::Potion(found) => potion(texts, found).0,
        Change::AnyCharm => say!(texts, "adventure-change-charm"),
        Change::Card(card) if card.rarity() == Rarity::Curse => on_card("curse", card),
        Change::Card(card) => on_card("card", card),
        Change::Sharpened(card) => on_card("sharpened", card),
        Change::Removed(card) => on_card("removed", card),
        Change::Offer(rarity) => say!(texts, "adventure-change-offer", rarity = rarity.id()),
        Change::Work(it) => work(texts, it, 1),
        Change::DogLeaves => say!(texts, "adventure-change-dog"),
    }
}

/// "sharpen 2 cards".
pub fn work(texts: &Texts, work: DeckWork, cards: usize) -> String {
    say!(texts, format!("adventure-change-{}", work.id()), cards = cards)
}

fn changes(texts: &Texts, changes: &[Change]) -> String {
    let tell = |alike: &[Change]| match alike[0] {
        Change::Work(it) => work(texts, it, alike.len()),
        it => change(texts, it),
    };
    let same_work = |one: &Change, next: &Change| one == next && matches!(one, Change::Work(_));
    let told: Vec<String> = changes.chunk_by(same_work).map(tell).collect();
    if told.is_empty() { say!(texts, "adventure-change-none") } else { told.join(", ") }
}

/// A short line for each thing that Annalyn gained or lost, apart from a duel's blows.
pub fn news(texts: &Texts, events: &[Event]) -> Vec<String> {
    let tell = |(place, event): (usize, &Event)| match (*event, events[..place].last()) {
        (Event::Changed(it), Some(&Event::Fired(cause))) => {
            Some(format!("{}: {}", item(texts, cause).0, change(texts, it)))
        }
        (Event::Changed(it), _) => Some(change(texts, it)),
        (Event::Drank(it), _) => Some(say!(texts, "adventure-drank", potion = potion(texts, it).0)),
        _ => None,
    };
    events.iter().enumerate().filter_map(tell).collect()
}

pub fn option(texts: &Texts, encounter: Encounter, option: usize) -> Pair {
    let choice = &encounter.options()[option];
    let [lucky, unlucky] = [&choice.lucky, &choice.unlucky].map(|it| changes(texts, it));
    let label = say!(texts, format!("adventure-{}-{}", encounter.id(), choice.id));
    let stakes = match choice.percent {
        100 => lucky,
        percent => {
            say!(texts, "adventure-gamble", percent = percent, lucky = lucky, unlucky = unlucky)
        }
    };
    (label, stakes)
}

/// What winning the duel at this stop brings.
pub fn spoils(texts: &Texts, journey: &Journey, step: usize, place: Place) -> String {
    changes(texts, &journey.spoils_at(step, place))
}

/// The stop at `step` of the map, with its stakes for Annalyn as she is now.
pub fn stop(texts: &Texts, journey: &Journey, step: usize, place: Place) -> Pair {
    let id = format!("adventure-stop-{}", place.id());
    if let Place::Foe { foe, .. } = place {
        let (name, gender) = (cards::foe_name(texts, foe), cards::foe_gender(foe).id());
        let (hp, spoils) = (texts.number(journey.foe_hp(foe)), spoils(texts, journey, step, place));
        let rules: String =
            cards::foe_rules(texts, foe, 0).iter().map(|it| format!("{it} ")).collect();
        let sentence = say!(texts, "adventure-stop-foe", hp = hp, rules = rules, spoils = spoils);
        return (say!(texts, format!("{id}-name"), name = name, gender = gender), sentence);
    }
    let Some((who, fighter)) = journey.foe_at(step, place) else {
        let others = if let Place::Ruin { explorers } = place { explorers - 1 } else { 0 };
        let damage = journey.collapse_damage(step);
        let with_cards =
            Some(format!("{id}-cards")).filter(|id| journey.has_cards() && texts.has(id));
        let [(near, _), (deep, _)] = RUIN_PRIZES;
        let sentence = say!(
            texts,
            with_cards.as_ref().unwrap_or(&id),
            others = others,
            growth = GROWTH_PER_GEM,
            damage = damage,
            near = near,
            deep = deep
        );
        return (say!(texts, format!("{id}-name")), sentence);
    };
    let (own, theirs) = (journey.pack().annalyn.class(), fighter.class());
    let odds = match (own.outranks(theirs), theirs.outranks(own)) {
        (true, _) => "prey",
        (_, true) => "hunter",
        _ => "even",
    };
    let gender = gender(who);
    let (class, hp, spoils) =
        (duel::class_as(texts, theirs, gender), fighter.hp(), spoils(texts, journey, step, place));
    let sentence = say!(
        texts,
        "adventure-stop-fight",
        class = class,
        hp = hp,
        might = journey.might_at(step),
        odds = odds,
        gender = gender.id(),
        spoils = spoils
    );
    (say!(texts, format!("{id}-name"), name = foe(texts, who), gender = gender.id()), sentence)
}

pub fn approach(texts: &Texts, journey: &Journey, dog: bool) -> Pair {
    let (id, ending) =
        if dog { ("adventure-with-dog", Ending::Dog) } else { ("adventure-alone", Ending::Silent) };
    if let Some(last) = journey.last_duel_after(dog, false) {
        let [hp, points] = [last.hp, ending.points()].map(|it| texts.number(it));
        let sentence = say!(texts, format!("{id}-cards"), hp = hp, points = points);
        return (say!(texts, format!("{id}-name")), sentence);
    }
    let [hp, points] = [journey.archer().hp(), ending.points()].map(|it| texts.number(it));
    (
        say!(texts, format!("{id}-name")),
        say!(texts, id, hp = hp, might = journey.might_at(Map::STEPS - 1), points = points),
    )
}

/// What her clues will show of the last night.
pub fn clues(texts: &Texts, journey: &Journey) -> String {
    let terms = journey.night_terms();
    let (known, watches) = (terms.scouted, terms.watches);
    say!(
        texts,
        "adventure-clues",
        known = known,
        watches = watches,
        each = journey.watches_per_clue()
    )
}
