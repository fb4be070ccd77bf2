//! Decodes and scales pictures on a thread of its own.

use std::collections::{HashSet, VecDeque};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::bitmap::Bitmap;
use super::pictures;
use crate::assets::Assets;
use crate::ui::draw::Picture;

type Loaded = Result<Bitmap, String>;

/// The orders not yet begun: those for the present frame, and those for later.
#[derive(Default)]
struct Orders {
    now: VecDeque<Picture>,
    later: VecDeque<Picture>,
    scale: f32,
}

pub struct Loader {
    assets: Assets,
    orders: Arc<Mutex<Orders>>,
    /// Ordered at the present scale, and not yet handed over.
    awaited: HashSet<Picture>,
    /// Wakes the thread, which ends when this is dropped.
    bell: Sender<()>,
    deliveries: Receiver<(Picture, f32, Loaded)>,
    /// What arrived while another picture was waited for.
    shelf: Vec<(Picture, Loaded)>,
}

fn lock(orders: &Mutex<Orders>) -> MutexGuard<'_, Orders> {
    orders.lock().unwrap_or_else(PoisonError::into_inner)
}

fn is_backdrop(picture: &Picture) -> bool {
    picture.file.ends_with(".jpg")
}

impl Orders {
    fn next(&mut self) -> Option<(Picture, f32)> {
        Some((self.now.pop_front().or_else(|| self.later.pop_front())?, self.scale))
    }

    /// Returns whether it had not been begun.
    fn cancel(&mut self, picture: &Picture) -> bool {
        [&mut self.now, &mut self.later].into_iter().any(|list| {
            list.iter().position(|it| it == picture).and_then(|place| list.remove(place)).is_some()
        })
    }
}

impl Loader {
    pub fn start(assets: &Assets) -> Result<Self, String> {
        let ((bell, rings), (deliver, deliveries)) = (mpsc::channel(), mpsc::channel());
        let orders = Arc::<Mutex<Orders>>::default();
        let (source, queue) = (assets.clone(), Arc::clone(&orders));
        let work = move || {
            for (picture, scale) in rings.iter().filter_map(|()| lock(&queue).next()) {
                let bitmap = pictures::load(&source, &picture, scale);
                // Nobody listens once the game has ended.
                let _ = deliver.send((picture, scale, bitmap));
            }
        };
        thread::Builder::new().spawn(work).map_err(|error| error.to_string())?;
        Ok(Self {
            assets: assets.clone(),
            orders,
            awaited: HashSet::new(),
            bell,
            deliveries,
            shelf: Vec::new(),
        })
    }

    /// Forgets all that was ordered.
    pub fn rescale(&mut self, scale: f32) {
        *lock(&self.orders) = Orders { scale, ..Orders::default() };
        self.awaited.clear();
        self.shelf.clear();
    }

    pub fn order(&mut self, picture: &Picture, now: bool) {
        let mut orders = lock(&self.orders);
        if self.awaited.insert(picture.clone()) || now && orders.cancel(picture) {
            if now { &mut orders.now } else { &mut orders.later }.push_back(picture.clone());
            // Without the thread, `fetch` loads the picture itself.
            let _ = self.bell.send(());
        }
    }

    pub fn awaits_backdrop(&self) -> bool {
        self.awaited.iter().any(is_backdrop)
    }

    /// A picture that is ready, if there is one.
    pub fn delivery(&mut self) -> Option<(Picture, Loaded)> {
        while let Ok(delivery) = self.deliveries.try_recv() {
            self.shelve(delivery);
        }
        self.shelf.pop()
    }

    fn shelve(&mut self, (picture, scale, bitmap): (Picture, f32, Loaded)) {
        if scale == lock(&self.orders).scale && self.awaited.remove(&picture) {
            self.shelf.push((picture, bitmap));
        }
    }

    /// Waits for a picture that has been begun, and loads any other itself.
    pub fn fetch(&mut self, picture: &Picture) -> Loaded {
        // Backdrops are left to the thread, so that no two are decoded at once.
        if !is_backdrop(picture) && lock(&self.orders).cancel(picture) {
            self.awaited.remove(picture);
        }
        while self.awaited.contains(picture)
            && let Ok(delivery) = self.deliveries.recv()
        {
            self.shelve(delivery);
        }
        match self.shelf.iter().position(|(ready, _)| ready == picture) {
            Some(place) => self.shelf.swap_remove(place).1,
            None => {
                let scale = lock(&self.orders).scale;
                pictures::load(&self.assets, picture, scale)
            }
        }
    }
}
