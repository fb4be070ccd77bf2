//! An Arena run as a file.

#[cfg(test)]
mod tests;
mod versus;

use serde::{Deserialize, Serialize};
use serde_json::json;
pub use versus::{VersusDuel, VersusFile};

use crate::duel::rival::{Difficulty, Rival};
use crate::duel::{Class, Fighter, Side, Turn};
use crate::game::file::{Game, Replay};
use crate::i18n::Texts;
use crate::json::Fault;
use crate::modes::Mode;
use crate::modes::arena::rules::{Outcome, Refusal, Run};
use crate::modes::arena::words;
use crate::name::Name;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ArenaFile {
    pub class: Class,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    #[serde(default)]
    pub seed: u64,
    #[serde(default)]
    pub difficulty: Difficulty,
    #[serde(default)]
    pub classic: bool,
    pub duels: Vec<DuelEntry>,
    /// A match between two people, saved in place of a run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub versus: Option<VersusFile>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DuelEntry {
    pub rival: Class,
    /// The rival's id. One that this version doesn't know is no fault.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub who: Option<String>,
    #[serde(default)]
    pub turns: Vec<Turn>,
}

impl DuelEntry {
    pub fn named_rival(&self) -> Option<&'static Rival> {
        Rival::find(self.who.as_deref()?).filter(|rival| rival.class == self.rival)
    }
}

/// A move that the rules forbid, and the way to it in the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forbidden {
    pub path: String,
    pub refusal: Refusal,
}

impl Forbidden {
    pub fn fault(&self, texts: &Texts) -> Fault {
        Fault::at(&self.path, words::refusal(texts, self.refusal))
    }
}

impl ArenaFile {
    /// The run that the file describes.
    pub fn run(&self) -> Result<Run, Forbidden> {
        self.walk(|_, _, _| {})
    }

    /// Shows `see` the run as each duel begins, and after each turn with its outcome.
    fn walk(
        &self,
        mut see: impl FnMut(&Run, &DuelEntry, Option<Outcome>),
    ) -> Result<Run, Forbidden> {
        let mut run = Run::new(self.class);
        for (duel, entry) in self.duels.iter().enumerate() {
            run.challenge(entry.rival)
                .map_err(|refusal| Forbidden { path: format!("duels[{duel}]"), refusal })?;
            see(&run, entry, None);
            for (index, turn) in entry.turns.iter().enumerate() {
                let outcome = run.play(turn.throws(), turn.roll).map_err(|refusal| Forbidden {
                    path: format!("duels[{duel}].turns[{index}]"),
                    refusal,
                })?;
                see(&run, entry, Some(outcome));
            }
        }
        Ok(run)
    }
}

fn health(fighter: &Fighter) -> serde_json::Value {
    json!({"hp": fighter.hp(), "max_hp": fighter.max_hp()})
}

impl Game for ArenaFile {
    const MODE: Mode = Mode::Arena;

    fn replay(&self, texts: &Texts) -> Result<Replay, Fault> {
        if let Some(versus) = &self.versus {
            return versus.replay(texts);
        }
        let player =
            self.name.as_ref().map_or_else(|| words::unnamed(texts, Side::Player), Name::to_string);
        let mut story = Vec::new();
        let walked = self.walk(|run, entry, outcome| {
            let rival = match entry.named_rival() {
                Some(rival) => words::name(texts, rival),
                None => words::unnamed(texts, Side::Rival),
            };
            let gender = entry.named_rival().map(|rival| rival.gender).unwrap_or_default();
            let names = [player.as_str(), rival.as_str()];
            match outcome {
                None => story.extend(words::duel_begins(texts, names, gender, run)),
                Some(outcome) => story.extend(words::run_turn(texts, names, run, &outcome)),
            }
        });
        let run = walked.map_err(|forbidden| forbidden.fault(texts))?;
        story.push(words::standing(texts, &run));

        let state = json!({
            "score": run.score(),
            "wins": run.wins(),
            "over": run.is_over(),
            "player": health(run.player()),
            "rival": run.duels().last().map(|duel| health(duel.fighter(Side::Rival))),
        });
        Ok(Replay { story, state })
    }
}
