//! A night at the camp as a file, with the nights before it if it is part of a streak.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Move};
use super::rules::{Action, Awake, Night, Phase, Terms};
use crate::duel::Turn;
use crate::i18n::{Texts, say};
use crate::json::Fault;
use crate::name::Name;

#[derive(Serialize, Deserialize)]
pub struct RescueFile {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    #[serde(default)]
    pub seed: u64,
    /// A course's id. One that this version doesn't know is no fault.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub night: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<NightEntry>,
    // These three are a `NightEntry`, spelt out because a flattened one hides where a fault is.
    pub dog: bool,
    #[serde(default)]
    pub terms: Terms,
    pub watches: Vec<Watch>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub hinted: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub seen_answer: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub stopped: bool,
}

#[derive(Serialize, Deserialize)]
pub struct NightEntry {
    pub dog: bool,
    #[serde(default)]
    pub terms: Terms,
    pub watches: Vec<Watch>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Watch {
    awake: Awake,
    /// Who would have been awake but for Annalyn, where that differs. A retry needs it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    undisturbed: Option<Awake>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    action: Option<Action>,
    /// The duel of a fast attack. With no list at all, it counts as won.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    turns: Option<Vec<Turn>>,
}

impl NightEntry {
    pub fn of(Attempt { night, turns, .. }: &Attempt) -> Self {
        let told = !turns.is_empty() || night.phase() == Phase::Fighting;
        let watch = |(index, &naps): (usize, &Awake)| {
            let (awake, action) = (night.awake_in(index), night.deeds().get(index).copied());
            let turns = (told && action == Some(Action::FastAttack)).then(|| turns.clone());
            Watch { awake, undisturbed: (naps != awake).then_some(naps), action, turns }
        };
        let watches = night.naps().iter().enumerate().map(watch).collect();
        Self { dog: night.dog(), terms: night.terms().clone(), watches }
    }

    /// The night at its first watch. `path` leads to it in its file.
    pub fn night(&self, path: &str, texts: &Texts) -> Result<Night, Fault> {
        self.terms.check().map_err(|bad| {
            let (least, most) = bad.range.into_inner();
            let cause = say!(texts, "rescue-refusal-term", least = least, most = most);
            Fault::at(format!("{path}terms.{}", bad.term), cause)
        })?;
        let naps = self.watches.iter().take(self.terms.watches);
        let naps = naps.map(|watch| watch.undisturbed.unwrap_or(watch.awake));
        Ok(Night::new(self.terms.clone(), self.dog, naps.collect()))
    }

    pub fn add_moves(&self, moves: &mut Vec<Move>, path: &str, texts: &Texts) -> Result<(), Fault> {
        let present = self.watches.iter().take_while(|watch| watch.action.is_some()).count();
        for (index, Watch { action, turns, .. }) in self.watches.iter().enumerate() {
            let fault =
                |key, id| Err(Fault::at(format!("{path}watches[{index}].{key}"), say!(texts, id)));
            match (action, turns.as_deref()) {
                (Some(_), _) if index > present => return fault("action", "rescue-refusal-ahead"),
                (Some(Action::FastAttack), None) => moves.push(Move::UntoldAttack),
                (Some(Action::FastAttack), Some(turns)) => {
                    moves.push(Move::Act(Action::FastAttack));
                    moves.extend(turns.iter().copied().map(Move::Throw));
                }
                (_, Some([_, ..])) => return fault("turns[0]", "rescue-refusal-no-fight"),
                (action, _) => moves.extend(action.map(Move::Act)),
            }
        }
        Ok(())
    }
}
