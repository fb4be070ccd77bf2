//! A duel between two people. The first throw waits here, where no screen can ask for it.

use std::cell::RefCell;
use std::rc::Rc;

use super::{look, topics, venue};
use crate::duel::{Duel, Side, Throw, Throws};
use crate::i18n::say;
use crate::modes::Mode;
use crate::modes::arena::play::Versus;
use crate::scenes::battle::{Bout, Corner, Exchange, Staging};
use crate::scenes::{Context, Topic};

pub struct VersusBout {
    versus: Rc<RefCell<Versus>>,
    secrets: [Option<Throw>; 2],
    backdrop: &'static str,
}

impl VersusBout {
    pub fn new(versus: Rc<RefCell<Versus>>) -> Self {
        let backdrop = venue(versus.borrow().wins());
        Self { versus, secrets: [None; 2], backdrop }
    }
}

impl Bout for VersusBout {
    fn duel(&self) -> Duel {
        self.versus.borrow().duel().clone()
    }

    fn staging(&self, cx: &Context) -> Staging {
        let versus = self.versus.borrow();
        let [left, right] = versus.wins();
        let corner = |side| {
            Corner::new(look(versus.classes(), side), versus.names()[side as usize].as_str())
        };
        Staging {
            backdrop: self.backdrop,
            music: "duel",
            saved_as: Some(Mode::Arena),
            corners: Side::BOTH.map(corner),
            headline: (say!(cx.texts, "arena-versus"), format!("{left} - {right}")),
            announcement: say!(cx.texts, "arena-duel-number", duel = left + right + 1),
            ..Staging::default()
        }
    }

    fn throw(&mut self, side: Side, throw: Throw, cx: &mut Context) -> Option<Exchange> {
        self.secrets[side as usize].get_or_insert(throw);
        let throws = Throws([self.secrets[0]?, self.secrets[1]?]);
        self.secrets = [None; 2];
        let mut versus = self.versus.borrow_mut();
        let events = versus.play(throws).ok()?;
        cx.store.save(&versus.file());
        Some(Exchange::new(throws, events))
    }

    fn thrown(&self) -> Option<[bool; 2]> {
        Some(self.secrets.map(|secret| secret.is_some()))
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        topics(
            cx,
            &[("people", "arena-versus"), ("keyboard", "versus-keys"), ("pad", "versus-pads")],
        )
    }
}
