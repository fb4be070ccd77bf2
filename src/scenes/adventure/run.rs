//! The journey on screen, as its scenes share it.

use std::cell::RefCell;
use std::rc::Rc;

use crate::game::Played;
use crate::modes::adventure::rules::{ANNALYN_SEAT, Command, Event};
use crate::modes::adventure::{Adventure, View};
use crate::scenes::Context;
use crate::scenes::engine::Session;

#[derive(Clone)]
pub struct Run {
    pub session: Session<Adventure>,
    view: Rc<RefCell<Rc<View>>>,
    /// What the latest move did, until a screen takes it to show.
    news: Rc<RefCell<Vec<Event>>>,
}

impl Run {
    pub fn new(session: Session<Adventure>) -> Self {
        let view = Rc::new(RefCell::new(Rc::new(session.view(ANNALYN_SEAT))));
        Self { session, view, news: Rc::default() }
    }

    pub fn view(&self) -> Rc<View> {
        Rc::clone(&self.view.borrow())
    }

    pub fn take_news(&self) -> Vec<Event> {
        self.news.take()
    }

    /// Plays her command, or tells the player why not.
    pub fn play(&self, command: Command, cx: &mut Context) -> Option<Command> {
        self.session.play(command, cx).map(|played| self.follow(played))
    }

    /// Plays a move that is due with no word from the player, and gives its command.
    pub fn next(&self, cx: &mut Context) -> Option<Command> {
        self.session.next(cx).map(|played| self.follow(played))
    }

    fn follow(&self, played: Played<Adventure>) -> Command {
        self.view.replace(Rc::new(self.session.view(ANNALYN_SEAT)));
        self.news.replace(played.events);
        played.what.command()
    }
}
