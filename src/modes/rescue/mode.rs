//! Rescue in the lifecycle that all games share.

use serde_json::json;

use super::attempt::{Attempt, Move};
use super::content::{PUZZLE_RULESET, puzzles};
use super::course::Course;
use super::file::{NightEntry, RescueFile};
use super::game::Rescue;
use super::puzzles::best_line;
use super::rules::{Action, Night, Phase, Refusal, solve};
use super::set_up::{SetUp, endless_night};
use super::view::{Command, RescueView, StreakChoice};
use super::{bots, words};
use crate::duel::{self, Throw, Throws, Turn};
use crate::game::chance::{Chance, Stream};
use crate::game::{Choices, Game, Mode, Played, Score};
use crate::i18n::{Texts, say};
use crate::json::Fault;
use crate::store::{ModeId, Record};

impl Mode for Rescue {
    const ID: ModeId = ModeId::new("rescue");
    const RULESET: u32 = PUZZLE_RULESET;
    const HAS_OPENING_POSITION: bool = true;

    type SetUp = SetUp;
    type File = RescueFile;
    type Command = Command;
    type Move = Move;
    /// Only a duel needs them: the camp acts out the change from one view to the next.
    type Event = duel::Event;
    type Refusal = Refusal;
    type View = RescueView;

    fn start(set_up: SetUp, ruleset: u32, seed: u64, texts: &Texts) -> Result<Self, Fault> {
        let (name, seen_answer) = (set_up.name.clone(), set_up.seen_answer);
        let (course, night) = set_up.first_night(ruleset, seed, texts)?;
        Ok(Self { seen_answer, ..Self::new(course, night, name, seed) })
    }

    fn open(file: RescueFile, _ruleset: u32, texts: &Texts) -> Result<(Self, Vec<Move>), Fault> {
        let RescueFile { earlier, dog, mut terms, watches, hinted, seen_answer, .. } = file;
        let course = file.night.as_deref().and_then(Course::from_id).unwrap_or(Course::Practice);
        if let (Course::Book(place), None) = (course, &terms.puzzle) {
            terms = puzzles()[place].terms.clone();
        }
        let (listed, mut moves) = ((earlier.len(), watches.len()), Vec::new());
        let mut entries = earlier.into_iter().chain([NightEntry { dog, terms, watches }]).zip(0..);
        let read = |(entry, place): (NightEntry, usize), moves: &mut Vec<Move>| {
            let path = path_to_night(place, listed.0);
            let night = entry.night(&path, texts)?;
            moves.extend((place > 0).then(|| Move::NextNight(night.clone().into())));
            entry.add_moves(moves, &path, texts).map(|()| night)
        };
        let first = read(entries.next().expect("the present night is there"), &mut moves)?;
        entries.try_for_each(|entry| read(entry, &mut moves).map(drop))?;
        moves.extend(file.stopped.then_some(Move::Stop));
        let start = Self::new(course, first, file.name, file.seed);
        Ok((Self { hinted, seen_answer, listed, ..start }, moves))
    }

    /// It follows from the state alone, as the log also holds what was undone.
    fn file(&self, _log: &[Move]) -> RescueFile {
        let NightEntry { dog, terms, watches } = NightEntry::of(&self.attempt);
        RescueFile {
            name: Some(self.name.clone()),
            seed: self.seed,
            night: self.course.id(),
            earlier: self.earlier.iter().map(NightEntry::of).collect(),
            dog,
            terms,
            watches,
            hinted: self.hinted,
            seen_answer: self.seen_answer,
            stopped: self.stopped,
        }
    }

    fn ruleset(&self) -> u32 {
        if self.night().puzzle().is_some() { PUZZLE_RULESET } else { 1 }
    }

    fn legal(&self, seat: usize) -> Vec<Command> {
        use StreakChoice::{NextNight, NextNightWithDog, Stop};
        let is_possible = |&action: &Action| self.night().check(action).is_ok();
        match self.night().phase() {
            _ if seat > 0 || self.is_over() => Vec::new(),
            Phase::Watching => {
                Action::ALL.into_iter().filter(is_possible).map(Command::Act).collect()
            }
            Phase::Fighting => Throw::ALL.map(Command::Throw).into(),
            Phase::Over(_) => [NextNight, NextNightWithDog, Stop].map(Command::Streak).into(),
        }
    }

    fn decide(&self, chosen: &Choices<Command>) -> Option<Move> {
        Some(match *chosen.of(0)? {
            Command::Act(action) => Move::Act(action),
            Command::Throw(throw) => {
                let (plan, roll) = (self.plan(), self.chance(Stream::Rules).roll());
                Move::Throw(Turn::new(Throws([throw, plan.throw]), roll, plan.cue))
            }
            Command::Streak(StreakChoice::Stop) => Move::Stop,
            Command::Streak(choice) => {
                let dog = choice == StreakChoice::NextNightWithDog;
                Move::NextNight(endless_night(self.seed, self.number() + 1, dog).into())
            }
        })
    }

