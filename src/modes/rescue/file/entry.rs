//! One night in a file, watch by watch.

use serde::{Deserialize, Serialize};

use crate::duel::Turn;
use crate::i18n::{Texts, say};
use crate::json::Fault;
use crate::modes::rescue::rules::{
    Action, Attempt, Awake, BadTerm, Move, Night, Outcome, Phase, Refusal, Terms,
};
use crate::modes::rescue::words;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NightEntry {
    pub dog: bool,
    #[serde(default)]
    pub terms: Terms,
    pub watches: Vec<Watch>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Watch {
    pub awake: Awake,
    /// Who would have been awake but for Annalyn, where that differs. A retry needs it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub undisturbed: Option<Awake>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub action: Option<Action>,
    /// The duel of a fast attack. With no list at all, it counts as won.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turns: Option<Vec<Turn>>,
}

/// What the rules forbid, and the way to it in the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forbidden {
    path: String,
    breach: Breach,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Breach {
    Move(Refusal),
    Term(BadTerm),
    /// An action in a watch later than the present one.
    Ahead,
    /// A streak goes on after a night without a rescue.
    Streak,
}

impl Forbidden {
    pub(super) fn broken_streak(place: usize) -> Self {
        Self { path: format!("earlier[{place}]"), breach: Breach::Streak }
    }

    /// For a night that lies under `path` in its file.
    pub fn within(self, path: &str) -> Self {
        Self { path: format!("{path}.{}", self.path), ..self }
    }

    pub fn fault(&self, texts: &Texts) -> Fault {
        let cause = match &self.breach {
            Breach::Move(refusal) => words::refusal(texts, *refusal),
            Breach::Term(BadTerm { range, .. }) => {
                say!(texts, "rescue-refusal-term", least = *range.start(), most = *range.end())
            }
            Breach::Ahead => say!(texts, "rescue-refusal-ahead"),
            Breach::Streak => say!(texts, "rescue-refusal-streak"),
        };
        Fault::at(&self.path, cause)
    }
}

impl NightEntry {
    /// `turns` are those of the night's duel.
    pub fn of(night: &Night, turns: &[Turn]) -> Self {
        let told = !turns.is_empty() || night.phase() == Phase::Fighting;
        let watch = |(index, &naps): (usize, &Awake)| {
            let (awake, action) = (night.awake_in(index), night.deeds().get(index).copied());
            let turns = (told && action == Some(Action::FastAttack)).then(|| turns.to_vec());
            Watch { awake, undisturbed: (naps != awake).then_some(naps), action, turns }
        };
        let watches = night.naps().iter().enumerate().map(watch).collect();
        Self { dog: night.dog(), terms: night.terms().clone(), watches }
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.watches.iter().flat_map(|watch| watch.turns.iter().flatten().copied())
    }

    /// Plays the night. `see` is shown the night before each move and the attempt after it.
    pub fn walk(
        &self,
        mut see: impl FnMut(&Night, Move, &Attempt, &Outcome),
    ) -> Result<Attempt, Forbidden> {
        let forbid = |path, breach| Forbidden { path, breach };
        self.terms
            .check()
            .map_err(|bad| forbid(format!("terms.{}", bad.term), Breach::Term(bad)))?;
        let naps = self.watches.iter().map(|watch| watch.undisturbed.unwrap_or(watch.awake));
        let mut attempt = Attempt::new(&Night::new(self.terms.clone(), self.dog, naps.collect()));
        for (index, watch) in self.watches.iter().enumerate() {
            let night = attempt.night();
            if watch.action.is_some() && night.phase() == Phase::Watching && night.watch() < index {
                return Err(forbid(format!("watches[{index}].action"), Breach::Ahead));
            }
            for (key, played) in watch.moves() {
                let before = attempt.night().clone();
                let stray = watch.action != Some(Action::FastAttack) && key != "action";
                let outcome = if stray { Err(Refusal::NoFight) } else { attempt.play(played) };
                let path = || format!("watches[{index}].{key}");
                let outcome = outcome.map_err(|refusal| forbid(path(), Breach::Move(refusal)))?;
                see(&before, played, &attempt, &outcome);
            }
        }
        Ok(attempt)
    }
}

impl Watch {
    /// Each with the key under which it stands.
    fn moves(&self) -> impl Iterator<Item = (String, Move)> {
        let untold = self.action == Some(Action::FastAttack) && self.turns.is_none();
        let deeds = self.action.map(Move::Act).into_iter().chain(untold.then_some(Move::WinUntold));
        let throws = self.turns.iter().flatten().enumerate().map(|(index, turn)| {
            (format!("turns[{index}]"), Move::Throw { throws: turn.throws(), roll: turn.roll })
        });
        deeds.map(|deed| ("action".to_owned(), deed)).chain(throws)
    }
}
