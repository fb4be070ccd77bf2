//! Effects as sentences. They are put together from the entry, so they can't disagree with it.

use serde::Serialize;

use crate::duel::{Side, Throw};
use crate::i18n::{Texts, say};
use crate::modes::adventure::cards::{
    Act, Effect, Numbers, Powers, RULESET, Status, Trigger, When,
};
use crate::modes::adventure::rules::{Item, Trail};

/// Whose effects are being worded, and whether on a sharpened card of some throw.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub texts: &'a Texts,
    pub side: Side,
    pub sharp: bool,
    pub throw: Throw,
}

/// A variant's name in the content, as the catalogues spell it.
fn name_of(variant: impl Serialize) -> String {
    let name = serde_json::to_value(variant).unwrap_or_default();
    name.as_str().unwrap_or_default().replace('_', "-")
}

impl<'a> Voice<'a> {
    pub fn of(texts: &'a Texts, side: Side) -> Self {
        Self { texts, side, sharp: false, throw: Throw::Rock }
    }

    pub fn who(self) -> &'static str {
        if self.side == Side::Player { "own" } else { "foe" }
    }

    fn throw_name(self, throw: Throw) -> String {
        say!(self.texts, format!("measure-throw-{}", throw.id()))
    }

    /// `now` gives the numbers that an effect has come to in a duel.
    pub fn effects(self, effects: &[Effect], now: impl Fn(&Effect) -> Option<Numbers>) -> String {
        let sentences =
            effects.iter().map(|effect| format!("{}.", self.effect(effect, now(effect))));
        sentences.collect::<Vec<_>>().join(" ")
    }

    fn effect(self, effect: &Effect, now: Option<Numbers>) -> String {
        if effect.act == Act::Bite && now.is_some_and(|now| now.whole == 0) {
            return say!(self.texts, "effect-bite-away");
        }
        // Out of a duel, the size of a bite is not known.
        let n = if effect.act == Act::Bite { 0 } else { effect.n.at(self.sharp) };
        let printed = Numbers { plain: n, more: effect.more.at(self.sharp), whole: n };
        let Numbers { plain, more, whole: now } = now.unwrap_or(printed);
        let (texts, said) = (self.texts, self.act(effect, now));
        let Some(per) = effect.per else { return said };
        let measure = format!("measure-{}", name_of(per));
        let rate = say!(texts, measure, throw = self.throw_name(self.throw));
        let included = format!("{measure}-now");
        if now == 0 && !per.is_share() {
            format!("{}{rate}", self.act(effect, more))
        } else if now > plain && texts.has(&included) {
            format!("{said} ({})", say!(texts, included, n = now - plain))
        } else {
            let (times, more) = (effect.times.at(self.sharp), format!("{more}{rate}"));
            say!(
                texts,
                "measure-more",
                effect = self.act(effect, plain),
                times = times,
                more = more
            )
        }
    }

    fn act(self, effect: &Effect, n: u32) -> String {
        let texts = self.texts;
        let (verb, status) = match effect.act {
            Act::Hit => ("hit", None),
            Act::Drain => ("drain", None),
            Act::Sting => ("sting", None),
            Act::Bite => ("bite", None),
            Act::Heal => ("heal", None),
            Act::Pay => ("pay", None),
            Act::Grow => ("grow", None),
            Act::Gain(status) => ("gain", Some(status)),
            Act::Give(status) => ("give", Some(status)),
            Act::Lose(status) => ("lose", Some(status)),
            Act::Strip(status) => ("strip", Some(status)),
            Act::Cleanse => ("cleanse", None),
            Act::Gems => ("gems", None),
            Act::Curse(_) => ("curse", None),
            Act::Redraw => ("redraw", None),
            Act::Age => ("age", None),
        };
        // Some statuses have a verb of their own.
        let own_verb = status.map(|status| format!("effect-{verb}-{}", status.id()));
        let id = own_verb.filter(|id| texts.has(id)).unwrap_or(format!("effect-{verb}"));
        let name = match (&effect.act, status) {
            (Act::Curse(card), _) => say!(texts, format!("card-{card}-name")),
            (_, Some(status)) => say!(texts, format!("status-{}-name", status.id())),
            _ => String::new(),
        };
        let (who, times) = (self.who(), effect.times.at(self.sharp));
        say!(texts, id, who = who, n = n, times = times, status = name.clone(), card = name)
    }

    /// A sentence for each rule and each trigger.
    pub fn powers(self, powers: &Powers) -> Vec<String> {
        let rules = powers.rules.iter().map(|rule| format!("rule-{}", name_of(rule)));
        let triggers = powers.triggers.iter().map(|trigger| self.trigger(trigger));
        rules.map(|id| say!(self.texts, id)).chain(triggers).collect()
    }

    fn trigger(self, trigger: &Trigger) -> String {
        let (when, effects) = (self.when(trigger.when), self.effects(&trigger.effects, |_| None));
        match (trigger.when, trigger.effects.first().map(|effect| &effect.act)) {
            (When::Start, Some(Act::Gain(Status::Rise))) => effects,
            // After "When you…", a verb with no subject would read as hers.
            (When::Plays(_) | When::Repeat, Some(Act::Gain(_) | Act::Give(Status::Poison)))
                if self.side == Side::Rival =>
            {
                say!(self.texts, "when-answered", when = when, effects = effects.to_lowercase())
            }
            _ => format!("{when}: {effects}"),
        }
    }

    fn when(self, when: When) -> String {
        let (id, n, throw) = match when {
            When::Start => ("start", 0, None),
            When::Every(turns) => ("every", turns, None),
            When::BeforeHeavy => ("before-heavy", 0, None),
            When::Win => ("win", 0, None),
            When::Tie => ("tie", 0, None),
            When::Loss => ("loss", 0, None),
            When::WinWith(throw) => ("win-with", 0, Some(throw)),
            When::Streak => ("streak", 0, None),
            When::Plays(throw) => ("plays", 0, Some(throw)),
            When::Repeat => ("repeat", 0, None),
            When::AllThree => ("all-three", 0, None),
            When::Curse => ("curse", 0, None),
        };
        let throw = throw.map(|throw| self.throw_name(throw)).unwrap_or_default();
        say!(self.texts, format!("when-{id}"), who = self.who(), n = n, throw = throw)
    }
}

/// What a charm or a potion does, if it is of the card duel's ruleset.
pub fn of_item(texts: &Texts, item: Item) -> Option<String> {
    let voice = Voice::of(texts, Side::Player);
    match item {
        Item::Potion(potion) => {
            potion.is_from(RULESET).then(|| voice.effects(&potion.in_duel, |_| None))
        }
        Item::Charm(charm) => charm.is_from(RULESET).then(|| {
            let mut sentences = voice.powers(&charm.powers);
            sentences.extend(charm.breaks.then(|| say!(texts, "charm-breaks")));
            for bonus in item.bonuses() {
                sentences.push(say!(
                    texts,
                    format!("bonus-{}", name_of(bonus.to)),
                    n = bonus.amount
                ));
            }
            sentences.join(" ")
        }),
    }
}

/// What a trail adds to the one before it.
pub fn hardship(texts: &Texts, trail: Trail) -> String {
    let newest = trail.foes.triggers.last().map_or(&[][..], |trigger| &trigger.effects);
    let n = newest.first().map_or(0, |effect| effect.n.at(false));
    let id = format!("adventure-hardship-{}", trail.id());
    say!(texts, id, n = n, hunger = trail.hunger, markup = trail.markup)
}
