//! What each effect does to the table.

use super::fighter::MOST;
use super::table::{Actor, Stage};
use super::{Act, CardId, Effect, Event, Fighter, RULESET, Source, Status, Table, Terms};
use crate::duel::Side;

/// A table in the middle of a turn, and the events so far.
pub(super) struct Acting<'a> {
    pub table: &'a mut Table,
    pub terms: &'a Terms,
    pub events: &'a mut Vec<Event>,
    /// Who is acting, and who was last said to be.
    source: Option<Source>,
    told: Option<Source>,
    /// Who has hit with aim, and has yet to spend it.
    aimed: [bool; 2],
}

impl<'a> Acting<'a> {
    pub fn new(table: &'a mut Table, terms: &'a Terms, events: &'a mut Vec<Event>) -> Self {
        Self { table, terms, events, source: None, told: None, aimed: [false; 2] }
    }

    /// Gives `source` the credit for what happens next.
    pub fn by(&mut self, source: Source) -> &mut Self {
        self.source = Some(source);
        self
    }

    pub fn has(&self, side: Side, status: Status) -> u32 {
        self.table.fighter(side).has(status)
    }

    pub fn is_over(&self) -> bool {
        self.table.winner().is_some()
    }

    pub fn run(&mut self, source: Source, effects: &[Effect], actor: &Actor) {
        if effects.is_empty() || self.is_over() {
            return;
        }
        self.aimed[actor.side as usize] |=
            self.has(actor.side, Status::Aim) > 0 && effects.iter().any(Effect::is_hit);
        for effect in effects {
            for _ in 0..effect.times.at(actor.sharp) {
                if !self.table.fighter(actor.side).is_down() {
                    self.by(source).apply(effect, actor);
                }
            }
        }
    }

    /// Only now, so that one aim doubles every line of a card.
    pub fn spend_aim(&mut self) {
        for side in Side::BOTH {
            if std::mem::take(&mut self.aimed[side as usize]) {
                self.by(Source::Status(side, Status::Aim)).use_one(side, Status::Aim);
            }
        }
    }

    pub fn apply(&mut self, effect: &Effect, actor: &Actor) {
        let (side, other) = (actor.side, actor.side.other());
        let amount = self.table.strength(effect, actor, self.table.amount(effect, actor));
        match effect.act {
            Act::Hit => drop(self.hit(side, amount)),
            Act::Drain => {
                let (source, taken) = (self.source, self.hit(side, amount));
                self.source = source;
                self.heal(side, taken / 2);
            }
            Act::Sting => self.wound(other, amount),
            Act::Bite => self.bite(amount),
            Act::Heal => self.heal(side, amount),
            Act::Pay => self.wound(side, amount.min(self.table.fighter(side).hp - 1)),
            Act::Grow => self.grow(side, amount),
            Act::Gain(status) => self.add(side, status, amount),
            Act::Give(status) => self.add(other, status, amount),
            Act::Lose(status) => self.set(side, status, 0),
            Act::Strip(status) => self.set(other, status, 0),
            Act::Cleanse => {
                let harmful = Status::ALL.into_iter().filter(|status| status.is_harmful());
                harmful.for_each(|status| self.set(side, status, 0));
            }
            Act::Gems if side == Side::Player => self.move_gems(amount as i32),
            Act::Gems => self.move_gems(-(amount.min(self.table.gems) as i32)),
            Act::Curse(ref id) => {
                let curses = CardId::find(RULESET, id).into_iter().cycle().take(amount as usize);
                curses.for_each(|curse| self.tell(Event::Cursed(curse.into())));
            }
            Act::Redraw => {
                for slot in 0..self.table.hand.len() {
                    if let Some(held) = self.table.hand[slot].take() {
                        self.tell(Event::Discarded { slot, card: held.card });
                    }
                }
            }
            Act::Age => {
                self.table.hand.iter_mut().flatten().for_each(|held| held.turns += amount);
                self.tell(Event::Aged(amount));
            }
        }
    }

