//! A Rescue game for the Camp, and its duel for the Battle.

use super::camp::{CampGame, fighter};
use super::{parts, starting};
use crate::duel::{self, Duel, Side, Throw};
use crate::game::{Mode, Played};
use crate::i18n::say;
use crate::modes::rescue::bots::KNIGHT;
use crate::modes::rescue::rules::{Action, View, solve};
use crate::modes::rescue::{Command, Course, Move, Progress, Rescue, nights, words};
use crate::scenes::battle::{Battle, Corner, Exchange, Note, Source, Staging, Step};
use crate::scenes::{Context, Next, Pause, Session, Topic};
use crate::store::ModeId;

pub struct RescueNight {
    session: Session<Rescue>,
    course: Course,
    /// In a streak, the night's number and the hearts with which it began.
    streak: Option<(u32, u32)>,
    lesson: Option<Action>,
    plan: Vec<Action>,
}

impl RescueNight {
    /// A teaching night gives its hints until it has been won.
    pub fn new(session: Session<Rescue>, cx: &mut Context) -> Self {
        let view = session.view(0);
        let (course, night) = (view.course, view.night());
        let is_new = Progress::of(cx.store.wait_for_records()).best(course).is_none();
        let (lesson, rest) = match course {
            Course::Trail(place) if is_new => (nights()[place].lesson, None),
            Course::Solution => (None, solve(night)),
            _ => (None, None),
        };
        let plan = rest.map(|rest| [night.deeds(), &rest].concat()).unwrap_or_default();
        let streak = view.streak.map(|streak| (streak.number, streak.hearts));
        Self { session, course, streak, lesson, plan }
    }
}

impl CampGame for RescueNight {
    const MODE: ModeId = Rescue::ID;

    fn view(&self) -> View {
        self.session.view(0).known
    }

    fn title(&self, cx: &Context) -> String {
        parts::title(&cx.texts, self.course, self.streak.map(|(number, _)| number))
    }

    fn is_asked(&self) -> bool {
        !self.session.asked().is_empty()
    }

    fn play(&mut self, action: Action, cx: &mut Context) {
        self.session.play(Command::Act(action), cx);
    }

    fn next(&mut self, cx: &mut Context) -> bool {
        self.session.next(cx).is_some_and(|played| played.what != Move::Stop)
    }

    fn fight(&mut self, cx: &mut Context) -> Next {
        Next::push(Battle::new(KnightsDuel(self.session.clone()), cx))
    }

    /// A solution stays on its last watch, to be looked at.
    fn finish(&mut self, cx: &mut Context) -> Next {
        if self.course == Course::Solution {
            self.next(cx);
            return Next::Stay;
        }
        starting::show(&self.session, cx)
    }

    fn pause(&self) -> Pause {
        starting::pause(&self.session)
    }

    fn keepsakes(&self, cx: &Context) -> Vec<Topic> {
        let hearts = |(_, hearts)| Topic {
            picture: "icons/heart".into(),
            title: say!(cx.texts, "rescue-hearts", hearts = hearts),
            text: say!(cx.texts, "rescue-help-endless"),
        };
        self.streak.map(hearts).into_iter().collect()
    }

    fn lesson(&self) -> Option<Action> {
        self.lesson
    }

    fn plan(&self) -> &[Action] {
        &self.plan
    }

    fn can_restart(&self) -> bool {
        self.streak.is_none()
    }

    fn restart(&mut self, cx: &mut Context) {
        self.session.amend(|rescue| rescue.restart(rescue.night().dog()), cx);
    }
}

struct KnightsDuel(Session<Rescue>);

impl KnightsDuel {
    fn exchange(&self, played: Played<Rescue>, cx: &Context) -> Option<Exchange> {
        let Move::Throw(turn) = played.what else { return None };
        let mut exchange = Exchange::new(turn.throws(), played.events);
        if self.duel().winner() == Some(Side::Player) {
            let Topic { picture, title, text } = Topic::new(cx, "icons/zzz", "rescue-spoil");
            exchange.steps.push(Step::Spoil(Note::new(picture, title, text)));
        }
        Some(exchange)
    }
}

impl Source for KnightsDuel {
    fn duel(&self) -> Duel {
        let view = self.0.view(0);
        view.duel.map_or_else(|| view.known.night().terms().duel(), |(duel, _)| duel)
    }

    fn staging(&self, cx: &Context) -> Staging {
        let (texts, view) = (&cx.texts, self.0.view(0));
        let (night, cue) = (view.night(), view.duel.as_ref().map(|it| it.1).unwrap_or_default());
        let attack = night.deeds().iter().position(|&deed| deed == Action::FastAttack);
        let watch = format!("{}/{}", attack.unwrap_or(0) + 1, night.naps().len());
        let (title, rumour) =
            (duel::words::title(texts, &KNIGHT), duel::words::rumour(texts, &KNIGHT));
        Staging {
            backdrop: "camp-duel",
            music: "duel",
            saved_as: Some(Rescue::ID),
            corners: [
                Corner::annalyn(
                    fighter(night.terms().annalyn.class),
                    say!(texts, "rescue-annalyn"),
                ),
                Corner::rival(&KNIGHT, duel::words::name(texts, &KNIGHT)),
            ],
            headline: (say!(texts, "rescue-watch"), watch),
            announcement: words::about(texts, Action::FastAttack, "verb"),
            line: cue.line.map(|line| words::knight_line(texts, line)),
            taunt: cue.taunt,
            notes: vec![Note::new("icons/book", title, rumour)],
            ..Staging::default()
        }
    }

    fn throw(&mut self, _side: Side, throw: Throw, cx: &mut Context) -> Option<Exchange> {
        self.exchange(self.0.play(Command::Throw(throw), cx)?, cx)
    }

    fn next(&mut self, cx: &mut Context) -> Option<Exchange> {
        self.exchange(self.0.next(cx)?, cx)
    }

    fn pause(&self) -> Option<Pause> {
        Some(starting::pause(&self.0))
    }

    fn has_habits(&self) -> bool {
        true
    }
}
