//! A duel of the match, for the Battle scene.

use super::parts;
use crate::duel::{Duel, Side, Throw};
use crate::game::Mode;
use crate::i18n::say;
use crate::modes::versus::{Command, Move, Versus};
use crate::scenes::battle::{Corner, Exchange, Source, Staging};
use crate::scenes::{Context, Session, Topic};

pub struct VersusDuel {
    pub session: Session<Versus>,
    pub duel: Duel,
    /// Which of the match it is.
    pub number: u32,
}

/// Who has chosen, of a class or a throw.
pub fn ready(session: &Session<Versus>) -> [bool; 2] {
    [0, 1].map(|seat| (session.asked() - session.waiting()).contains(seat))
}

impl Source for VersusDuel {
    fn duel(&self) -> Duel {
        self.duel.clone()
    }

    fn staging(&self, cx: &Context) -> Staging {
        let view = self.session.view(0);
        let corner =
            |side| Corner::new(parts::look(&self.duel, side), view.names[side as usize].as_str());
        Staging {
            backdrop: parts::arena(self.number),
            music: "duel",
            saved_as: Some(Versus::ID),
            corners: Side::BOTH.map(corner),
            headline: (
                say!(cx.texts, "mode-versus"),
                format!("{} - {}", view.wins[0], view.wins[1]),
            ),
            announcement: say!(cx.texts, "versus-duel", duel = self.number),
            ..Staging::default()
        }
    }

    /// A throw once made stands.
    fn throw(&mut self, side: Side, throw: Throw, cx: &mut Context) -> Option<Exchange> {
        if (self.session.waiting() - cx.phones.taken()).contains(side as usize) {
            self.session.choose(side as usize, Command::Throw(throw), cx);
        }
        self.next(cx)
    }

    fn next(&mut self, cx: &mut Context) -> Option<Exchange> {
        let played = self.session.next(cx)?;
        let Move::Turn(turn) = played.what else { return None };
        self.duel = self.session.view(0).duel?;
        Some(Exchange::new(turn.throws(), played.events))
    }

    fn thrown(&self) -> Option<[bool; 2]> {
        Some(ready(&self.session))
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        parts::help(cx, &[])
    }
}
