//! The Camp scene: a night whose naps are hidden.

use super::choices::{self, Choice};
use super::game::CampGame;
use super::moment::Show;
use super::{advice, margins, stage, timeline};
use crate::i18n::say;
use crate::modes::rescue::rules::{Action, Phase, Refusal};
use crate::scenes::{Context, Next, Outcome, Scene, Topic};
use crate::ui::{Input, Key, Ui};

/// How much faster the watches pass while Annalyn skips ahead.
const SKIPPING_SPEED: f32 = 3.0;

pub struct Camp<G> {
    game: G,
    show: Show,
    is_asked: bool,
    /// What Annalyn has just said that she can't do.
    refused: Option<Refusal>,
    /// Whether she goes on waiting until there is something to decide.
    is_skipping: bool,
    /// Whether this is the player's first camp; unknown until the first tick.
    is_first: Option<bool>,
    /// What the player is being asked to confirm.
    in_doubt: Option<Action>,
}

impl<G: CampGame> Camp<G> {
    pub fn new(game: G) -> Self {
        let (show, is_asked) = (Show::new(game.view()), game.is_asked());
        Self {
            game,
            show,
            is_asked,
            refused: None,
            is_skipping: false,
            is_first: None,
            in_doubt: None,
        }
    }

    fn take(&mut self, action: Action, cx: &mut Context) {
        self.refused = self.show.night().check(action).err();
        if self.refused.is_some() {
            return cx.play("invalid");
        }
        self.game.play(action, cx);
        self.show.act_out(self.game.view());
        self.is_skipping &= self.show.view().is_uneventful();
    }
}

impl<G: CampGame> Scene for Camp<G> {
    type Action = Choice;
    const NAME: &'static str = "Camp";

    fn view(&self, ui: &mut Ui<Choice>, cx: &Context) {
        let (moment, at_rest) = (self.show.moment(), self.show.is_at_rest());
        let night = moment.night();
        stage::view(ui, &moment);
        if self.game.dog_waits() {
            stage::view_waiting_dog(ui);
        }
        let considered = choices::view(ui, &moment, self.is_asked)
            .filter(|&action| at_rest && night.check(action).is_ok());
        timeline::view(ui, &moment, considered, self.game.plan());
        margins::view_watch(ui, &self.game.title(cx), night);
        margins::view_stakes(ui, night, self.game.health());
        let has_hints = self.game.lesson().is_some() || self.is_first == Some(true);
        if self.is_asked {
            margins::view_prompts(ui, "pause");
            if night.ending().is_none() {
                let is_covered =
                    has_hints && advice::is_over_buttons(self.game.lesson(), self.show.view());
                choices::view_shortcuts(ui, self.game.can_restart(), is_covered);
            }
        }
        let mut notes = margins::night_notes(cx, night.terms());
        notes.extend(self.game.keepsakes(cx));
        let is_explaining = margins::view_notes(ui, &notes, G::MOST_NAMED_NOTES);
        advice::view_plan(ui, self.game.plan(), night);
        if is_explaining || !at_rest || !self.is_asked {
            return;
        }
        if let Some(refusal) = self.refused {
            advice::view_refusal(ui, refusal);
        } else if has_hints {
            advice::view_hint(ui, self.game.lesson(), self.show.view());
        }
    }

    fn act(&mut self, choice: Choice, cx: &mut Context) -> Next {
        match choice {
            _ if !self.show.is_at_rest() => {}
            Choice::Do(action, _) => {
                let is_allowed = self.show.night().check(action).is_ok();
                if let Some(question) = self.game.doubt(action, cx).filter(|_| is_allowed) {
                    self.in_doubt = Some(action);
                    return Next::push(question);
                }
                self.take(action, cx);
            }
            Choice::SkipAhead => {
                self.is_skipping = true;
                self.take(Action::Wait, cx);
            }
            Choice::Restart => {
                self.game.restart(cx);
                (self.show, self.refused) = (Show::new(self.game.view()), None);
            }
            _ => {}
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let steers = matches!(input.key(), Some(Key::Left | Key::Right | Key::Up | Key::Down));
        if steers || matches!(input, Input::Click(_)) {
            self.refused = None;
        }
        self.is_skipping &= !input.is_press();
        self.show.hurry(input, cx)
    }

    fn back(&mut self, _cx: &mut Context) -> Next {
        self.is_skipping = false;
        Next::push(self.game.pause())
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        self.is_first.get_or_insert_with(|| cx.first_time("rescue-camp"));
        self.show.advance(cx.step() * if self.is_skipping { SKIPPING_SPEED } else { 1.0 }, cx);
        match self.show.night().phase() {
            _ if !self.show.is_idle() => {}
            Phase::Fighting => return self.game.fight(cx),
            Phase::Over(_) => return self.game.finish(cx),
            Phase::Watching if self.is_skipping => self.take(Action::Wait, cx),
            Phase::Watching if self.game.next(cx) => self.show.act_out(self.game.view()),
            Phase::Watching => {}
        }
        Next::Stay
    }

    /// Takes an action that was confirmed, or shows the result of the duel once there is one.
    fn resume(&mut self, outcome: Outcome, cx: &mut Context) -> Next {
        if let Some(action) = self.in_doubt.take().filter(|_| outcome == Outcome::Chose(1)) {
            self.take(action, cx);
            return Next::Stay;
        }
        let view = self.game.view();
        if view.night().phase() != self.show.night().phase() {
            self.show.act_out(view);
            cx.guard_input();
        }
        Next::Stay
    }

    fn music(&self) -> Option<&'static str> {
        Some("night")
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        let terms = self.show.night().terms();
        let topic = |(icon, id): (&str, &str)| Topic {
            picture: format!("icons/{icon}"),
            title: say!(cx.texts, format!("rescue-help-{id}-title")),
            text: say!(
                cx.texts,
                format!("rescue-help-{id}"),
                hold = terms.signal_hold,
                reach = terms.spy_reach
            ),
        };
        let rules =
            [("dagger", "attack"), ("spyglass", "spy"), ("bird", "signal"), ("key", "free")];
        let stars = self.game.health().is_none().then_some(("star", "stars"));
        rules.into_iter().chain([("eye", "timeline")]).chain(stars).map(topic).collect()
    }
}
