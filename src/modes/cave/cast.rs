//! Who takes a seat until the players say otherwise.

use serde::{Deserialize, Serialize};

use crate::i18n::{Texts, say};
use crate::modes::cave::bots::{Strength, Temperament};
use crate::modes::cave::rules::MAX_SEATS;
use crate::modes::cave::setup::{Computer, Explorer, Setup};
use crate::name::Name;
use crate::store::{Document, Store};

const MOST_GUESTS: usize = 16;

/// Each suits the look of its place in the list.
const REGULARS: [(&str, Temperament); MAX_SEATS] = [
    ("Tupac", Temperament::Daring),
    ("Olívia", Temperament::Calculating),
    ("Iara", Temperament::Sly),
    ("Bento", Temperament::Timid),
    ("Lila", Temperament::Moody),
    ("Davi", Temperament::Greedy),
    ("Zilda", Temperament::Daring),
    ("Otto", Temperament::Calculating),
];

pub fn computer_explorer(look: usize, strength: Strength) -> Explorer {
    let (name, temperament) = REGULARS[look % MAX_SEATS];
    Explorer { name: name.into(), computer: Some(Computer { temperament, strength }) }
}

/// The first seat goes to the name last used in any mode, if there is one.
pub fn default_person(texts: &Texts, seat: usize, last_name: &str) -> Explorer {
    let remembered = Name::typed(last_name).filter(|_| seat == 0);
    let name =
        remembered.unwrap_or_else(|| say!(texts, "cave-default-name", number = seat + 1).into());
    Explorer { name, computer: None }
}

/// The latest first.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Guests {
    names: Vec<Name>,
}

impl Document for Guests {
    const NAME: &'static str = "cave-guests";
}

/// The people who last played here, the latest first.
pub fn recent_guests(store: &mut Store) -> Vec<Name> {
    store.document::<Guests>().names
}

/// Keeps the names that people gave: all as recent guests, and the first for any mode.
pub fn remember_names(store: &mut Store, texts: &Texts, setup: &Setup) {
    let is_named = |&seat: &usize| setup.explorers[seat] != default_person(texts, seat, "");
    let name = |seat: usize| setup.explorers[seat].name.clone();
    if let Some(seat) = setup.people().iter().next().filter(is_named) {
        store.change_settings(|settings| settings.last_name = name(seat).to_string());
    }
    let tonight: Vec<_> = setup.people().iter().filter(is_named).map(name).collect();
    store.change_document(|guests: &mut Guests| {
        guests.names.retain(|name| !tonight.contains(name));
        guests.names.splice(0..0, tonight);
        guests.names.truncate(MOST_GUESTS);
    });
}
