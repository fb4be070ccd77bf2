//! What a mode gives the Camp scene. The mode keeps the night; the scene only shows it.

use crate::modes::Mode;
use crate::modes::rescue::rules::{Action, Heroine, Night};
use crate::scenes::{Context, Next, Topic};

pub trait Vigil: 'static {
    /// Whose save the pause menu leaves or abandons.
    const MODE: Mode;

    /// The night as it stands. The scene acts out whatever has changed since it last asked.
    fn night(&self) -> Night;

    fn title(&self, cx: &Context) -> String;

    /// Plays an action that the rules allow, and saves unless a replay is on.
    fn act(&mut self, action: Action, cx: &mut Context);

    /// Pushes the duel of a fast attack. When that pops, `night` has its result.
    fn fight(&mut self, cx: &mut Context) -> Next;

    /// Asked once, after the night's end has been acted out.
    fn finish(&mut self, cx: &mut Context) -> Next;

    /// In a replay, the next recorded action. Nothing means that the recording stops here.
    fn recorded(&self) -> Option<Action> {
        None
    }

    /// Up to four things of the mode's own that matter tonight, listed with the twists.
    fn keepsakes(&self, _cx: &Context) -> Vec<Topic> {
        Vec::new()
    }

    /// Shown in place of the stars at stake.
    fn health(&self) -> Option<Heroine> {
        None
    }

    /// The action that tonight's hints teach.
    fn lesson(&self) -> Option<Action> {
        None
    }

    /// Whether the timeline hides nothing.
    fn is_open(&self) -> bool {
        false
    }
}
