//! The host's list of seats.

use super::holder::{self, Holder};
use crate::game::{MAX_SEATS, Seats};
use crate::i18n::say;
use crate::modes::cave::rules::History;
use crate::phones::GuestId;
use crate::scenes::Context;
use crate::scenes::cave::cast::Cast;
use crate::scenes::cave::setting::Setting;
use crate::ui::theme::{GEM, GOLD, MUTED};
use crate::ui::{Control, REST, Rect, Style, Ui};

/// Each step says whether it goes forward.
#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// Of a seat, or one past the last for a latecomer.
    Name(usize),
    HandOn(usize, bool),
    TakeBack(usize),
    /// Seats a latecomer who has joined by phone.
    Guest(GuestId),
    Change(Setting, bool),
    Phones,
    End,
    Done,
}

/// One for each seat, and one for a latecomer.
pub fn rows(cast: &Cast) -> usize {
    (cast.seats() + 1).min(MAX_SEATS)
}

fn columns(row: Rect) -> [Rect; 4] {
    row.across([40.0, 330.0, REST, 290.0], 12.0)
}

/// `chosen` are the seats whose choice is in, and still secret.
pub fn view(
    ui: &mut Ui<Action>,
    cx: &Context,
    (cast, game): (&Cast, &History),
    chosen: Seats,
    list: Rect,
) {
    let mut rows = list.grid(1, rows(cast), 8.0).cells(rows(cast));
    for (seat, row) in (0..cast.seats()).zip(&mut rows) {
        let [badge, name, holder, state] = columns(row);
        cast.badge(ui, seat, badge.centre(), 40.0);
        ui.name_field(Control::new(Action::Name(seat), name), cast.name(seat));
        let [back, on] = [false, true].map(|forward| Action::HandOn(seat, forward));
        let control = Control::new(on, holder).numbered(seat).adjust(back, on);
        ui.stepper(control, "", &Holder::of(&cast.setup, seat, cx).label(cx));
        if chosen.contains(seat) {
            entry(ui, Action::TakeBack(seat), state, "back", &say!(cx.texts, "host-take-back"));
        } else {
            view_state(ui, cx, game, seat, state);
        }
    }
    let Some(row) = rows.next() else { return };
    let [_, typed, guest, note] = columns(row);
    let Some(cycle) = game.next_entry() else {
        ui.text(say!(cx.texts, "host-too-late"), row, Style::body(17.0).fill(MUTED));
        return;
    };
    entry(ui, Action::Name(cast.seats()), typed, "plus", &say!(cx.texts, "host-latecomer"));
    if let Some(waiting) = holder::newcomer(cx) {
        let label = say!(cx.texts, "host-seat-guest", name = holder::name_of(waiting.id, cx));
        entry(ui, Action::Guest(waiting.id), guest, "phone", &label);
    }
    let from = say!(cx.texts, "host-from-cycle", cycle = cycle);
    ui.text(from, note.inset(12.0, 6.0), Style::body(17.0).left().fill(MUTED));
}

fn entry(ui: &mut Ui<Action>, action: Action, area: Rect, icon: &str, label: &str) {
    let [picture, words] = ui.slot(Control::new(action, area)).0.across([30.0, REST], 8.0);
    ui.icon(icon, picture.centre(), 28.0);
    ui.text(label, words, Style::body(18.0).left().fill(GOLD));
}

/// It leaves out who is inside, as the game may be a reveal ahead of the screen.
fn view_state(ui: &mut Ui<Action>, cx: &Context, game: &History, seat: usize, area: Rect) {
    let (words, colour) = match game.first_cycle(seat) {
        _ if cx.phones.guest_at(seat).is_some_and(|guest| guest.is_away) => {
            (say!(cx.texts, "room-away"), GOLD)
        }
        cycle if cycle > game.table().cycle() => {
            (say!(cx.texts, "host-from-cycle", cycle = cycle), GEM)
        }
        _ => return,
    };
    ui.text(words, area.inset(12.0, 6.0), Style::body(17.0).left().fill(colour));
}
