//! What the player has found out about each rival, over all runs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::duel::rival::{Cue, Habit, RIVALS, Rival, Tell};
use crate::duel::{Duel, Side, Throws};
use crate::store::Document;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    Habit,
    Tell,
}

impl Clue {
    pub const BOTH: [Self; 2] = [Self::Habit, Self::Tell];

    /// How many throws the player must win against it before the journal spells it out.
    pub fn proofs_needed(self) -> u32 {
        match self {
            Self::Habit => 5,
            Self::Tell => 3,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Page {
    pub wins: u32,
    pub losses: u32,
    habit: u32,
    tell: u32,
}

impl Page {
    pub fn proofs(&self, clue: Clue) -> u32 {
        clue.proofs_needed().min(if clue == Clue::Habit { self.habit } else { self.tell })
    }

    pub fn knows(&self, clue: Clue) -> bool {
        self.proofs(clue) == clue.proofs_needed()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Journal {
    rivals: BTreeMap<String, Page>,
}

impl Document for Journal {
    const NAME: &'static str = "arena-journal";
}

impl Journal {
    /// Nothing until the rival has been met.
    pub fn page(&self, rival: &Rival) -> Option<Page> {
        self.rivals.get(rival.id).copied()
    }

    pub fn knows(&self, rival: &Rival, clue: Clue) -> bool {
        self.page(rival).is_some_and(|page| page.knows(clue))
    }

    /// The clues found, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        let known = |rival| Clue::BOTH.into_iter().filter(move |&clue| self.knows(rival, clue));
        (RIVALS.of(1).iter().flat_map(known).count(), RIVALS.of(1).len() * Clue::BOTH.len())
    }

    /// Notes a turn, given the duel as it stood before it.
    pub fn note_turn(&mut self, rival: &Rival, before: &Duel, cue: Cue, throws: Throws) {
        let page = self.rivals.entry(rival.id.to_owned()).or_default();
        if throws.winner() != Some(Side::Player) {
            return;
        }
        let habitual = rival.habit.next(before) == Some(throws.of(Side::Rival));
        let telling = match rival.tell {
            Tell::Honest => cue.hint().is_some(),
            Tell::Gesture(_) => cue.taunt,
            Tell::Bluffs(_) => cue.hint().is_some() && rival.tell.is_bluffing(before, cue.taunt),
        };
        page.habit = page.habit.saturating_add((habitual || rival.habit == Habit::Learns).into());
        page.tell = page.tell.saturating_add(telling.into());
    }

    pub fn note_result(&mut self, rival: &Rival, winner: Side) {
        let page = self.rivals.entry(rival.id.to_owned()).or_default();
        let count = if winner == Side::Player { &mut page.wins } else { &mut page.losses };
        *count = count.saturating_add(1);
    }
}
