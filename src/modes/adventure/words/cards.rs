//! The card duel in words. Key words are in *stars*.

use super::effects::Voice;
use crate::duel::rival::{self, Gender};
use crate::duel::{Class, Side};
use crate::i18n::{Texts, say};
use crate::modes::adventure::cards::{
    Build, Card, DOG_EVERY, DuelView, Effect, Event, FADE, FATIGUE, FATIGUE_FROM, FLOW_PERCENT,
    FoeId, Habit, Line, MOST_FLOW, Numbers, Potion, Rarity, Source, Status, Weapon,
};
use crate::modes::adventure::rules::Trail;

/// "Cleave", or "Cleave+" once sharpened.
pub fn card_name(texts: &Texts, card: Card) -> String {
    let (owner, _) = card.rarity().homes();
    let name = say!(texts, format!("{owner}card-{}-name", card.id()));
    if card.sharp { say!(texts, "card-sharp", name = name) } else { name }
}

pub fn rarity(texts: &Texts, rarity: Rarity) -> String {
    say!(texts, format!("card-rarity-{}", rarity.id()))
}

/// In the order in which they act. What a win does has no prefix if it comes first.
pub fn card_lines(texts: &Texts, card: Card) -> Vec<String> {
    let side = if card.rarity() == Rarity::Foe { Side::Rival } else { Side::Player };
    lines(Voice::of(texts, side), card, |_| None)
}

/// For the card at this place in her hand or among the foe's, with every status and its
/// bonus worked in.
pub fn card_lines_now(texts: &Texts, view: &DuelView, side: Side, place: usize) -> Vec<String> {
    let card = match side {
        Side::Player => view.hand.get(place).map(|held| held.card),
        Side::Rival => view.foe.shown.get(place).copied(),
    };
    let Some(card) = card else { return Vec::new() };
    lines(Voice::of(texts, side), card, |effect| view.numbers(side, place, effect))
}

/// As strong as it is in this duel.
pub fn potion_now(texts: &Texts, view: &DuelView, potion: Potion) -> String {
    Voice::of(texts, Side::Player).effects(&potion.in_duel, |effect| {
        let whole = effect.n.at(false) * view.terms.potion_percent() / 100;
        Some(Numbers { plain: whole, more: 0, whole })
    })
}

fn lines(voice: Voice, card: Card, now: impl Fn(&Effect) -> Option<Numbers>) -> Vec<String> {
    let (texts, voice) = (voice.texts, Voice { sharp: card.sharp, throw: card.throw(), ..voice });
    let word = |line: Line| {
        let effects = voice.effects(card.line(line), &now);
        if line == Line::Win && card.line(Line::Always).is_empty() {
            return effects;
        }
        say!(texts, format!("card-line-{}", line.id()), effects = effects, who = voice.who())
    };
    let said = Line::ALL.into_iter().filter(|&line| !card.line(line).is_empty()).map(word);
    let flags = [(card.kind.wins_ties, "card-wins-ties"), (card.kind.once, "card-once")];
    said.chain(flags.into_iter().filter(|flag| flag.0).map(|(_, id)| say!(texts, id))).collect()
}

/// Its name, and what following it does.
pub fn build(texts: &Texts, build: Build) -> (String, String) {
    let name = say!(texts, format!("card-build-{}", build.id()));
    (
        say!(texts, "card-build", name = name),
        say!(texts, "card-flow", percent = FLOW_PERCENT, most = MOST_FLOW),
    )
}

