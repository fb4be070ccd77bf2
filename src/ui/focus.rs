//! Which control has the focus, and where the arrows move it.

use std::collections::BTreeMap;

use super::control::{Control, State, Target};
use super::ease::{cubic_out, span};
use super::geometry::{Point, Rect};
use super::input::Key;

const LIFT_SECONDS: f32 = 0.12;
const PRESS_SECONDS: f32 = 0.1;
const BEHIND: f32 = 1e6;

#[derive(Clone, Debug)]
pub struct Focus<A> {
    /// Each with the seconds since it happened.
    held: Option<(Target<A>, f32)>,
    pressed: Option<(Target<A>, f32)>,
    pages: BTreeMap<&'static str, usize>,
    /// The list that was last pointed at or focused, which is the one that the wheel turns.
    pub list: Option<&'static str>,
}

impl<A> Default for Focus<A> {
    fn default() -> Self {
        Self { held: None, pressed: None, pages: BTreeMap::new(), list: None }
    }
}

impl<A: Copy + PartialEq> Focus<A> {
    pub fn tick(&mut self, seconds: f32) {
        for (_, age) in self.held.iter_mut().chain(&mut self.pressed) {
            *age += seconds;
        }
    }

    /// Returns whether the focus moved.
    pub fn give(&mut self, control: &Control<A>) -> bool {
        let moved = self.held.is_none_or(|(held, _)| held != control.target);
        if moved {
            self.held = Some((control.target, 0.0));
        }
        if let Some(listed) = control.listed {
            self.pages.insert(listed.list, listed.page);
            self.list = Some(listed.list);
        }
        moved
    }

    pub fn page(&self, list: &str) -> usize {
        self.pages.get(list).copied().unwrap_or(0)
    }

    /// Turns a list to a page. If the focus is in the list, it goes along.
    pub fn turn(&mut self, list: &'static str, page: usize, controls: &[Control<A>]) {
        let page_of = |control: &Control<A>| {
            control.listed.filter(|listed| listed.list == list).map(|listed| listed.page)
        };
        let first = controls.iter().find(|each| each.focusable && page_of(each) == Some(page));
        if let Some(first) = first.filter(|_| self.holder(controls).and_then(page_of).is_some()) {
            self.give(first);
        }
        self.pages.insert(list, page);
        self.list = Some(list);
    }

    pub fn press(&mut self, target: Option<Target<A>>) {
        self.pressed = target.map(|target| (target, 0.0));
    }

    pub fn state(&self, control: &Control<A>) -> State {
        let age = |mark: Option<(Target<A>, f32)>| {
            mark.filter(|(target, _)| *target == control.target).map(|(_, age)| age)
        };
        let held = age(self.held).filter(|_| control.focusable);
        State {
            focused: held.is_some(),
            lift: held.map_or(0.0, |age| cubic_out(span(age, 0.0, LIFT_SECONDS))),
            pressed: age(self.pressed).is_some_and(|age| age < PRESS_SECONDS),
        }
    }

    pub fn holder<'a>(&self, controls: &'a [Control<A>]) -> Option<&'a Control<A>> {
        controls.iter().find(|control| self.state(control).focused)
    }

    /// Gives the focus to the default control if its holder is gone. Returns whether it did.
    pub fn settle(&mut self, controls: &[Control<A>]) -> bool {
        let mut candidates = controls.iter().filter(|control| control.focusable);
        let default = candidates.clone().find(|control| control.is_default);
        self.holder(controls).is_none()
            && default.or_else(|| candidates.next()).is_some_and(|first| self.give(first))
    }

    /// Moves the focus for an arrow or Tab. Returns whether it moved.
    pub fn steer(&mut self, key: Key, controls: &[Control<A>]) -> bool {
        let ring: Vec<_> = controls.iter().filter(|control| control.focusable).collect();
        let Some(here) = ring.iter().position(|control| self.state(control).focused) else {
            return false;
        };
        let next = match key {
            Key::Tab => Some((here + 1) % ring.len()),
            Key::BackTab => Some((here + ring.len() - 1) % ring.len()),
            Key::Up | Key::Down | Key::Left | Key::Right => nearest(&ring, ring[here], key),
            _ => None,
        };
        next.is_some_and(|index| self.give(ring[index]))
    }
}

/// Where an arrow leads: on through the same list, whatever the page, or else to what is shown.
fn nearest<A>(ring: &[&Control<A>], from: &Control<A>, arrow: Key) -> Option<usize> {
    let list = |control: &Control<A>| control.listed.map(|listed| listed.list);
    let candidates = ring.iter().enumerate().filter_map(|(index, to)| {
        let cost = distance(from.area, to.area, arrow)?;
        let goes_on = list(from).is_some() && list(from) == list(to) && cost < BEHIND;
        (goes_on || to.is_shown()).then_some((!goes_on, cost, index))
    });
    candidates.min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|(.., index)| index)
}

/// How far `to` is in an arrow's direction. What lies behind comes last, so the focus wraps.
fn distance(from: Rect, to: Rect, arrow: Key) -> Option<f32> {
    let Point { x, y } = to.centre() - from.centre();
    let (along, aside, breadth, length) = match arrow {
        Key::Left | Key::Right => (x, y.abs(), (from.h + to.h) / 2.0, from.w.min(to.w)),
        _ => (y, x.abs(), (from.w + to.w) / 2.0, from.h.min(to.h)),
    };
    let along = if matches!(arrow, Key::Left | Key::Up) { -along } else { along };
    let cost = along + 3.0 * (aside - breadth + 8.0).max(0.0) + 0.1 * aside;
    (along.abs() > length / 2.0).then_some(if along > 0.0 { cost } else { cost + BEHIND })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::rect;

    #[test]
    fn arrows_follow_the_layout_and_wrap() {
        let cell = |id: u8| rect(f32::from(id % 3) * 110.0, f32::from(id / 3) * 60.0, 100.0, 50.0);
        let grid: Vec<_> =
            (0..6).map(|id| Control::new(id, cell(id)).default_if(id == 1)).collect();
        let mut focus = Focus::default();
        assert!(focus.settle(&grid));
        let steps = [(Key::Down, 4), (Key::Right, 5), (Key::Right, 3), (Key::Down, 0)];
        for (key, expected) in steps.into_iter().chain([(Key::BackTab, 5), (Key::Tab, 0)]) {
            focus.steer(key, &grid);
            assert_eq!(focus.holder(&grid).unwrap().target, Target::Action(expected), "{key:?}");
        }
    }
}
