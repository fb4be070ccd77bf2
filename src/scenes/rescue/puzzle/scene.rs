//! The Puzzle scene. Nothing is at stake but stars: any step can be taken back.

use std::cmp::Reverse;

use super::{cards, timeline};
use crate::game::Mode;
use crate::i18n::say;
use crate::modes::rescue::puzzles::{Hint, hint, is_plainly_lost};
use crate::modes::rescue::rules::{Action, Refusal};
use crate::modes::rescue::{Command, Course, Rescue, RescueView, words};
use crate::scenes::rescue::camp::choices::{self, Choice};
use crate::scenes::rescue::camp::moment::Show;
use crate::scenes::rescue::camp::{advice, margins, stage};
use crate::scenes::rescue::map::Map;
use crate::scenes::rescue::{parts, starting};
use crate::scenes::{Ask, Context, Next, Outcome, Scene, Session, Topic};
use crate::ui::{Button, Input, Key, Pointing, Tone, Ui};

/// A puzzle is played over and over, so it is acted out faster than other nights.
const PACE: f32 = 1.6;
const SHOW_ANSWER: usize = 1;

/// What Annalyn has to say.
#[derive(Clone, Copy)]
enum Remark {
    Story,
    Dog,
    Refused(Refusal),
    Hint(Hint),
    Lost,
}

pub struct PuzzleNight {
    session: Session<Rescue>,
    view: RescueView,
    show: Show,
    is_asked: bool,
    remark: Option<Remark>,
    /// Whether the player has pointed at something since the last move. Until then the timeline
    /// shows the night as it is, wherever the focus rests.
    is_aiming: bool,
}

impl PuzzleNight {
    pub fn new(session: Session<Rescue>) -> Self {
        let (view, is_asked) = (session.view(0), !session.asked().is_empty());
        let show = Show::new(view.known.clone());
        let mut scene = Self { session, view, show, is_asked, remark: None, is_aiming: false };
        scene.look();
        scene
    }

    fn look(&mut self) {
        (self.view, self.is_aiming) = (self.session.view(0), false);
        let night = self.view.night();
        self.remark = match night.deeds() {
            _ if is_plainly_lost(night) => Some(Remark::Lost),
            [] => Some(if night.dog() { Remark::Dog } else { Remark::Story }),
            _ => None,
        };
    }

    fn act_out(&mut self) {
        self.look();
        self.show.act_out(self.view.known.clone());
    }

    fn amend(&mut self, change: impl FnOnce(&mut Rescue), cx: &mut Context) {
        self.session.amend(change, cx);
        self.look();
        self.show = Show::new(self.view.known.clone());
    }

    /// The step into dawn is never taken, so that what led there can still be undone.
    fn take(&mut self, action: Action, cx: &mut Context) {
        let mut tried = self.view.night().clone();
        self.remark = match tried.act(action) {
            Err(refusal) => Some(Remark::Refused(refusal)),
            Ok(()) if tried.ending().is_some() && !tried.is_rescued() => {
                let can_free = self.view.night().check(Action::FreePrisoner).is_ok();
                let is_last_chance = can_free && self.view.night().locks_left() == 1;
                Some(if is_last_chance {
                    Remark::Hint(Hint::Take(Action::FreePrisoner))
                } else {
                    Remark::Lost
                })
            }
            Ok(()) => {
                self.session.play(Command::Act(action), cx);
                return self.act_out();
            }
        };
        cx.play("invalid");
    }

    fn title(&self, cx: &Context) -> String {
        let name = words::name(&cx.texts, self.view.course);
        let Course::Book(place) = self.view.course else { return name };
        format!("{}. {name}", place + 1)
    }

    fn view_remark(&self, ui: &mut Ui<Choice>, remark: Remark) {
        let texts = ui.viewing.texts;
        let words = match remark {
            Remark::Refused(Refusal::Spent(_)) => say!(texts, "rescue-says-spent"),
            Remark::Refused(refusal) => return advice::view_refusal(ui, refusal),
            Remark::Story => words::blurb(texts, self.view.course),
            Remark::Dog => say!(texts, "rescue-says-dog"),
            Remark::Lost => say!(texts, "rescue-says-lost"),
            Remark::Hint(Hint::Take(action)) => words::about(texts, action, "says"),
            Remark::Hint(Hint::GoBack(watch)) => say!(texts, "rescue-says-back", watch = watch + 1),
            Remark::Hint(Hint::Dog(true)) => say!(texts, "rescue-says-bring"),
            Remark::Hint(Hint::Dog(false)) => say!(texts, "rescue-says-leave"),
        };
        ui.speech(&words, advice::ANNALYNS_MOUTH, Pointing::Left, 290.0);
    }

    fn ask_about_the_answer(cx: &Context) -> Next {
        Next::push(Ask {
            title: say!(cx.texts, "rescue-answer"),
            picture: "icons/eye".into(),
            question: say!(cx.texts, "rescue-answer-question"),
            answers: vec![
                Button::new(Tone::Teal, say!(cx.texts, "rescue-answer-no")),
                Button::new(Tone::Red, say!(cx.texts, "rescue-answer-yes")),
            ],
        })
    }
}

