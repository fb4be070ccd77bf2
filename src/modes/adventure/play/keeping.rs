//! What is kept of a journey: its save, its record, and the trails that it opens.

use std::collections::BTreeMap;

use jiff::Zoned;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Adventure;
use crate::duel::Class;
use crate::modes::Mode;
use crate::modes::adventure::rules::{Command, Ending, Refusal, Seed, Trail};
use crate::name::Name;
use crate::store::{Document, Rank, Record, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetUp {
    pub class: Class,
    pub trail: Trail,
    pub seed: Seed,
    /// The day whose run this is.
    pub daily: Option<Date>,
}

impl SetUp {
    /// Today's run, by the player's own calendar.
    pub fn daily(class: Class) -> Self {
        Self::of_day(class, Zoned::now().date())
    }

    pub(super) fn of_day(class: Class, day: Date) -> Self {
        let seed = Seed::of_day(day.year(), day.month(), day.day());
        Self { class, trail: Trail::default(), seed, daily: Some(day) }
    }

    /// The list of records on which such a run is ranked.
    pub fn board(self) -> String {
        if self.daily.is_some() { "daily".into() } else { format!("trail-{}", self.trail.number()) }
    }
}

/// What lasts from one journey to the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The last choices, as the next run's defaults.
    pub class: Class,
    pub trail: Trail,
    /// The hardest trail that is open.
    pub unlocked: Trail,
    /// A map, so that two copies of the game merge what they found.
    endings: BTreeMap<String, bool>,
}

impl Default for Progress {
    fn default() -> Self {
        let (trail, endings) = (Trail::default(), BTreeMap::new());
        Self { class: Class::Archer, trail, unlocked: trail, endings }
    }
}

impl Document for Progress {
    const NAME: &'static str = "adventure-progress";
}

impl Progress {
    pub fn has_seen(&self, ending: Ending) -> bool {
        self.endings.contains_key(ending.id())
    }
}

impl Adventure {
    /// Begins a journey, saves it, and remembers the choices.
    pub fn start(set_up: SetUp, name: Name, store: &mut Store) -> Self {
        store.change_document(|progress: &mut Progress| {
            progress.class = set_up.class;
            if set_up.daily.is_none() {
                progress.trail = set_up.trail;
            }
        });
        let adventure = Self::new(set_up, name);
        store.save(&adventure.file);
        adventure
    }

    pub fn set_up(&self) -> SetUp {
        let file = &self.file;
        SetUp { class: file.class, trail: file.trail, seed: file.seed, daily: file.daily }
    }

    /// Plays a move and saves. The last move is recorded instead.
    pub fn command(&mut self, command: Command, store: &mut Store) -> Result<(), Refusal> {
        self.play(command)?;
        match self.journey.ending() {
            None => store.save(&self.file),
            Some(ending) => self.close(ending, store),
        }
        Ok(())
    }

    /// Once the journey has been recorded.
    pub fn rank(&self) -> Option<Rank> {
        self.rank
    }

    /// The trail that this journey has opened.
    pub fn unlocked(&self) -> Option<Trail> {
        self.unlocked
    }

    fn close(&mut self, ending: Ending, store: &mut Store) {
        self.rank = Some(store.add_record(&self.file, self.record(ending)));
        let earned = self.file.trail.next().filter(|_| ending.is_won());
        store.change_document(|progress: &mut Progress| {
            progress.endings.insert(ending.id().into(), true);
            self.unlocked = earned.filter(|&trail| trail > progress.unlocked);
            progress.unlocked = self.unlocked.unwrap_or(progress.unlocked);
        });
        store.clear_save(Mode::Adventure);
    }

    fn record(&self, ending: Ending) -> Record {
        let (journey, name) = (&self.journey, self.file.name.clone().unwrap_or_else(|| "".into()));
        Record::new(self.set_up().board(), name, journey.score().total(), ending.is_won())
            .with_tie_break(self.file.moves.len() as u32)
            .with_figure(format!("class-{}", self.file.class.id()), 1)
            .with_figure(format!("ending-{}", ending.id()), 1)
            .with_figure("regions", journey.region() as u32 + 1)
            .with_figure("duels", journey.fights().len() as u32)
            .with_figure("ruins", journey.ruins().len() as u32)
            .with_figure("charms", journey.pack().charms.len() as u32)
    }
}
