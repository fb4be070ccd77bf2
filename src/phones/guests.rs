//! The guests, as the game and the server both see them.

use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::{Value, json};

use super::doorkeeper;
use crate::name::Name;

/// Twice a full table, so that a guest whose phone has died can come back on another.
const MOST_GUESTS: usize = 16;
/// A phone asks again at once after each answer, so a longer silence means that it has gone.
const SILENCE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GuestId(u32);

#[derive(Clone, Debug, PartialEq)]
pub struct Guest {
    pub id: GuestId,
    pub name: Option<Name>,
    pub look: Option<usize>,
    /// Asleep, or off the network.
    pub is_away: bool,
}

/// All that a phone is told.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Page {
    pub question: u64,
    pub view: Value,
    pub legal: Vec<Value>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Wish {
    Choose(Value),
    TakeBack,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Unheard {
    /// The question is past, or has had its answer.
    Late,
    NotLegal,
}

pub struct Phone {
    guest: Guest,
    token: String,
    pub version: u64,
    pub page: Page,
    /// What the game has yet to hear.
    wish: Option<Wish>,
    pub open_requests: u32,
    pub last_seen: Instant,
}

impl Phone {
    /// Until the game has heard one wish and shown its page, it takes no other.
    pub fn wish(&mut self, question: u64, wish: Wish) -> Result<(), Unheard> {
        let is_open = match &wish {
            Wish::Choose(_) => !self.page.legal.is_empty(),
            Wish::TakeBack => self.page.view["can_take_back"] == true,
        };
        match wish {
            _ if question != self.page.question || !is_open || self.wish.is_some() => {
                Err(Unheard::Late)
            }
            Wish::Choose(command) if !self.page.legal.contains(&command) => Err(Unheard::NotLegal),
            wish => {
                self.wish = Some(wish);
                Ok(())
            }
        }
    }
}

#[derive(Default)]
pub struct Guests {
    phones: Vec<Phone>,
    joined: u32,
}

impl Guests {
    /// In a full room, one who has gone and has no seat makes way.
    pub fn add(&mut self, name: Option<Name>, look: Option<usize>, token: String) -> bool {
        if self.phones.len() >= MOST_GUESTS {
            let has_gone = |phone: &Phone| phone.is_away() && phone.page.view["seat"].is_null();
            let Some(place) = self.phones.iter().position(has_gone) else { return false };
            self.phones.remove(place);
        }
        self.joined += 1;
        let view = json!({"screen": "waiting", "name": name});
        self.phones.push(Phone {
            guest: Guest { id: GuestId(self.joined), name, look, is_away: false },
            token,
            version: 1,
            page: Page { question: 0, view, legal: Vec::new() },
            wish: None,
            open_requests: 0,
            last_seen: Instant::now(),
        });
        true
    }

    /// Every token is compared, so that the time taken tells nothing.
    pub fn holder_of(&mut self, token: &str) -> Option<&mut Phone> {
        self.phones.iter_mut().filter(|phone| doorkeeper::matches(&phone.token, token)).last()
    }

    /// In the order in which they joined.
    pub fn all(&self) -> Vec<Guest> {
        let guest = |phone: &Phone| Guest { is_away: phone.is_away(), ..phone.guest.clone() };
        self.phones.iter().map(guest).collect()
    }

    /// Takes each wish, with the question that it answers.
    pub fn take_wishes(&mut self) -> Vec<(GuestId, u64, Wish)> {
        let take =
            |phone: &mut Phone| Some((phone.guest.id, phone.page.question, phone.wish.take()?));
        self.phones.iter_mut().filter_map(take).collect()
    }

    /// Tells whether any page is new.
    pub fn show(&mut self, page_of: impl Fn(&Guest) -> Page) -> bool {
        let mut is_new = false;
        for phone in &mut self.phones {
            let page = page_of(&phone.guest);
            if page != phone.page {
                phone.wish.take_if(|_| page.question != phone.page.question);
                (phone.page, phone.version, is_new) = (page, phone.version + 1, true);
            }
        }
        is_new
    }

    pub fn remove(&mut self, guest: GuestId) {
        self.phones.retain(|phone| phone.guest.id != guest);
    }
}

impl Phone {
    fn is_away(&self) -> bool {
        self.open_requests == 0 && self.last_seen.elapsed() > SILENCE
    }
}
