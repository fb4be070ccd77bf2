//! Short scenes with a choice. A campfire is one of them.

use serde::{Deserialize, Serialize};

use super::id::listed;
use super::{Change, Picture, Region};
use crate::game::content::{Check, Entry};

listed!(Encounter, EncounterEntry, ENCOUNTERS);

const CAMPFIRE: &str = "campfire";
/// Takes its place in the last region, in a ruleset that has it.
const LAST_CAMPFIRE: &str = "last-campfire";

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EncounterEntry {
    id: &'static str,
    #[serde(default)]
    pub needs_dog: bool,
    pub choices: Vec<Choice>,
    /// With none, `sprites/wayside/ID.png` stands by the region's road.
    pub picture: Option<Picture>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Choice {
    pub id: &'static str,
    pub needs_dog: bool,
    /// The chance of `lucky`, in percent. A choice without risk has 100.
    pub percent: u8,
    pub lucky: Vec<Change>,
    pub unlucky: Vec<Change>,
}

impl Default for Choice {
    fn default() -> Self {
        Self { id: "", needs_dog: false, percent: 100, lucky: Vec::new(), unlucky: Vec::new() }
    }
}

impl Choice {
    fn changes(&self) -> impl Iterator<Item = Change> {
        self.lucky.iter().chain(&self.unlucky).copied()
    }
}

impl Encounter {
    pub const MOST_CHOICES: usize = 4;

    pub fn campfire(ruleset: u32, region: Region) -> Self {
        let last = Self::find(ruleset, LAST_CAMPFIRE).filter(|_| region == Region::Forest);
        last.or(Self::find(ruleset, CAMPFIRE)).expect("content can be replaced, but not taken away")
    }

    pub fn is_campfire(self) -> bool {
        self.id().ends_with(CAMPFIRE)
    }

    pub(super) fn gives_clues(self) -> bool {
        self.choices.iter().flat_map(Choice::changes).any(|it| matches!(it, Change::Clues(_)))
    }

    pub fn options(self) -> &'static [Choice] {
        &self.entry().choices
    }
}

impl EncounterEntry {
    fn check_choice(&self, choice: &Choice, check: &Check) -> Result<(), String> {
        check.range("percent", choice.percent, 1..=100)?;
        let text = format!("adventure-{}-{}", self.id, choice.id);
        let parts = ["", "-done"].into_iter().chain((choice.percent < 100).then_some("-failed"));
        for part in parts {
            check.text(&format!("{text}{part}"))?;
        }
        choice.changes().try_for_each(|change| match change {
            Change::Hp(amount) | Change::MaxHp(amount) | Change::Gems(amount) => {
                check.range("a change", amount, -1000..=1000)
            }
            _ => Ok(()),
        })
    }
}

impl Entry for EncounterEntry {
    const KIND: &'static str = "encounters";

    fn id(&self) -> &str {
        self.id
    }

    fn check(&self, check: &Check) -> Result<(), String> {
        check.range("the number of choices", self.choices.len(), 1..=Encounter::MOST_CHOICES)?;
        let is_free = |it: &Choice| {
            !it.needs_dog && !it.changes().any(|it| it.is_loss() || matches!(it, Change::Work(_)))
        };
        check.that(self.choices.iter().any(is_free), "one choice must need and cost nothing")?;
        check.text(&format!("adventure-encounter-{}-name", self.id))?;
        check.text(&format!("adventure-encounter-{}", self.id))?;
        self.choices.iter().try_for_each(|choice| self.check_choice(choice, check))?;
        match &self.picture {
            Some(picture) => picture.check(check),
            None if self.id.ends_with(CAMPFIRE) => Ok(()),
            None => check.file(&format!("sprites/wayside/{}.png", self.id)),
        }
    }
}
