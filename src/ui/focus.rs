//! Which control has the focus, and where the arrows move it.

use super::control::{Control, State, Target};
use super::ease::{cubic_out, span};
use super::geometry::{Point, Rect};
use super::input::Key;

const LIFT_SECONDS: f32 = 0.12;
const PRESS_SECONDS: f32 = 0.1;

#[derive(Clone, Copy, Debug)]
pub struct Focus<A> {
    /// Each with the seconds since it happened.
    held: Option<(Target<A>, f32)>,
    pressed: Option<(Target<A>, f32)>,
}

impl<A> Default for Focus<A> {
    fn default() -> Self {
        Self { held: None, pressed: None }
    }
}

impl<A: Copy + PartialEq> Focus<A> {
    pub fn tick(&mut self, seconds: f32) {
        for (_, age) in self.held.iter_mut().chain(&mut self.pressed) {
            *age += seconds;
        }
    }

    /// Returns whether the focus moved.
    pub fn give(&mut self, target: Target<A>) -> bool {
        let moved = self.held.is_none_or(|(held, _)| held != target);
        if moved {
            self.held = Some((target, 0.0));
        }
        moved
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
            && default.or_else(|| candidates.next()).is_some_and(|first| self.give(first.target))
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
            Key::Up | Key::Down | Key::Left | Key::Right => (0..ring.len())
                .filter_map(|index| {
                    Some((index, distance(ring[here].area, ring[index].area, key)?))
                })
                .min_by(|a, b| a.1.total_cmp(&b.1))
                .map(|(index, _)| index),
            _ => None,
        };
        next.is_some_and(|index| self.give(ring[index].target))
    }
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
    (along.abs() > length / 2.0).then_some(if along > 0.0 { cost } else { cost + 1e5 })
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
