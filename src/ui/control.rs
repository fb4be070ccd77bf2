//! A control: one action, with the place, key and pad button that activate it.

use super::geometry::{Point, Rect};
use super::input::{Key, PadButton};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target<A> {
    Action(A),
    /// A click on it is a press of this key.
    Key(Key),
    /// A click on it turns the list of this name to this page.
    Page(&'static str, usize),
}

/// Where a control is, in a list of several pages.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Listed {
    pub list: &'static str,
    pub page: usize,
    pub shown: bool,
}

/// A list with more than one page, as it was last drawn.
#[derive(Clone, Copy, Debug)]
pub struct Pages {
    pub list: &'static str,
    pub area: Rect,
    pub page: usize,
    pub count: usize,
}

impl Pages {
    /// The next page or the one before, if there is one.
    pub fn beside(self, onward: bool) -> Option<usize> {
        let page = if onward { Some(self.page + 1) } else { self.page.checked_sub(1) };
        page.filter(|page| *page < self.count)
    }
}

#[derive(Clone, Debug)]
pub struct Control<A> {
    pub target: Target<A>,
    pub area: Rect,
    pub key: Option<Key>,
    pub pad: Option<PadButton>,
    /// Why it can't be used now.
    pub refusal: Option<String>,
    pub focusable: bool,
    pub is_default: bool,
    pub silent: bool,
    pub secret: bool,
    pub repeats: bool,
    pub is_aside: bool,
    /// What Left and Right do while it has the focus.
    pub adjust: Option<[A; 2]>,
    pub listed: Option<Listed>,
}

impl<A> Control<A> {
    /// The action is also the control's id: give no two focusable controls the same one.
    pub fn new(action: A, area: Rect) -> Self {
        Self::aimed_at(Target::Action(action), area)
    }

    pub fn for_key(key: Key, area: Rect) -> Self {
        Self::aimed_at(Target::Key(key), area).unfocusable()
    }

    pub(super) fn aimed_at(target: Target<A>, area: Rect) -> Self {
        Self {
            target,
            area,
            key: None,
            pad: None,
            refusal: None,
            focusable: true,
            is_default: false,
            silent: false,
            secret: false,
            repeats: false,
            is_aside: false,
            adjust: None,
            listed: None,
        }
    }

    pub fn is_shown(&self) -> bool {
        self.listed.is_none_or(|listed| listed.shown)
    }

    pub fn is_under(&self, point: Point) -> bool {
        self.is_shown() && self.area.contains(point)
    }

    pub fn key(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }

    /// The digit for the entry at `index` of a list that counts from 1.
    pub fn numbered(self, index: usize) -> Self {
        self.key(Key::Digit(((index + 1) % 10) as u8))
    }

    pub fn pad(self, button: PadButton) -> Self {
        Self { pad: Some(button), ..self }
    }

    /// Has the focus when the screen opens, so that Enter accepts it. Otherwise the first does.
    pub fn default_if(self, is_default: bool) -> Self {
        Self { is_default, ..self }
    }

    /// With a reason it is disabled, and activating it shows the reason.
    pub fn refused(self, refusal: Option<String>) -> Self {
        Self { refusal, ..self }
    }

    pub fn unfocusable(self) -> Self {
        Self { focusable: false, ..self }
    }

    /// The scene plays a sound of its own.
    pub fn silent(self) -> Self {
        Self { silent: true, ..self }
    }

    /// No focus, hover, press or sound gives away that it was this one. A click on it counts
    /// only after a second one on a lock, so that the pointer isn't left on it.
    pub fn secret(self) -> Self {
        Self { secret: true, ..self.silent().unfocusable() }
    }

    /// Its key or pad button leaves the focus where it was, so that Enter doesn't then repeat it.
    pub fn aside(self) -> Self {
        Self { is_aside: true, ..self }
    }

    /// People click it many times in a row, so both clicks of a double click count.
    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub fn adjust(self, less: A, more: A) -> Self {
        Self { adjust: Some([less, more]), ..self }
    }
}

/// How to draw a control.
#[derive(Clone, Copy, Debug, Default)]
pub struct State {
    pub focused: bool,
    /// Rises from 0 to 1 just after it gets the focus.
    pub lift: f32,
    pub pressed: bool,
}
