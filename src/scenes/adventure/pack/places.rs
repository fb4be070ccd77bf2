//! Where things are in the bar. What has no meaning yet takes no room.

use crate::modes::adventure::rules::{Journey, Region};
use crate::scenes::adventure::screen::Slot;
use crate::ui::layout::REST;
use crate::ui::{Rect, rect};

const GAP: f32 = 5.0;

/// Each with its width.
pub fn purse_slots(journey: &Journey) -> impl Iterator<Item = (Slot, f32)> + use<> {
    let has_cards = journey.has_cards();
    let clues_matter = !has_cards || journey.pack().clues > 0 || journey.region() == Region::Forest;
    let slots = [
        (true, Slot::Gems, 92.0),
        (has_cards, Slot::Deck, 84.0),
        (clues_matter, Slot::Clues, 70.0),
        (true, Slot::Dog, 48.0),
    ];
    slots.into_iter().filter(|slot| slot.0).map(|(_, slot, width)| (slot, width))
}

/// The purse, the belt and the charms.
pub fn pockets(journey: &Journey) -> [Rect; 3] {
    let purse: f32 = purse_slots(journey).map(|(_, width)| width + GAP).sum();
    rect(380.0, 16.0, 876.0, 68.0).across([purse + 20.0 - GAP, 184.0, REST], 12.0)
}

/// For a potion or a charm, the place of the first.
pub fn place_of(slot: Slot, journey: &Journey) -> Rect {
    let [purse, belt, charms] = pockets(journey).map(|pocket| pocket.part(10.0, 10.0, 48.0, 48.0));
    let mut cells = purse_slots(journey).scan(purse.x, |x, (slot, w)| {
        *x += w + GAP;
        Some((slot, Rect { x: *x - w - GAP, w, ..purse }))
    });
    match slot {
        Slot::Potion(..) => belt,
        Slot::Charm(_) => charms,
        _ => cells.find(|cell| cell.0 == slot).map_or(purse, |cell| cell.1),
    }
}
