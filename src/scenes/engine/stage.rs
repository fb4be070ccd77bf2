//! A scene together with its focus: turns input into its actions.

use super::context::{Cue, STEP};
use super::{Context, Next, Outcome, Scene};
use crate::i18n::say;
use crate::scenes::Topic;
use crate::ui::control::Target;
use crate::ui::draw::Frame;
use crate::ui::focus::Focus;
use crate::ui::widgets::Pages;
use crate::ui::{Control, Input, Key, Rect, Ui, Viewing};

/// In a replay, the time to take in a screen that only tells something.
const READING_SECONDS: f32 = 1.6;

/// A `Stage` of any scene.
pub trait Staged {
    fn name(&self) -> &'static str;
    fn is_overlay(&self) -> bool;
    fn is_guarded(&self) -> bool;
    fn music(&self) -> Option<&'static str>;
    fn help(&self, cx: &Context) -> Vec<Topic>;
    fn belongings(&self, cx: &Context) -> Vec<Topic>;
    fn draw(&mut self, frame: &mut Frame, cx: &Context);
    /// Whether character keys mean themselves here, and so must not be remapped.
    fn takes_characters(&mut self, cx: &Context) -> bool;
    fn wants_text(&mut self, cx: &Context) -> bool;
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next;
    fn tick(&mut self, cx: &mut Context) -> Next;
    fn resume(&mut self, outcome: Outcome, cx: &mut Context) -> Next;
    #[cfg(test)]
    fn control_areas(&mut self, cx: &Context) -> Vec<Rect>;
}

