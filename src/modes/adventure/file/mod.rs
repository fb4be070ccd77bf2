//! A journey as a file: its map, and every move with what chance added to it.

mod entry;
mod story;
#[cfg(test)]
mod tests;

pub use entry::Entry;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::duel::Class;
use crate::game::file::{Game, Replay};
use crate::i18n::Texts;
use crate::json::Fault;
use crate::modes::Mode;
use crate::modes::adventure::rules::{Event, Flaw, Journey, Map, Refusal, Seed, Trail};
use crate::modes::adventure::words;
use crate::name::Name;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AdventureFile {
    pub class: Class,
    #[serde(default)]
    pub trail: Trail,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    #[serde(default)]
    pub seed: Seed,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    pub map: Map,
    #[serde(default)]
    pub moves: Vec<Entry>,
}

/// What the rules forbid in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forbidden {
    Map(Flaw),
    Move(usize, Refusal),
}

impl Forbidden {
    pub fn fault(self, texts: &Texts) -> Fault {
        match self {
            Self::Move(index, refusal) => {
                Fault::at(format!("moves[{index}]"), words::refusal(texts, refusal))
            }
            Self::Map(flaw) => {
                let path = match flaw {
                    Flaw::Length => "steps".to_owned(),
                    Flaw::Width(step) => format!("steps[{step}]"),
                    Flaw::Misplaced(step, lane) | Flaw::Numbers(step, lane) => {
                        format!("steps[{step}][{lane}].place")
                    }
                    Flaw::Roads(step, lane) => format!("steps[{step}][{lane}].next"),
                    Flaw::RepeatedCharm(index) => format!("charms[{index}]"),
                };
                Fault::at(format!("map.{path}"), words::flaw(texts, flaw))
            }
        }
    }
}

impl AdventureFile {
    /// The journey before its first move.
    pub fn outset(&self) -> Result<Journey, Forbidden> {
        Journey::new(self.class, self.trail, self.map.clone()).map_err(Forbidden::Map)
    }

    /// Plays every move, and shows `see` the journey after each, with what it did.
    pub fn walk(
        &self,
        mut see: impl FnMut(&Journey, &Entry, Vec<Event>),
    ) -> Result<Journey, Forbidden> {
        let mut journey = self.outset()?;
        for (index, entry) in self.moves.iter().enumerate() {
            let events = entry.play(&mut journey).map_err(|why| Forbidden::Move(index, why))?;
            see(&journey, entry, events);
        }
        Ok(journey)
    }
}

impl Game for AdventureFile {
    const MODE: Mode = Mode::Adventure;

    fn replay(&self, texts: &Texts) -> Result<Replay, Fault> {
        let mut story = vec![words::sets_out(texts, self.class, self.trail, self.seed)];
        let mut teller = story::Teller::new(texts);
        let walked =
            self.walk(|journey, entry, events| story.extend(teller.tell(journey, entry, &events)));
        let journey = walked.map_err(|forbidden| forbidden.fault(texts))?;
        story.push(words::standing(texts, &journey));
        let (pack, ending) = (journey.pack(), journey.ending());
        let state = json!({
            "score": journey.score().total(),
            "steps": journey.route().len(),
            "over": ending.is_some(),
            "rescued": ending.is_some_and(|ending| ending.is_won()),
            "ending": ending,
            "player": {"hp": pack.annalyn.hp(), "max_hp": pack.annalyn.max_hp()},
            "gems": pack.gems,
            "clues": pack.clues,
            "dog": pack.dog,
            "charms": pack.charms,
            "potions": pack.potions,
        });
        Ok(Replay { story, state })
    }
}
