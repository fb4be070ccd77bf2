//! What a mode gives the Camp scene. The mode keeps the night; the scene only shows it.

use crate::modes::rescue::rules::{Action, Heroine, View};
use crate::scenes::{Ask, Context, Next, Pause, Topic};
use crate::store::ModeId;

pub trait CampGame: 'static {
    /// Whose save the pause menu leaves or abandons.
    const MODE: ModeId;
    /// A list that is longer than two may reach down to the hints of a first night.
    const MOST_NAMED_NOTES: usize = 4;

    /// What Annalyn knows now. The scene acts out whatever has changed since it last asked.
    fn view(&self) -> View;

    fn title(&self, cx: &Context) -> String;

    /// Whether the next move is the player's to choose.
    fn is_asked(&self) -> bool;

    /// The question to ask before an action that is allowed. Its second answer is yes.
    fn doubt(&self, _action: Action, _cx: &Context) -> Option<Ask> {
        None
    }

    /// Plays the player's action.
    fn play(&mut self, action: Action, cx: &mut Context);

    /// Plays a move that nobody is asked about, if one is due.
    fn next(&mut self, cx: &mut Context) -> bool;

    /// Pushes the duel of a fast attack. When that pops, `view` has its result.
    fn fight(&mut self, cx: &mut Context) -> Next;

    /// Asked once the night's end has been acted out.
    fn finish(&mut self, cx: &mut Context) -> Next;

    fn pause(&self) -> Pause {
        Pause::new(Some(Self::MODE))
    }

    /// Up to four things of the mode's own that matter tonight, listed with the twists.
    fn keepsakes(&self, _cx: &Context) -> Vec<Topic> {
        Vec::new()
    }

    /// Shown in place of the stars at stake.
    fn health(&self) -> Option<Heroine> {
        None
    }

    /// Whether the dog lies by the cage, and takes no part.
    fn dog_waits(&self) -> bool {
        false
    }

    /// The action that tonight's hints teach.
    fn lesson(&self) -> Option<Action> {
        None
    }

    /// Each watch's action, when the scene shows how the night could have been won.
    fn plan(&self) -> &[Action] {
        &[]
    }

    fn can_restart(&self) -> bool {
        false
    }

    /// Goes back to the first watch.
    fn restart(&mut self, _cx: &mut Context) {}
}
