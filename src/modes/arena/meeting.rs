//! The rival's side of one duel: the habit that it drew, its mood, and why it threw what it did.

use serde::Serialize;

use crate::duel::rival::{Habit, Mind, Mood, Rival, Wariness};
use crate::duel::{Duel, Side, Throw, Turn};

/// What lay behind a rival's throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Motive {
    Habit,
    Reaction,
    /// It strayed from the throw that its habit or its reaction called for.
    Slip,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct PastTurn {
    #[serde(flatten)]
    pub turn: Turn,
    pub mood: Mood,
    /// Nothing if no throw was called for, as on the first turn of a rival who copies.
    pub motive: Option<Motive>,
}

impl PastTurn {
    pub fn is_won(&self) -> bool {
        self.turn.throws().winner() == Some(Side::Player)
    }
}

#[derive(Clone, Debug)]
pub struct Meeting {
    pub rival: &'static Rival,
    /// False if the file names nobody, or somebody unknown, and `rival` only stands in.
    pub is_named: bool,
    pub habit: Habit,
    pub mind: Mind,
    /// Nothing in a duel whose rival doesn't notice being exploited.
    pub wariness: Option<Wariness>,
    /// The duel before its first throw.
    pub opening: Duel,
    pub turns: Vec<PastTurn>,
    pub losses: u32,
}

impl Meeting {
    pub fn mood(&self) -> Mood {
        self.wariness.map_or(Mood::Calm, |wariness| wariness.mood(self.losses))
    }

    /// The throw that the habit, or a wary rival's reaction, calls for in `duel`.
    pub fn due_throw(&self, duel: &Duel) -> Option<Throw> {
        match self.wariness.filter(|_| self.mood() == Mood::Wary) {
            Some(wariness) => wariness.reaction.next(self.habit, duel),
            None => self.habit.next(duel),
        }
    }

    /// `due` is what `due_throw` gave before the turn.
    pub fn note(&mut self, turn: Turn, due: Option<Throw>) {
        let mood = self.mood();
        let motive = match due {
            Some(due) if due != turn.rival => Some(Motive::Slip),
            Some(_) if mood == Mood::Wary => Some(Motive::Reaction),
            None if self.habit != Habit::Learns => None,
            _ => Some(Motive::Habit),
        };
        self.turns.push(PastTurn { turn, mood, motive });
        self.losses = self.wariness.map_or(0, |it| it.count(self.losses, turn.throws().winner()));
    }

    /// Whether the last turn made the rival wary.
    pub fn has_just_noticed(&self) -> bool {
        self.mood() == Mood::Wary && self.turns.last().is_some_and(|last| last.mood != Mood::Wary)
    }
}
