//! Whose turn it is to choose, and with which keys. It is never told a choice.

use crate::modes::cave::rules::{Choice, MAX_SEATS, Seats};
use crate::modes::cave::setup::{Choosing, Setup};
use crate::ui::keymap::Keymap;
use crate::ui::{Device, Input, Key, PadButton};

pub const CHOICES: [Choice; 2] = [Choice::GoOn, Choice::Leave];
pub const PAD_BUTTONS: [PadButton; 2] = [PadButton::X, PadButton::Y];
pub const HAND_OVER_SECONDS: f32 = 1.8;

pub struct Chooser {
    /// Those who play at this screen, and not from a phone.
    people: Seats,
    /// Their seats, by the number of their keys and pad. Nobody's changes as others come and go.
    numbers: [Option<usize>; MAX_SEATS],
    /// The people who choose in this round; nobody while no choice is due.
    voters: Seats,
    waiting: Seats,
    way: Choosing,
    /// What each seat last pressed, so that its plate shows that device.
    devices: [Option<Device>; MAX_SEATS],
    /// Seconds since each seat last chose.
    since: [f32; MAX_SEATS],
    /// Who last had the keyboard's turn, and the seconds since it was handed to them.
    holder: Option<(usize, f32)>,
    timer: u8,
    /// Seconds spent on the present choice, or on the keyboard's present turn.
    spent: f32,
}

impl Default for Chooser {
    fn default() -> Self {
        let (people, numbers, voters, waiting, way, devices, holder, timer, spent) =
            Default::default();
        let since = [f32::INFINITY; MAX_SEATS];
        Self { people, numbers, voters, waiting, way, devices, since, holder, timer, spent }
    }
}

impl Chooser {
    /// Catches up with the host's changes.
    pub fn seat(&mut self, setup: &Setup, on_phones: Seats) {
        if std::mem::replace(&mut self.timer, setup.options.timer) != self.timer {
            self.spent = 0.0;
        }
        (self.people, self.way) = (setup.people() - on_phones, setup.options.choosing);
        self.numbers.iter_mut().for_each(|it| _ = it.take_if(|seat| !self.people.contains(*seat)));
        let newcomers = self.people - self.numbers.iter().flatten().copied().collect();
        let free = self.numbers.iter_mut().filter(|number| number.is_none());
        free.zip(newcomers.iter()).for_each(|(number, seat)| *number = Some(seat));
    }

    /// Catches up with who is asked, and who of them has yet to choose.
    pub fn follow(&mut self, voters: Seats, waiting: Seats) {
        ((self.waiting & voters) - waiting).iter().for_each(|seat| self.since[seat] = 0.0);
        if !self.is_open() || !(waiting - self.waiting).is_empty() {
            self.spent = 0.0;
        }
        (self.voters, self.waiting) = (voters, waiting);
        if let Some(seat) = self.turn().filter(|&seat| self.holder.is_none_or(|it| it.0 != seat)) {
            (self.holder, self.spent) = (Some((seat, 0.0)), 0.0);
        }
    }

    /// Whole seconds, while the host's timer runs.
    pub fn seconds_left(&self) -> Option<u32> {
        let left = (f32::from(self.timer) - self.spent).ceil().max(0.0) as u32;
        (self.timer > 0 && !self.waiting.is_empty()).then_some(left)
    }

    /// Those whose time has run out. Who is still waiting for the keyboard gets their own.
    pub fn silent(&self) -> Seats {
        let queue = self.turn().map_or(Seats::NONE, |seat| self.people - Seats::only(seat));
        if self.seconds_left() == Some(0) { self.waiting - queue } else { Seats::NONE }
    }

    /// Whose choice the keyboard can take back: the last one made there, in turn.
    pub fn last_chooser(&self) -> Option<usize> {
        ((self.voters & self.people) - self.waiting).iter().last().filter(|_| !self.has_pairs())
    }

    pub fn is_open(&self) -> bool {
        !self.voters.is_empty()
    }

    pub fn is_asked(&self, seat: usize) -> bool {
        (self.voters & self.people).contains(seat)
    }

    pub fn tick(&mut self, seconds: f32) {
        self.since.iter_mut().for_each(|since| *since += seconds);
        self.holder.iter_mut().for_each(|(_, since)| *since += seconds);
        self.spent += seconds;
    }

    /// Whether people have keys of their own at this table.
    pub fn has_pairs(&self) -> bool {
        self.way == Choosing::AllAtOnce && self.people.len() > 1
    }

    /// Those keys, two for each person.
    pub fn keys(&self, keymap: &Keymap) -> impl Iterator<Item = Key> {
        let taken =
            (0..MAX_SEATS).filter(|&number| self.has_pairs() && self.numbers[number].is_some());
        taken.flat_map(|number| keymap.pair(number))
    }

    pub fn is_secret(&self) -> bool {
        self.voters.len() > 1
    }

    /// Who the two buttons are for; nobody while several choose at once.
    pub fn turn(&self) -> Option<usize> {
        let several = (self.voters & self.people).len() > 1;
        self.first_waiting().filter(|_| !(self.has_pairs() && several))
    }

    /// The first at this screen who has yet to choose. A click on the two buttons is theirs.
    pub fn first_waiting(&self) -> Option<usize> {
        (self.waiting & self.people).iter().next()
    }

    pub fn waiting(&self) -> Seats {
        self.waiting
    }

    /// Seconds since this seat chose, if it has.
    pub fn ready_for(&self, seat: usize) -> Option<f32> {
        (self.voters - self.waiting()).contains(seat).then(|| self.since[seat])
    }

    /// Seconds since the keyboard was handed on, for as long as that is news.
    pub fn handed_over(&self) -> Option<f32> {
        let travels = self.turn().is_some() && self.people.len() > 1 && !self.has_pairs();
        self.holder.map(|(_, since)| since).filter(|&since| travels && since < HAND_OVER_SECONDS)
    }

    /// Which keys and pad are this seat's.
    pub fn number(&self, seat: usize) -> Option<usize> {
        self.numbers.iter().position(|holder| *holder == Some(seat))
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
                let place =
                    (0..MAX_SEATS).flat_map(|it| keymap.pair(it)).position(|own| own == key)?;
                (place / 2, Some(place % 2), Device::Keyboard)
            }
            _ => return None,
        };
        let seat = (*self.numbers.get(number)?)?;
        self.devices[seat] = Some(device);
        Some((seat, side.map(|side| CHOICES[side])))
    }

    /// The seat has pressed a key of its own, perhaps to change its mind.
    pub fn nod(&mut self, seat: usize) {
        self.since[seat] = 0.0;
    }
}
