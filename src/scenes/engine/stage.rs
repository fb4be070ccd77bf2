//! A scene together with its focus, and all else that it registered when it was last drawn.

mod presses;

use super::Topic;
use super::context::STEP;
use super::scene::Staged;
use super::seal::Seal;
use super::{Context, Next, Outcome, Scene};
use crate::ui::control::Pages;
use crate::ui::draw::Frame;
use crate::ui::focus::Focus;
use crate::ui::{Control, Input, Key, Rect, Ui, Viewing};

/// In a replay, the time to take in a screen that only tells something.
const READING_SECONDS: f32 = 1.6;

impl Next {
    pub fn push(scene: impl Scene) -> Self {
        Self::Push(Stage::boxed(scene))
    }

    pub fn replace(scene: impl Scene) -> Self {
        Self::Replace(Stage::boxed(scene))
    }
}

pub struct Stage<S: Scene> {
    scene: S,
    focus: Focus<S::Action>,
    age: f32,
    /// In a replay, seconds for which the scene has only been telling something.
    read_for: f32,
    controls: Vec<Control<S::Action>>,
    lists: Vec<Pages>,
    /// Those of the player's own keys that have another job here.
    claimed: Vec<Key>,
    copyable: Option<String>,
    wants_text: bool,
    seal: Option<Seal<S::Action>>,
    /// Whether the last click was on a control that takes both clicks of a double click.
    repeats: bool,
    /// Whether the scene may have changed since `controls` were collected.
    stale: bool,
}

impl<S: Scene> Stage<S> {
    pub fn boxed(scene: S) -> Box<dyn Staged> {
        let (focus, controls) = (Focus::default(), Vec::new());
        Box::new(Self {
            scene,
            focus,
            age: 0.0,
            read_for: 0.0,
            controls,
            lists: Vec::new(),
            claimed: Vec::new(),
            copyable: None,
            seal: None,
            repeats: false,
            wants_text: false,
            stale: true,
        })
    }

    fn view(&mut self, cx: &Context) -> Frame {
        let (mut frame, keymap) = (Frame::default(), cx.keymap.yielding(&self.claimed));
        let has_keys = S::OVER_REPLAY || !cx.is_watching();
        let viewing = Viewing { has_keys, keymap: &keymap, ..cx.viewing() };
        let mut ui = Ui::new(&mut frame, viewing, self.focus.clone(), self.age);
        self.scene.view(&mut ui, cx);
        let keys = ui.controls.iter().filter_map(|control| control.key).chain(ui.claimed);
        self.claimed = keys.filter(|key| cx.keymap.meaning(*key) != *key).collect();
        (self.controls, self.lists) = (ui.controls, ui.lists);
        (self.copyable, self.wants_text) = (ui.copyable, ui.wants_text);
        // Its choice may have been made by a key since.
        self.seal.take_if(|seal| self.controls.iter().all(|it| it.target != seal.choice));
        self.stale = false;
        frame
    }

    /// The focus and the keys to show follow from the controls, so a change takes a second pass.
    fn settled_view(&mut self, cx: &Context) -> Frame {
        let (claimed, frame) = (self.claimed.clone(), self.view(cx));
        if self.focus.settle(&self.controls) || self.claimed != claimed {
            self.view(cx)
        } else {
            frame
        }
    }

    fn refresh(&mut self, cx: &Context) {
        if self.stale {
            self.settled_view(cx);
        }
    }
}

impl<S: Scene> Staged for Stage<S> {
    fn name(&self) -> &'static str {
        S::NAME
    }

    fn is_overlay(&self) -> bool {
        S::OVERLAY
    }

    fn is_guarded(&self) -> bool {
        S::GUARDED
    }

    fn music(&self) -> Option<&'static str> {
        self.scene.music()
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        self.scene.help(cx)
    }

    fn belongings(&self, cx: &Context) -> Vec<Topic> {
        self.scene.belongings(cx)
    }

    fn draw(&mut self, frame: &mut Frame, cx: &Context) {
        frame.add_layer(self.settled_view(cx));
        if let Some(seal) = &self.seal {
            let mut layer = Frame::default();
            seal.view(&mut Ui::new(&mut layer, cx.viewing(), Focus::default(), self.age));
            frame.add_layer(layer);
        }
    }

    fn meaning(&mut self, input: Input, cx: &Context) -> Option<Input> {
        self.refresh(cx);
        match input {
            Input::Key(key) if !self.claimed.contains(&key) => {
                Some(Input::Key(cx.keymap.meaning(key)))
            }
            Input::ClickAgain(point) => self.repeats.then_some(Input::Click(point)),
            other => Some(other),
        }
    }

    fn wants_text(&mut self, cx: &Context) -> bool {
        self.refresh(cx);
        self.wants_text
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        self.refresh(cx);
        self.stale = true;
        self.dispatch(input, cx)
    }

    fn forget_focus(&mut self) {
        self.focus = Focus::default();
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        // An f32 stops counting in steps this small after some days, so idle time starts over.
        self.age = if self.age > 20_000.0 { 1_000.0 } else { self.age + STEP };
        self.focus.tick(STEP);
        self.stale = true;
        let Some(playback) = cx.playback.as_mut().filter(|_| !S::OVER_REPLAY) else {
            return self.scene.tick(cx);
        };
        playback.ended |= S::LAST;
        let onward = self.scene.onward();
        self.read_for = if onward.is_some() { self.read_for + cx.step() } else { 0.0 };
        match onward {
            Some(action) if self.read_for > READING_SECONDS && cx.take_move() => {
                self.read_for = 0.0;
                self.scene.act(action, cx)
            }
            _ => self.scene.tick(cx),
        }
    }

    fn resume(&mut self, outcome: Outcome, cx: &mut Context) -> Next {
        self.focus.press(None);
        (self.seal, self.repeats) = (None, false);
        self.stale = true;
        self.scene.resume(outcome, cx)
    }

    fn control_areas(&mut self, cx: &Context) -> Vec<Rect> {
        self.refresh(cx);
        let shown = self.controls.iter().filter(|control| control.is_shown());
        shown.map(|control| control.area).chain(self.seal.as_ref().map(Seal::lock)).collect()
    }

    #[cfg(test)]
    fn refusals(&mut self, cx: &Context) -> Vec<String> {
        self.refresh(cx);
        let reasons = self.controls.iter().filter_map(|control| control.refusal.clone());
        reasons.chain(self.valid_options(cx)).collect()
    }

    #[cfg(test)]
    fn lock(&self) -> Option<Rect> {
        self.seal.as_ref().map(Seal::lock)
    }
}
