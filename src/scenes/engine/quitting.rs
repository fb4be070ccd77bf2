//! The question before a quit that would lose something. It stands over any scene, and any replay.

use super::Ask;
use super::scene::Staged;
use super::stage::Stage;
use super::{Context, Next, Outcome};
use crate::i18n::say;
use crate::ui::{Button, Tone};

const QUIT_ANYWAY: usize = 1;

/// None when all is saved.
pub fn question(cx: &mut Context) -> Option<Box<dyn Staged>> {
    let cause = cx.store.why_unsaved()?.cause(&cx.texts, false);
    // The question says what the notices would.
    cx.store.poll();
    cx.guard_input();
    Some(Stage::boxed(Ask {
        title: say!(cx.texts, "unsaved-title"),
        picture: "icons/scroll".into(),
        question: say!(cx.texts, "unsaved-question", cause = cause),
        answers: vec![
            Button::new(Tone::Teal, say!(cx.texts, "unsaved-stay")),
            Button::new(Tone::Red, say!(cx.texts, "unsaved-quit")),
        ],
    }))
}

/// Whether to quit, once the player has said.
pub fn answer(next: Next) -> Option<bool> {
    let Next::Pop(outcome) = next else { return None };
    Some(outcome == Outcome::Chose(QUIT_ANYWAY))
}