impl Scene for PuzzleNight {
    type Action = Choice;
    const NAME: &'static str = "RescuePuzzle";

    fn view(&self, ui: &mut Ui<Choice>, cx: &Context) {
        let (moment, at_rest) = (self.show.moment(), self.show.is_at_rest());
        let (night, remark) = (moment.night(), self.remark.filter(|_| at_rest && self.is_asked));
        let (hinted, urged) = match remark {
            Some(Remark::Hint(Hint::Take(action))) => (Some(action), None),
            Some(Remark::Hint(Hint::Dog(_))) => (None, Some(Choice::Dog)),
            Some(Remark::Hint(Hint::GoBack(_)) | Remark::Lost) => (None, Some(Choice::Undo)),
            _ => (None, None),
        };
        stage::view(ui, &moment);
        cards::view_effects(ui, night, self.is_asked);
        if let Some(action) = hinted {
            cards::view_urge(ui, choices::area(action).inset(-2.0, -5.0).shifted(0.0, 3.0), true);
        }
        let considered = choices::view(ui, &moment, self.is_asked);
        timeline::view(ui, &moment, considered.filter(|_| at_rest && self.is_aiming));
        margins::view_watch(ui, &self.title(cx), night);
        let third = if self.view.seen_answer { "eye" } else { "question" };
        margins::view_stars(ui, self.view.stars, [("key", false), ("flag", false), (third, true)]);
        if self.is_asked && night.ending().is_none() {
            margins::view_prompts(ui, "back");
            cards::view_tools(ui, night, urged);
        }
        if self.view.course == Course::Book(0) && at_rest && self.is_asked {
            cards::view_first_lesson(ui, night);
        }
        remark.into_iter().for_each(|remark| self.view_remark(ui, remark));
    }

    fn act(&mut self, choice: Choice, cx: &mut Context) -> Next {
        let night = self.view.night();
        let dog = night.dog();
        match choice {
            _ if night.ending().is_some() => {}
            Choice::Do(action, _) => self.take(action, cx),
            Choice::Undo => self.amend(Rescue::undo, cx),
            Choice::Restart => self.amend(|rescue| rescue.restart(dog), cx),
            Choice::Dog => {
                cx.play(if dog { "steps" } else { "bark" });
                self.amend(|rescue| rescue.restart(!dog), cx);
            }
            Choice::Hint => {
                cx.play("hint");
                self.amend(Rescue::note_hint, cx);
                self.remark = Some(Remark::Hint(hint(self.view.night())));
            }
            Choice::Answer if self.view.seen_answer => {
                return self.resume(Outcome::Chose(SHOW_ANSWER), cx);
            }
            Choice::Answer => return Self::ask_about_the_answer(cx),
            Choice::Note(_) | Choice::SkipAhead => {}
        }
        Next::Stay
    }

    /// A press never waits for the acting, as a slip costs nothing.
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let steers = matches!(
            input.key(),
            Some(Key::Left | Key::Right | Key::Up | Key::Down | Key::Tab | Key::BackTab)
        );
        self.is_aiming |= steers || matches!(input, Input::Pointer(_));
        let hurried = self.show.hurry(input, cx);
        if input.key() == Some(Key::Backspace) {
            return Some(self.act(Choice::Undo, cx));
        }
        hurried.filter(|_| self.view.night().ending().is_some())
    }

    /// A puzzle that was only looked at leaves no save behind.
    fn back(&mut self, cx: &mut Context) -> Next {
        if self.view.night().deeds().is_empty() {
            cx.store.clear_save(Rescue::ID);
        }
        Map::open(self.view.course, cx)
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        self.show.advance(cx.step() * PACE, cx);
        if !self.show.is_idle() {
            return Next::Stay;
        }
        if self.view.night().ending().is_some() && self.view.course != Course::Solution {
            return starting::show(&self.session, cx);
        }
        if self.session.next(cx).is_some() {
            self.act_out();
        }
        Next::Stay
    }

    fn resume(&mut self, outcome: Outcome, cx: &mut Context) -> Next {
        if outcome != Outcome::Chose(SHOW_ANSWER) {
            return Next::Stay;
        }
        self.amend(Rescue::note_answer, cx);
        starting::show_answer(self.view.course, self.view.night(), cx)
    }

    fn music(&self) -> Option<&'static str> {
        Some("night")
    }

    /// Tonight's effects come before the rest, and the book's later ones first.
    fn help(&self, cx: &Context) -> Vec<Topic> {
        let effects = self.view.night().puzzle().into_iter().flat_map(|puzzle| &puzzle.effects);
        let mut changes: Vec<_> = effects.map(|effect| effect.change).collect();
        changes.sort_by_key(|&change| Reverse(change as usize));
        changes.dedup();
        let changes = changes.into_iter().map(|change| (cards::icon(change), change.id()));
        let rest = [("spyglass", "preview"), ("flag", "puzzle-stars")];
        let topics = [("gear", "clocks"), ("key", "rules")].into_iter().chain(changes).chain(rest);
        parts::topics(cx, &topics.collect::<Vec<_>>())
    }
}
