//! Every rival. Its id names its sprites, and its texts in `rivals.ftl`.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::{HINT_WORDINGS, Habit, Tell, Wariness};
use crate::duel::{Class, Throw};
use crate::game::content::{Check, Content, Entry};

pub const CHAMPION_RANK: u8 = 6;

pub static RIVALS: Content<Rival> = Content::new();

const TEXTS: [&str; 9] =
    ["name", "title", "rumour", "habit", "greeting", "ouch", "gloat", "beaten", "triumph"];
const POSES: [&str; 9] =
    ["idle", "taunt", "windup", "strike", "hurt", "down", "win", "portrait", "portrait-hurt"];

/// What Portuguese words about a character agree with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gender {
    Female,
    /// Also the unmarked form, for a person of whom the game knows only the name.
    #[default]
    Male,
}

impl Gender {
    pub fn id(self) -> &'static str {
        if self == Self::Female { "female" } else { "male" }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rival {
    pub id: &'static str,
    pub gender: Gender,
    pub class: Class,
    /// From 1, met first and easiest to read, to [`CHAMPION_RANK`].
    pub rank: u8,
    pub habit: Habit,
    pub tell: Tell,
    /// A duel in the Arena draws one of these, or `habit`.
    #[serde(default)]
    pub other_habits: Vec<Habit>,
    /// With none, the rival never notices being exploited.
    pub wariness: Option<Wariness>,
}

impl Rival {
    /// As the first ruleset has it.
    pub fn find(id: &str) -> Option<&'static Self> {
        RIVALS.find(1, id)
    }

    /// The first ruleset's rival of this class and rank, or of the nearest rank that exists.
    pub fn of(class: Class, rank: u8) -> &'static Self {
        let distance = |rival: &&Self| (rival.class != class, rival.rank.abs_diff(rank));
        RIVALS.of(1).iter().min_by_key(distance).expect("no list of content is empty")
    }

    pub fn habits(&self) -> Vec<Habit> {
        [&[self.habit], &self.other_habits[..]].concat()
    }

    pub fn is_champion(&self) -> bool {
        self.rank == CHAMPION_RANK
    }
}

impl Entry for Rival {
    const KIND: &'static str = "rivals";

    fn id(&self) -> &str {
        self.id
    }

    fn check(&self, check: &Check) -> Result<(), String> {
        let id = self.id;
        check.range("rank", self.rank, 1..=CHAMPION_RANK)?;
        let kinds: BTreeSet<_> = self.habits().into_iter().map(Habit::id).collect();
        check.that(kinds.len() == self.habits().len(), "two habits are of one kind")?;
        check.range("the number of other_habits", self.other_habits.len(), 0..=2)?;
        if let Some(wariness) = self.wariness {
            check.range("patience", wariness.patience, 1..=5)?;
            check.text(&format!("rival-{id}-warning"))?;
            check.text(&format!("rival-{id}-wary"))?;
        }
        TEXTS.iter().try_for_each(|part| check.text(&format!("rival-{id}-{part}")))?;
        for throw in Throw::ALL.map(Throw::id) {
            (1..=HINT_WORDINGS).try_for_each(|n| check.text(&format!("rival-{id}-{throw}-{n}")))?;
        }
        POSES.iter().try_for_each(|pose| check.file(&format!("sprites/fighters/{id}/{pose}.png")))
    }

    fn check_list(rivals: &[Self], check: &Check) -> Result<(), String> {
        for class in Class::ALL {
            for rank in 1..=CHAMPION_RANK {
                let is_filled = rivals.iter().any(|it| it.class == class && it.rank == rank);
                check.that(is_filled, &format!("no {} has rank {rank}", class.id()))?;
            }
        }
        Ok(())
    }
}
