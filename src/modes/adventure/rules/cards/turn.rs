//! The order in which a turn happens.

use super::acts::Acting;
use super::table::{Actor, Held, Stage};
use super::{Card, DOG_EVERY, Event, FADE, Fighter, Line, Outcome, Played, Potion, Rule};
use super::{FLOW_PERCENT, MOST_FLOW, Source, Status, Table, Terms, When};
use crate::duel::{Side, Throw};

/// From this turn on both lose `FATIGUE` HP, then twice that, and so on. So every duel ends.
pub const FATIGUE_FROM: u32 = 12;
pub const FATIGUE: u32 = 25;

impl Table {
    pub(super) fn begin(&mut self, terms: &Terms, events: &mut Vec<Event>) {
        let mut acting = Acting::new(self, terms, events);
        acting.trigger_foe(|_, when| when == When::Start);
        acting.trigger_others(|_, _, when| when == When::Start);
    }

    pub fn drink(&mut self, terms: &Terms, potion: Potion, events: &mut Vec<Event>) {
        let actor = Actor { percent: terms.potion_percent(), ..Actor::plain(Side::Player) };
        let mut acting = Acting::new(self, terms, events);
        acting.run(Source::Potion(potion), &potion.in_duel, &actor);
        acting.settle();
    }

    /// Plays a whole turn, and leaves the slot empty. An empty slot plays nothing.
    pub fn play(&mut self, terms: &Terms, slot: usize, foe: Card, events: &mut Vec<Event>) {
        let Some(held) = self.hand.get_mut(slot).and_then(Option::take) else { return };
        let (card, before) = (held.card, self.fighters);
        let outcome = Self::outcome(terms, card, foe);
        let now = Played { card, foe, outcome };
        events.push(Event::Played { slot, card, foe, outcome });
        self.stage = Stage::Played;
        let mut acting = Acting::new(self, terms, events);
        acting.break_combo(outcome);
        acting.play_cards(held, now);
        acting.spend_aim();
        acting.let_dog_bite();
        acting.wear_off(&before);
        acting.trigger_others(|table, side, when| table.is_time(terms, when, side, now));
        acting.trigger_foe(|table, when| table.is_time(terms, when, Side::Rival, now));
        acting.end_turn();
        acting.settle();
        self.throw_before_last = self.last.replace(now).map(|last| last.card.throw());
        let next_flow = (self.flow_of(card) + FLOW_PERCENT).min(MOST_FLOW);
        let begun = card.kind.build.map(|build| (build, next_flow));
        self.flow = begun.or(self.flow.filter(|_| terms.has(Rule::LastingFlow)));
        self.losses += u32::from(outcome == Outcome::Loss);
        self.turn += 1;
    }
}

