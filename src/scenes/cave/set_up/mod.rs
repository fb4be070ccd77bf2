//! Who plays, by which rules, and how they choose.

mod guests;
mod options;
mod seat;

use std::cell::RefCell;
use std::rc::Rc;

use seat::CaveSeat;

use super::cast::{Cast, Pose};
use super::help;
use super::introduction::CaveIntroduction;
use super::scenery::temple_gate;
use super::setting::Setting;
use crate::i18n::say;
use crate::modes::cave::lineup::Lineup;
use crate::modes::cave::rules::{MAX_SEATS, MIN_SEATS};
use crate::modes::cave::setup::{Choosing, Setup};
use crate::scenes::{Context, Next, Outcome, Scene, Topic, room};
use crate::ui::theme::{DIM, GEM, MUTED, PANEL, SHADOW};
use crate::ui::{
    Button, Control, Input, Key, PadButton, Qr, Rect, Shape, Style, Tone, Ui, pt, rect,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Seat(usize),
    Remove(usize),
    Add { computer: bool },
    Change(Setting, bool),
    Phones,
    Start,
}

pub struct CaveSetUp {
    /// Shared with the dialog of a seat.
    lineup: Rc<RefCell<Lineup>>,
    code: Option<Qr>,
}

impl CaveSetUp {
    pub fn new(cx: &mut Context) -> Self {
        cx.phones.empty_seats();
        Self::with(Lineup::recall(&mut cx.store, &cx.texts).setup, cx)
    }

    /// Guests keep the seats that they have.
    pub fn with(setup: Setup, cx: &mut Context) -> Self {
        let lineup = Rc::new(RefCell::new(Lineup { setup }));
        cx.open_fixed_room();
        cx.phones.gather_at(lineup.clone());
        Self { lineup, code: room::code(cx) }
    }
}

/// What a seat is: a computer's character, or a person and their keys.
fn role(cast: &Cast, seat: usize, cx: &Context) -> String {
    if let Some(guest) = cx.phones.guest_at(seat) {
        return say!(cx.texts, if guest.is_away { "room-away" } else { "room-on-phone" });
    }
    let people = cast.setup.people() - cx.phones.taken();
    let has_keys = cast.setup.options.choosing == Choosing::AllAtOnce && people.len() > 1;
    match people.iter().position(|person| person == seat) {
        None => cast.character(seat, &cx.texts).unwrap_or_default(),
        Some(number) if has_keys => {
            let [go_on, leave] = cx.keymap.pair(number).map(|key| cx.keymap.label(key, &cx.texts));
            say!(cx.texts, "cave-seat-keys", go_on = go_on, leave = leave, pad = number + 1)
        }
        Some(_) => say!(cx.texts, "cave-person"),
    }
}

fn view_seat(ui: &mut Ui<Action>, cx: &Context, cast: &Cast, seat: usize, area: Rect) {
    let control = Control::new(Action::Seat(seat), area).numbered(seat);
    let state = ui.control(control.clone());
    if state.focused {
        ui.focus_ring(area);
    }
    ui.panel_with(area, cast.colour(seat), PANEL);
    ui.glow(Rect::centred(area.at(0.5, 0.42), 164.0, 164.0), cast.colour(seat).alpha(0.4));
    let feet = area.at(0.5, 1.0) - pt(0.0, 60.0);
    ui.shadow(feet, 90.0);
    cast.figure(ui, seat, if state.focused { Pose::Cheer } else { Pose::Idle }, feet, 0.62);
    let plate = area.part(6.0, area.h - 54.0, area.w - 12.0, 47.0);
    let is_computer = cast.setup.explorers[seat].computer.is_some();
    ui.well(plate);
    ui.text(cast.name(seat), plate.part(4.0, 2.0, plate.w - 8.0, 24.0), Style::body(19.0));
    let style = Style::body(15.0).fill(if is_computer { GEM } else { MUTED });
    ui.text(role(cast, seat, cx), plate.part(2.0, 26.0, plate.w - 4.0, 18.0), style);
    ui.icon(
        if is_computer {
            "robot"
        } else if cx.phones.taken().contains(seat) {
            "phone"
        } else {
            "person"
        },
        plate.at(0.0, 0.0) + pt(18.0, -18.0),
        28.0,
    );
    cast.badge(ui, seat, plate.at(1.0, 0.0) - pt(18.0, 18.0), 28.0);
    if let Some(key) = ui.control_label(&control, state) {
        ui.prompt_cap(&key, area.at(0.0, 0.0) + pt(22.0, 22.0));
    }
    if cast.seats() > MIN_SEATS {
        let corner = Rect::centred(area.at(1.0, 0.0) + pt(-22.0, 22.0), 36.0, 36.0);
        ui.control(Control::new(Action::Remove(seat), corner).unfocusable());
        ui.icon("cross", corner.centre(), 24.0);
    }
}

/// What fills this seat, the first that is free.
fn adding_keys(computer: bool, seat: usize) -> (Key, PadButton) {
    if computer {
        (Key::Char('c'), PadButton::Y)
    } else {
        (Key::Digit(seat as u8 + 1), PadButton::X)
    }
}

