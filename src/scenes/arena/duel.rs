//! A run's latest duel, as the Battle scene takes it.

use super::{clues, parts};
use crate::duel::rival::{Habit, Line, Mood};
use crate::duel::{Duel, Event, Gain, Side, Throw, words};
use crate::game::{Mode, Played};
use crate::i18n::{Texts, say};
use crate::modes::arena::rules::{DUELS, Spoils};
use crate::modes::arena::{self, Arena, Clue, Command, DuelView, Journal, Motive, View};
use crate::scenes::battle::{Battle, Corner, Exchange, Marks, Note, Source, Staging, Step};
use crate::scenes::{Context, Next, Session, Topic};

struct RunDuel {
    session: Session<Arena>,
    view: View,
    duel: DuelView,
    journal: Journal,
    /// What the last turn gave away.
    found: Vec<Clue>,
}

pub fn open(session: &Session<Arena>, cx: &mut Context) -> Next {
    let view = session.view(0);
    let Some(duel) = view.duel.clone() else { return Next::Stay };
    let source = RunDuel {
        session: session.clone(),
        view,
        duel,
        journal: cx.store.document(),
        found: Vec::new(),
    };
    Next::push(Battle::new(source, cx))
}

impl RunDuel {
    /// Catches up with a turn, and gives all that is to be shown of it.
    fn exchange(&mut self, played: Played<Arena>, cx: &mut Context) -> Option<Exchange> {
        let outcome = played.events.into_iter().next()?;
        self.view = self.session.view(0);
        let before = std::mem::replace(&mut self.duel, self.view.duel.clone()?);
        let journal_before = std::mem::replace(&mut self.journal, cx.store.document());
        let (texts, is_over) = (&cx.texts, self.view.run.fighting().is_none());

        let mut exchange = Exchange::new(outcome.throws, outcome.events);
        exchange.steps.extend(outcome.spoils.into_iter().flat_map(|it| self.spoils(texts, it)));
        if before.mood == Mood::Wary && self.duel.mood != Mood::Wary && !is_over {
            let [title, text] =
                ["arena-outwitted", "arena-back-to-habit"].map(|id| say!(texts, id));
            exchange.steps.push(Step::Charm(Side::Rival, Note::new("icons/spyglass", title, text)));
        }
        self.found = self.discoveries(&before, &journal_before);
        if is_over {
            exchange.steps.extend(self.news(texts).into_iter().map(Step::Spoil));
        }
        Some(exchange)
    }

    /// The habit of this duel if it has just come out, and whatever is new in the journal.
    fn discoveries(&self, before: &DuelView, journal_before: &Journal) -> Vec<Clue> {
        let (rival, has_lost) = (self.duel.rival, self.view.run.player().is_down());
        let habit = self.duel.habit.filter(|_| before.habit.is_none() || has_lost).map(Clue::Habit);
        let is_new = |clue| self.journal.knows(rival, clue) && !journal_before.knows(rival, clue);
        Clue::all(rival).into_iter().filter(|&clue| habit == Some(clue) || is_new(clue)).collect()
    }

    fn news(&self, texts: &Texts) -> Vec<Note> {
        let note = |&clue: &Clue| {
            let title = match clue {
                Clue::Habit(_) if self.view.run.player().is_down() => say!(texts, "arena-lost-to"),
                _ => say!(texts, format!("arena-found-{}", clue.kind())),
            };
            Note { title, ..clues::found(texts, self.duel.rival, clue) }
        };
        self.found.iter().map(note).collect()
    }

    fn spoils(&self, texts: &Texts, spoils: Spoils) -> Vec<Step> {
        let points = say!(texts, "arena-points", points = spoils.points);
        let left = say!(texts, "arena-duels-left", left = DUELS - self.view.run.wins());
        let mut steps = vec![Step::Spoil(Note::new("icons/star", points, left))];
        if let Some(gain) = spoils.reward.filter(|gain| *gain != Gain::default()) {
            let title = say!(texts, "arena-healed", hp = gain.hp);
            let note =
                Note::new("icons/heart", title, parts::reward(texts, self.view.set_up.class));
            steps.extend([
                Step::Rule(Event::Gained { side: Side::Player, gain }),
                Step::Spoil(note),
            ]);
        }
        steps
    }

    fn line(&self, texts: &Texts) -> Option<String> {
        let line = match self.duel().winner() {
            Some(Side::Player) => Line::Beaten,
            Some(Side::Rival) => Line::Triumph,
            None if self.duel.mood == Mood::Wary => {
                return Some(words::wary(texts, self.duel.rival));
            }
            None => self.duel.cue.line?,
        };
        Some(words::line(texts, self.duel.rival, line))
    }

    /// A wary rival gives no hints, so the reaction takes the tell's place.
    fn notes(&self, texts: &Texts) -> Vec<Note> {
        let clue = if self.duel.mood == Mood::Wary { Clue::Reaction } else { Clue::Tell };
        let habit = clues::habit_at_hand(texts, &self.journal, &self.duel);
        vec![habit, clues::note(texts, &self.journal, self.duel.rival, clue)]
    }

    fn marks(&self) -> Vec<Marks> {
        let marks = self.duel.turns.iter().map(|past| Marks {
            cue: past.turn.cue(),
            was_wary: past.mood == Mood::Wary,
            kept_habit: match past.motive {
                Some(Motive::Habit) if self.duel.habit != Some(Habit::Learns) => Some(true),
                Some(Motive::Slip) => Some(false),
                _ => None,
            },
        });
        marks.collect()
    }
}

impl Source for RunDuel {
    fn duel(&self) -> Duel {
        self.view.run.duels().last().unwrap_or(&self.duel.opening).clone()
    }

    fn staging(&self, cx: &Context) -> Staging {
        let (texts, View { set_up, run, .. }, rival) = (&cx.texts, &self.view, self.duel.rival);
        let number = run.duels().len();
        let title = say!(texts, "arena-duel-of", duel = number, duels = DUELS);
        let stakes = say!(texts, "arena-at-stake", points = set_up.class.points_for(rival.class));
        let corner = Corner::rival(rival, words::name(texts, rival));
        Staging {
            backdrop: parts::venue(number - 1),
            music: parts::music(number - 1),
            saved_as: Some(Arena::ID),
            corners: [
                Corner::new(set_up.class.id(), arena::words::player(texts, set_up)),
                Corner { mood: self.duel.mood, marks: self.marks(), ..corner },
            ],
            headline: (say!(texts, "score"), texts.number(run.score())),
            announcement: if number == DUELS { say!(texts, "arena-final") } else { title.clone() },
            line: self.line(texts),
            taunt: self.duel.cue.taunt,
            news: self.news(texts),
            notes: match set_up.classic {
                true => vec![Note::new("icons/star", title, stakes)],
                false => self.notes(texts),
            },
        }
    }

    fn throw(&mut self, _side: Side, throw: Throw, cx: &mut Context) -> Option<Exchange> {
        let played = self.session.play(Command::Throw(throw), cx)?;
        self.exchange(played, cx)
    }

    fn next(&mut self, cx: &mut Context) -> Option<Exchange> {
        let played = self.session.next(cx)?;
        self.exchange(played, cx)
    }

    fn has_habits(&self) -> bool {
        !self.view.set_up.classic
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        let third = match self.view.rivals_notice {
            true => ("spyglass", "arena-wary"),
            false => ("crown", "arena-run"),
        };
        match self.has_habits() {
            true => parts::topics(cx, &[("book", "arena-habits"), ("eye", "arena-tells"), third]),
            false => parts::topics(cx, &[("dice", "arena-classic")]),
        }
    }
}