    fn apply(&mut self, played: &Move) -> Result<Vec<duel::Event>, Refusal> {
        match played {
            Move::Act(action) => self.attempt.night.act(*action)?,
            Move::UntoldAttack => self.attempt.attack_untold()?,
            Move::Throw(turn) => return self.attempt.throw(*turn),
            Move::NextNight(_) if !self.night().is_rescued() => return Err(Refusal::NoRescue),
            Move::NextNight(night) => {
                let next = Attempt::new(Night::clone(night));
                self.earlier.push(std::mem::replace(&mut self.attempt, next));
            }
            Move::Stop => self.stopped = true,
        }
        Ok(Vec::new())
    }

    fn is_over(&self) -> bool {
        self.stopped || (self.night().ending().is_some() && !self.is_between_nights())
    }

    fn view(&self, _seat: usize) -> RescueView {
        self.players_view()
    }

    fn replaying(&mut self, next: Option<&Move>) {
        let cue = if let Some(Move::Throw(turn)) = next { Some(turn.cue()) } else { None };
        self.replayed_cue = Some(cue.unwrap_or_default());
    }

    fn forget_past(&mut self) {
        self.forgotten += self.earlier.drain(..).len();
    }

    fn advise(view: &RescueView, legal: &[Command], _chance: &mut Chance) -> Option<Command> {
        let advice = match (view.night().phase(), &view.duel) {
            (Phase::Fighting, Some((duel, cue))) => Command::Throw(bots::answer(duel, *cue)),
            (Phase::Over(_), _) => Command::Streak(StreakChoice::NextNight),
            _ => Command::Act(bots::careful(&view.known)),
        };
        legal.contains(&advice).then_some(advice)
    }

    fn score(&self, _seat: usize) -> Score {
        Score { points: self.stars(), won: self.rescues() > 0 }
    }

    fn state(&self) -> serde_json::Value {
        let night = self.night();
        let allowed = |it: &Action| is_watching(self) && it.is_allowed(night.awake(), night.dog());
        let can: Vec<_> = Action::RULED.into_iter().filter(allowed).collect();
        json!({"over": night.ending().is_some(), "rescued": night.is_rescued(), "can": can})
    }

    fn records(&self) -> Vec<Record> {
        self.record().into_iter().collect()
    }

    fn explain(refusal: &Refusal, texts: &Texts) -> String {
        words::refusal(texts, *refusal)
    }

    fn place_in_file(&self, next: &Move, _count: usize, _refusal: &Refusal) -> String {
        let (path, watch) =
            (path_to_night(self.number() as usize - 1, self.listed.0), self.night().deeds().len());
        match next {
            Move::Act(_) | Move::UntoldAttack => format!("{path}watches[{watch}].action"),
            Move::Throw(_) => {
                format!("{path}watches[{}].turns[{}]", watch - 1, self.attempt.turns.len())
            }
            Move::NextNight(_) | Move::Stop => path.trim_end_matches('.').to_owned(),
        }
    }

    fn tell_start(&self, texts: &Texts) -> Vec<String> {
        words::night_begins(texts, self.night())
    }

    fn tell(&self, played: &Played<Self>, texts: &Texts) -> Vec<String> {
        let mut lines = match played.what {
            Move::NextNight(_) => return self.tell_start(texts),
            Move::Stop => return vec![say!(texts, "rescue-told-stopped")],
            Move::Throw(turn) => words::turn(texts, &self.attempt, turn, &played.events),
            Move::Act(_) | Move::UntoldAttack => words::last_watch(texts, self.night()),
        };
        lines.extend(words::ending(texts, self.night(), self.stars_of(self.night())));
        lines
    }

    fn tell_standing(&self, texts: &Texts) -> Vec<String> {
        match self.night().phase() {
            Phase::Fighting => vec![say!(texts, "rescue-told-fighting")],
            _ if is_watching(self) => words::standing(texts, self.night()),
            _ => Vec::new(),
        }
    }

    fn board_title(board: &str, texts: &Texts) -> Option<String> {
        let course = Course::all().find(|course| course.board().as_deref() == Some(board))?;
        let name = words::name(texts, course);
        Some(
            words::number(texts, course).map_or(name.clone(), |number| format!("{number}: {name}")),
        )
    }
}

fn path_to_night(place: usize, earlier: usize) -> String {
    if place < earlier { format!("earlier[{place}].") } else { String::new() }
}

/// Whether there is a present watch: the night isn't over, in a duel, or past its file's end.
fn is_watching(rescue: &Rescue) -> bool {
    let night = rescue.night();
    night.phase() == Phase::Watching
        && (night.watch() < rescue.listed.1 || night.puzzle().is_some())
}

/// A replay of the quickest way to all the stars of `night`.
pub fn solution(night: &Night, texts: &Texts) -> Option<Game<Rescue>> {
    let mut night = night.afresh(best_line(night.terms()).is_some_and(|(dog, _)| dog));
    solve(&night)?.into_iter().try_for_each(|action| night.act(action)).ok()?;
    Game::watch(&Game::at(Rescue::new(Course::Solution, night, None, 0)).file(), texts).ok()
}
