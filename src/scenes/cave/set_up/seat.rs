//! One seat: its name and look, and who plays it.

use std::cell::RefCell;
use std::rc::Rc;

use crate::i18n::say;
use crate::modes::cave::bots::{Strength, Temperament};
use crate::modes::cave::cast::recent_guests;
use crate::modes::cave::lineup::Lineup;
use crate::modes::cave::rules::MIN_SEATS;
use crate::modes::cave::words::{strength_name, temperament_name};
use crate::name::Name;
use crate::scenes::cave::cast::{Cast, Pose};
use crate::scenes::cave::setting::neighbour;
use crate::scenes::dialog;
use crate::scenes::{Context, NameEntry, Next, Outcome, Scene};
use crate::ui::theme::MUTED;
use crate::ui::{Button, Control, Input, Rect, Style, Tone, Ui, pt, rect};

/// Each step says whether it goes forward.
#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Name,
    Guest(usize),
    Player(bool),
    Look(bool),
    Temperament(bool),
    Strength(bool),
    Remove,
    Done,
}

const GUESTS_SHOWN: usize = 6;

/// A stepper's action, forwards or back.
type Step = fn(bool) -> Action;

pub struct CaveSeat {
    lineup: Rc<RefCell<Lineup>>,
    seat: usize,
    /// Recent ones who are not at the table.
    guests: Vec<Name>,
    /// Somebody began typing at once, and so wants nothing here but a name.
    typed: bool,
}

pub fn remove(lineup: &mut Lineup, seat: usize, cx: &mut Context) {
    if lineup.seats() > MIN_SEATS {
        lineup.remove(seat, &cx.texts);
        cx.phones.remove_seat(seat);
    }
}

impl CaveSeat {
    pub fn new(lineup: Rc<RefCell<Lineup>>, seat: usize, cx: &mut Context) -> Self {
        let mut guests = recent_guests(&mut cx.store);
        guests.retain(|guest| lineup.borrow().setup.names().all(|name| name != guest));
        guests.truncate(GUESTS_SHOWN);
        Self { lineup, seat, guests, typed: false }
    }

    fn rename(&self, name: Name) {
        let setup = &mut self.lineup.borrow_mut().setup;
        setup.explorers[self.seat].name = name;
        *setup = setup.clone().told_apart();
    }

    fn name_entry(&self, cx: &Context) -> NameEntry {
        let title = say!(cx.texts, "cave-seat", number = self.seat + 1);
        NameEntry::new(title, self.lineup.borrow().setup.explorers[self.seat].name.as_str())
    }

    fn view_guests(&self, ui: &mut Ui<Action>, area: Rect) {
        let cells = area.grid(2, GUESTS_SHOWN / 2, 8.0).cells(GUESTS_SHOWN);
        for (index, (guest, cell)) in self.guests.iter().zip(cells).enumerate() {
            let (room, _) = ui.slot(Control::new(Action::Guest(index), cell).numbered(index));
            ui.text(guest.as_str(), room, Style::body(18.0).left());
        }
    }

    fn view_form(&self, ui: &mut Ui<Action>, cx: &Context, cast: &Cast, form: Rect) {
        let (texts, seat) = (&cx.texts, self.seat);
        let row = |index: usize| form.part(0.0, 54.0 * index as f32, form.w, 44.0);
        let computer = cast.setup.explorers[seat].computer;
        ui.name_field(Control::new(Action::Name, row(0)), cast.name(seat));
        let player = say!(texts, if computer.is_some() { "cave-computer" } else { "cave-person" });
        let mut steppers: Vec<(Step, _, _)> = vec![
            (Action::Player, "cave-played-by", player),
            (Action::Look, "cave-look", say!(texts, format!("cave-look-{}", cast.look(seat)))),
        ];
        if let Some(computer) = computer {
            steppers.push((
                Action::Temperament,
                "cave-temperament",
                temperament_name(texts, computer.temperament),
            ));
            steppers.push((
                Action::Strength,
                "cave-strength",
                strength_name(texts, computer.strength),
            ));
        }
        let below = row(steppers.len() + 1);
        for (index, (action, label, value)) in steppers.into_iter().enumerate() {
            let control =
                Control::new(action(true), row(index + 1)).adjust(action(false), action(true));
            ui.stepper(control, &say!(texts, label), &value);
        }
        let about = match computer {
            Some(computer) => [computer.temperament.id(), computer.strength.id()]
                .map(|id| say!(texts, format!("cave-about-{id}")))
                .join(" "),
            None if self.guests.is_empty() => say!(texts, "cave-about-person"),
            None => say!(texts, "cave-recent-guests"),
        };
        let mut below = Rect { h: form.bottom() - below.y, ..below };
        if computer.is_none() && !self.guests.is_empty() {
            let [words, guests] = below.down([28.0, 136.0], 6.0);
            self.view_guests(ui, guests);
            below = words;
        }
        ui.text(about, below, Style::body(18.0).fill(MUTED));
    }
}

