//! The cave as a mode of its own: its expedition, and the results after each cycle.

use super::expedition::{CaveExpedition, Source, Staging};
use super::host;
use super::standings::CaveStandings;
use super::winner::CaveWinner;
use crate::game::Seats;
use crate::modes::cave::Cave;
use crate::modes::cave::rules::{Choice, History};
use crate::modes::cave::setup::Setup;
use crate::scenes::{Context, Next, Session};

/// The screen for wherever the game stands.
pub fn show(session: Session<Cave>, cx: &mut Context) -> Next {
    if session.is_over() {
        Next::push(CaveWinner::new(&session, cx))
    } else {
        Next::push(CaveExpedition::resumed(session))
    }
}

impl Source for Session<Cave> {
    fn setup(&self) -> Setup {
        self.view(0).setup
    }

    fn game(&self) -> History {
        self.view(0).game
    }

    fn asked(&self) -> Seats {
        self.asked()
    }

    fn waiting(&self) -> Seats {
        self.waiting()
    }

    fn on_phones(&self, cx: &Context) -> Seats {
        cx.phones.taken()
    }

    fn choose(&mut self, seat: usize, choice: Choice, cx: &mut Context) -> bool {
        Session::choose(self, seat, choice, cx)
    }

    fn next(&mut self, cx: &mut Context) -> bool {
        Session::next(self, cx).is_some()
    }

    /// The same menu once the game is over, or it would tell the last reveal ahead of its time.
    fn pause(&self) -> Next {
        host::pause(self)
    }

    fn host(&self) -> Next {
        host::open(self)
    }

    fn staging(&self) -> Staging {
        Staging { has_host: true, ..Staging::default() }
    }

    fn take_back(&mut self, seat: usize) {
        Session::take_back(self, seat);
    }

    fn after_cycle(&mut self, cx: &mut Context) -> Next {
        self.show_on_phones(cx);
        if self.is_over() {
            Next::replace(CaveWinner::new(self, cx))
        } else {
            Next::push(CaveStandings::new(self.clone(), cx))
        }
    }
}
