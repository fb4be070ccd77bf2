//! Turns a key, a button or a click into a scene's action.

use super::{Seal, Stage};
use crate::i18n::say;
use crate::scenes::{Context, Cue, Next, Scene};
use crate::ui::control::Target;
use crate::ui::{Control, Input, Key, Point};

impl<S: Scene> Stage<S> {
    pub(super) fn dispatch(&mut self, input: &Input, cx: &mut Context) -> Next {
        if let Input::Click(point) = *input {
            self.repeats = false;
            if self.seal.as_ref().is_some_and(|seal| seal.covers(point)) {
                return self.click_on_seal(point, cx);
            }
        }
        if let Some(text) = self.copyable.clone().filter(|_| input.key() == Some(Key::Copy)) {
            cx.play("select");
            cx.tell(say!(cx.texts, "copied", text = text.as_str()));
            cx.cues.push(Cue::Copy(text));
            return Next::Stay;
        }
        if let Some(next) = self.scene.input(input, cx) {
            return next;
        }
        let control = match *input {
            Input::Click(point) => return self.click(point, cx),
            Input::Pointer(point) => return self.point(point, cx),
            Input::Pad(_, button) => self.find(|control| control.pad == Some(button)),
            _ => None,
        };
        match (control, input.key()) {
            (Some(control), _) => self.activate(control, cx),
            (None, Some(key)) => self.press(key, cx),
            (None, None) => Next::Stay,
        }
    }

    /// The topmost control that matches.
    fn find(&self, matches: impl Fn(&Control<S::Action>) -> bool) -> Option<Control<S::Action>> {
        self.controls.iter().rev().find(|control| matches(control)).cloned()
    }

    fn point(&mut self, point: Point, cx: &mut Context) -> Next {
        let list = self.lists.iter().find(|pages| pages.area.contains(point));
        self.focus.list = list.map(|pages| pages.list).or(self.focus.list);
        let under = self.find(|control| control.focusable && control.is_under(point));
        if under.is_some_and(|control| self.focus.give(&control)) {
            cx.play("focus");
        }
        Next::Stay
    }

    fn click(&mut self, point: Point, cx: &mut Context) -> Next {
        let Some(control) = self.find(|control| control.is_under(point)) else { return Next::Stay };
        if control.secret {
            let scene = self.view(cx);
            self.seal = Some(Seal::new(control.target, &scene, &self.controls));
            cx.play("select");
            return Next::Stay;
        }
        self.repeats = control.repeats;
        self.activate(control, cx)
    }

    fn click_on_seal(&mut self, point: Point, cx: &mut Context) -> Next {
        let seal = self.seal.take_if(|seal| seal.lock().contains(point));
        let chosen = seal.and_then(|seal| self.find(|control| control.target == seal.choice));
        chosen.map_or(Next::Stay, |control| self.activate(control, cx))
    }

    fn activate(&mut self, control: Control<S::Action>, cx: &mut Context) -> Next {
        // After Backspace or a picked letter, Enter must still finish the text.
        if control.focusable && !control.is_aside && !self.wants_text {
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
            _ if key.is_character() || key == Key::Space => {
                self.valid_options(cx).into_iter().for_each(|options| cx.refuse(options));
            }
            _ if self.focus.steer(key, &self.controls) => cx.play("focus"),
            _ => {}
        }
        Next::Stay
    }

    /// What to say to a character key that does nothing here.
    pub(super) fn valid_options(&self, cx: &Context) -> Option<String> {
        let keys = self.controls.iter().filter_map(|control| control.key);
        let mut keys: Vec<_> = keys.filter(|key| key.is_character()).collect();
        keys.sort();
        keys.dedup();
        let keymap = cx.keymap.yielding(&self.claimed);
        let label = |key| keymap.label(keymap.preferred(key), &cx.texts);
        let mut labels: Vec<_> = keys.into_iter().map(label).collect();
        let last = labels.pop()?;
        let (others, rest) = (labels.len(), labels.join(", "));
        Some(say!(cx.texts, "invalid-option", others = others, rest = rest, last = last))
    }
}
