//! Takes the people's secret choices. What it tells the screen never depends on one.

use crate::modes::cave::file::{Choosing, Setup};
use crate::modes::cave::rules::{Ballot, Choice, MAX_SEATS, Seats};
use crate::ui::{Device, Input, Key, PadButton};

pub const CHOICES: [Choice; 2] = [Choice::GoOn, Choice::Leave];
pub const PAD_BUTTONS: [PadButton; 2] = [PadButton::X, PadButton::Y];

const fn letters(go_on: char, leave: char) -> [Key; 2] {
    [Key::Char(go_on), Key::Char(leave)]
}

/// For the first person, the second and so on: the fewer play, the further apart their hands.
pub const KEY_PAIRS: [[Key; 2]; MAX_SEATS] = [
    letters('q', 'w'),
    letters('o', 'p'),
    letters('z', 'x'),
    letters('n', 'm'),
    letters('r', 't'),
    letters('k', 'l'),
    letters('d', 'f'),
    [Key::Digit(7), Key::Digit(8)],
];

pub struct Chooser {
    ballot: Ballot,
    people: Seats,
    /// The people who choose in this round; nobody while no choice is due.
    voters: Seats,
    way: Choosing,
    /// What each seat last pressed, so that its plate shows that device.
    devices: [Option<Device>; MAX_SEATS],
    /// Seconds since each seat last chose.
    since: [f32; MAX_SEATS],
}

impl Chooser {
    pub fn new(setup: &Setup) -> Self {
        Self {
            ballot: Ballot::default(),
            people: setup.people(),
            voters: Seats::NONE,
            way: setup.options.choosing,
            devices: [None; MAX_SEATS],
            since: [f32::INFINITY; MAX_SEATS],
        }
    }

    pub fn open(&mut self, inside: Seats) {
        self.voters = inside & self.people;
        self.ballot = Ballot::new(self.voters);
    }

    pub fn is_open(&self) -> bool {
        !self.voters.is_empty()
    }

    pub fn tick(&mut self, seconds: f32) {
        self.since.iter_mut().for_each(|since| *since += seconds);
    }

    /// Whether people have keys of their own at this table.
    pub fn has_pairs(&self) -> bool {
        self.way == Choosing::AllAtOnce && self.people.len() > 1
    }

    pub fn is_secret(&self) -> bool {
        self.voters.len() > 1
    }

    /// Who the two buttons are for; nobody while several choose at once.
    pub fn turn(&self) -> Option<usize> {
        self.waiting().iter().next().filter(|_| !(self.has_pairs() && self.is_secret()))
    }

    pub fn waiting(&self) -> Seats {
        self.ballot.waiting()
    }

    /// Seconds since this seat chose, if it has.
    pub fn ready_for(&self, seat: usize) -> Option<f32> {
        (self.voters - self.waiting()).contains(seat).then(|| self.since[seat])
    }

    /// Seconds since the keyboard was handed on, if it has been.
    pub fn handed_over(&self) -> Option<f32> {
        self.turn().and(self.voters.iter().filter_map(|seat| self.ready_for(seat)).reduce(f32::min))
    }

    /// Which of the people this seat is, and so which keys and pad are theirs.
    pub fn number(&self, seat: usize) -> Option<usize> {
        self.people.iter().position(|person| person == seat)
    }

    pub fn device(&self, seat: usize) -> Option<Device> {
        self.devices[seat]
    }

    /// Whose key or pad this is, and the choice if it makes one. Notes the seat's device.
    pub fn claim(&mut self, input: &Input) -> Option<(usize, Option<Choice>)> {
        let (number, side, device) = match *input {
            _ if !self.has_pairs() => return None,
            Input::Pad(slot, button) => {
                (slot, PAD_BUTTONS.iter().position(|own| *own == button), Device::Pad)
            }
            Input::Key(key) => {
                let place = KEY_PAIRS.as_flattened().iter().position(|own| *own == key)?;
                (place / 2, Some(place % 2), Device::Keyboard)
            }
            _ => return None,
        };
        let seat = self.people.iter().nth(number)?;
        self.devices[seat] = Some(device);
        Some((seat, side.map(|side| CHOICES[side])))
    }

    /// Returns whether the seat had a choice to make.
    pub fn cast(&mut self, seat: usize, choice: Choice) -> bool {
        let taken = self.ballot.cast(seat, choice).is_ok();
        if taken {
            self.since[seat] = 0.0;
        }
        taken
    }

    /// The leavers, once the last choice is in. That closes the round.
    pub fn close(&mut self) -> Option<Seats> {
        let leavers = self.ballot.open()?;
        self.open(Seats::NONE);
        Some(leavers)
    }
}