impl Acting<'_> {
    fn play_cards(&mut self, held: Held, now: Played) {
        let cards = [now.card, now.foe];
        let actors = [(Side::Player, held), (Side::Rival, Held { card: now.foe, turns: 0 })].map(
            |(side, held)| {
                let against = Some(cards[side.other() as usize]);
                Actor { against, ..Actor::playing(side, held, self.table) }
            },
        );
        let sides = || Side::BOTH.into_iter().zip(cards).zip(actors);
        for ((side, card), actor) in sides() {
            self.run(Source::Card(side), card.line(Line::Always), &actor);
        }
        for ((side, card), actor) in sides() {
            match now.outcome.of(side) {
                Outcome::Win => {}
                Outcome::Tie => self.run(Source::Card(side), card.line(Line::Tie), &actor),
                Outcome::Loss => {
                    self.run(Source::Card(side), card.line(Line::Loss), &actor);
                    let counter = self.has(side, Status::Counter);
                    self.by(Source::Status(side, Status::Counter)).wound(side.other(), counter);
                }
            }
        }
        for ((side, card), actor) in sides() {
            let percent = match now.outcome.of(side) {
                Outcome::Loss => continue,
                Outcome::Tie if !self.ties_in_full(side, card) => 50,
                _ => 100,
            };
            self.run(Source::Card(side), card.line(Line::Win), &Actor { percent, ..actor });
        }
    }

    fn ties_in_full(&self, side: Side, card: Card) -> bool {
        match side {
            Side::Player => card.throw() == Throw::Paper && self.terms.has(Rule::PaperTiesInFull),
            Side::Rival => self.table.has_rule(self.terms, Rule::TiesInFull),
        }
    }

    fn break_combo(&mut self, outcome: Outcome) {
        let (side, status) = (Side::Player, Status::Combo);
        if outcome == Outcome::Loss && !self.terms.has(Rule::LastingCombo) {
            self.by(Source::Status(side, status)).set(side, status, 0);
        }
    }

    fn wear_off(&mut self, before: &[Fighter; 2]) {
        for (side, fighter) in Side::BOTH.into_iter().zip(before) {
            for status in Status::TIMED.into_iter().filter(|&status| fighter.has(status) > 0) {
                let left = self.has(side, status).saturating_sub(1);
                self.by(Source::Status(side, status)).set(side, status, left);
            }
        }
    }

    fn trigger_others(&mut self, is_time: impl Fn(&Table, Side, When) -> bool) {
        for &(side, source, trigger) in &self.terms.triggers {
            if is_time(self.table, side, trigger.when) {
                self.run(source, &trigger.effects, &Actor::plain(side));
            }
        }
    }

    fn trigger_foe(&mut self, is_time: impl Fn(&Table, When) -> bool) {
        let powers = self.terms.foe_powers(self.table.phase);
        for trigger in powers.into_iter().flat_map(|powers| &powers.triggers) {
            if is_time(self.table, trigger.when) {
                self.run(Source::FoeRule, &trigger.effects, &Actor::plain(Side::Rival));
            }
        }
    }

    fn let_dog_bite(&mut self) {
        if self.has(Side::Player, Status::Frenzy) > 0 || self.table.turn.is_multiple_of(DOG_EVERY) {
            self.bite(self.table.bite_dealt());
        }
    }

    fn end_turn(&mut self) {
        for slot in 0..self.table.hand.len() {
            let Some(held) = &mut self.table.hand[slot] else { continue };
            held.turns += 1 + u32::from(self.terms.has(Rule::FastAgeing));
            let (card, actor) = (held.card, Actor::with_card(Side::Player, *held));
            self.run(Source::Held(card), card.line(Line::Held), &actor);
        }
        let fatigue = (self.table.turn + 1).saturating_sub(FATIGUE_FROM) * FATIGUE;
        for side in [Side::Rival, Side::Player] {
            if !self.is_over() {
                self.tick(side);
                self.by(Source::Fatigue).wound(side, fatigue);
            }
        }
    }

    fn tick(&mut self, side: Side) {
        let [poison, mending, bulwark] =
            [Status::Poison, Status::Mending, Status::Bulwark].map(|it| self.has(side, it));
        if poison > 0 {
            self.by(Source::Status(side, Status::Poison)).wound(side, poison);
            if side == Side::Player || !self.terms.has(Rule::LastingPoison) {
                self.set(side, Status::Poison, poison.saturating_sub(FADE));
            }
        }
        if mending > 0 {
            self.by(Source::Status(side, Status::Mending)).heal(side, mending);
            self.set(side, Status::Mending, mending.saturating_sub(FADE));
        }
        self.by(Source::Status(side, Status::Bulwark)).add(side, Status::Guard, bulwark);
    }

    /// Says who has fallen, or else moves the foe on from a phase that is beaten.
    fn settle(&mut self) {
        self.spend_aim();
        let has_more = self.table.phase + 1 < self.terms.foe.phases.len();
        if self.table.stage == Stage::Beaten && has_more && !self.is_over() {
            self.table.phase += 1;
            self.table.stage = Stage::Unplayed;
            // She always has a turn's warning of it.
            self.table.first_heavy = Some(self.table.turn + 2);
            self.events.push(Event::Phase(self.table.phase));
            self.trigger_foe(|_, when| when == When::Start);
        }
        self.events.extend(self.table.winner().map(|winner| Event::Fell { side: winner.other() }));
    }
}