fn view_vacancy(ui: &mut Ui<Action>, cx: &Context, cast: &Cast, seat: usize, area: Rect) {
    ui.shapes([Shape::stepped(area).fill(SHADOW.alpha(0.8)).stroke(DIM.alpha(0.5), 3.0)]);
    if seat > cast.seats() {
        let outline = format!("explorers/{}/idle", cast.look(seat));
        ui.sprite(&outline, area.at(0.5, 1.0) - pt(0.0, 28.0), 0.62).tint(DIM.alpha(0.55));
        return;
    }
    ui.text(
        say!(cx.texts, "cave-add"),
        area.part(10.0, 18.0, area.w - 20.0, 30.0),
        Style::title(20.0),
    );
    for (index, (computer, icon, id)) in
        [(false, "person", "cave-person"), (true, "robot", "cave-computer")].into_iter().enumerate()
    {
        let place = area.part(12.0, 62.0, area.w - 24.0, 152.0).row(index, 2, 12.0);
        let (key, button) = adding_keys(computer, seat);
        ui.slot(Control::new(Action::Add { computer }, place).key(key).pad(button).repeating());
        let room = place.part(40.0, 0.0, place.w - 44.0, place.h);
        ui.icon(icon, room.at(0.42, 0.33), 36.0);
        ui.icon("plus", room.at(0.42, 0.33) + pt(28.0, 4.0), 22.0);
        ui.text(say!(cx.texts, id), room.part(0.0, 42.0, room.w, 24.0), Style::body(16.0));
    }
}

impl Scene for CaveSetUp {
    type Action = Action;
    const NAME: &'static str = "CaveSetUp";

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        let cast = Cast::new(self.lineup.borrow().setup.clone());
        temple_gate(ui);
        ui.heading(&say!(cx.texts, "mode-cave"));
        for seat in 0..MAX_SEATS {
            let area =
                rect(24.0, 102.0, 752.0, 484.0).row(seat / 4, 2, 16.0).column(seat % 4, 4, 16.0);
            let view = if seat < cast.seats() { view_seat } else { view_vacancy };
            match self.code.as_ref().filter(|_| seat == MAX_SEATS - 1 && seat > cast.seats()) {
                Some(code) => room::view_card(ui, cx, code, area),
                None => ui.arrive(seat, |ui| view(ui, cx, &cast, seat, area)),
            }
        }
        ui.arrive(2, |ui| {
            options::view(ui, cx, &cast.setup, rect(792.0, 102.0, 464.0, 484.0), Action::Change)
        });
        let start = Control::new(Action::Start, rect(470.0, 604.0, 340.0, 56.0)).default_if(true);
        ui.button(
            start.pad(PadButton::Start),
            Button::new(Tone::Gold, say!(cx.texts, "start")).icon("torch"),
        );
        room::view_button(ui, cx, Action::Phones, rect(24.0, 608.0, 300.0, 50.0));
        ui.footer();
    }

    /// A seat's key acts without taking the focus, so that Enter still starts.
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let seats = self.lineup.borrow().seats();
        let action = match *input {
            Input::Key(Key::Digit(digit @ 1..)) if usize::from(digit) <= seats => {
                Action::Seat(usize::from(digit) - 1)
            }
            _ => [false, true].into_iter().find_map(|computer| {
                let (key, button) = adding_keys(computer, seats);
                let pressed = *input == Input::Key(key)
                    || matches!(*input, Input::Pad(_, it) if it == button);
                (pressed && seats < MAX_SEATS).then_some(Action::Add { computer })
            })?,
        };
        cx.play("select");
        Some(self.act(action, cx))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let mut lineup = self.lineup.borrow_mut();
        match action {
            Action::Seat(seat) => {
                drop(lineup);
                return Next::push(CaveSeat::new(Rc::clone(&self.lineup), seat, cx));
            }
            Action::Remove(seat) => seat::remove(&mut lineup, seat, cx),
            Action::Phones => return room::show(cx),
            Action::Add { computer } => lineup.add(computer, &cx.texts),
            Action::Change(setting, forward) => setting.apply(&mut lineup.setup, forward),
            Action::Start => {
                lineup.remember(cx.phones.taken(), &mut cx.store, &cx.texts);
                let back = |setup, cx: &mut Context| Next::replace(Self::with(setup, cx));
                return Next::replace(CaveIntroduction::new(lineup.setup.clone(), back));
            }
        }
        Next::Stay
    }

    fn resume(&mut self, _outcome: Outcome, cx: &mut Context) -> Next {
        self.code = room::code(cx);
        Next::Stay
    }

    fn music(&self) -> Option<&'static str> {
        Some("title")
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        let entries = [
            ("explorers/2/portrait-cheer", "seats"),
            ("icons/robot", "computers"),
            ("icons/keyboard", "in-turn"),
            ("icons/people", "all-at-once"),
            ("cards/lost-treasure", "presets"),
            ("cards/back", "deck"),
        ];
        help::topics(cx, &entries)
    }
}
