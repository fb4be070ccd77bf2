//! What a screen of the road provides. `road` frames it.

use super::help;
use crate::modes::adventure::rules::{Charm, Command, Potion};
use crate::modes::adventure::{View, words};
use crate::scenes::{Ask, Context, Next, Outcome, Topic};
use crate::ui::{Control, Rect, Ui};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Do(Command),
    /// A stop of the map, by step and lane.
    Stop(usize, usize),
    Pack(Slot),
    /// Leaves the screen with nothing played.
    Close,
}

/// Something that explains itself: a place in the bar along the top, mostly.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    Gems,
    Deck,
    Clues,
    Dog,
    /// With its place on the belt, as two may be alike.
    Potion(usize, Potion),
    Drunk(Potion),
    Charm(Charm),
    FoeCard(usize),
}

pub trait Screen: 'static {
    const NAME: &'static str;
    /// It hands out a prize straight after another scene, for which a press may have been meant.
    const IS_SUDDEN: bool = false;

    fn view(&self, ui: &mut Ui<Action>, journey: &View, cx: &Context);

    /// It asks for no move, and ends with `Action::Close`.
    fn only_tells(&self, _journey: &View) -> bool {
        false
    }

    /// The question to ask before a command that a slip would make costly. Its second answer is yes.
    fn doubt(&self, _command: Command, _journey: &View, _cx: &Context) -> Option<Ask> {
        None
    }

    /// Sets off for this lane of the next step. False if there is no walk to show.
    fn walk(&mut self, _lane: usize, _cx: &mut Context) -> bool {
        false
    }

    fn is_walking(&self) -> bool {
        false
    }

    /// Called while she walks.
    fn animate(&mut self, _seconds: f32, _cx: &mut Context) -> Next {
        Next::Pop(Outcome::Finished)
    }

    fn help(&self, journey: &View, cx: &Context) -> Vec<Topic> {
        help::journey(journey.ruleset(), cx)
    }
}

/// The control for a command: disabled if the rules refuse it, and focused if it is known to be next.
pub fn offer(command: Command, area: Rect, journey: &View, cx: &Context) -> Control<Action> {
    let refusal = journey.check(command).err();
    Control::new(Action::Do(command), area)
        .refused(refusal.map(|refusal| words::refusal(&cx.texts, refusal)))
        .default_if(journey.upcoming == Some(command))
}
