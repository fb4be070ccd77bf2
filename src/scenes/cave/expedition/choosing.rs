//! Whose turn it is to choose, and with which keys. It is never told a choice.

use crate::modes::cave::rules::{Choice, MAX_SEATS, Seats};
use crate::modes::cave::setup::{Choosing, Setup};
use crate::ui::keymap::Keymap;
use crate::ui::{Device, Input, Key, PadButton};

pub const CHOICES: [Choice; 2] = [Choice::GoOn, Choice::Leave];
pub const PAD_BUTTONS: [PadButton; 2] = [PadButton::X, PadButton::Y];

pub struct Chooser {
    /// Those who play at this screen, and not from a phone.
    people: Seats,
    /// The people who choose in this round; nobody while no choice is due.
    voters: Seats,
    waiting: Seats,
    way: Choosing,
    /// What each seat last pressed, so that its plate shows that device.
    devices: [Option<Device>; MAX_SEATS],
    /// Seconds since each seat last chose.
    since: [f32; MAX_SEATS],
}

impl Chooser {
    pub fn new(setup: &Setup) -> Self {
        Self {
            waiting: Seats::NONE,
            people: setup.people(),
            voters: Seats::NONE,
            way: setup.options.choosing,
            devices: [None; MAX_SEATS],
            since: [f32::INFINITY; MAX_SEATS],
        }
    }

    pub fn seat(&mut self, people: Seats) {
        self.people = people;
    }

    /// Catches up with who is asked, and who of them has yet to choose.
    pub fn follow(&mut self, voters: Seats, waiting: Seats) {
        ((self.waiting & voters) - waiting).iter().for_each(|seat| self.since[seat] = 0.0);
        (self.voters, self.waiting) = (voters, waiting);
    }

    pub fn is_open(&self) -> bool {
        !self.voters.is_empty()
    }

    pub fn is_asked(&self, seat: usize) -> bool {
        (self.voters & self.people).contains(seat)
    }

    pub fn tick(&mut self, seconds: f32) {
        self.since.iter_mut().for_each(|since| *since += seconds);
    }

    /// Whether people have keys of their own at this table.
    pub fn has_pairs(&self) -> bool {
        self.way == Choosing::AllAtOnce && self.people.len() > 1
    }

    /// Those keys, two for each person.
    pub fn keys(&self, keymap: &Keymap) -> impl Iterator<Item = Key> {
        let pairs = if self.has_pairs() { self.people.len() } else { 0 };
        (0..pairs).flat_map(|person| keymap.pair(person))
    }

    pub fn is_secret(&self) -> bool {
        self.voters.len() > 1
    }

    /// Who the two buttons are for; nobody while several choose at once.
    pub fn turn(&self) -> Option<usize> {
        let several = (self.voters & self.people).len() > 1;
        (self.waiting & self.people).iter().next().filter(|_| !(self.has_pairs() && several))
    }

    pub fn waiting(&self) -> Seats {
        self.waiting
    }

    /// Seconds since this seat chose, if it has.
    pub fn ready_for(&self, seat: usize) -> Option<f32> {
        (self.voters - self.waiting()).contains(seat).then(|| self.since[seat])
    }

    /// Seconds since the keyboard was handed on, if it has been.
    pub fn handed_over(&self) -> Option<f32> {
        self.turn().and(
            (self.voters & self.people)
                .iter()
                .filter_map(|seat| self.ready_for(seat))
                .reduce(f32::min),
        )
    }

    /// Which of the people this seat is, and so which keys and pad are theirs.
    pub fn number(&self, seat: usize) -> Option<usize> {
        self.people.iter().position(|person| person == seat)
    }

    pub fn device(&self, seat: usize) -> Option<Device> {
        self.devices[seat]
    }

    /// Whose key or pad this is, and the choice if it makes one. Notes the seat's device.
    pub fn claim(&mut self, input: &Input, keymap: &Keymap) -> Option<(usize, Option<Choice>)> {
        let (number, side, device) = match *input {
            _ if !self.has_pairs() => return None,
            Input::Pad(slot, button) => {
                (slot, PAD_BUTTONS.iter().position(|own| *own == button), Device::Pad)
            }
            Input::Key(key) => {
                let place = self.keys(keymap).position(|own| own == key)?;
                (place / 2, Some(place % 2), Device::Keyboard)
            }
            _ => return None,
        };
        let seat = self.people.iter().nth(number)?;
        self.devices[seat] = Some(device);
        Some((seat, side.map(|side| CHOICES[side])))
    }

    /// The seat has pressed a key of its own, perhaps to change its mind.
    pub fn nod(&mut self, seat: usize) {
        self.since[seat] = 0.0;
    }
}
