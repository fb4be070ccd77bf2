//! Game pads, which may come and go at any time.

use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::Event;
use sdl2::{GameControllerSubsystem, Sdl};

use crate::ui::{Input, PadButton};

/// The stick presses a direction beyond the first and lets go within the second.
const PUSHED: i32 = 20_000;
const RELEASED: i32 = 10_000;

struct Slot {
    pad: Option<GameController>,
    /// The model that was last here, so that a replugged pad finds its slot again.
    model: String,
    pushed: [bool; 2],
}

pub struct Pads {
    subsystem: GameControllerSubsystem,
    slots: Vec<Slot>,
}

impl Pads {
    /// Pads that are already plugged in arrive as events too.
    pub fn start(sdl: &Sdl) -> Option<Self> {
        Some(Self { subsystem: sdl.game_controller().ok()?, slots: Vec::new() })
    }

    pub fn connected(&self) -> Vec<bool> {
        self.slots.iter().map(|slot| slot.pad.is_some()).collect()
    }

    fn slot_of(&self, instance: u32) -> Option<usize> {
        let holds =
            |slot: &Slot| slot.pad.as_ref().is_some_and(|pad| pad.instance_id() == instance);
        self.slots.iter().position(holds)
    }

    fn plug_in(&mut self, pad: GameController) {
        if self.slot_of(pad.instance_id()).is_some() {
            return;
        }
        let model = pad.name();
        let free = self.slots.iter_mut().filter(|slot| slot.pad.is_none());
        let free = free.min_by_key(|slot| slot.model != model);
        let filled = Slot { pad: Some(pad), model, pushed: [false; 2] };
        match free {
            Some(slot) => *slot = filled,
            None => self.slots.push(filled),
        }
    }

    pub fn translate(&mut self, event: &Event) -> Option<Input> {
        match *event {
            // Only this event carries a device index; the others carry an instance id.
            Event::ControllerDeviceAdded { which, .. } => {
                self.plug_in(self.subsystem.open(which).ok()?)
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                let slot = self.slot_of(which)?;
                self.slots[slot].pad = None;
            }
            Event::ControllerButtonDown { which, button, .. } => {
                return Some(Input::Pad(self.slot_of(which)?, meaning(button)?));
            }
            Event::ControllerAxisMotion { which, axis, value, .. } => {
                let (index, directions) = match axis {
                    Axis::LeftX => (0, [PadButton::Left, PadButton::Right]),
                    Axis::LeftY => (1, [PadButton::Up, PadButton::Down]),
                    _ => return None,
                };
                let (slot, tilt) = (self.slot_of(which)?, i32::from(value).abs());
                let pushed = &mut self.slots[slot].pushed[index];
                let was = std::mem::replace(pushed, tilt > if *pushed { RELEASED } else { PUSHED });
                return (*pushed && !was)
                    .then(|| Input::Pad(slot, directions[usize::from(value > 0)]));
            }
            _ => {}
        }
        None
    }
}

fn meaning(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::A => PadButton::A,
        Button::B => PadButton::B,
        Button::X => PadButton::X,
        Button::Y => PadButton::Y,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::LeftShoulder => PadButton::LeftShoulder,
        Button::RightShoulder => PadButton::RightShoulder,
        Button::Back => PadButton::Select,
        Button::Start => PadButton::Start,
        _ => return None,
    })
}

#[cfg(test)]
#[allow(unsafe_code, reason = "the sdl2 crate has no wrapper for virtual pads")]
mod tests {
    use sdl2::sys;

    use super::*;
    use crate::platform::still::SDL;

    /// Returns its device index.
    fn plug_in() -> i32 {
        let kind = sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        // SAFETY: it takes plain numbers, and the joystick subsystem is running.
        unsafe { sys::SDL_JoystickAttachVirtual(kind, 6, 15, 0) }
    }

    fn pull_out(index: i32) {
        // SAFETY: SDL checks the index.
        assert_eq!(unsafe { sys::SDL_JoystickDetachVirtual(index) }, 0);
    }

    fn set(index: i32, button_a: bool, stick: i16) {
        // SAFETY: SDL checks the pointer, which is null for a pad that isn't open.
        unsafe {
            let pad = sys::SDL_JoystickFromInstanceID(sys::SDL_JoystickGetDeviceInstanceID(index));
            assert_eq!(sys::SDL_JoystickSetVirtualButton(pad, 0, button_a.into()), 0);
            assert_eq!(sys::SDL_JoystickSetVirtualAxis(pad, 0, stick), 0);
        }
    }

    #[test]
    fn a_pad_plugged_in_late_or_again_works_in_its_own_slot() {
        let _turn = SDL.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        sdl2::hint::set("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
        sdl2::hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
        let sdl = sdl2::init().unwrap();
        let (mut pads, mut events) = (Pads::start(&sdl).unwrap(), sdl.event_pump().unwrap());
        let mut hear = || {
            let inputs: Vec<_> = events.poll_iter().filter_map(|e| pads.translate(&e)).collect();
            (inputs, pads.connected())
        };
        // The machine may have real pads.
        let slot = hear().1.len();
        let (first, second) = (plug_in(), plug_in());
        assert_eq!(hear().1[slot..], [true, true]);
        set(second, true, 0);
        assert_eq!(hear().0, [Input::Pad(slot + 1, PadButton::A)]);

        pull_out(first);
        assert_eq!(hear().1[slot..], [false, true]);
        let again = plug_in();
        assert_eq!(hear().1[slot..], [true, true]);
        for (stick, presses) in [(0, 0), (25_000, 1), (15_000, 0), (30_000, 0), (0, 0), (25_000, 1)]
        {
            set(again, false, stick);
            assert_eq!(hear().0, vec![Input::Pad(slot, PadButton::Right); presses], "{stick}");
        }
    }
}
