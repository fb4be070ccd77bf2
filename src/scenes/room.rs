//! The room for phones: its QR code, its guests and their seats.

use std::net::SocketAddr;

use super::dialog;
use super::{Context, Next, Outcome, Scene, Topic};
use crate::i18n::say;
use crate::phones::{DEFAULT_PORT, Guest, GuestId, local_addresses};
use crate::ui::theme::{GEM, GOLD, MUTED};
use crate::ui::{Button, Control, Key, PadButton, Qr, REST, Rect, Style, Tone, Ui, pt, rect};

/// With nobody in by then, something is probably in the way.
const PATIENCE_SECONDS: u64 = 20;
const KEY: Key = Key::Function(4);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// To the next free seat, or the one before.
    Move(GuestId, bool),
    OtherAddress,
    Close,
    Done,
}

pub struct RoomScreen {
    code: Option<Qr>,
}

/// Opens the room if it is closed, and shows it.
pub fn show(cx: &mut Context) -> Next {
    if cx.phones.room().is_none() {
        let likeliest = || Some(SocketAddr::new(*local_addresses().first()?, DEFAULT_PORT));
        match cx.phones.fixed_address.or_else(likeliest) {
            Some(address) => cx.open_room(address),
            None => cx.refuse(say!(cx.texts, "room-no-network")),
        }
    }
    if cx.phones.room().is_some() { Next::push(RoomScreen { code: code(cx) }) } else { Next::Stay }
}

pub fn code(cx: &Context) -> Option<Qr> {
    Qr::new(cx.phones.room()?.link())
}

/// The button of a set-up screen that leads here.
pub fn view_button<A: Copy + PartialEq>(ui: &mut Ui<A>, cx: &Context, action: A, area: Rect) {
    let label = match cx.phones.room() {
        Some(room) => say!(cx.texts, "room-button-open", guests = room.guests().len()),
        None => say!(cx.texts, "room-button"),
    };
    let control = Control::new(action, area).key(KEY).pad(PadButton::RightShoulder).unfocusable();
    ui.button(control, Button::new(Tone::Teal, label).icon("phone"));
}

/// The code in small, for a set-up screen.
pub fn view_card<A: Copy + PartialEq>(ui: &mut Ui<A>, cx: &Context, code: &Qr, area: Rect) {
    let [square, words] = area.inset(6.0, 9.0).down([REST, 46.0], 4.0);
    let id = if trouble(cx).is_some() { "room-scan-trouble" } else { "room-scan" };
    ui.panel(area);
    ui.qr(code, square.centre(), square.w.min(square.h));
    ui.text(say!(cx.texts, id, key = ui.key_label(KEY)), words, Style::body(17.0).fill(GOLD));
}

/// What to try, once an open room has stayed empty for a while.
fn trouble(cx: &Context) -> Option<String> {
    let room = cx.phones.room().filter(|room| room.guests().is_empty())?;
    let port = room.address().port().to_string();
    (room.age().as_secs() >= PATIENCE_SECONDS).then(|| say!(cx.texts, "room-trouble", port = port))
}

fn view_guest(ui: &mut Ui<Action>, cx: &Context, guest: &Guest, row: Rect) {
    let [icon, name, seat] = row.across([34.0, REST, 300.0], 8.0);
    let label =
        guest.name.as_ref().map_or_else(|| say!(cx.texts, "room-guest"), |it| it.to_string());
    let people = cx.phones.people();
    let place =
        cx.phones.seat_of(guest.id).and_then(|seat| Some((seat, people.get(seat)?.clone()?)));
    let place = match place {
        Some((seat, (name, _))) => {
            say!(cx.texts, "room-seat", seat = seat + 1, name = name.as_str())
        }
        None => say!(cx.texts, "room-no-seat"),
    };
    ui.icon(if guest.is_away { "zzz" } else { "phone" }, icon.centre(), 30.0);
    ui.text(label, name, Style::body(19.0).left().fill(if guest.is_away { MUTED } else { GEM }));
    if cx.phones.is_in_game() {
        let [back, on] = [false, true].map(|forward| Action::Move(guest.id, forward));
        ui.stepper(Control::new(on, seat).adjust(back, on), "", &place);
    } else {
        ui.well(seat);
        ui.text(place, seat.inset(10.0, 4.0), Style::body(17.0));
    }
}

