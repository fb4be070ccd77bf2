//! An open room, as the game holds it. Dropping it stops the server, and voids every token.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::watch;

use super::doorkeeper::{self, CODE_LETTERS};
use super::files::Files;
use super::guests::{Guest, GuestId, Guests, Page, Wish};
use super::requests::{Shared, Waker};
use super::server::Server;
use crate::assets::Assets;

pub struct Room {
    shared: Arc<Shared>,
    opened: Instant,
    _server: Server,
}

impl Room {
    pub fn open(address: SocketAddr, assets: &Assets, wake: Waker) -> io::Result<Self> {
        let listener = TcpListener::bind(address)?;
        let shared = Arc::new(Shared {
            address: listener.local_addr()?,
            code: doorkeeper::secret(CODE_LETTERS)?,
            files: Files::new(assets),
            guests: Mutex::default(),
            door: Mutex::default(),
            news: watch::Sender::new(()),
            wake,
        });
        let server = Server::start(listener, Arc::clone(&shared))?;
        Ok(Self { shared, opened: Instant::now(), _server: server })
    }

    pub fn address(&self) -> SocketAddr {
        self.shared.address
    }

    pub fn code(&self) -> &str {
        &self.shared.code
    }

    /// What the QR code holds.
    pub fn link(&self) -> String {
        format!("http://{}/#{}", self.address(), self.code())
    }

    pub fn age(&self) -> Duration {
        self.opened.elapsed()
    }

    fn locked(&self) -> MutexGuard<'_, Guests> {
        self.shared.guests.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn guests(&self) -> Vec<Guest> {
        self.locked().all()
    }

    /// Hands the wishes to `hear`, and shows the guests the pages that it answers with, if any. No
    /// request comes in between, so none is judged by a page that is out of date.
    pub fn exchange<P: Fn(&Guest) -> Page>(
        &self,
        hear: impl FnOnce(Vec<(GuestId, u64, Wish)>) -> Option<P>,
    ) {
        let mut guests = self.locked();
        if hear(guests.take_wishes()).is_some_and(|page_of| guests.show(page_of)) {
            self.shared.news.send_replace(());
        }
    }

    /// Voids the guest's token.
    pub fn send_away(&self, guest: GuestId) {
        self.locked().remove(guest);
        self.shared.news.send_replace(());
    }
}