    /// Returns the HP that it took.
    fn hit(&mut self, side: Side, damage: u32) -> u32 {
        let other = side.other();
        if self.is_over() {
            return 0;
        }
        if self.use_one(other, Status::Dodge) {
            self.tell(Event::Dodged { side: other });
            return 0;
        }
        let taken = self.damage(other, damage);
        let (venom, thorns) = (self.has(side, Status::Venom), self.has(other, Status::Thorns));
        self.by(Source::Status(side, Status::Venom)).add(other, Status::Poison, venom);
        if thorns > 0 && !self.is_over() {
            self.by(Source::Status(other, Status::Thorns)).damage(side, thorns);
        }
        taken
    }

    pub fn bite(&mut self, damage: u32) {
        if self.terms.dog && !self.is_over() {
            self.by(Source::Dog).damage(Side::Rival, damage);
        }
    }

    fn use_one(&mut self, side: Side, status: Status) -> bool {
        let had = self.has(side, status);
        self.set(side, status, had.saturating_sub(1));
        had > 0
    }

    /// Guard takes it first. Returns the HP that it took.
    pub fn damage(&mut self, side: Side, damage: u32) -> u32 {
        let guard = self.has(side, Status::Guard);
        let blocked = guard.min(damage);
        self.fighter(side).set(Status::Guard, guard - blocked);
        self.take_hp(side, damage - blocked, blocked)
    }

    /// Guard is no help.
    pub fn wound(&mut self, side: Side, hp: u32) {
        if hp > 0 && !self.is_over() {
            self.take_hp(side, hp, 0);
        }
    }

    fn take_hp(&mut self, side: Side, hp: u32, blocked: u32) -> u32 {
        let damage = hp.min(self.table.at_stake(self.terms, side));
        self.fighter(side).hp -= damage;
        if side == Side::Rival && self.fighter(side).hp <= self.table.phase_end(self.terms) {
            self.table.stage = Stage::Beaten;
        }
        self.tell(Event::Hurt { side, damage, blocked });
        let hp = self.has(side, Status::Rise).min(self.fighter(side).max_hp);
        if self.fighter(side).is_down() && hp > 0 {
            self.fighter(side).hp = hp;
            self.tell(Event::Rose { side, hp });
            self.set(side, Status::Rise, 0);
        }
        damage
    }

    pub fn heal(&mut self, side: Side, hp: u32) {
        let fighter = self.fighter(side);
        let hp = hp.min(fighter.max_hp - fighter.hp);
        if hp > 0 && !fighter.is_down() {
            fighter.hp += hp;
            self.tell(Event::Healed { side, hp });
        }
    }

    fn grow(&mut self, side: Side, more: u32) {
        let fighter = self.fighter(side);
        let max_hp = more.min(MOST - fighter.max_hp);
        if max_hp > 0 {
            (fighter.hp, fighter.max_hp) = (fighter.hp + max_hp, fighter.max_hp + max_hp);
            self.tell(Event::Grew { side, max_hp });
        }
    }

    fn move_gems(&mut self, gems: i32) {
        if gems != 0 {
            self.table.gems = self.table.gems.saturating_add_signed(gems);
            self.tell(Event::Gems(gems));
        }
    }

    pub fn add(&mut self, side: Side, status: Status, amount: u32) {
        if amount > 0 && !self.is_over() {
            self.set(side, status, self.has(side, status) + amount);
        }
    }

    pub fn set(&mut self, side: Side, status: Status, amount: u32) {
        let (before, now) = (self.has(side, status), amount.min(MOST));
        if now != before {
            self.fighter(side).set(status, now);
            self.tell(Event::Status { side, status, change: now as i32 - before as i32, now });
        }
    }

    fn fighter(&mut self, side: Side) -> &mut Fighter {
        &mut self.table.fighters[side as usize]
    }

    fn tell(&mut self, event: Event) {
        if self.told != self.source {
            self.told = self.source;
            self.events.extend(self.source.map(Event::Acts));
        }
        self.events.push(event);
    }
}
