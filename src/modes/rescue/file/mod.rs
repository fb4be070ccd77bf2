//! A night at the camp as a file, with the nights before it if it is part of a streak.

mod entry;
#[cfg(test)]
mod tests;

pub use entry::{Forbidden, NightEntry, Watch};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::duel::words as arena;
use crate::game::file::{Game, Replay};
use crate::i18n::{Texts, say};
use crate::json::Fault;
use crate::modes::Mode;
use crate::modes::rescue::rules::{Action, Attempt, Event, Move, Night, Outcome, Phase, Terms};
use crate::modes::rescue::words;
use crate::name::Name;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RescueFile {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    #[serde(default)]
    pub seed: u64,
    /// A designed night's id, or `endless`. One that this version doesn't know is no fault.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub night: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<NightEntry>,
    // These three are a `NightEntry`, spelt out because a flattened one hides where a fault is.
    pub dog: bool,
    #[serde(default)]
    pub terms: Terms,
    pub watches: Vec<Watch>,
}

impl RescueFile {
    /// Every night in order, the present one last.
    pub fn entries(&self) -> Vec<NightEntry> {
        let (terms, watches) = (self.terms.clone(), self.watches.clone());
        self.earlier.iter().cloned().chain([NightEntry { dog: self.dog, terms, watches }]).collect()
    }

    /// Each night as far as it got. `see` is shown each move with the night's place, the night
    /// before the move, and the attempt after it.
    pub fn walk(
        &self,
        mut see: impl FnMut(usize, &Night, Move, &Attempt, &Outcome),
    ) -> Result<Vec<Attempt>, Forbidden> {
        let walk = |(place, entry): (usize, &NightEntry)| {
            let walked = entry.walk(|before, played, after, outcome| {
                see(place, before, played, after, outcome);
            });
            match walked {
                _ if place == self.earlier.len() => walked,
                Ok(attempt) if attempt.night().is_rescued() => Ok(attempt),
                Ok(_) => Err(Forbidden::broken_streak(place)),
                Err(forbidden) => Err(forbidden.within(&format!("earlier[{place}]"))),
            }
        };
        self.entries().iter().enumerate().map(walk).collect()
    }

    /// The night's present watch, unless it is over, in a duel, or past the end of the file.
    fn is_watching(&self, night: &Night) -> bool {
        night.phase() == Phase::Watching && night.watch() < self.watches.len()
    }
}

fn tell(
    texts: &Texts,
    before: &Night,
    played: Move,
    after: &Attempt,
    led: &Outcome,
) -> Vec<String> {
    let mut lines = match played {
        Move::Act(action) => vec![words::watch(texts, before, action)],
        Move::Throw { throws, .. } => {
            let names = ["rescue-annalyn", "rescue-knight"].map(|id| say!(texts, id));
            let turn = arena::turn(texts, [&names[0], &names[1]], after.duel(), throws, &led.duel);
            vec![format!("  {turn}")]
        }
        Move::WinUntold => Vec::new(),
    };
    lines.extend(led.night.iter().filter_map(|event| match event {
        Event::LockOpened => Some(format!("  {}", say!(texts, "rescue-told-lock"))),
        Event::KnightBeaten => Some(format!("  {}", say!(texts, "rescue-told-knight-beaten"))),
        Event::Ended(_) => Some(words::ending(texts, after.night())),
        Event::Acted(_) | Event::Began { .. } => None,
    }));
    lines
}

impl Game for RescueFile {
    const MODE: Mode = Mode::Rescue;

    fn replay(&self, texts: &Texts) -> Result<Replay, Fault> {
        let mut told = vec![Vec::new(); self.earlier.len() + 1];
        let walked = self.walk(|place, before, played, after, outcome| {
            told[place].extend(tell(texts, before, played, after, outcome));
        });
        let attempts = walked.map_err(|forbidden| forbidden.fault(texts))?;
        let mut story = Vec::new();
        for (attempt, lines) in attempts.iter().zip(told) {
            story.extend(words::night_begins(texts, attempt.night()));
            story.extend(lines);
        }
        let last = attempts.last().map(Attempt::night);
        let present = last.filter(|night| self.is_watching(night));
        story.extend(present.into_iter().flat_map(|night| words::standing(texts, night)));
        if last.is_some_and(|night| night.phase() == Phase::Fighting) {
            story.push(say!(texts, "rescue-told-fighting"));
        }
        let allowed = |action: &Action| {
            present.is_some_and(|night| action.is_allowed(night.awake(), night.dog()))
        };
        let state = json!({
            "over": last.is_some_and(|night| night.ending().is_some()),
            "rescued": last.is_some_and(Night::is_rescued),
            "can": Action::RULED.into_iter().filter(allowed).collect::<Vec<_>>(),
        });
        Ok(Replay { story, state })
    }
}
