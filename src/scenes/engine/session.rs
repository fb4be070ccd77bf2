//! A game on screen. The scenes that show it share it, and get nothing from it but views.

use std::cell::RefCell;
use std::rc::Rc;

use super::context::Context;
use crate::game::{Evening, Game, Mode, Played, Refusal, Seats};
use crate::store::{GameFile, Rank};

/// Whether people play it or it is a replay, a scene treats it alike: it offers controls to
/// those who are asked, and whenever it is at rest it shows what `next` gives.
#[derive(Clone)]
pub struct Session<M: Mode> {
    game: Rc<RefCell<Game<M>>>,
    ranks: Rc<RefCell<Vec<Rank>>>,
}

impl<M: Mode> Session<M> {
    fn of(game: Game<M>, ranks: Vec<Rank>) -> Self {
        Self { game: Rc::new(game.into()), ranks: Rc::new(ranks.into()) }
    }

    /// A new game under the newest rules, in place of the mode's save.
    pub fn start(set_up: M::SetUp, cx: &mut Context) -> Option<Self> {
        Self::start_under(M::RULESET, set_up, cx)
    }

    /// The player is told why, if there is none.
    pub fn start_under(ruleset: u32, set_up: M::SetUp, cx: &mut Context) -> Option<Self> {
        match Game::start(set_up, ruleset, cx.new_seed(), &cx.texts) {
            Ok(game) => Some(Self::begin(game, cx)),
            Err(fault) => {
                cx.refuse(fault.sentence(&cx.texts));
                None
            }
        }
    }

    /// Makes `game` the mode's saved one.
    pub fn begin(game: Game<M>, cx: &mut Context) -> Self {
        let ranks = game.begin_saving(&mut cx.store);
        Self::of(game, ranks)
    }

    /// A save that holds a finished game is recorded now.
    pub fn resume(cx: &mut Context) -> Option<Self> {
        let game = Game::resume(&mut cx.store, &cx.texts)?;
        if !game.people().is_empty() {
            cx.phones.before_resuming(M::ID);
            cx.open_fixed_room();
        }
        let ranks = if game.is_over() { game.save(&mut cx.store) } else { Vec::new() };
        Some(Self::of(game, ranks))
    }

    pub(super) fn watching(game: Game<M>) -> Self {
        Self::of(game, Vec::new())
    }

    /// Keep it from one move to the next, rather than ask for it in every frame.
    pub fn view(&self, seat: usize) -> M::View {
        self.game.borrow().view(seat)
    }

    /// The people who have a say in the next move.
    pub fn asked(&self) -> Seats {
        self.game.borrow().asked()
    }

    /// Those of them who have yet to choose.
    pub fn waiting(&self) -> Seats {
        self.game.borrow().waiting()
    }

    pub fn is_over(&self) -> bool {
        self.game.borrow().is_over()
    }

    /// The places of the game's records, in their order, once it has set them.
    pub fn ranks(&self) -> Vec<Rank> {
        self.ranks.borrow().clone()
    }

    /// Only a finished game's, as a file holds the seed.
    pub fn finished_file(&self) -> Option<GameFile> {
        self.is_over().then(|| self.game.borrow().file())
    }

    /// Hands in a secret choice, or tells the player why not.
    pub fn choose(&self, seat: usize, command: M::Command, cx: &mut Context) -> bool {
        let game = &mut *self.game.borrow_mut();
        let chosen = game.choose(game.question(), seat, command);
        Self::or_tell(chosen, cx).is_some()
    }

    /// Undoes a choice that is still secret, and tells whether there was one.
    pub fn take_back(&self, seat: usize) -> bool {
        self.game.borrow_mut().take_back(seat)
    }

    /// Tonight's score, once this game has ended and was not the first. A replay has none.
    pub fn evening(&self, cx: &Context) -> Option<Evening> {
        let game = self.game.borrow();
        (game.is_over() && game.length().is_none() && cx.evening.games > 1)
            .then(|| cx.evening.clone())
    }

    /// Plays and saves the next move if it is due: because all have chosen, because nobody is
    /// asked, or because a replay has come to it.
    pub fn next(&self, cx: &mut Context) -> Option<Played<M>> {
        let mut game = self.game.borrow_mut();
        let at = game.question();
        let at_once = at == 0 && !M::HAS_OPENING_POSITION;
        if game.length().is_some_and(|length| !cx.replay_allows(at, length, at_once)) {
            return None;
        }
        let Some(played) = Self::or_tell(game.advance(), cx)? else {
            drop(game);
            self.show_on_phones(cx);
            return None;
        };
        *self.ranks.borrow_mut() = game.save_move(&played, &mut cx.store);
        if game.is_over() && game.length().is_none() {
            cx.evening.add(&game);
        }
        Some(played)
    }

    /// The screen has caught up with the game, so phones may too. `next` sees to it, as long as
    /// the scene keeps asking.
    pub fn show_on_phones(&self, cx: &mut Context) {
        if self.game.borrow().length().is_none() {
            cx.phones.follow(self.game.clone(), M::ID);
        }
    }

    /// `choose` and `next` at once, in a game of one person.
    pub fn play(&self, command: M::Command, cx: &mut Context) -> Option<Played<M>> {
        self.choose(0, command, cx).then(|| self.next(cx))?
    }

    /// Changes and saves what is no move, such as a name.
    pub fn amend(&self, change: impl FnOnce(&mut M), cx: &mut Context) {
        let mut game = self.game.borrow_mut();
        if !game.is_over() {
            game.amend(change);
            *self.ranks.borrow_mut() = game.save(&mut cx.store);
        }
    }

    fn or_tell<T>(result: Result<T, Refusal<M::Refusal>>, cx: &mut Context) -> Option<T> {
        result.map_err(|refusal| cx.refuse(refusal.sentence::<M>(&cx.texts))).ok()
    }
}