pub struct Stage<S: Scene> {
    scene: S,
    focus: Focus<S::Action>,
    age: f32,
    /// In a replay, seconds for which the scene has only been telling something.
    read_for: f32,
    controls: Vec<Control<S::Action>>,
    lists: Vec<Pages>,
    takes_characters: bool,
    wants_text: bool,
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
            takes_characters: false,
            wants_text: false,
            stale: true,
        })
    }

    fn view(&mut self, cx: &Context) -> Frame {
        let mut frame = Frame::default();
        let viewing = Viewing { has_keys: S::OVER_REPLAY || !cx.is_watching(), ..cx.viewing() };
        let mut ui = Ui::new(&mut frame, viewing, self.focus.clone(), self.age);
        self.scene.view(&mut ui, cx);
        (self.controls, self.takes_characters) = (ui.controls, ui.takes_characters);
        (self.lists, self.wants_text) = (ui.lists, ui.wants_text);
        self.stale = false;
        frame
    }

    /// Giving the focus to a default may turn a page, and shows in the picture.
    fn settled_view(&mut self, cx: &Context) -> Frame {
        let frame = self.view(cx);
        if self.focus.settle(&self.controls) { self.view(cx) } else { frame }
    }

    fn refresh(&mut self, cx: &Context) {
        if self.stale {
            self.settled_view(cx);
        }
    }

    /// The topmost control that matches.
    fn find(&self, matches: impl Fn(&Control<S::Action>) -> bool) -> Option<Control<S::Action>> {
        self.controls.iter().rev().find(|control| matches(control)).cloned()
    }

    fn activate(&mut self, control: Control<S::Action>, cx: &mut Context) -> Next {
        // After Backspace in a text field, Enter must still finish and not erase again.
        let edits_text = self.takes_characters && (control.key.is_some() || control.pad.is_some());
        if control.focusable && !edits_text {
            self.focus.give(&control);
        }
        self.focus.press(Some(control.target).filter(|_| !control.secret));
        match (control.refusal, control.target) {
            (Some(reason), _) => {
                cx.refuse(reason);
                Next::Stay
            }
            (None, Target::Key(key)) => Next::Press(key),
            (None, Target::Page(list, page)) => self.turn(list, page, cx),
            (None, Target::Action(action)) => {
                if !control.silent {
                    cx.play("select");
                }
                self.scene.act(action, cx)
            }
        }
    }

    fn turn(&mut self, list: &'static str, page: usize, cx: &mut Context) -> Next {
        if page != self.focus.page(list) {
            cx.play("page");
            self.focus.turn(list, page, &self.controls);
        }
        Next::Stay
    }

    fn press(&mut self, key: Key, cx: &mut Context) -> Next {
        let holder = self.focus.holder(&self.controls).cloned();
        let adjust = holder.as_ref().and_then(|control| control.adjust);
        let chosen = self.find(|control| control.key == Some(key));
        if let Some(control) = chosen.or(holder.filter(|_| key == Key::Confirm)) {
            return self.activate(control, cx);
        }
        match (key, adjust) {
            (Key::Back, _) => {
                cx.play("back");
                return self.scene.back(cx);
            }
            (Key::Left | Key::Right, Some([less, more])) => {
                cx.play("toggle");
                return self.scene.act(if key == Key::Left { less } else { more }, cx);
            }
            (Key::PageUp | Key::PageDown, _) => {
                let latest = self.lists.iter().find(|pages| Some(pages.list) == self.focus.list);
                if let Some(pages) = latest.or(self.lists.first())
                    && let Some(page) = pages.beside(key == Key::PageDown)
                {
                    return self.turn(pages.list, page, cx);
                }
            }
            _ if key.is_character() || key == Key::Space => self.name_the_valid_options(cx),
            _ if self.focus.steer(key, &self.controls) => cx.play("focus"),
            _ => {}
        }
        Next::Stay
    }

    fn name_the_valid_options(&self, cx: &mut Context) {
        let keys = self.controls.iter().filter_map(|control| control.key);
        let mut keys: Vec<_> = keys.filter(|key| key.is_character()).collect();
        keys.sort();
        keys.dedup();
        let label = |key| cx.keymap.label(cx.keymap.preferred(key), &cx.texts);
        let mut labels: Vec<_> = keys.into_iter().map(label).collect();
        if let Some(last) = labels.pop().filter(|_| !self.takes_characters) {
            let (others, rest) = (labels.len(), labels.join(", "));
            cx.refuse(say!(cx.texts, "invalid-option", others = others, rest = rest, last = last));
        }
    }

    fn dispatch(&mut self, input: &Input, cx: &mut Context) -> Next {
        if let Some(next) = self.scene.input(input, cx) {
            return next;
        }
        let control = match *input {
            Input::Pad(_, button) => self.find(|control| control.pad == Some(button)),
            Input::Click(point) => self.find(|control| control.is_under(point)),
            Input::Pointer(point) => {
                let under = self.find(|control| control.focusable && control.is_under(point));
                let list = self.lists.iter().find(|pages| pages.area.contains(point));
                self.focus.list = list.map(|pages| pages.list).or(self.focus.list);
                if under.is_some_and(|control| self.focus.give(&control)) {
                    cx.play("focus");
                }
                None
            }
            Input::Key(_) | Input::Text(_) => None,
        };
        if control.as_ref().is_some_and(|control| control.secret)
            && matches!(input, Input::Click(_))
        {
            let secrets = self.controls.iter().filter(|control| control.secret);
            let middle = Rect::enclosing(secrets.flat_map(|secret| secret.area.corners())).centre();
            cx.cues.push(Cue::HidePointer(middle));
        }
        match (control, input.key()) {
            (Some(control), _) => self.activate(control, cx),
            (None, Some(key)) => self.press(key, cx),
            (None, None) => Next::Stay,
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
    }

    fn takes_characters(&mut self, cx: &Context) -> bool {
        self.refresh(cx);
        self.takes_characters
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
        self.stale = true;
        self.scene.resume(outcome, cx)
    }

    #[cfg(test)]
    fn control_areas(&mut self, cx: &Context) -> Vec<Rect> {
        self.refresh(cx);
        self.controls
            .iter()
            .filter(|control| control.is_shown())
            .map(|control| control.area)
            .collect()
    }
}
