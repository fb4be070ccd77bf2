//! The scene stack: the whole game, short of a window.

use super::context::{GUARD_SECONDS, STEP};
use super::help::Help;
use super::playback::Playback;
use super::quitting;
use super::scene::{ShowAfter, Staged};
use super::stage::Stage;
use super::transport::Transport;
use super::{Context, Next, Outcome, Scene};
use crate::ui::draw::Frame;
use crate::ui::focus::Focus;
use crate::ui::theme::SHADOW;
use crate::ui::{Device, Input, Key, Rect, SCREEN, Ui};

const FADE_SECONDS: f32 = 0.25;

pub struct Stack {
    pub cx: Context,
    stages: Vec<Box<dyn Staged>>,
    /// The depth at which a replay begins, and its controls.
    replay: Option<(usize, Box<dyn Staged>)>,
    show_after: Option<ShowAfter>,
    /// Whether to quit although saving has failed. All else waits for the answer.
    question: Option<Box<dyn Staged>>,
    /// Seconds left of the fade into the present scene.
    fade: f32,
}

impl Stack {
    pub fn new(cx: Context, home: impl Scene) -> Self {
        Self {
            cx,
            stages: vec![Stage::boxed(home)],
            replay: None,
            show_after: None,
            question: None,
            fade: 0.0,
        }
    }

    pub fn is_running(&self) -> bool {
        !self.stages.is_empty()
    }

