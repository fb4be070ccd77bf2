//! Who makes a seat's choices.

use crate::i18n::say;
use crate::modes::cave::bots::Strength;
use crate::modes::cave::cast::{computer_explorer, default_person};
use crate::modes::cave::setup::{Explorer, Setup};
use crate::phones::{Guest, GuestId};
use crate::scenes::Context;
use crate::scenes::cave::setting::neighbour;

#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    /// Its keys, pads and pointer.
    Screen,
    Computer,
    Phone(GuestId),
}

fn guests(cx: &Context) -> Vec<Guest> {
    cx.phones.room().map(|room| room.guests()).unwrap_or_default()
}

/// A guest whose phone is waiting for a seat.
pub fn newcomer(cx: &Context) -> Option<Guest> {
    guests(cx).into_iter().rfind(|it| !it.is_away && cx.phones.seat_of(it.id).is_none())
}

pub fn name_of(guest: GuestId, cx: &Context) -> String {
    let name = guests(cx).into_iter().find(|it| it.id == guest).and_then(|it| it.name);
    name.map_or_else(|| say!(cx.texts, "room-guest"), |name| name.to_string())
}

pub fn explorer_for(guest: GuestId, seat: usize, cx: &Context) -> Explorer {
    let name = guests(cx).into_iter().find(|it| it.id == guest).and_then(|it| it.name);
    name.map_or_else(
        || default_person(&cx.texts, seat, ""),
        |name| Explorer { name, computer: None },
    )
}

impl Holder {
    pub fn of(setup: &Setup, seat: usize, cx: &Context) -> Self {
        match cx.phones.guest_at(seat) {
            _ if !setup.people().contains(seat) => Self::Computer,
            Some(guest) => Self::Phone(guest.id),
            None => Self::Screen,
        }
    }

    /// The one after the seat's own, or before. No phone is taken from another seat.
    pub fn next(setup: &Setup, seat: usize, forward: bool, cx: &Context) -> Self {
        let phones = guests(cx).into_iter().map(|guest| guest.id);
        let free = phones.filter(|&guest| cx.phones.seat_of(guest).is_none_or(|it| it == seat));
        let all: Vec<_> =
            [Self::Screen, Self::Computer].into_iter().chain(free.map(Self::Phone)).collect();
        neighbour(&all, Self::of(setup, seat, cx), forward)
    }

    pub fn guest(self) -> Option<GuestId> {
        if let Self::Phone(guest) = self { Some(guest) } else { None }
    }

    /// The seat keeps its name and its points.
    pub fn take(self, seat: usize, setup: &mut Setup) {
        let stand_in = computer_explorer(setup.options.looks.of(seat), Strength::Seasoned);
        setup.explorers[seat].computer = stand_in.computer.filter(|_| self == Self::Computer);
    }

    pub fn label(self, cx: &Context) -> String {
        match self {
            Self::Screen => say!(cx.texts, "host-this-screen"),
            Self::Computer => say!(cx.texts, "cave-computer"),
            Self::Phone(guest) => say!(cx.texts, "host-phone", name = name_of(guest, cx)),
        }
    }
}
