//! A run in progress, with its secrets: the seed, and the habit that each rival drew.

use super::challengers;
use super::file::DuelEntry;
use super::level::{LEVELS, Level, Prey};
use super::meeting::Meeting;
use super::rules::{Outcome, Refusal, Run};
use super::set_up::SetUp;
use super::view::{DuelView, View};
use crate::duel::rival::{Cue, Habit, Mind, Mood, Plan, RIVALS, Rival};
use crate::duel::{Throw, Throws, Turn};
use crate::game::chance::{Chance, Stream};

#[derive(Clone)]
pub struct Arena {
    pub(super) set_up: SetUp,
    pub(super) ruleset: u32,
    pub(super) seed: u64,
    pub(super) run: Run,
    /// One for each of the run's duels.
    pub(super) meetings: Vec<Meeting>,
    /// In a replay, what the file says that the rival showed before its next throw.
    pub(super) recorded_cue: Option<Cue>,
}

impl Arena {
    pub fn new(set_up: SetUp, ruleset: u32, seed: u64) -> Self {
        let run = Run::new(set_up.class);
        Self { set_up, ruleset, seed, run, meetings: Vec::new(), recorded_cue: None }
    }

    fn level(&self) -> Option<&'static Level> {
        LEVELS.find(self.ruleset, self.set_up.level())
    }

    fn prey(&self) -> Option<Prey> {
        self.level().map(|level| level.prey[self.set_up.class as usize])
    }

    fn rivals_notice(&self) -> bool {
        self.level().and_then(|level| level.wary_from).is_some_and(|it| self.run.wins() + 1 >= it)
    }

    fn met(&self) -> Vec<&'static Rival> {
        self.meetings.iter().map(|meeting| meeting.rival).collect()
    }

    pub(super) fn challengers(&self) -> Vec<&'static Rival> {
        if self.run.is_over() || self.run.fighting().is_some() {
            return Vec::new();
        }
        let (roster, met) = (RIVALS.of(self.ruleset), self.met());
        let mut chance = Chance::at(self.seed, Stream::Layout, met.len() as u64);
        match self.prey() {
            Some(prey) => challengers::by_class(roster, &met, self.set_up.class, prey, &mut chance),
            None => challengers::of_any_class(roster, &met, self.set_up.classic, &mut chance),
        }
    }

    /// Draws the rival's habit. One who comes back has changed it.
    pub(super) fn draw_duel(&self, rival: &Rival) -> DuelEntry {
        let mut habits = rival.habits();
        let earlier = self.meetings.iter().rfind(|meeting| meeting.rival == rival);
        habits.retain(|&habit| earlier.is_none_or(|earlier| earlier.habit != habit));
        let habit = self.chance(Stream::Layout, u32::MAX.into()).pick(&habits).copied();
        let habit = habit.filter(|_| !self.set_up.classic && !rival.other_habits.is_empty());
        DuelEntry { rival: rival.class, who: Some(rival.id.to_owned()), habit, turns: Vec::new() }
    }

    pub(super) fn begin_duel(&mut self, entry: &DuelEntry) -> Result<(), Refusal> {
        let opening = self.run.challenge(entry.rival)?;
        let named = entry.who.as_ref().and_then(|who| RIVALS.find(self.ruleset, who));
        let named = named.filter(|rival| rival.class == entry.rival);
        let typical =
            || challengers::typical(RIVALS.of(self.ruleset), entry.rival, self.run.wins());
        let rival = named.unwrap_or_else(typical);
        let habit = entry.habit.filter(|it| rival.other_habits.contains(it)).unwrap_or(rival.habit);
        self.meetings.push(Meeting {
            rival,
            is_named: named.is_some(),
            habit,
            mind: self.mind(rival, habit),
            wariness: rival.wariness.filter(|_| self.rivals_notice()),
            opening,
            turns: Vec::new(),
            losses: 0,
        });
        Ok(())
    }

    /// The rival's next throw. It follows from the seed and the past, so the player's can't sway it.
    pub(super) fn plan(&self) -> Option<Plan> {
        let (duel, meeting) = (self.run.fighting()?, self.meetings.last()?);
        let chance = &mut self.chance(Stream::Bots, 0);
        let due = match self.level() {
            _ if self.set_up.classic => None,
            Some(level) if meeting.mood() == Mood::Wary => {
                meeting.due_throw(duel).filter(|_| chance.percent(level.wary_steadiness))
            }
            _ => return Some(meeting.mind.commit(duel, chance)),
        };
        Some(Plan { throw: due.unwrap_or_else(|| Throw::random(chance)), cue: Cue::default() })
    }

    fn mind(&self, rival: &'static Rival, habit: Habit) -> Mind {
        let (mut mind, index) = (Mind::new(rival, self.set_up.difficulty), self.run.wins());
        if let Some(level) = self.level() {
            mind = mind.playing(habit, level.steadiness[index], level.talk[index]);
        }
        mind.having_watched(self.run.throws())
    }

    pub(super) fn draw_turn(&self, throw: Throw) -> Option<Turn> {
        let (plan, roll) = (self.plan()?, self.chance(Stream::Rules, 0).roll());
        Some(Turn::new(Throws([throw, plan.throw]), roll, plan.cue))
    }

    pub(super) fn play_turn(&mut self, turn: Turn) -> Result<Outcome, Refusal> {
        let meeting = self.meetings.last_mut().ok_or(Refusal::NoDuel)?;
        let due = self.run.fighting().and_then(|duel| meeting.due_throw(duel));
        let outcome = self.run.play(turn.throws(), turn.roll)?;
        meeting.note(turn, due);
        Ok(outcome)
    }

    /// The chance of the present throw. `offset` sets apart two uses of one stream.
    fn chance(&self, stream: Stream, offset: u64) -> Chance {
        let throws: usize = self.meetings.iter().map(|meeting| meeting.turns.len()).sum();
        Chance::at(self.seed, stream, throws as u64 + offset)
    }

    pub(super) fn player_view(&self) -> View {
        let cue = self.recorded_cue.or_else(|| Some(self.plan()?.cue)).unwrap_or_default();
        let latest = self.meetings.last().zip(self.run.duels().last());
        let (met, class) = (self.met(), self.set_up.class);
        View {
            set_up: self.set_up.clone(),
            run: self.run.clone(),
            challengers: self.challengers(),
            prey_away: self.prey().map_or(0, |prey| challengers::prey_away(class, prey, &met)),
            prey_rest: self.prey().map_or(0, |prey| prey.rest),
            rivals_notice: self.rivals_notice(),
            duel: latest
                .map(|(meeting, duel)| DuelView::of(meeting, duel, cue, self.set_up.classic)),
            met,
        }
    }
}
