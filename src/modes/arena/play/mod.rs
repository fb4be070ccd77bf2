//! An Arena run in progress, and what is kept of it.

#[cfg(test)]
mod balance;
mod challengers;
mod journal;
#[cfg(test)]
mod patterns;
mod reading;
#[cfg(test)]
mod tests;
mod versus;

pub use journal::{Clue, Journal, Page};
pub use reading::{Reading, Response, Situation};
use serde::{Deserialize, Serialize};
pub use versus::Versus;

use crate::duel::rival::{Cue, Difficulty, Mind, Plan, Rival};
use crate::duel::{Class, Side, Throw, Throws, Turn};
use crate::game::chance::{Chance, Stream};
use crate::modes::arena::file::{ArenaFile, DuelEntry, Forbidden};
use crate::modes::arena::rules::{Outcome, Refusal, Run};
use crate::name::Name;
use crate::store::{Document, Record};

/// The choices made before a run. The last ones are kept, as the next run's defaults.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SetUp {
    pub class: Class,
    pub difficulty: Difficulty,
    /// One random challenger, random throws and no tells, whatever the difficulty.
    pub classic: bool,
}

impl Default for SetUp {
    fn default() -> Self {
        Self { class: Class::Warrior, difficulty: Difficulty::default(), classic: false }
    }
}

impl Document for SetUp {
    const NAME: &'static str = "arena-set-up";
}

impl SetUp {
    /// `easy`, `normal`, `hard` or `classic`.
    pub fn level(self) -> &'static str {
        if self.classic { "classic" } else { self.difficulty.id() }
    }

    /// The list of records on which such a run is ranked.
    pub fn board(self) -> String {
        format!("{}-{}", self.class.id(), self.level())
    }
}

#[derive(Clone, Debug)]
pub struct Arena {
    file: ArenaFile,
    run: Run,
    /// The latest rival's. Classic has none.
    mind: Option<Mind>,
    /// The rival's next throw, fixed before the player chooses.
    plan: Option<Plan>,
}

impl Arena {
    pub fn new(set_up: SetUp, name: Name, seed: u64) -> Self {
        let SetUp { class, difficulty, classic } = set_up;
        let (name, duels, versus) = (Some(name), Vec::new(), None);
        let file = ArenaFile { class, name, seed, difficulty, classic, duels, versus };
        Self { file, run: Run::new(class), mind: None, plan: None }
    }

    pub fn resume(file: ArenaFile) -> Result<Self, Forbidden> {
        let mut arena = Self { run: file.run()?, file, mind: None, plan: None };
        arena.meet_rival();
        Ok(arena)
    }

    pub fn file(&self) -> &ArenaFile {
        &self.file
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn name(&self) -> Name {
        self.file.name.clone().unwrap_or_else(|| Name::from(""))
    }

    pub fn set_up(&self) -> SetUp {
        let ArenaFile { class, difficulty, classic, .. } = self.file;
        SetUp { class, difficulty, classic }
    }

    /// The rival of each duel begun.
    pub fn rivals(&self) -> Vec<&'static Rival> {
        let known_or_typical = |(duel, entry): (usize, &DuelEntry)| {
            entry.named_rival().unwrap_or_else(|| challengers::typical(entry.rival, duel))
        };
        self.file.duels.iter().enumerate().map(known_or_typical).collect()
    }

    /// Who offers the next duel: nobody during a duel or after the end.
    pub fn challengers(&self) -> Vec<&'static Rival> {
        if self.run.is_over() || self.run.fighting().is_some() {
            return Vec::new();
        }
        let mut chance = Chance::at(self.file.seed, Stream::Layout, self.run.wins() as u64);
        challengers::draw(&self.rivals(), self.file.classic, &mut chance)
    }

    pub fn challenge(&mut self, rival: &'static Rival) -> Result<(), Refusal> {
        self.run.challenge(rival.class)?;
        let who = Some(rival.id.to_owned());
        self.file.duels.push(DuelEntry { rival: rival.class, who, turns: Vec::new() });
        self.meet_rival();
        Ok(())
    }

    /// What the rival shows of the throw that it has committed to.
    pub fn cue(&self) -> Cue {
        self.plan.map(|plan| plan.cue).unwrap_or_default()
    }

    pub fn throw(&mut self, throw: Throw) -> Result<Outcome, Refusal> {
        let plan = self.plan.ok_or(Refusal::NoDuel)?;
        let turn =
            Turn::new(Throws([throw, plan.throw]), self.chance(Stream::Rules).roll(), plan.cue);
        let outcome = self.run.play(turn.throws(), turn.roll)?;
        if let Some(entry) = self.file.duels.last_mut() {
            entry.turns.push(turn);
        }
        self.commit();
        Ok(outcome)
    }

    /// Whether the run has reached a champion who studied the player.
    pub fn was_read(&self) -> bool {
        !self.file.classic && self.rivals().last().is_some_and(|rival| rival.is_champion())
    }

    /// The run's record, with the counts behind the lifetime statistics.
    pub fn record(&self) -> Record {
        let run = &self.run;
        let mut record =
            Record::new(self.set_up().board(), self.name(), run.score(), run.is_cleared())
                .with_tie_break(run.throws().count() as u32)
                .with_figure("wins", run.wins() as u32);
        for throws in run.throws() {
            record = record.with_figure(throws.of(Side::Player).id(), 1);
        }
        for duel in run.duels() {
            let class = duel.fighter(Side::Rival).class().id();
            record = record
                .with_figure(format!("met-{class}"), 1)
                .with_figure(format!("beat-{class}"), (duel.winner() == Some(Side::Player)).into());
        }
        record
    }

    fn meet_rival(&mut self) {
        let earlier = self.run.duels().split_last().map_or(&[][..], |(_, earlier)| earlier);
        let watched = earlier.iter().flat_map(|duel| duel.history()).copied();
        let rival = self.rivals().pop().filter(|_| !self.file.classic);
        self.mind =
            rival.map(|rival| Mind::new(rival, self.file.difficulty).having_watched(watched));
        self.commit();
    }

    fn commit(&mut self) {
        let mut chance = self.chance(Stream::Bots);
        self.plan = self.run.fighting().map(|duel| match &self.mind {
            Some(mind) => mind.commit(duel, &mut chance),
            None => Plan { throw: Throw::random(&mut chance), cue: Cue::default() },
        });
    }

    fn chance(&self, stream: Stream) -> Chance {
        let step = self.run.duels().iter().map(|duel| duel.history().len() as u64).sum();
        Chance::at(self.file.seed, stream, step)
    }
}
