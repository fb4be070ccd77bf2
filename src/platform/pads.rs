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
