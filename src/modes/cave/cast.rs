//! Who takes a seat until the players say otherwise.

use crate::i18n::{Texts, say};
use crate::modes::cave::bots::{Strength, Temperament};
use crate::modes::cave::rules::MAX_SEATS;
use crate::modes::cave::setup::{Computer, Explorer, Setup};
use crate::name::Name;
use crate::store::Store;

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

/// Keeps the first person's name for the next game of any mode, unless it is only a default.
pub fn remember_name(store: &mut Store, texts: &Texts, setup: &Setup) {
    if let Some(seat) = setup.people().iter().next()
        && setup.explorers[seat] != default_person(texts, seat, "")
    {
        store.change_settings(|settings| {
            settings.last_name = setup.explorers[seat].name.to_string()
        });
    }
}
