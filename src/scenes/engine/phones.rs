//! The room of phones, if one is open: which guest has which seat, and what each is shown.

use std::cell::RefCell;
use std::io;
use std::net::SocketAddr;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use serde_json::{Value, json};

use crate::assets::Assets;
use crate::game::{AnyGame, MAX_SEATS, Seats};
use crate::i18n::Texts;
use crate::name::Name;
use crate::phones::{Guest, GuestId, Page, Room, Waker, Wish};
use crate::store::ModeId;

/// A table that is being set up.
pub trait Lobby {
    /// Seats a guest at the first place that still has its default name, or else at a new one.
    fn seat(&mut self, guest: &Guest, taken: Seats, texts: &Texts) -> Option<usize>;

    /// By seat: a person's name and look, or nothing for a computer.
    fn people(&self) -> Vec<Option<(Name, usize)>>;
}

/// The game as the big screen last rested on it, so that no phone spoils a reveal.
struct Shown {
    game: Weak<RefCell<dyn AnyGame>>,
    mode: ModeId,
    question: usize,
    /// Unlike the game's own count, it never comes twice.
    number: u64,
    views: Vec<Value>,
}

pub struct Phones {
    /// From `--phones`: the room opens there by itself, and its link is printed.
    pub fixed_address: Option<SocketAddr>,
    pub waker: Waker,
    /// Shown on every phone while a timer runs.
    pub seconds_left: Option<u32>,
    room: Option<Room>,
    seats: [Option<GuestId>; MAX_SEATS],
    lobby: Option<Weak<RefCell<dyn Lobby>>>,
    shown: Option<Shown>,
    questions: u64,
    /// What the pages were last made from.
    made_from: Option<Basis>,
}

type Basis =
    (Vec<Guest>, [Option<GuestId>; MAX_SEATS], People, Option<(u64, Seats, Seats)>, Option<u32>);
type People = Vec<Option<(Name, usize)>>;

impl Default for Phones {
    fn default() -> Self {
        Self {
            fixed_address: None,
            waker: Arc::new(|| ()),
            seconds_left: None,
            room: None,
            seats: [None; MAX_SEATS],
            lobby: None,
            shown: None,
            questions: 0,
            made_from: None,
        }
    }
}

impl Phones {
    pub fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    /// In place of any that is open. Gives its link.
    pub fn open(&mut self, address: SocketAddr, assets: &Assets) -> io::Result<String> {
        self.close();
        let room = self.room.insert(Room::open(address, assets, Arc::clone(&self.waker))?);
        Ok(room.link())
    }

    /// The guests' seats go back to the keyboard.
    pub fn close(&mut self) {
        (self.room, self.seats, self.made_from) = (None, [None; MAX_SEATS], None);
    }

    /// The seats that are played from a phone.
    pub fn taken(&self) -> Seats {
        (0..MAX_SEATS).filter(|&seat| self.seats[seat].is_some()).collect()
    }

    pub fn seat_of(&self, guest: GuestId) -> Option<usize> {
        self.seats.iter().position(|holder| *holder == Some(guest))
    }

    pub fn guest_at(&self, seat: usize) -> Option<Guest> {
        let holder = (*self.seats.get(seat)?)?;
        self.room.as_ref()?.guests().into_iter().find(|guest| guest.id == holder)
    }

    /// Hands a seat to a guest, who leaves any other, or with none to the keyboard.
    pub fn give(&mut self, seat: usize, guest: Option<GuestId>) {
        self.seats.iter_mut().for_each(|holder| _ = holder.take_if(|it| Some(*it) == guest));
        self.seats.get_mut(seat).into_iter().for_each(|holder| *holder = guest);
    }

    /// At the set-up: its guest is sent away, and those behind move up.
    pub fn remove_seat(&mut self, seat: usize) {
        if let Some((room, guest)) = self.room.as_ref().zip(self.seats[seat].take()) {
            room.send_away(guest);
        }
        self.seats[seat..].rotate_left(1);
    }

    /// Guests without a seat get one at `lobby`, for as long as it lasts.
    pub fn gather_at(&mut self, lobby: Rc<RefCell<dyn Lobby>>) {
        (self.lobby, self.shown) = (Some(Rc::downgrade(&lobby)), None);
    }

    pub fn empty_seats(&mut self) {
        self.seats = [None; MAX_SEATS];
    }

    /// A name alone never reclaims a seat, so a game that wasn't just played here gets no guests.
    pub(super) fn before_resuming(&mut self, mode: ModeId) {
        if self.shown.as_ref().is_none_or(|shown| shown.mode != mode) {
            self.empty_seats();
        }
    }

    fn game(&self) -> Option<Rc<RefCell<dyn AnyGame>>> {
        self.shown.as_ref()?.game.upgrade()
    }

    pub fn is_in_game(&self) -> bool {
        self.game().is_some()
    }

    /// Of the game or the set-up that is on.
    pub fn people(&self) -> People {
        let lobby = || Some(self.lobby.as_ref()?.upgrade()?.borrow().people());
        lobby().or_else(|| Some(self.game()?.borrow().people())).unwrap_or_default()
    }