/// With a capital, as a title.
pub fn status_name(texts: &Texts, status: Status) -> String {
    let name = say!(texts, format!("status-{}-name", status.id()));
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// What so much of it does. At 0, for a keyword on a card, what any amount does.
pub fn status_text(texts: &Texts, status: Status, amount: u32) -> String {
    let id = format!("status-{}", status.id());
    match amount {
        0 if status != Status::Combo => say!(texts, format!("{id}-any"), fade = FADE),
        _ => say!(texts, id, n = amount, fade = FADE),
    }
}

/// The foe's own text, or else that of the rival whom it looks like.
fn foe_text(texts: &Texts, foe: FoeId, part: &str) -> Option<String> {
    let (own, look) = (foe.id(), foe.look());
    let ids = [format!("foe-{own}-{part}"), format!("rival-{look}-{part}"), format!("foe-{part}")];
    ids.into_iter().find(|id| texts.has(id)).map(|id| say!(texts, id))
}

pub fn foe_name(texts: &Texts, foe: FoeId) -> String {
    foe_text(texts, foe, "name").unwrap_or_default()
}

pub fn foe_gender(foe: FoeId) -> Gender {
    if foe.female { Gender::Female } else { Gender::Male }
}

/// Every foe has a greeting, a last word and hints. Only rivals have the rest.
pub fn foe_line(texts: &Texts, foe: FoeId, line: rival::Line) -> Option<String> {
    let part = match line {
        rival::Line::Hint { throw, wording } => &format!("{}-{}", throw.id(), wording % 2 + 1),
        rival::Line::Greeting => "greeting",
        rival::Line::Ouch => "ouch",
        rival::Line::Gloat => "gloat",
        rival::Line::Beaten => "beaten",
        rival::Line::Triumph => "triumph",
    };
    foe_text(texts, foe, part)
}

pub fn foe_rules(texts: &Texts, foe: FoeId, phase: usize) -> Vec<String> {
    let voice = Voice::of(texts, Side::Rival);
    foe.phases.get(phase).map_or_else(Vec::new, |phase| voice.powers(&phase.powers))
}

/// What a trail gives every foe.
pub fn trail_rules(texts: &Texts, trail: Trail) -> Vec<String> {
    Voice::of(texts, Side::Rival).powers(&trail.foes)
}

/// Empty for a foe that has only one.
pub fn phase_name(texts: &Texts, foe: FoeId, phase: usize) -> String {
    foe_text(texts, foe, &format!("phase-{phase}")).unwrap_or_default()
}

pub fn habit_text(texts: &Texts, habit: Habit) -> String {
    say!(texts, format!("card-habit-{}", habit.id()))
}

/// What `side` gets for outranking the other with this class.
pub fn edge_text(texts: &Texts, side: Side, class: Class) -> String {
    Voice::of(texts, side).powers(&Weapon::of(class).edge).join(" ")
}

pub fn dog_text(texts: &Texts, bite: u32) -> String {
    say!(texts, "cards-dog-rule", n = bite, turns = DOG_EVERY)
}

pub fn fatigue_text(texts: &Texts) -> String {
    say!(texts, "cards-fatigue", turn = FATIGUE_FROM, n = FATIGUE)
}

fn fighter_name(texts: &Texts, view: &DuelView, side: Side) -> String {
    match side {
        Side::Player => say!(texts, "adventure-annalyn"),
        Side::Rival => foe_name(texts, view.foe.id),
    }
}

/// Nothing for a card just played, which is in plain sight.
pub fn source_name(texts: &Texts, view: &DuelView, source: Source) -> Option<String> {
    Some(match source {
        Source::Card(_) => return None,
        Source::Held(card) => card_name(texts, card),
        Source::Charm(charm) => super::charm(texts, charm).0,
        Source::Potion(potion) => super::potion(texts, potion).0,
        Source::Status(_, status) => status_name(texts, status),
        Source::Dog => say!(texts, "cards-dog"),
        Source::FoeRule => foe_name(texts, view.foe.id),
        Source::Edge(side) => say!(texts, "cards-edge", name = fighter_name(texts, view, side)),
        Source::Trail => say!(texts, "cards-trail"),
        Source::Fatigue => say!(texts, "cards-fatigue-name"),
    })
}

/// Nothing for what needs no telling, such as a card drawn or a status wearing off.
pub fn tell_event(texts: &Texts, view: &DuelView, event: Event) -> Option<String> {
    let name = |side| fighter_name(texts, view, side);
    let health = |id: &str, side, hp: u32| say!(texts, id, name = name(side), hp = hp);
    Some(match event {
        Event::Played { card, foe, outcome, .. } => {
            let [card, foe] = [card, foe].map(|card| card_name(texts, card));
            say!(texts, format!("cards-told-{}", outcome.id()), card = card, foe = foe)
        }
        Event::Hurt { side, damage, blocked: 0 } => health("cards-told-hurt", side, damage),
        Event::Hurt { side, damage, blocked } => {
            say!(texts, "cards-told-blocked", name = name(side), hp = damage, guard = blocked)
        }
        Event::Dodged { side } => health("cards-told-dodged", side, 0),
        Event::Healed { side, hp } => health("cards-told-healed", side, hp),
        Event::Grew { side, max_hp } => health("cards-told-grew", side, max_hp),
        Event::Rose { side, hp } => health("cards-told-rose", side, hp),
        Event::Fell { side } => health("cards-told-fell", side, 0),
        Event::Status { side, status, change: 1.., now } => {
            let status = say!(texts, format!("status-{}-name", status.id()));
            say!(texts, "cards-told-status", name = name(side), status = status, now = now)
        }
        Event::Gems(gems @ 0..) => say!(texts, "cards-told-gems-won", n = gems),
        Event::Gems(gems) => say!(texts, "cards-told-gems-lost", n = gems.unsigned_abs()),
        Event::Cursed(card) => say!(texts, "cards-told-cursed", card = card_name(texts, card)),
        Event::Phase(phase) => {
            let phase = phase_name(texts, view.foe.id, phase);
            say!(texts, "cards-told-phase", name = name(Side::Rival), phase = phase)
        }
        Event::HabitRead(habit) => {
            say!(texts, "cards-told-habit", habit = habit_text(texts, habit))
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::Language;
    use crate::modes::adventure::cards::{CardId, Charm, RULESET};
    use crate::modes::adventure::words;

    #[test]
    fn words_follow_the_duel_and_say_who_acts() {
        use crate::modes::adventure::cards::{CardDuel, Opening};
        let texts = &Texts::embedded(Language::English);
        let (deck, charms) = (vec![CardId::named("fetch").into(); 6], vec![Charm::named("gourd")]);
        let opening =
            Opening { deck, charms, dog: false, ..Opening::sample(Class::Archer, "amauta", 0) };
        let view = CardDuel::begin(opening).0.view();
        assert!(card_lines_now(texts, &view, Side::Player, 0)[0].contains("No dog, so no bite."));
        assert_eq!(potion_now(texts, &view, Potion::named("bark")), "Gain 400 *guard*.");
        assert!(foe_rules(texts, view.foe.id, 0)[0].ends_with("throw, the foe gains 50 *guard*."));
    }

    /// A missing text fails the test that asks for it. Run with `--nocapture` to read them all.
    #[test]
    fn everything_is_worded_and_sharpening_changes_every_cards_words() {
        for texts in &Language::ALL.map(Texts::embedded) {
            let mut all = Vec::new();
            for card in CardId::all(RULESET).into_iter().map(Card::from) {
                let plain = card_lines(texts, card);
                assert_ne!(card.sharpened().map(|it| card_lines(texts, it)), Some(plain.clone()));
                all.push((card_name(texts, card), plain.join(" / ")));
            }
            for foe in FoeId::all(RULESET) {
                for phase in 0..foe.phases.len() {
                    let cards = foe.cards(phase).flat_map(|card| card_lines(texts, card));
                    let lines = foe_rules(texts, foe, phase).into_iter().chain(cards);
                    all.push((foe_name(texts, foe), lines.collect::<Vec<_>>().join(" / ")));
                }
            }
            all.extend(Charm::all(RULESET).into_iter().map(|it| words::charm(texts, it)));
            all.extend(Potion::all(RULESET).into_iter().map(|it| words::potion(texts, it)));
            all.extend(Status::ALL.map(|it| (status_name(texts, it), status_text(texts, it, 0))));
            all.extend(Habit::ALL.map(|it| (it.id().to_owned(), habit_text(texts, it))));
            for (name, text) in all {
                println!("{name}: {text}");
                assert!(!name.is_empty() && text.ends_with('.'), "{name}: {text}");
            }
        }
    }
}
