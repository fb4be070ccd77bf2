//! A night in progress, alone or as the latest of a streak, and what is kept of it.

mod progress;
mod script;
#[cfg(test)]
mod tests;

pub use progress::{Course, LESSONS, Progress};
pub use script::Script;

use crate::duel::Turn;
use crate::duel::rival::{Difficulty, Mind, Plan};
use crate::duel::{Duel, Throw, Throws};
use crate::game::chance::{Chance, Stream};
use crate::modes::rescue::bots::KNIGHT;
use crate::modes::rescue::file::{Forbidden, NightEntry, RescueFile};
use crate::modes::rescue::rules::{
    Action, Attempt, CAMPAIGN, Move, Night, Outcome, Refusal, endless_terms, generate,
};
use crate::name::Name;
use crate::store::{Rank, Record, Store};

/// A streak ends once this many stars have been missed. The dog or a fight would otherwise keep
/// it going for ever.
pub const HEARTS: u32 = 3;

/// The knight's next throw, and what he lets slip of it.
pub fn knight_plan(duel: &Duel, chance: &mut Chance) -> Plan {
    Mind::new(&KNIGHT, Difficulty::Normal).commit(duel, chance)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outing {
    course: Course,
    name: Name,
    seed: u64,
    /// The streak's nights before this one, each with the turns of its duel.
    earlier: Vec<(Night, Vec<Turn>)>,
    attempt: Attempt,
    turns: Vec<Turn>,
}

impl Outing {
    /// The first night of a course, without the dog.
    pub fn new(course: Course, name: Name, seed: u64) -> Self {
        let night = match course {
            Course::Designed(place) => CAMPAIGN[place % CAMPAIGN.len()].night(false),
            Course::Endless | Course::Practice => endless_night(seed, 1),
        };
        let (earlier, turns) = (Vec::new(), Vec::new());
        Self { course, name, seed, earlier, attempt: Attempt::new(&night), turns }
    }

    pub fn resume(file: RescueFile) -> Result<Self, Forbidden> {
        let (attempts, entries) = (file.walk(|_, _, _, _, _| {})?, file.entries());
        let name = file.name.unwrap_or_else(|| Name::from("Annalyn"));
        let mut nights: Vec<_> = attempts.into_iter().zip(entries).collect();
        let (attempt, entry) = nights.pop().expect("a file has its present night");
        let earlier =
            nights.iter().map(|(it, entry)| (it.night().clone(), entry.turns().collect()));
        Ok(Self {
            course: Course::from_id(file.night.as_deref()),
            name,
            seed: file.seed,
            earlier: earlier.collect(),
            attempt,
            turns: entry.turns().collect(),
        })
    }

    pub fn file(&self) -> RescueFile {
        let NightEntry { dog, terms, watches } = NightEntry::of(self.night(), &self.turns);
        RescueFile {
            name: Some(self.name.clone()),
            seed: self.seed,
            night: self.course.id().map(str::to_owned),
            earlier: self.earlier.iter().map(|(it, turns)| NightEntry::of(it, turns)).collect(),
            dog,
            terms,
            watches,
        }
    }

    pub fn course(&self) -> Course {
        self.course
    }

    pub fn name(&self) -> &Name {
        &self.name
    }

    pub fn night(&self) -> &Night {
        self.attempt.night()
    }

    pub fn duel(&self) -> &Duel {
        self.attempt.duel()
    }

    /// The night's number in its streak, from 1.
    pub fn number(&self) -> u32 {
        self.earlier.len() as u32 + 1
    }

    fn nights(&self) -> impl Iterator<Item = &Night> {
        self.earlier.iter().map(|(night, _)| night).chain([self.night()])
    }

    pub fn stars(&self) -> u32 {
        self.nights().map(Night::star_count).sum()
    }

    pub fn rescues(&self) -> u32 {
        self.nights().filter(|night| night.is_rescued()).count() as u32
    }

    /// A lost night misses all three stars, and so takes them all.
    pub fn hearts(&self) -> u32 {
        let missed = self.night().ending().map_or(0, |_| 3 - self.night().star_count());
        self.hearts_at_dusk().saturating_sub(missed)
    }

    /// The hearts with which this night began.
    pub fn hearts_at_dusk(&self) -> u32 {
        HEARTS.saturating_sub(self.earlier.iter().map(|(night, _)| 3 - night.star_count()).sum())
    }

    /// Whether nothing follows: the night has ended, and with it any streak.
    pub fn is_over(&self) -> bool {
        self.night().ending().is_some() && (self.course != Course::Endless || self.hearts() == 0)
    }

    /// The same night from its first watch.
    pub fn with_dog(&self, dog: bool) -> Self {
        self.starting(&self.night().afresh(dog))
    }

    /// The same night again. Out of a streak it is practice, and sets no record.
    pub fn retry(&self, seed: u64) -> Self {
        let course = if self.course == Course::Endless { Course::Practice } else { self.course };
        Self { course, seed, earlier: Vec::new(), ..self.with_dog(false) }
    }

    /// The streak's next night.
    pub fn onward(&self) -> Self {
        self.followed_by(&endless_night(self.seed, self.number() + 1))
    }

    fn followed_by(&self, night: &Night) -> Self {
        let mut next = self.starting(night);
        next.earlier.push((self.night().clone(), self.turns.clone()));
        next
    }

    fn starting(&self, night: &Night) -> Self {
        Self { attempt: Attempt::new(night), turns: Vec::new(), ..self.clone() }
    }

    pub fn act(&mut self, action: Action) -> Result<Outcome, Refusal> {
        self.attempt.play(Move::Act(action))
    }

    /// What the knight has committed to. Only its cue may be shown before the player chooses.
    pub fn plan(&self) -> Plan {
        knight_plan(self.duel(), &mut self.chance(Stream::Bots))
    }

    pub fn throw(&mut self, throw: Throw) -> Result<(Throws, Outcome), Refusal> {
        let plan = self.plan();
        self.turn(Turn::new(
            Throws([throw, plan.throw]),
            self.chance(Stream::Rules).roll(),
            plan.cue,
        ))
    }

    fn turn(&mut self, turn: Turn) -> Result<(Throws, Outcome), Refusal> {
        let outcome = self.attempt.play(Move::Throw { throws: turn.throws(), roll: turn.roll })?;
        self.turns.push(turn);
        Ok((turn.throws(), outcome))
    }

    fn chance(&self, stream: Stream) -> Chance {
        Chance::at(self.seed, stream, u64::from(self.number()) << 32 | self.turns.len() as u64)
    }

    /// Call it after each move: it saves, or closes an outing that is over.
    pub fn keep(&self, store: &mut Store) -> Option<Rank> {
        if self.is_over() {
            return self.close(store);
        }
        store.save(&self.file());
        None
    }

    /// Records the outing as it stands, and clears its save.
    pub fn close(&self, store: &mut Store) -> Option<Rank> {
        let rank = self.record().map(|record| store.add_record(&self.file(), record));
        store.clear_save(crate::modes::Mode::Rescue);
        rank
    }

    /// With the counts of nights behind the lifetime statistics.
    fn record(&self) -> Option<Record> {
        let watches = self.nights().map(|night| night.deeds().len() as u32).sum();
        let mut record =
            Record::new(self.course.board()?, self.name.clone(), self.stars(), self.rescues() > 0)
                .with_tie_break(watches)
                .with_figure("rescues", self.rescues());
        for night in self.nights() {
            let company = if night.dog() { "dog" } else { "alone" };
            record = record
                .with_figure(format!("stars-{}", night.star_count()), 1)
                .with_figure(company, 1)
                .with_figure(format!("rescues-{company}"), night.is_rescued().into());
        }
        Some(record)
    }
}

fn endless_night(seed: u64, number: u32) -> Night {
    let chance = &mut Chance::at(seed, Stream::Layout, number.into());
    generate(endless_terms(number, chance), false, chance)
}