    pub fn scene_name(&self) -> &'static str {
        self.question.as_ref().or(self.stages.last()).map_or("", |stage| stage.name())
    }

    pub fn music(&self) -> Option<&'static str> {
        self.stages.iter().rev().find_map(|stage| stage.music())
    }

    /// The stage that hears input: in a replay its controls, unless help is open over them.
    fn listener(&mut self) -> Option<(&mut Box<dyn Staged>, &mut Context)> {
        let in_help = self.scene_name() == Help::NAME;
        let transport = self.replay.as_mut().filter(|_| !in_help).map(|(_, controls)| controls);
        Some((self.question.as_mut().or(transport).or(self.stages.last_mut())?, &mut self.cx))
    }

    /// Whether a text field is up. Anywhere else a dead key must not wait for a second key.
    pub fn wants_text(&mut self) -> bool {
        self.listener().is_some_and(|(stage, cx)| stage.wants_text(cx))
    }

    pub fn handle(&mut self, input: Input) {
        let Some((stage, cx)) = self.listener() else { return };
        match input {
            Input::Key(_) | Input::Click(_) => cx.device = Device::Keyboard,
            Input::Pad(..) => cx.device = Device::Pad,
            _ => {}
        }
        let Some(input) = stage.meaning(input, cx) else { return };
        let steers = matches!(input.key(), Some(Key::Up | Key::Down | Key::Left | Key::Right));
        if cx.guard > 0.0 && input.is_press() && !steers && !cx.is_watching() {
            cx.guard = GUARD_SECONDS;
        } else {
            self.deliver(&input);
        }
    }

    /// Asks first, if something would be lost.
    pub fn quit(&mut self) {
        self.question = quitting::question(&mut self.cx);
        if self.question.is_none() {
            self.stages.clear();
        }
    }

    fn deliver(&mut self, input: &Input) {
        if let Some(question) = &mut self.question {
            return match quitting::answer(question.handle(input, &mut self.cx)) {
                Some(true) => self.stages.clear(),
                Some(false) => self.question = None,
                None => {}
            };
        }
        let next = match input.key() {
            Some(Key::FULLSCREEN) => return self.cx.toggle_fullscreen(),
            Some(Key::HELP) => self.toggle_help(),
            _ => self.listener().map_or(Next::Stay, |(stage, cx)| stage.handle(input, cx)),
        };
        if let (Next::Pop(_), Some((depth, _))) = (&next, &self.replay)
            && self.scene_name() != Help::NAME
        {
            self.stages.truncate(depth + 1);
            self.fade = FADE_SECONDS;
        }
        self.follow(next);
    }

    fn toggle_help(&mut self) -> Next {
        self.cx.play("page");
        if self.scene_name() == Help::NAME {
            return Next::Pop(Outcome::Closed);
        }
        let stages = self.stages.iter().chain(self.replay.iter().map(|(_, controls)| controls));
        let topics = stages.rev().map(|stage| stage.help(&self.cx)).find(|list| !list.is_empty());
        let belongings = self.stages.iter().flat_map(|stage| stage.belongings(&self.cx));
        Next::push(Help::new(topics.unwrap_or_default(), belongings.collect()))
    }

    /// Call it when the phones' waker has sounded, too: a tap then shows before the next tick.
    pub fn hear_phones(&mut self) {
        if self.cx.phones.exchange(&self.cx.texts) {
            self.cx.play("lock-in");
        }
    }

    pub fn tick(&mut self) {
        self.fade = (self.fade - STEP).max(0.0);
        self.cx.guard = (self.cx.guard - STEP).max(0.0);
        self.cx.toasts.tick(STEP);
        for notice in self.cx.store.poll() {
            self.cx.toasts.notify(notice.sentence(&self.cx.texts));
        }
        self.hear_phones();
        if let Some(question) = &mut self.question {
            return drop(question.tick(&mut self.cx));
        }
        if let Some((_, controls)) = &mut self.replay {
            let _ = controls.tick(&mut self.cx);
        }
        let next = self.stages.last_mut().map_or(Next::Stay, |stage| stage.tick(&mut self.cx));
        self.follow(next);
    }

    /// Carries out a scene's wish, and whatever the scene below wishes in turn.
    pub fn follow(&mut self, mut next: Next) {
        loop {
            next = match next {
                Next::Stay => return,
                Next::Push(stage) => return self.push(stage),
                Next::Replace(stage) => {
                    self.stages.pop();
                    return self.push(stage);
                }
                Next::Replay { length, show_after } => {
                    self.cx.playback = Some(Playback::new(length));
                    self.show_after = Some(show_after);
                    self.replay = Some((self.stages.len(), Stage::boxed(Transport)));
                    Next::Seek(0)
                }
                Next::Seek(moves) => self.seek(moves),
                Next::Pop(outcome) => self.pop(outcome),
                Next::Home if self.stages.len() > 1 => {
                    self.stages.truncate(2);
                    self.stages[0].forget_focus();
                    self.pop(Outcome::Closed)
                }
                Next::Home => return,
                Next::Press(key) => return self.deliver(&Input::Key(key)),
                Next::Quit => return self.quit(),
            }
        }
    }

    fn seek(&mut self, moves: usize) -> Next {
        self.cx.playback.iter_mut().for_each(|playback| playback.seek(moves));
        let (Some((depth, _)), Some(show_after)) = (&self.replay, &self.show_after) else {
            return Next::Stay;
        };
        self.stages.truncate(*depth);
        show_after(moves, &mut self.cx)
    }

    fn push(&mut self, stage: Box<dyn Staged>) {
        self.change_from_or_to(stage.as_ref());
        if stage.is_guarded() {
            self.cx.guard_input();
        }
        self.stages.push(stage);
    }

    fn pop(&mut self, outcome: Outcome) -> Next {
        if let Some(stage) = self.stages.pop() {
            self.change_from_or_to(stage.as_ref());
        }
        if self.replay.as_ref().is_some_and(|(depth, _)| self.stages.len() <= *depth) {
            (self.replay, self.show_after, self.cx.playback) = (None, None, None);
        }
        self.stages.last_mut().map_or(Next::Stay, |stage| stage.resume(outcome, &mut self.cx))
    }

    fn change_from_or_to(&mut self, stage: &dyn Staged) {
        self.cx.toasts.drop_remark();
        if !stage.is_overlay() {
            self.fade = FADE_SECONDS;
        }
    }

    /// The scenes alone, with no fade or notice over them.
    fn scenes(&mut self) -> Frame {
        let mut frame = Frame::default();
        let in_help = self.scene_name() == Help::NAME;
        let base = self.stages.iter().rposition(|stage| !stage.is_overlay()).unwrap_or(0);
        let transport = self.replay.as_mut().filter(|_| !in_help).map(|(_, controls)| controls);
        for stage in self.stages.iter_mut().skip(base).chain(transport).chain(&mut self.question) {
            stage.draw(&mut frame, &self.cx);
        }
        frame
    }

    pub fn frame(&mut self) -> Frame {
        let (mut frame, controls) = (self.scenes(), self.control_areas());
        let (mut layer, mut toasts) = (Frame::default(), std::mem::take(&mut self.cx.toasts));
        let mut ui = Ui::<()>::new(&mut layer, self.cx.viewing(), Focus::default(), 0.0);
        if self.fade > 0.0 && !ui.viewing.reduced_motion {
            ui.wash(SCREEN, SHADOW.alpha(0.85 * self.fade / FADE_SECONDS));
        }
        toasts.view(&mut ui, &frame, &controls);
        self.cx.toasts = toasts;
        if !layer.items.is_empty() {
            frame.add_layer(layer);
        }
        frame
    }

    /// The scenes, and each remark that the player could get from them now, with its place.
    #[cfg(test)]
    pub fn possible_remarks(&mut self) -> (Frame, Vec<(String, Rect)>) {
        use super::toasts::{Mood, Toast};
        let (frame, controls) = (self.scenes(), self.control_areas());
        let mut texts = self.listener().map_or_else(Vec::new, |(stage, cx)| stage.refusals(cx));
        texts.extend(self.cx.toasts.remark.as_ref().map(|toast| toast.text.clone()));
        let mut unused = Frame::default();
        let ui = Ui::<()>::new(&mut unused, self.cx.viewing(), Focus::default(), 0.0);
        let place = |text: String| {
            (text.clone(), Toast::new(text, Mood::Refusal).place(&ui, &frame, &controls, None))
        };
        let remarks = std::collections::BTreeSet::from_iter(texts).into_iter().map(place).collect();
        (frame, remarks)
    }

    #[cfg(test)]
    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    /// Where the pointer's next click is due, after one on a secret choice.
    #[cfg(test)]
    pub fn lock(&mut self) -> Option<Rect> {
        self.listener()?.0.lock()
    }

    pub fn control_areas(&mut self) -> Vec<Rect> {
        self.listener().map_or_else(Vec::new, |(stage, cx)| stage.control_areas(cx))
    }
}
