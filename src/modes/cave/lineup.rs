//! A table being set up, and the last one played.

use serde::{Deserialize, Serialize};

use super::cast::{computer_explorer, default_person, remember_names};
use crate::game::Seats;
use crate::i18n::Texts;
use crate::modes::cave::bots::Strength;
use crate::modes::cave::file::CaveFile;
use crate::modes::cave::rules::{MAX_SEATS, MIN_SEATS, Rules};
use crate::modes::cave::setup::{Explorer, Options, Setup};
use crate::store::{Document, Store};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct LastTable {
    /// A game with no rounds.
    game: Option<CaveFile>,
    /// The people who typed no name. Theirs follow the language.
    unnamed: Vec<usize>,
}

impl Document for LastTable {
    const NAME: &'static str = "cave-set-up";
}

/// A name that nobody typed follows its seat's changes; a typed one stays.
pub struct Lineup {
    pub setup: Setup,
}

impl Lineup {
    /// The last table played, or else two people and the full rules.
    pub fn recall(store: &mut Store, texts: &Texts) -> Self {
        let LastTable { game, unnamed } = store.document();
        let person = |seat| default_person(texts, seat, &store.settings().last_name);
        let first = || Setup {
            explorers: (0..MIN_SEATS).map(person).collect(),
            rules: Rules::FULL,
            options: Options::default(),
        };
        let mut setup =
            game.and_then(|game| game.setup(texts).ok()).map_or_else(first, Setup::told_apart);
        for seat in setup.people().iter().filter(|seat| unnamed.contains(seat)) {
            setup.explorers[seat] = default_person(texts, seat, "");
        }
        Self { setup }
    }

    /// The seats of `guests` are kept without their names, for the next phones to take.
    pub fn remember(&self, guests: Seats, store: &mut Store, texts: &Texts) {
        let mut kept = Self { setup: self.setup.clone() };
        for seat in guests.iter().filter(|&seat| seat < self.seats()) {
            kept.setup.explorers[seat] = default_person(texts, seat, "");
        }
        kept.store(store, texts);
    }

    fn store(&self, store: &mut Store, texts: &Texts) {
        let game = Some(CaveFile::of_table(&self.setup));
        let unnamed =
            self.setup.people().iter().filter(|&seat| self.is_unnamed(seat, texts)).collect();
        store.change_document(|last: &mut LastTable| *last = LastTable { game, unnamed });
        remember_names(store, texts, &self.setup);
    }

    pub fn seats(&self) -> usize {
        self.setup.explorers.len()
    }

    fn stand_in(&self, seat: usize, strength: Option<Strength>, texts: &Texts) -> Explorer {
        match strength {
            Some(strength) => computer_explorer(self.setup.options.looks.of(seat), strength),
            None => default_person(texts, seat, ""),
        }
    }

    fn strength(&self, seat: usize) -> Option<Strength> {
        self.setup.explorers[seat].computer.map(|computer| computer.strength)
    }

    pub fn is_unnamed(&self, seat: usize, texts: &Texts) -> bool {
        self.setup.explorers[seat].name == self.stand_in(seat, self.strength(seat), texts).name
    }

    /// A computer explorer is as strong as the last one at the table.
    fn usual_strength(&self) -> Strength {
        (0..self.seats()).rev().find_map(|seat| self.strength(seat)).unwrap_or(Strength::Seasoned)
    }

    pub fn add(&mut self, computer: bool, texts: &Texts) {
        if self.seats() < MAX_SEATS {
            let strength = computer.then(|| self.usual_strength());
            self.setup.explorers.push(self.stand_in(self.seats(), strength, texts));
        }
    }

    /// Those behind move up, and keep their looks.
    pub fn remove(&mut self, seat: usize, texts: &Texts) {
        if self.seats() <= MIN_SEATS || seat >= self.seats() {
            return;
        }
        for place in seat..self.seats() - 1 {
            let unnamed = self.is_unnamed(place + 1, texts);
            let looks = &mut self.setup.options.looks;
            looks.give(place, looks.of(place + 1));
            self.setup.explorers.swap(place, place + 1);
            if unnamed {
                self.setup.explorers[place].name =
                    self.stand_in(place, self.strength(place), texts).name;
            }
        }
        self.setup.explorers.pop();
    }

    /// Between a person and a computer explorer.
    pub fn switch_player(&mut self, seat: usize, texts: &Texts) {
        let strength = self.strength(seat).is_none().then(|| self.usual_strength());
        let (unnamed, other) = (self.is_unnamed(seat, texts), self.stand_in(seat, strength, texts));
        let explorer = &mut self.setup.explorers[seat];
        explorer.computer = other.computer;
        if unnamed {
            explorer.name = other.name;
        }
    }

    /// To the next look that nobody else at the table has; at a full table, by an exchange.
    pub fn turn_look(&mut self, seat: usize, forward: bool, texts: &Texts) {
        let (looks, unnamed) = (self.setup.options.looks, self.is_unnamed(seat, texts));
        let step = if forward { 1 } else { MAX_SEATS - 1 };
        let mut others = (1..MAX_SEATS).map(|turns| (looks.of(seat) + turns * step) % MAX_SEATS);
        let free =
            others.clone().find(|&look| (0..self.seats()).all(|other| looks.of(other) != look));
        self.setup.options.looks.give(seat, free.or(others.next()).unwrap_or(0));
        if unnamed {
            self.setup.explorers[seat].name = self.stand_in(seat, self.strength(seat), texts).name;
        }
    }
}