impl Scene for CaveSeat {
    type Action = Action;
    const NAME: &'static str = "CaveSeat";
    const OVERLAY: bool = true;

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        let (cast, seat) = (Cast::new(self.lineup.borrow().setup.clone()), self.seat);
        ui.wants_text = true;
        ui.claim_every_key();
        let area = rect(210.0, 110.0, 860.0, 500.0);
        dialog(ui, area, &say!(cx.texts, "cave-seat", number = seat + 1), |ui| {
            let niche = area.part(30.0, 50.0, 290.0, 330.0);
            let feet = niche.at(0.5, 1.0) - pt(0.0, 24.0);
            ui.well(niche);
            ui.glow(niche, cast.colour(seat).alpha(0.5));
            ui.shadow(feet, 150.0);
            cast.figure(ui, seat, Pose::Idle, feet, 1.08);
            cast.badge(ui, seat, niche.at(0.0, 0.0) + pt(32.0, 32.0), 44.0);
            self.view_form(ui, cx, &cast, area.part(344.0, 50.0, 486.0, 340.0));
            let too_few = (cast.seats() <= MIN_SEATS).then(|| say!(cx.texts, "cave-too-few"));
            let remove = Control::new(Action::Remove, area.part(30.0, 404.0, 290.0, 52.0));
            ui.button(
                remove.refused(too_few),
                Button::new(Tone::Red, say!(cx.texts, "cave-remove")).icon("cross"),
            );
            let done = Control::new(Action::Done, area.part(344.0, 404.0, 486.0, 52.0));
            ui.button(done, Button::new(Tone::Teal, say!(cx.texts, "name-done")).icon("check"));
        });
        ui.footer();
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let Input::Text(text) = input else { return None };
        let is_person = self.lineup.borrow().setup.people().contains(self.seat);
        let guest = text.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        if let Some(index) = guest.filter(|&index| is_person && index < self.guests.len()) {
            cx.play("select");
            return Some(self.act(Action::Guest(index), cx));
        }
        let mut entry = self.name_entry(cx);
        let _ = entry.input(input, cx);
        self.typed = true;
        Some(Next::push(entry))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Name => return Next::push(self.name_entry(cx)),
            Action::Guest(index) => self.rename(self.guests[index].clone()),
            _ => {}
        }
        let (mut lineup, seat) = (self.lineup.borrow_mut(), self.seat);
        let explorer = &mut lineup.setup.explorers[seat];
        match (action, &mut explorer.computer) {
            (Action::Temperament(forward), Some(computer)) => {
                computer.temperament = neighbour(&Temperament::ALL, computer.temperament, forward);
            }
            (Action::Strength(forward), Some(computer)) => {
                computer.strength = neighbour(&Strength::ALL, computer.strength, forward);
            }
            (Action::Temperament(_) | Action::Strength(_), None) => {}
            (Action::Player(_), _) => lineup.switch_player(seat, &cx.texts),
            (Action::Look(forward), _) => lineup.turn_look(seat, forward, &cx.texts),
            (Action::Remove, _) => {
                remove(&mut lineup, seat, cx);
                return Next::Pop(Outcome::Closed);
            }
            (Action::Name | Action::Guest(_) | Action::Done, _) => {
                return Next::Pop(Outcome::Closed);
            }
        }
        Next::Stay
    }

    fn resume(&mut self, outcome: Outcome, _cx: &mut Context) -> Next {
        let typed = std::mem::take(&mut self.typed);
        let Outcome::Named(name) = outcome else { return Next::Stay };
        self.rename(name);
        if typed { Next::Pop(Outcome::Closed) } else { Next::Stay }
    }
}
