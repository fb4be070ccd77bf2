//! What a press means in the cave: a choice, a skip, the log, or nothing.

use super::view::PROMPTS_TOP;
use super::{Action, CaveExpedition};
use crate::i18n::say;
use crate::scenes::cave::log::CaveLog;
use crate::scenes::{Context, Next, Pause, Scene};
use crate::ui::{Input, Key};

impl CaveExpedition {
    /// None leaves the input to the controls.
    pub(super) fn hear(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let claimed = self.chooser.claim(input, &cx.keymap);
        let choice = claimed.and_then(|(seat, choice)| Some(Action(seat, choice?)));
        let on_prompts = matches!(input, Input::Click(point) if point.y >= PROMPTS_TOP);
        if self.staging.has_host && input.key() == Some(Pause::HOST) {
            return Some(self.source.host());
        }
        if !input.is_press() || on_prompts {
            return None;
        }
        // A change of mind that came too late must not cost the table its reveal.
        let late = choice.is_some() && !self.chooser.is_open() && !self.hurries();
        if self.deaf > 0.0 || late {
            return Some(Next::Stay);
        }
        if !self.chooser.is_open() {
            match &mut self.linger {
                Some(seconds) if self.script.is_idle() => *seconds = 0.0,
                _ => self.skip(cx),
            }
            return Some(Next::Stay);
        }
        if let Some(choice) = choice {
            return Some(self.act(choice, cx));
        }
        if let Some(seat) =
            self.chooser.last_chooser().filter(|_| input.key() == Some(Key::Backspace))
        {
            self.source.take_back(seat);
            cx.play("hand-over");
            return Some(Next::Stay);
        }
        if self.cast.setup.options.log && matches!(input.key(), Some(Key::Tab | Key::PageUp)) {
            cx.play("page");
            return Some(Next::push(CaveLog::new(&self.cast, &self.game, cx)));
        }
        let refusal = match (input, self.chooser.turn()) {
            (Input::Key(key), None) if key.is_character() && !self.chooser.has_pairs() => {
                "cave-use-phones"
            }
            (Input::Key(key), None) if key.is_character() => "cave-use-own-keys",
            (Input::Pad(..), None) if claimed.is_none() => "cave-pad-has-no-seat",
            _ => return None,
        };
        cx.refuse(say!(cx.texts, refusal));
        Some(Next::Stay)
    }
}