    /// The big screen has caught up with `game`.
    pub(super) fn follow(&mut self, game: Rc<RefCell<dyn AnyGame>>, mode: ModeId) {
        let (question, seats) = (game.borrow().question(), game.borrow().people().len());
        let is_shown = self.game().is_some_and(|shown| Rc::ptr_eq(&shown, &game))
            && self.shown.as_ref().is_some_and(|shown| shown.question == question);
        if !is_shown && seats > 0 {
            self.questions += 1;
            self.seconds_left = None;
            let (game, number) = (Rc::downgrade(&game), self.questions);
            self.shown = Some(Shown { game, mode, question, number, views: Vec::new() });
        }
        if self.room.is_some()
            && let Some(shown) = self.shown.as_mut().filter(|shown| shown.views.len() < seats)
        {
            shown.views = (0..seats).map(|seat| game.borrow().view(seat)).collect();
        }
    }

    /// Seats newcomers, hands the guests' choices to the game, and shows each their page. It
    /// runs whatever is on the screen. Tells whether a choice came in.
    pub(super) fn exchange(&mut self, texts: &Texts) -> bool {
        let Some(guests) = self.room.as_ref().map(Room::guests) else { return false };
        self.seat_newcomers(&guests, texts);
        let (people, mut heard, mut basis) = (self.people(), false, None);
        let Some(room) = &self.room else { return false };
        room.exchange(|wishes| {
            for (guest, number, wish) in wishes {
                heard |= self.grant(guest, number, &wish, texts);
            }
            let made_from =
                (guests, self.seats, people.clone(), self.standing(), self.seconds_left);
            basis = Some(made_from).filter(|it| heard || Some(it) != self.made_from.as_ref());
            basis.is_some().then_some(|guest: &Guest| self.page(guest, &people))
        });
        self.made_from = basis.or(self.made_from.take());
        heard
    }

    fn seat_newcomers(&mut self, guests: &[Guest], texts: &Texts) {
        let people = self.people();
        for (seat, holder) in self.seats.iter_mut().enumerate() {
            holder.take_if(|_| people.get(seat).is_some_and(Option::is_none));
        }
        let Some(lobby) = self.lobby.as_ref().and_then(Weak::upgrade) else { return };
        for guest in guests.iter().filter(|guest| !guest.is_away) {
            if self.seat_of(guest.id).is_none()
                && let Some(seat) = lobby.borrow_mut().seat(guest, self.taken(), texts)
            {
                self.give(seat, Some(guest.id));
            }
        }
    }

    /// The question's number, who is asked and who has yet to choose. Nobody is, once the game
    /// has moved on from what is shown.
    fn standing(&self) -> Option<(u64, Seats, Seats)> {
        let (game, shown) = (self.game()?, self.shown.as_ref().filter(|it| !it.views.is_empty())?);
        let game = game.borrow();
        let is_open = game.question() == shown.question;
        let [asked, waiting] =
            if is_open { [game.asked(), game.waiting()] } else { [Seats::NONE; 2] };
        Some((shown.number, asked, waiting))
    }

    /// A refused wish needs no words: the guest's next page shows that nothing was chosen.
    fn grant(&self, guest: GuestId, number: u64, wish: &Wish, texts: &Texts) -> bool {
        let shown = self.shown.as_ref().filter(|shown| shown.number == number);
        let (Some(game), Some(shown), Some(seat)) = (self.game(), shown, self.seat_of(guest))
        else {
            return false;
        };
        let mut game = game.borrow_mut();
        match wish {
            Wish::Choose(command) => game.choose(shown.question, seat, command, texts).is_ok(),
            Wish::TakeBack => game.question() == shown.question && game.take_back(seat),
        }
    }

    fn page(&self, guest: &Guest, people: &People) -> Page {
        let seated =
            self.seat_of(guest.id).and_then(|seat| Some((seat, people.get(seat)?.clone()?)));
        let Some((seat, (name, look))) = seated else {
            let view = json!({"screen": "waiting", "name": guest.name});
            return Page { question: 0, view, legal: Vec::new() };
        };
        let mut view = json!({"screen": "lobby", "seat": seat, "name": name, "look": look});
        let playing = self.shown.as_ref().zip(self.standing()).zip(self.game());
        let Some(((shown, (question, asked, waiting)), game)) = playing else {
            return Page { question: 0, view, legal: Vec::new() };
        };
        let has_chosen = (asked - waiting).contains(seat);
        let seen = shown.views.get(seat).and_then(Value::as_object).cloned();
        view.as_object_mut()
            .into_iter()
            .for_each(|view| view.extend(seen.clone().unwrap_or_default()));
        view["screen"] = json!(shown.mode);
        view["asked"] = json!(asked.iter().collect::<Vec<_>>());
        view["waiting"] = json!(waiting.iter().collect::<Vec<_>>());
        view["chosen"] = json!(has_chosen);
        view["can_take_back"] = json!(has_chosen && !waiting.is_empty());
        view["seconds_left"] = json!(self.seconds_left.filter(|_| !waiting.is_empty()));
        let legal = if waiting.contains(seat) { game.borrow().legal(seat) } else { Vec::new() };
        Page { question, view, legal }
    }
}
