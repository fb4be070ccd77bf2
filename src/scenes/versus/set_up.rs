//! The two names, and the length of the match.

use std::cell::RefCell;
use std::rc::Rc;

use super::parts::{self, on_side};
use super::scoreboard::Scoreboard;
use crate::duel::Side;
use crate::game::Seats;
use crate::i18n::{Texts, say};
use crate::modes::versus::{BestOf, SetUp, default_name};
use crate::name::Name;
use crate::phones::Guest;
use crate::scenes::battle::scenery;
use crate::scenes::{Context, Lobby, NameEntry, Next, Outcome, Scene, Session, Topic, room};
use crate::ui::REST;
use crate::ui::theme::GOLD;
use crate::ui::{Button, Control, Qr, Style, Tone, Ui, rect};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Name(Side),
    Length,
    Phones,
    Start,
}

pub struct VersusSetUp {
    names: Rc<RefCell<Names>>,
    code: Option<Qr>,
    best_of: BestOf,
    naming: Side,
}

struct Names([Name; 2]);

impl Lobby for Names {
    /// There is no third seat, so with none unnamed a guest takes one from the keyboard.
    fn seat(&mut self, guest: &Guest, taken: Seats, texts: &Texts) -> Option<usize> {
        let free = (Seats::first(2) - taken).iter();
        let seat =
            free.min_by_key(|&seat| self.0[seat] != default_name(Side::BOTH[seat], texts))?;
        self.0[seat] = guest.name.clone().unwrap_or(self.0[seat].clone());
        Some(seat)
    }

    fn people(&self) -> Vec<Option<(Name, usize)>> {
        self.0.iter().cloned().zip(0..).map(Some).collect()
    }
}

impl VersusSetUp {
    pub fn new(cx: &mut Context) -> Self {
        let [first, second] = Side::BOTH.map(|side| default_name(side, &cx.texts));
        let names = [Name::typed(&cx.settings().last_name).unwrap_or(first), second];
        let names = Rc::new(RefCell::new(Names(names)));
        cx.phones.empty_seats();
        cx.open_fixed_room();
        cx.phones.gather_at(names.clone());
        Self { names, code: room::code(cx), best_of: BestOf::default(), naming: Side::Player }
    }
}

impl Scene for VersusSetUp {
    type Action = Action;
    const NAME: &'static str = "VersusSetUp";

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        scenery(ui, parts::arena(1));
        ui.heading(&say!(cx.texts, "mode-versus"));
        for side in Side::BOTH {
            parts::view_line_up(ui, side);
            let panel = on_side(side, rect(40.0, 540.0, 400.0, 74.0));
            ui.panel(panel);
            let name = Control::new(Action::Name(side), panel.inset(14.0, 13.0));
            ui.name_field(
                name.numbered(side as usize),
                self.names.borrow().0[side as usize].as_str(),
            );
        }
        ui.arrive(0, |ui| {
            let card = rect(460.0, 120.0, 360.0, 350.0);
            let [words, length] = card.inset(16.0, 16.0).down([REST, 50.0], 12.0);
            ui.panel(card);
            match &self.code {
                Some(code) => room::view_card(ui, cx, code, words),
                None => drop(ui.text(
                    say!(cx.texts, "versus-pitch"),
                    words,
                    Style::body(20.0).accent(GOLD),
                )),
            }
            let length =
                Control::new(Action::Length, length).adjust(Action::Length, Action::Length);
            let best_of = say!(cx.texts, "versus-best-of", duels = u32::from(self.best_of));
            ui.stepper(length.numbered(2), "", &best_of);
        });
        let start = Control::new(Action::Start, rect(480.0, 546.0, 320.0, 62.0)).default_if(true);
        ui.button(start, Button::new(Tone::Gold, say!(cx.texts, "versus-start")).icon("sword"));
        room::view_button(ui, cx, Action::Phones, rect(24.0, 30.0, 280.0, 50.0));
        ui.footer();
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Name(side) => {
                self.naming = side;
                let title = default_name(side, &cx.texts).to_string();
                Next::push(NameEntry::new(title, self.names.borrow().0[side as usize].as_str()))
            }
            Action::Length => {
                let is_short = self.best_of == BestOf::Three;
                self.best_of = if is_short { BestOf::Five } else { BestOf::Three };
                Next::Stay
            }
            Action::Phones => room::show(cx),
            Action::Start => {
                let set_up =
                    SetUp { names: Some(self.names.borrow().0.clone()), best_of: self.best_of };
                Session::start(set_up, cx)
                    .map_or(Next::Stay, |it| Next::replace(Scoreboard::new(it)))
            }
        }
    }

    fn resume(&mut self, outcome: Outcome, cx: &mut Context) -> Next {
        self.code = room::code(cx);
        if let Outcome::Named(name) = outcome {
            self.names.borrow_mut().0[self.naming as usize] = name;
        }
        Next::Stay
    }

    fn music(&self) -> Option<&'static str> {
        Some("duel")
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        parts::help(cx, &[("combo", "duel-ranks")])
    }
}
