//! One imagined rest of a cycle: a style for each rival, the cards, and the rivals' whims.
//! Every plan is tried on the same future, so that luck cancels out between them.

use super::plans::{PLANS, Plans};
use super::prospects::prospects;
use super::situation::Situation;
use super::style::Style;
use crate::game::chance::Chance;
use crate::modes::cave::rules::{Card, MAX_SEATS, Seats, Table};

/// The first cards are drawn safe, and the collapse that each might have been is counted at its
/// exact chance, which takes most of the noise out of a future.
const SAFE_CARDS: usize = 3;

#[derive(Clone, Copy)]
struct Step {
    card: Card,
    /// The chance of a collapse that is counted instead of drawn.
    risk: f32,
    whims: [u8; MAX_SEATS],
}

/// One line of play.
#[derive(Clone, Copy)]
struct Line {
    table: Table,
    /// The chance that no counted collapse has come.
    standing: f32,
    /// The chance of a win by way of the endings so far.
    won: f32,
}

pub struct Future<'a> {
    start: &'a Table,
    seat: usize,
    pub styles: [Option<Style>; MAX_SEATS],
    steps: Vec<Step>,
}

impl<'a> Future<'a> {
    pub fn new(start: &'a Table, seat: usize) -> Self {
        Self { start, seat, styles: [None; MAX_SEATS], steps: Vec::new() }
    }

    /// The chance of winning by leaving now, and by going on under each plan.
    pub fn play(&mut self, chance: &mut Chance) -> (f32, [f32; PLANS]) {
        self.steps.clear();
        let mut line = Line { table: *self.start, standing: 1.0, won: 0.0 };
        let (mut leave_now, mut results, mut going_on) = (0.0, [0.0; PLANS], Plans::ALL);
        for number in 0.. {
            let situation = Situation::at(&line.table);
            let step = self.step(number, &line.table, chance);
            let (leavers, chances) = self.rivals_choose(&line.table, &situation, step);
            if number == 0 {
                leave_now = self.after_leaving(line, leavers, number, chance);
            } else {
                let leaving = going_on.that_leave(&line.table, &situation, self.seat, &chances);
                if !leaving.is_empty() {
                    let result = self.after_leaving(line, leavers, number, chance);
                    leaving.iter().for_each(|plan| results[plan] = result);
                    going_on = going_on.without(leaving);
                }
            }
            if going_on.is_empty() || !self.advance(&mut line, leavers, step) {
                break;
            }
        }
        going_on.iter().for_each(|plan| results[plan] = line.won);
        (leave_now, results)
    }

    /// The chance of winning by leaving at step `number`, along with `rivals`.
    fn after_leaving(
        &mut self,
        mut line: Line,
        rivals: Seats,
        mut number: usize,
        chance: &mut Chance,
    ) -> f32 {
        let (mut leavers, mut step) = (rivals.with(self.seat), self.steps[number]);
        while self.advance(&mut line, leavers, step) {
            number += 1;
            step = self.step(number, &line.table, chance);
            leavers = self.rivals_choose(&line.table, &Situation::at(&line.table), step).0;
        }
        line.won
    }

    /// False once the cycle is over.
    fn advance(&self, line: &mut Line, leavers: Seats, step: Step) -> bool {
        let table = &mut line.table;
        let anyone_stays = table.reveal(leavers).is_ok_and(|left| !left.stayers.is_empty());
        let goes_on = anyone_stays && table.draw(step.card).is_ok() && table.depth() > 0;
        let ending = if goes_on { line.standing * step.risk } else { line.standing };
        if ending > 0.0 {
            let cycles_left = self.start.rules().cycles() - self.start.cycle();
            line.won += ending * prospects(table, self.seat, cycles_left);
            line.standing -= ending;
        }
        goes_on
    }

    /// Makes the step when a line first reaches it. The deck is the same in every line.
    fn step(&mut self, number: usize, table: &Table, chance: &mut Chance) -> Step {
        if number == self.steps.len() {
            let risk = table.collapse_chance() as f32;
            let is_safe = number < SAFE_CARDS && risk < 1.0;
            let mut card = table.pick_card(chance);
            while is_safe && matches!(card, Card::Hazard(hazard) if table.has_seen(hazard)) {
                card = table.pick_card(chance);
            }
            let risk = if is_safe { risk } else { 0.0 };
            self.steps.push(Step { card, risk, whims: chance.seed().to_le_bytes() });
        }
        self.steps[number]
    }

    /// Who leaves, and the chance that each had of leaving.
    fn rivals_choose(
        &self,
        table: &Table,
        situation: &Situation,
        step: Step,
    ) -> (Seats, [f32; MAX_SEATS]) {
        let (mut leavers, mut chances) = (Seats::NONE, [0.0; MAX_SEATS]);
        for rival in table.inside().iter() {
            let Some(style) = self.styles[rival] else { continue };
            chances[rival] = style.leave_chance(table, situation, rival);
            if f32::from(step.whims[rival]) + 0.5 < 256.0 * chances[rival] {
                leavers = leavers.with(rival);
            }
        }
        (leavers, chances)
    }
}
