//! What the player may know of a run.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::meeting::{Meeting, Motive, PastTurn};
use super::rules::Run;
use super::set_up::SetUp;
use crate::duel::rival::{Cue, Habit, Mood, Rival};
use crate::duel::{Duel, Side};

/// Winning so many throws against a clue gives it away. For a habit, they must be in one duel.
pub const PROOFS: u32 = 3;

#[derive(Clone, Serialize)]
pub struct View {
    #[serde(flatten)]
    pub set_up: SetUp,
    #[serde(flatten)]
    pub run: Run,
    /// The rival of each duel begun.
    #[serde(serialize_with = "faces")]
    pub met: Vec<&'static Rival>,
    /// Nobody during a duel, or after the end.
    #[serde(serialize_with = "faces")]
    pub challengers: Vec<&'static Rival>,
    /// For how many duels the class that the player outranks keeps away: now, and once beaten.
    pub prey_away: usize,
    pub prey_rest: usize,
    /// Whether the rival of the duel at hand, or else of the next, notices being exploited.
    pub rivals_notice: bool,
    /// The latest.
    pub duel: Option<DuelView>,
}

impl View {
    /// Whether the run has reached a champion who studied the player.
    pub fn was_read(&self) -> bool {
        !self.set_up.classic && self.met.last().is_some_and(|rival| rival.is_champion())
    }
}

#[derive(Clone, Serialize)]
pub struct DuelView {
    #[serde(rename = "who", serialize_with = "id")]
    pub rival: &'static Rival,
    /// Which of its habits the rival has drawn, once it is found out or has won the duel.
    pub habit: Option<Habit>,
    pub habit_beaten: u32,
    pub mood: Mood,
    /// What the rival shows of the throw that it has committed to.
    #[serde(flatten)]
    pub cue: Cue,
    /// Their motives show once `habit` does.
    pub turns: Vec<PastTurn>,
    #[serde(skip)]
    pub opening: Duel,
}

impl DuelView {
    pub(super) fn of(meeting: &Meeting, duel: &Duel, cue: Cue, classic: bool) -> Self {
        let beats_habit = |past: &&PastTurn| past.is_won() && past.motive == Some(Motive::Habit);
        let habit_beaten =
            meeting.turns.iter().filter(|_| !classic).filter(beats_habit).count() as u32;
        let is_found = habit_beaten >= PROOFS || duel.winner() == Some(Side::Rival);
        let habit = (is_found && !classic).then_some(meeting.habit);
        let shown = |past: &PastTurn| PastTurn { motive: habit.and(past.motive), ..*past };
        Self {
            rival: meeting.rival,
            habit,
            habit_beaten,
            mood: meeting.mood(),
            cue,
            turns: meeting.turns.iter().map(shown).collect(),
            opening: meeting.opening.clone(),
        }
    }
}

fn id<S: Serializer>(rival: &Rival, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(rival.id)
}

fn faces<S: Serializer>(rivals: &[&Rival], serializer: S) -> Result<S::Ok, S::Error> {
    let face = |it: &&Rival| json!({"who": it.id, "class": it.class, "habits": it.habits()});
    serializer.collect_seq(rivals.iter().map(face))
}
