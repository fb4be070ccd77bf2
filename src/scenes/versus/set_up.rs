//! The two names, and the length of the match.

use super::parts::{self, on_side};
use super::scoreboard::Scoreboard;
use crate::duel::Side;
use crate::i18n::say;
use crate::modes::versus::{BestOf, SetUp, default_name};
use crate::name::Name;
use crate::scenes::battle::scenery;
use crate::scenes::{Context, NameEntry, Next, Outcome, Scene, Session, Topic};
use crate::ui::REST;
use crate::ui::theme::GOLD;
use crate::ui::{Button, Control, Style, Tone, Ui, rect};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Name(Side),
    Length,
    Start,
}

pub struct VersusSetUp {
    names: [Name; 2],
    best_of: BestOf,
    naming: Side,
}

impl VersusSetUp {
    pub fn new(cx: &Context) -> Self {
        let [first, second] = Side::BOTH.map(|side| default_name(side, &cx.texts));
        let names = [Name::typed(&cx.settings().last_name).unwrap_or(first), second];
        Self { names, best_of: BestOf::default(), naming: Side::Player }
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
            ui.name_field(name.numbered(side as usize), self.names[side as usize].as_str());
        }
        ui.arrive(0, |ui| {
            let card = rect(460.0, 170.0, 360.0, 270.0);
            let [words, length] = card.inset(16.0, 16.0).down([REST, 50.0], 12.0);
            ui.panel(card);
            ui.text(say!(cx.texts, "versus-pitch"), words, Style::body(20.0).accent(GOLD));
            let length =
                Control::new(Action::Length, length).adjust(Action::Length, Action::Length);
            let best_of = say!(cx.texts, "versus-best-of", duels = u32::from(self.best_of));
            ui.stepper(length.numbered(2), "", &best_of);
        });
        let start = Control::new(Action::Start, rect(480.0, 546.0, 320.0, 62.0)).default_if(true);
        ui.button(start, Button::new(Tone::Gold, say!(cx.texts, "versus-start")).icon("sword"));
        ui.footer();
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Name(side) => {
                self.naming = side;
                let title = default_name(side, &cx.texts).to_string();
                Next::push(NameEntry::new(title, self.names[side as usize].as_str()))
            }
            Action::Length => {
                let is_short = self.best_of == BestOf::Three;
                self.best_of = if is_short { BestOf::Five } else { BestOf::Three };
                Next::Stay
            }
            Action::Start => {
                let set_up = SetUp { names: Some(self.names.clone()), best_of: self.best_of };
                Session::start(set_up, cx)
                    .map_or(Next::Stay, |it| Next::replace(Scoreboard::new(it)))
            }
        }
    }

    fn resume(&mut self, outcome: Outcome, _cx: &mut Context) -> Next {
        if let Outcome::Named(name) = outcome {
            self.names[self.naming as usize] = name;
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
