//! A night in progress, alone or as the latest of a streak.

use super::attempt::Attempt;
use super::bots::knight_plan;
use super::course::Course;
use super::rules::{Action, Night, Phase, endless_terms};
use super::set_up::endless_chance;
use super::view::{RescueView, Streak};
use crate::duel::Side;
use crate::duel::rival::{Cue, Line, Plan};
use crate::game::chance::{Chance, Stream};
use crate::name::Name;
use crate::store::Record;

/// A streak ends once this many stars have been missed. The dog or a fight would otherwise keep
/// it going for ever.
pub const HEARTS: u32 = 3;
/// The figure that marks a rescue made after seeing the answer.
pub const SEEN_ANSWER: &str = "seen-answer";
/// Added to such a rescue's watches, so that it ranks after the others with its stars.
pub const SEEN_ANSWER_PENALTY: u32 = 100;
/// The figure that holds a daily puzzle's date.
pub const DAY: &str = "day";

#[derive(Clone, Debug)]
pub struct Rescue {
    pub(super) course: Course,
    pub(super) name: Name,
    pub(super) seed: u64,
    /// The streak's nights before this one.
    pub(super) earlier: Vec<Attempt>,
    /// How many of them `forget_past` has let go.
    pub(super) forgotten: usize,
    pub(super) attempt: Attempt,
    pub(super) hinted: bool,
    pub(super) seen_answer: bool,
    pub(super) stopped: bool,
    /// How many earlier nights its file lists, and how many watches of the last night.
    pub(super) listed: (usize, usize),
    /// In a replay, what the knight showed before his next throw.
    pub(super) replayed_cue: Option<Cue>,
}

impl Rescue {
    pub(super) fn new(course: Course, night: Night, name: Option<Name>, seed: u64) -> Self {
        Self {
            course,
            name: name.unwrap_or_else(|| Name::from("Annalyn")),
            seed,
            earlier: Vec::new(),
            forgotten: 0,
            listed: (0, night.naps().len()),
            attempt: Attempt::new(night),
            hinted: false,
            seen_answer: false,
            stopped: false,
            replayed_cue: None,
        }
    }

    pub fn night(&self) -> &Night {
        &self.attempt.night
    }

    /// Goes back to the first watch, which a streak can't.
    pub fn restart(&mut self, dog: bool) {
        if self.course != Course::Endless {
            self.attempt = Attempt::new(self.night().afresh(dog));
        }
    }

    /// Takes back a puzzle's last action.
    pub fn undo(&mut self) {
        if self.night().puzzle().is_some() {
            self.attempt.night.undo();
        }
    }

    pub fn note_hint(&mut self) {
        self.hinted = true;
    }

    pub fn note_answer(&mut self) {
        self.seen_answer = true;
    }

    /// Ends a streak that has something to record, even in the middle of a night.
    pub fn leave(&mut self) {
        self.stopped = self.course == Course::Endless && self.rescues() > 0;
    }

    pub(super) fn number(&self) -> u32 {
        (self.forgotten + self.earlier.len()) as u32 + 1
    }

    fn ended_nights(&self) -> impl Iterator<Item = &Night> {
        let nights = self.earlier.iter().chain([&self.attempt]).map(|attempt| &attempt.night);
        nights.filter(|night| night.ending().is_some())
    }

    /// A puzzle's third star is for needing no help.
    fn stars_at_stake(&self, night: &Night) -> [bool; 3] {
        let [first, second, third] = night.stars_at_stake();
        let is_helped = night.puzzle().is_some() && (self.hinted || self.seen_answer);
        [first, second, third && !is_helped]
    }

    pub(super) fn stars_of(&self, night: &Night) -> u32 {
        self.stars_at_stake(night).into_iter().map(|met| u32::from(met && night.is_rescued())).sum()
    }

    pub(super) fn stars(&self) -> u32 {
        self.ended_nights().map(|night| self.stars_of(night)).sum()
    }

    pub(super) fn rescues(&self) -> u32 {
        self.ended_nights().filter(|night| night.is_rescued()).count() as u32
    }

    /// A lost night misses all three stars, and so takes them all.
    fn hearts(&self) -> u32 {
        HEARTS.saturating_sub(self.ended_nights().map(|night| 3 - self.stars_of(night)).sum())
    }

    pub(super) fn is_between_nights(&self) -> bool {
        let is_on = self.course == Course::Endless && !self.stopped;
        is_on && self.night().ending().is_some() && self.hearts() > 0
    }

    /// What the knight has committed to. Only its cue may be shown before the player chooses.
    pub fn plan(&self) -> Plan {
        knight_plan(&self.attempt.duel, &mut self.chance(Stream::Bots))
    }

    pub(super) fn chance(&self, stream: Stream) -> Chance {
        let step = u64::from(self.number()) << 32 | self.attempt.turns.len() as u64;
        Chance::at(self.seed, stream, step)
    }

    fn cue(&self) -> Cue {
        let last_word = |line| Cue { line: Some(line), ..Cue::default() };
        match self.attempt.duel.winner() {
            Some(Side::Player) => last_word(Line::Beaten),
            Some(Side::Rival) => last_word(Line::Triumph),
            None if self.night().phase() != Phase::Fighting => Cue::default(),
            None => self.replayed_cue.unwrap_or_else(|| self.plan().cue),
        }
    }

    pub(super) fn players_view(&self) -> RescueView {
        let (night, number) = (self.night(), self.number());
        let has_duel = night.puzzle().is_none() && night.times(Action::FastAttack) > 0;
        let next_terms = || endless_terms(number + 1, &mut endless_chance(self.seed, number + 1));
        RescueView {
            course: self.course,
            known: if self.replayed_cue.is_some() { night.open_view() } else { night.view() },
            duel: has_duel.then(|| (self.attempt.duel.clone(), self.cue())),
            streak: (self.course == Course::Endless).then(|| Streak {
                number,
                hearts: self.hearts(),
                stars: self.stars(),
                rescues: self.rescues(),
                next: self.is_between_nights().then(next_terms),
            }),
            stars: self.stars_at_stake(night),
            seen_answer: self.seen_answer,
            revealed: night.ending().map(|_| night.clone()),
        }
    }

    /// With the counts of nights behind the lifetime statistics, in which puzzles have no part.
    pub(super) fn record(&self) -> Option<Record> {
        let watches: u32 = self.ended_nights().map(|night| night.deeds().len() as u32).sum();
        let is_marked = u32::from(self.seen_answer && self.rescues() > 0);
        let mut record =
            Record::new(self.course.board()?, self.name.clone(), self.stars(), self.rescues() > 0)
                .with_tie_break(watches + is_marked * SEEN_ANSWER_PENALTY)
                .with_figure(SEEN_ANSWER, is_marked)
                .with_figure(DAY, self.course.day().unwrap_or(0))
                .with_figure("rescues", self.rescues());
        for night in self.ended_nights().filter(|night| night.puzzle().is_none()) {
            let company = if night.dog() { "dog" } else { "alone" };
            record = record
                .with_figure(format!("stars-{}", self.stars_of(night)), 1)
                .with_figure(company, 1)
                .with_figure(format!("rescues-{company}"), night.is_rescued().into());
        }
        Some(record)
    }
}
