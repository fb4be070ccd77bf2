//! What a screen must provide, and what it can ask of the stack.

use std::rc::Rc;

use super::Context;
use super::Topic;
use crate::duel::Side;
use crate::name::Name;
use crate::ui::draw::Frame;
use crate::ui::{Input, Key, Rect, Ui};

pub trait Scene: 'static {
    /// The ids of its controls. A click, a digit, Enter and a pad all end in `act`.
    type Action: Copy + PartialEq;
    const NAME: &'static str;
    /// Drawn over the scene below, which stands still.
    const OVERLAY: bool = false;
    /// Opens with `Context::guard_input`, as any screen that shows a result should.
    const GUARDED: bool = false;
    /// A game's last screen, on which a replay ends.
    const LAST: bool = false;
    /// It hears input during a replay, and so shows its keys then.
    const OVER_REPLAY: bool = false;

    /// Draws the screen and registers its controls.
    fn view(&self, ui: &mut Ui<Self::Action>, cx: &Context);

    fn act(&mut self, action: Self::Action, cx: &mut Context) -> Next;

    /// Sees each input before the controls do. `Some` means that it has dealt with it.
    fn input(&mut self, _input: &Input, _cx: &mut Context) -> Option<Next> {
        None
    }

    /// Esc, or B on a pad.
    fn back(&mut self, _cx: &mut Context) -> Next {
        Next::Pop(Outcome::Closed)
    }

    /// One fixed step. Advance animations by `Context::step`.
    fn tick(&mut self, _cx: &mut Context) -> Next {
        Next::Stay
    }

    /// The action that moves on, while the screen only tells something. A replay takes it by
    /// itself, once there has been time to read.
    fn onward(&self) -> Option<Self::Action> {
        None
    }

    /// The scene that this one pushed has popped.
    fn resume(&mut self, _outcome: Outcome, _cx: &mut Context) -> Next {
        Next::Stay
    }

    /// A name in `assets/music`. With none, the music of the scene below goes on.
    fn music(&self) -> Option<&'static str> {
        None
    }

    /// Illustrated topics for F1, six to a page. With none, those of the scene below are shown.
    fn help(&self, _cx: &Context) -> Vec<Topic> {
        Vec::new()
    }

    /// What the player carries, for the further pages of F1 here and in every scene above.
    fn belongings(&self, _cx: &Context) -> Vec<Topic> {
        Vec::new()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// It was left with nothing decided.
    Closed,
    /// It ran to its end, and the result is in the game that both scenes share.
    Finished,
    /// The answer at this index of an `Ask`.
    Chose(usize),
    Named(Name),
    /// A duel, and its winner.
    Duel(Side),
}

/// A `Stage` of any scene.
pub trait Staged {
    fn name(&self) -> &'static str;
    fn is_overlay(&self) -> bool;
    fn is_guarded(&self) -> bool;
    fn music(&self) -> Option<&'static str>;
    fn help(&self, cx: &Context) -> Vec<Topic>;
    fn belongings(&self, cx: &Context) -> Vec<Topic>;
    fn draw(&mut self, frame: &mut Frame, cx: &Context);
    /// What an input stands for on this screen, if anything.
    fn meaning(&mut self, input: Input, cx: &Context) -> Option<Input>;
    fn wants_text(&mut self, cx: &Context) -> bool;
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next;
    fn forget_focus(&mut self);
    fn tick(&mut self, cx: &mut Context) -> Next;
    fn resume(&mut self, outcome: Outcome, cx: &mut Context) -> Next;
    fn control_areas(&mut self, cx: &Context) -> Vec<Rect>;
    #[cfg(test)]
    fn refusals(&mut self, cx: &Context) -> Vec<String>;
    #[cfg(test)]
    fn lock(&self) -> Option<Rect>;
}

/// Pushes the screen for a replay after so many moves.
pub type ShowAfter = Rc<dyn Fn(usize, &mut Context) -> Next>;

#[must_use]
pub enum Next {
    Stay,
    Push(Box<dyn Staged>),
    Replace(Box<dyn Staged>),
    Pop(Outcome),
    /// Begins a replay of so many moves. Its scenes get no input: the player has pause, step,
    /// speed and seeking instead.
    Replay {
        length: usize,
        show_after: ShowAfter,
    },
    /// Shows the replay that is on after so many of its moves.
    Seek(usize),
    /// Back to the main menu.
    Home,
    /// As if this key had been pressed.
    Press(Key),
    Quit,
}

impl Next {
    /// Turns a push into a replacement. With `Screens`, it lets a game's last screen lead to its
    /// first without importing it.
    pub fn instead(self) -> Self {
        match self {
            Self::Push(stage) => Self::Replace(stage),
            other => other,
        }
    }
}
