//! What the player has found out about each rival, over all runs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::state::Arena;
use super::view::PROOFS;
use crate::duel::Side;
use crate::duel::rival::{Habit, Mood, Rival};
use crate::store::Document;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    Habit(Habit),
    Tell,
    Reaction,
}

impl Clue {
    pub fn all(rival: &Rival) -> Vec<Self> {
        let habits = rival.habits().into_iter().map(Self::Habit);
        habits.chain([Self::Tell]).chain(rival.wariness.map(|_| Self::Reaction)).collect()
    }

    /// In the ids of texts.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Habit(_) => "habit",
            Self::Tell => "tell",
            Self::Reaction => "reaction",
        }
    }

    /// Where a page counts it. A rival's first habit has the plain key.
    fn key(self, rival: &Rival) -> &'static str {
        match self {
            Self::Habit(habit) if habit != rival.habit => habit.id(),
            _ => self.kind(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Page {
    wins: u32,
    losses: u32,
    habit: u32,
    tell: u32,
    /// The proofs of every other clue.
    others: BTreeMap<String, u32>,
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
    /// The duels won and lost against a rival. Nothing until the two have met.
    pub fn results(&self, rival: &Rival) -> Option<(u32, u32)> {
        self.rivals.get(rival.id).map(|page| (page.wins, page.losses))
    }

    pub fn proofs(&self, rival: &Rival, clue: Clue) -> u32 {
        let proofs = self.rivals.get(rival.id).and_then(|page| match clue.key(rival) {
            "habit" => Some(page.habit),
            "tell" => Some(page.tell),
            key => page.others.get(key).copied(),
        });
        proofs.unwrap_or(0).min(PROOFS)
    }

    pub fn knows(&self, rival: &Rival, clue: Clue) -> bool {
        self.proofs(rival, clue) == PROOFS
    }

    pub fn known(&self, rival: &Rival) -> Vec<Clue> {
        Clue::all(rival).into_iter().filter(|&clue| self.knows(rival, clue)).collect()
    }

    /// Raises the count of a clue's proofs to `proofs`.
    pub fn prove(&mut self, rival: &Rival, clue: Clue, proofs: u32) {
        let page = self.rivals.entry(rival.id.to_owned()).or_default();
        let count = match clue.key(rival) {
            "habit" => &mut page.habit,
            "tell" => &mut page.tell,
            key => page.others.entry(key.to_owned()).or_default(),
        };
        *count = proofs.min(PROOFS).max(*count);
    }

    /// Notes the turn that `arena` has just played.
    pub(super) fn note(&mut self, arena: &Arena) {
        let Some(meeting) = arena.meetings.last().filter(|_| !arena.set_up.classic) else { return };
        let Some((last, duel)) = meeting.turns.last().zip(arena.player_view().duel) else { return };
        let (rival, cue) = (meeting.rival, last.turn.cue());
        let habit_proofs = if duel.habit.is_some() { PROOFS } else { duel.habit_beaten };
        self.prove(rival, Clue::Habit(meeting.habit), habit_proofs);
        let shown = [
            (Clue::Tell, cue.hint().is_some() || cue.taunt),
            (Clue::Reaction, last.mood == Mood::Wary),
        ];
        for (clue, _) in shown.into_iter().filter(|(_, shown)| *shown && last.is_won()) {
            self.prove(rival, clue, self.proofs(rival, clue) + 1);
        }
        let page = self.rivals.entry(rival.id.to_owned()).or_default();
        match arena.run.duels().last().and_then(|duel| duel.winner()) {
            Some(Side::Player) => page.wins = page.wins.saturating_add(1),
            Some(Side::Rival) => page.losses = page.losses.saturating_add(1),
            None => {}
        }
    }
}