/// Round the people's seats that no other phone has, and then to none.
fn move_guest(guest: GuestId, forward: bool, cx: &mut Context) {
    let (people, own) = (cx.phones.people(), cx.phones.seat_of(guest));
    let is_free = |&seat: &usize| {
        let is_held = cx.phones.guest_at(seat).is_some_and(|it| it.id != guest && !it.is_away);
        people[seat].is_some() && !is_held
    };
    let places: Vec<_> = (0..people.len()).filter(is_free).map(Some).chain([None]).collect();
    let at = places.iter().position(|place| *place == own).unwrap_or(0);
    match (places[(at + if forward { 1 } else { places.len() - 1 }) % places.len()], own) {
        (Some(seat), _) => cx.phones.give(seat, Some(guest)),
        (None, Some(seat)) => cx.phones.give(seat, None),
        (None, None) => {}
    }
}

impl Scene for RoomScreen {
    type Action = Action;
    const NAME: &'static str = "Room";
    const OVERLAY: bool = true;

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        let (Some(room), Some(code)) = (cx.phones.room(), &self.code) else { return };
        let (area, texts) = (rect(70.0, 50.0, 1140.0, 606.0), &cx.texts);
        dialog(ui, area, &say!(texts, "room-title"), |ui| {
            let [top, buttons] = area.inset(30.0, 36.0).down([REST, 50.0], 14.0);
            let [left, right] = top.across([420.0, REST], 30.0);
            let [square, link] = left.down([412.0, REST], 6.0);
            ui.qr(code, square.centre(), square.h);
            ui.text(&code.text, link, Style::body(20.0).fill(GOLD));
            let [advice, list] = right.down([66.0, REST], 8.0);
            let how = if cx.phones.is_in_game() { "room-how-in-game" } else { "room-how" };
            ui.text(say!(texts, how), advice, Style::body(20.0).left().accent(GOLD));
            let guests = room.guests();
            ui.list("guests", list.grid(1, 8, 6.0), guests.len(), |ui, index, row| {
                view_guest(ui, cx, &guests[index], row);
            });
            if guests.is_empty() {
                let words = trouble(cx).unwrap_or_else(|| say!(texts, "room-empty"));
                ui.well(list);
                ui.icon("phone", list.at(0.5, 0.0) + pt(0.0, 76.0), 100.0);
                let place = list.part(30.0, 140.0, list.w - 60.0, list.h - 156.0);
                ui.text(words, place, Style::body(20.0).top().accent(GOLD));
            }
            let entries = [
                (Action::OtherAddress, Tone::Plum, "globe", "room-other-address"),
                (Action::Close, Tone::Red, "cross", "room-close"),
                (Action::Done, Tone::Teal, "check", "name-done"),
            ];
            for (index, (action, tone, icon, id)) in entries.into_iter().enumerate() {
                let control = Control::new(action, buttons.column(index, 3, 18.0)).numbered(index);
                let button = Button::new(tone, say!(texts, id)).icon(icon);
                ui.button(control.default_if(action == Action::Done), button);
            }
        });
        ui.footer();
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Move(guest, forward) => move_guest(guest, forward, cx),
            Action::OtherAddress => {
                let Some(present) = cx.phones.room().map(|room| room.address()) else {
                    return Next::Stay;
                };
                let all = local_addresses();
                let after = all.iter().position(|it| *it == present.ip()).map_or(0, |at| at + 1);
                match all.iter().cycle().nth(after).filter(|next| **next != present.ip()) {
                    _ if cx.phones.fixed_address.is_some() => {
                        cx.refuse(say!(cx.texts, "room-fixed"))
                    }
                    Some(&next) => cx.open_room(SocketAddr::new(next, present.port())),
                    None => cx.refuse(say!(cx.texts, "room-one-address")),
                }
                self.code = code(cx);
            }
            Action::Close => cx.phones.close(),
            Action::Done => return Next::Pop(Outcome::Closed),
        }
        if cx.phones.room().is_some() { Next::Stay } else { Next::Pop(Outcome::Closed) }
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        [("phone", "join"), ("people", "seats"), ("lock", "trust")]
            .map(|(icon, id)| Topic::new(cx, format!("icons/{icon}"), &format!("help-room-{id}")))
            .into()
    }
}
